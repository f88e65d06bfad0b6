/* The arithmetic between the world, a camera and the screen. */
#include "scene/camera.h"
#include "scene/pick.h"

static double lag_of(const Node *node)
{
    return 1 - node->kind->scene->game->frame_progress;
}

static FVec2 between(FVec2 previous, FVec2 now, double lag)
{
    return (FVec2){now.x + (previous.x - now.x) * lag, now.y + (previous.y - now.y) * lag};
}

/* It is the view's width that changes evenly, so that a point being zoomed at stays put. */
static Sight sight_of(const Node *node)
{
    const Camera *camera = fr_camera(node);
    Sight now = camera->sight, old = camera->previous;
    double lag = lag_of(node);
    if (lag == 0 || camera->changed != node->kind->scene->game->ticks)
        return now;
    return (Sight){between(old.position, now.position, lag),
                   now.zoom / (1 + (now.zoom / old.zoom - 1) * lag),
                   now.rotation + remainder(old.rotation - now.rotation, 2 * FROST_PI) * lag,
                   between(old.shake, now.shake, lag)};
}

FTransform fr_camera_lens(const Node *node)
{
    Sight sight = sight_of(node);
    FRect box = fr_node_box(node);
    double sine = sin(sight.rotation) * sight.zoom, cosine = cos(sight.rotation) * sight.zoom;
    FTransform lens = {cosine, -sine, sine, cosine, 0, 0};
    FVec2 middle = fr_apply(&lens, sight.position);
    lens.tx = box.width / 2 + sight.shake.x - middle.x;
    lens.ty = box.height / 2 + sight.shake.y - middle.y;
    bool snaps = node->flags & NODE_SNAPS;
    lens.tx = box.x + (snaps ? floor(lens.tx + 0.5) : lens.tx);
    lens.ty = box.y + (snaps ? floor(lens.ty + 0.5) : lens.ty);
    return lens;
}

static FVec2 undo(FTransform transform, FVec2 point)
{
    FTransform inverse;
    return frost_transform_invert(transform, &inverse) ? fr_apply(&inverse, point) : (FVec2){0};
}

FVec2 fr_camera_unproject(const Node *node, FVec2 local)
{
    return undo(fr_camera_lens(node), local);
}

FTransform fr_node_to_screen(const Node *node, const Node *camera)
{
    const Scene *scene = node->kind->scene;
    FTransform total = frost_transform_identity();
    while (node) {
        if (!(node->flags & NODE_ROOT && camera && fr_camera(camera)->subject.game))
            total = frost_transform_multiply(fr_node_placement(node, lag_of(node)), total);
        if (node->detail->parent) {
            node = node->detail->parent;
            continue;
        }
        node = camera || node != scene->world ? camera : scene->camera;
        camera = NULL;
        if (node)
            total = frost_transform_multiply(fr_camera_lens(node), total);
    }
    return total;
}

FVec2 fr_screen_to_local(const Scene *scene, const Node *node, const Node *camera,
                         FVec2 screen_point)
{
    (void)scene;
    return undo(fr_node_to_screen(node, camera), screen_point);
}

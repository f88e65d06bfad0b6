/* What a camera looks at. */
#include "scene/camera.h"
#include "scene/pick.h"

/* The upright size, in the world, of a view turned by `rotation`; or the other way about. */
static FVec2 turned_size(FVec2 size, double rotation)
{
    double sine = fabs(sin(rotation)), cosine = fabs(cos(rotation));
    return (FVec2){size.x * cosine + size.y * sine, size.x * sine + size.y * cosine};
}

static double confine(double middle, double half, double start, double length)
{
    return 2 * half >= length ? start + length / 2
                              : fr_clamp(middle, start + half, start + length - half);
}

Sight fr_camera_confine(const Node *node, Sight sight)
{
    const Camera *camera = fr_camera(node);
    FRect bounds = camera->bounds;
    sight.zoom = fr_clamp(sight.zoom, camera->least_zoom, camera->most_zoom);
    if (fr_rect_is_empty(bounds))
        return sight;
    FVec2 size = turned_size(node->size, sight.rotation), at = sight.position;
    sight.position = (FVec2){confine(at.x, size.x / sight.zoom / 2, bounds.x, bounds.width),
                             confine(at.y, size.y / sight.zoom / 2, bounds.y, bounds.height)};
    return sight;
}

void fr_camera_look(Node *node, Sight sight)
{
    Camera *camera = fr_camera(node);
    const FGame *game = node->kind->scene->game;
    if (!isfinite(sight.position.x + sight.position.y + sight.zoom + sight.rotation))
        return;
    sight = fr_camera_confine(node, sight);
    bool glides = fr_node_glides(game, node);
    if (!glides || camera->changed != game->ticks)
        camera->previous = glides ? camera->sight : sight;
    camera->changed = game->ticks;
    camera->sight = sight;
}

/* All zero for what is no camera. */
static Sight sight_of(const Node *node)
{
    return node ? fr_camera(node)->sight : (Sight){0};
}

static void look(Node *node, FVec2 position, double zoom, double rotation)
{
    if (node)
        fr_camera_look(node, (Sight){position, zoom, rotation, sight_of(node).shake});
}

static void move_to(Node *node, FVec2 position)
{
    look(node, position, sight_of(node).zoom, sight_of(node).rotation);
}

void frost_camera_set_position(FObject camera, double x, double y)
{
    move_to(FR_CAMERA(camera), (FVec2){x, y});
}

void frost_camera_teleport(FObject camera, double x, double y)
{
    Node *node = FR_CAMERA(camera);
    move_to(node, (FVec2){x, y});
    if (node)
        fr_camera(node)->previous = sight_of(node);
}

FVec2 frost_camera_position(FObject camera)
{
    return sight_of(FR_CAMERA(camera)).position;
}

/* A distance on the screen, in the world. */
static FVec2 distance_in_world(const Node *node, FVec2 distance)
{
    FTransform seen = frost_transform_multiply(fr_node_to_screen(node, NULL), fr_camera_lens(node));
    FTransform inverse;
    seen.tx = seen.ty = 0;
    return frost_transform_invert(seen, &inverse) ? fr_apply(&inverse, distance) : (FVec2){0};
}

void frost_camera_pan(FObject camera, double dx, double dy)
{
    Node *node = FR_CAMERA(camera);
    if (!node)
        return;
    FVec2 at = sight_of(node).position, by = distance_in_world(node, (FVec2){dx, dy});
    move_to(node, (FVec2){at.x + by.x, at.y + by.y});
}

void frost_camera_set_zoom(FObject camera, double zoom)
{
    Node *node = FR_CAMERA(camera);
    look(node, sight_of(node).position, zoom, sight_of(node).rotation);
}

double frost_camera_zoom(FObject camera)
{
    return sight_of(FR_CAMERA(camera)).zoom;
}

void frost_camera_zoom_at(FObject camera, double factor, FVec2 screen_point)
{
    Node *node = FR_CAMERA(camera);
    if (!node || !isfinite(factor))
        return;
    Sight sight = sight_of(node);
    FVec2 at = sight.position, fixed = frost_camera_to_world(camera, screen_point);
    double zoom =
        fr_clamp(sight.zoom * factor, fr_camera(node)->least_zoom, fr_camera(node)->most_zoom);
    double share = 1 - sight.zoom / zoom;
    look(node, (FVec2){at.x + (fixed.x - at.x) * share, at.y + (fixed.y - at.y) * share}, zoom,
         sight.rotation);
}

void frost_camera_set_zoom_limits(FObject camera, double least, double most)
{
    Node *node = FR_CAMERA(camera);
    if (!node || isnan(least + most))
        return;
    fr_camera(node)->least_zoom = fr_clamp(least, 1e-9, 1e9);
    fr_camera(node)->most_zoom = fr_clamp(most, fr_camera(node)->least_zoom, 1e9);
    fr_camera_look(node, sight_of(node));
}

void frost_camera_set_rotation(FObject camera, double angle)
{
    Node *node = FR_CAMERA(camera);
    look(node, sight_of(node).position, sight_of(node).zoom, angle);
}

double frost_camera_rotation(FObject camera)
{
    return sight_of(FR_CAMERA(camera)).rotation;
}

void frost_camera_show(FObject camera, FRect area)
{
    Node *node = FR_CAMERA(camera);
    if (!node || !isfinite(area.width + area.height))
        return;
    double rotation = sight_of(node).rotation;
    FVec2 size = turned_size((FVec2){fabs(area.width), fabs(area.height)}, rotation);
    double zoom = fmin(fmin(node->size.x / size.x, node->size.y / size.y), 1e9);
    look(node, (FVec2){area.x + area.width / 2, area.y + area.height / 2}, zoom, rotation);
}

void frost_camera_set_bounds(FObject camera, FRect bounds)
{
    Node *node = FR_CAMERA(camera);
    if (!node || !isfinite(bounds.x + bounds.y + bounds.width + bounds.height))
        return;
    fr_camera(node)->bounds = bounds;
    fr_camera_look(node, sight_of(node));
}

FVec2 frost_camera_to_world(FObject camera, FVec2 screen_point)
{
    const Node *node = FR_CAMERA(camera);
    if (!node)
        return (FVec2){0};
    return fr_camera_unproject(node,
                               fr_screen_to_local(camera.game->scene, node, NULL, screen_point));
}

FVec2 frost_camera_to_screen(FObject camera, FVec2 world_point)
{
    const Node *node = FR_CAMERA(camera);
    if (!node)
        return (FVec2){0};
    return frost_transform_point(fr_node_to_screen(node, NULL),
                                 frost_transform_point(fr_camera_lens(node), world_point));
}

FRect frost_camera_visible_rect(FObject camera)
{
    const Node *node = FR_CAMERA(camera);
    FTransform inverse;
    if (!node || !frost_transform_invert(fr_camera_lens(node), &inverse))
        return (FRect){0};
    return frost_transform_bounds(inverse, fr_node_box(node));
}

#include "scene/pick.h"

#include "scene/camera.h"
#include "scene/crowd.h"

typedef struct {
    Scene *scene;
    bool hud_only;
    HitVisitor *visit;
    void *user;
    Node *camera;
    int viewers;
} Search;

static bool pick(const Search *search, Node *node, FVec2 point);

static bool may_hold(const Node *node, Extent spot)
{
    if (!(node->flags & (NODE_PARENT | NODE_TURNED | NODE_SNAPS)))
        return fr_extents_meet(fr_extent_move(fr_extent_of(fr_node_box(node)), node->position),
                               spot);
    return !(node->flags & NODE_SETTLED) || fr_extents_meet(node->detail->reach, spot);
}

static bool pick_children(const Search *search, Family *family, FVec2 point)
{
    const Extent spot = {point.x, point.y, point.x, point.y};
    const Sweep sweep = fr_sweep_begin(search->scene, family, SWEEP_NEAR, &spot);
    bool ended = false;
    for (size_t i = sweep.count; i-- > 0 && !ended;) {
        Node *child = fr_sweep_child(search->scene, family, sweep, i);
        ended = child && may_hold(child, spot) && pick(search, child, point);
    }
    fr_sweep_end(search->scene, family, sweep);
    return ended;
}

static bool pick_through(Search search, Node *camera, FVec2 point)
{
    FObject subject = fr_camera(camera)->subject;
    search.camera = camera;
    if (search.hud_only || ++search.viewers > MAX_VIEWERS)
        return false;
    point = fr_camera_unproject(camera, point);
    if (!subject.game)
        return pick(&search, search.scene->world, point);
    Node *node = fr_node_find(subject);
    return node &&
           pick_children(&search, &node->detail->family, frost_object_to_local(subject, point));
}

static bool outline_holds(const Scene *scene, const Node *node, FVec2 local)
{
    FObject object = fr_handle(scene, node);
    return !node->kind->outliner.cls ||
           frost_object_contains(object, frost_object_to_world(object, local));
}

/* `point` is in the parent's coordinates. */
static bool pick(const Search *search, Node *node, FVec2 point)
{
    FTransform inverse;
    if (node->flags & NODE_HIDDEN || !frost_transform_invert(fr_node_placement(node, 0), &inverse))
        return false;
    Hit hit = {node, search->camera, fr_apply(&inverse, point)};
    bool inside = frost_rect_contains(fr_node_box(node), hit.local);
    if (node->flags & NODE_PARENT && (inside || !(node->flags & NODE_CLIPS)) &&
        pick_children(search, &node->detail->family, hit.local))
        return true;
    if (inside && node->flags & NODE_CAMERA && pick_through(*search, node, hit.local))
        return true;
    return inside && !(node->flags & NODE_ROOT) && outline_holds(search->scene, node, hit.local) &&
           search->visit(&hit, search->user);
}

bool fr_scene_pick(Scene *scene, FVec2 screen_point, bool hud_only, HitVisitor *visit, void *user)
{
    Search search = {scene, hud_only, visit, user, NULL, 0};
    if (pick(&search, scene->hud, screen_point))
        return true;
    if (scene->camera)
        return pick(&search, scene->camera, screen_point);
    return !hud_only && pick(&search, scene->world, screen_point);
}

typedef struct {
    const FObjectClass *cls;
    Node *found;
} Wanted;

static bool take(const Hit *hit, void *user)
{
    Wanted *wanted = user;
    if (wanted->cls ? fr_node_data(hit->node, wanted->cls) != NULL
                    : !(hit->node->flags & NODE_CAMERA))
        wanted->found = hit->node;
    /* What a viewport covers cannot be seen. */
    return wanted->found || hit->node->flags & NODE_CAMERA;
}

FObject frost_game_pick(FGame *game, FVec2 screen_point, const FObjectClass *cls)
{
    Wanted wanted = {cls, NULL};
    if (game->scene)
        fr_scene_pick(game->scene, screen_point, false, take, &wanted);
    return fr_handle(game->scene, wanted.found);
}

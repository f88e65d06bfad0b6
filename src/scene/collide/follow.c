/* Hit boxes follow their objects: once a tick and before each query, those that have been
 * disturbed. What rests costs nothing, and what has only moved keeps its bounds' size.
 *
 * Most owners have just one hit box, at their origin. Their `lone_box` leads straight to it. */
#include "scene/collide/collide.h"

/* What a node hands down. */
typedef struct {
    FTransform transform;
    FVec2 travel;
    bool steered, sealed;
} Frame;

/* Takes the frame to the node's origin, but leaves out its pose. */
static inline void shift(Frame *frame, const Node *node, uint32_t tick)
{
    FVec2 step = vec_sub(node->position, node->previous);
    if (node->moved == tick && (step.x != 0 || step.y != 0)) {
        frame->travel = vec_add(frame->travel, vec_map(&frame->transform, step));
        frame->steered |=
            !(fabs(vec_cross(step, node->velocity)) < 1e-3 * vec_dot(step, node->velocity));
    }
    FVec2 origin = fr_apply(&frame->transform, node->position);
    frame->transform.tx = origin.x;
    frame->transform.ty = origin.y;
}

static void descend(Frame *frame, const Node *node, uint32_t tick)
{
    shift(frame, node, tick);
    frame->sealed |= (node->flags & NODE_SEALED) != 0;
    if (node->flags & NODE_TURNED) {
        FTransform pose = fr_pose_transform(fr_node_posing(node)->now, (FVec2){0, 0});
        frame->transform = fr_multiply(&frame->transform, &pose);
    }
}

static Frame frame_of(const Node *node, uint32_t tick)
{
    if (!node || node->flags & NODE_ROOT)
        return (Frame){{.xx = 1, .yy = 1}};
    Frame frame = frame_of(node->detail->parent, tick);
    descend(&frame, node, tick);
    return frame;
}

static void fit_owner(HitBox *box)
{
    FRect rect = box->shape.box = box->fits_owner ? fr_node_box(box->owner) : box->shape.box;
    for (size_t i = 0; box->is_outline && i < box->shape.count; i++) {
        FVec2 unit = box->points[box->shape.count + i];
        box->points[i] = (FVec2){rect.x + unit.x * rect.width, rect.y + unit.y * rect.height};
    }
}

/* `frame` is its own, of which only the origin counts. */
static inline void place(HitBox *box, const Frame *frame, uint32_t tick)
{
    FVec2 origin = {frame->transform.tx, frame->transform.ty};
    box->transform.tx = origin.x;
    box->transform.ty = origin.y;
    box->travel = frame->travel;
    box->followed = tick;
    box->steered = frame->steered && !box->fast;

    FVec2 size = fr_extent_size(box->extent), way = box->steered ? (FVec2){0, 0} : box->travel;
    box->quick = 4 * vec_dot(way, way) > box->breadth * box->breadth;
    Extent bounds = fr_extent_sweep(fr_extent_move(box->extent, vec_add(box->offset, origin)),
                                    vec_scale(way, -1));
    Entry entry = {{bounds, box->layers, box->listens ? box->mask : 0}, &box->place, box->index};
    double scale = fabs(bounds.left) + fabs(bounds.top) + size.x + size.y + fabs(way.x + way.y);
    if (!(scale < EXTENT_LIMIT / 8))
        fr_tree_remove(&box->collisions->tree, &box->place);
    else
        fr_tree_put(&box->collisions->tree, &entry);
}

/* `frame` is its owner's. */
static void follow(HitBox *box, Frame frame)
{
    uint32_t tick = (uint32_t)box->collisions->scene->game->ticks;
    descend(&frame, box->node, tick);
    fit_owner(box);
    box->sealed = frame.sealed;
    box->transform = frame.transform;
    box->transform.tx = box->transform.ty = 0;

    Convex convex;
    fr_convex_place(&convex, &box->shape, &box->transform, true);
    box->offset = convex.origin;
    convex.origin = (FVec2){0, 0};
    box->extent = fr_convex_bounds(&convex);
    FVec2 size = fr_extent_size(box->extent);
    box->breadth = fr_lesser(size.x, size.y);
    if (convex.count) {
        /* A polygon is at least as broad as its area over its length. */
        double area = 0;
        for (int i = 2; i < convex.count; i++)
            area += vec_cross(vec_sub(convex.points[i - 1], convex.points[0]),
                              vec_sub(convex.points[i], convex.points[0]));
        box->breadth = area > 0 ? area / 2 / (size.x + size.y) : 0;
    }
    place(box, &frame, tick);
}

void fr_hit_box_follow(HitBox *box)
{
    if (box && box->collisions)
        follow(box, frame_of(box->owner, (uint32_t)box->collisions->scene->game->ticks));
}

static bool adds_nothing(const Node *node)
{
    const FVec2 zero = {0, 0};
    return !(node->flags & (NODE_PARENT | NODE_TURNED)) && vec_equal(node->position, zero) &&
           vec_equal(node->previous, zero);
}

/* `above` is its parent's frame, and `reshaped` says that more than its origin may have changed. */
static void follow_below(Node *node, const Frame *above, uint32_t tick, bool reshaped)
{
    Frame frame = *above;
    Detail *detail = node->detail;
    reshaped |= node->flags & NODE_RESHAPED;
    if (detail->lone_box && !reshaped) {
        shift(&frame, node, tick);
        place(detail->lone_box, &frame, tick);
        return;
    }
    fr_node_flag(node, NODE_RESHAPED, false);
    HitBox *box = fr_hit_box(node);
    if (box && box->collisions) {
        box->owner->detail->lone_box = NULL;
        follow(box, frame);
    }
    if (!(node->flags & NODE_PARENT))
        return;
    descend(&frame, node, tick);
    size_t watched = 0;
    for (size_t i = 0; i < detail->family.children.count; i++) {
        Node *child = detail->family.children.items[i];
        if (!child || !(child->flags & NODE_WATCHED))
            continue;
        follow_below(child, &frame, tick, reshaped);
        HitBox *own = fr_hit_box(child);
        bool is_lone = watched++ == 0 && !box && own && own->collisions && adds_nothing(child);
        detail->lone_box = is_lone ? own : NULL;
    }
}

/* Each step of the way from a later node to its hit box is fetched early. */
__attribute__((always_inline)) static inline void look_ahead(const Scene *scene, uint32_t index)
{
    enum { STEP = 8 };
    if (index + 3 * STEP >= scene->disturbed)
        return;
    const Node *far = *fr_scene_disturbed(scene, index + 3 * STEP);
    __builtin_prefetch(far);
    __builtin_prefetch(&far->detail);
    __builtin_prefetch(&(*fr_scene_disturbed(scene, index + 2 * STEP))->detail->parent);
    const HitBox *box = (*fr_scene_disturbed(scene, index + STEP))->detail->lone_box;
    if (box)
        fr_hit_box_prefetch(box, 0, offsetof(HitBox, shape));
}

void fr_collisions_follow(Collisions *collisions)
{
    Scene *scene = collisions->scene;
    uint32_t tick = (uint32_t)scene->game->ticks;
    const Node *parent = NULL;
    Frame frame = frame_of(parent, tick);
    for (uint32_t i = 0; i < scene->disturbed; i++) {
        look_ahead(scene, i);
        Node *node = *fr_scene_disturbed(scene, i);
        fr_node_flag(node, NODE_DISTURBED, false);
        if (!(node->flags & NODE_MOUNTED))
            continue;
        if (node->detail->parent != parent)
            frame = frame_of(parent = node->detail->parent, tick);
        follow_below(node, &frame, tick, false);
    }
    scene->disturbed = 0;
}

void fr_collisions_renumber(Collisions *collisions)
{
    size_t kept = 0;
    for (size_t i = 0; i < collisions->boxes.count; i++) {
        HitBox *box = collisions->boxes.items[i];
        if (box)
            collisions->boxes.items[box->index = (uint32_t)kept++] = box;
        fr_hit_box_follow(box);
    }
    collisions->boxes.count = kept;
    collisions->holes = 0;
}

Collisions *fr_collisions(FGame *game)
{
    Collisions *collisions = game ? fr_part_find(game, &fr_collisions_part) : NULL;
    if (!collisions)
        return NULL;
    fr_collisions_follow(collisions);
    return fr_tree_settle(&collisions->tree) || fr_game_out_of_memory(game) ? collisions : NULL;
}

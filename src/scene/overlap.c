/* Objects in world coordinates, and whether they meet. */
#include "scene/overlap.h"

#include "scene/collide/convex.h"

/* Outlines that go no further than this into each other only touch. */
static const double TOUCH = 1e-9;

FTransform fr_node_own_transform(const Node *node)
{
    return fr_pose_transform(fr_node_posing(node)->now, node->position);
}

/* A root's own transform moves the view, and is no part of world coordinates. */
FTransform fr_node_transform(const Node *node)
{
    FTransform total = frost_transform_identity();
    for (; node && !(node->flags & NODE_ROOT); node = node->detail->parent) {
        FTransform own = fr_node_own_transform(node);
        total = fr_multiply(&own, &total);
    }
    return total;
}

FRect frost_object_box(FObject object)
{
    const Node *node = FR_NODE(object);
    return node ? fr_node_box(node) : (FRect){0};
}

FTransform frost_object_transform(FObject object)
{
    const Node *node = FR_NODE(object);
    return node ? fr_node_transform(node) : (FTransform){0};
}

FRect frost_object_bounds(FObject object)
{
    const Node *node = FR_NODE(object);
    return node ? frost_transform_bounds(fr_node_transform(node), fr_node_box(node)) : (FRect){0};
}

FVec2 frost_object_to_world(FObject object, FVec2 point)
{
    const Node *node = FR_NODE(object);
    return node ? frost_transform_point(fr_node_transform(node), point) : (FVec2){0};
}

FVec2 frost_object_to_local(FObject object, FVec2 world_point)
{
    const Node *node = FR_NODE(object);
    FTransform inverse;
    if (!node || !frost_transform_invert(fr_node_transform(node), &inverse))
        return (FVec2){0};
    return fr_apply(&inverse, world_point);
}

/* An object's outline, or with no node a box. */
typedef struct {
    const Node *node;
    FRect box;
    FTransform transform;
} Body;

FVec2 fr_node_extreme(const Node *node, const FRect *box, FVec2 direction)
{
    Level level = node ? node->kind->outliner : (Level){0};
    if (node && level.cls)
        return level.cls->extreme(node->data + level.offset, box, direction);
    return (FVec2){direction.x > 0 ? box->x + box->width : box->x,
                   direction.y > 0 ? box->y + box->height : box->y};
}

static FVec2 extreme(const Body *body, FVec2 direction)
{
    const FTransform *m = &body->transform;
    FVec2 local = {m->xx * direction.x + m->yx * direction.y,
                   m->xy * direction.x + m->yy * direction.y};
    return fr_apply(m, fr_node_extreme(body->node, &body->box, local));
}

/* Outlines may be curved, so the polygon of b - a grows towards the origin, a corner at a time,
 * until it holds it or cannot reach it. */
static bool meet(const Body *a, const Body *b, double margin)
{
    FVec2 hull[CONVEX_MAX_POINTS];
    Overlap overlap = {{1, 0}, -INFINITY};
    for (int round = 0, count = 0; round < CONVEX_MAX_POINTS && overlap.depth <= margin; round++) {
        hull[count] =
            vec_sub(extreme(b, overlap.normal), extreme(a, vec_scale(overlap.normal, -1)));
        if (!(vec_dot(hull[count], overlap.normal) > margin))
            return false;
        count = fr_hull(hull, count + 1);
        overlap = fr_point_overlap((FVec2){0, 0}, hull, count);
    }
    return true;
}

bool frost_object_overlaps(FObject a, FObject b)
{
    const Node *first = FR_NODE(a), *second = FR_NODE(b);
    if (!first || !second)
        return false;
    Body one = {first, fr_node_box(first), fr_node_transform(first)};
    Body other = {second, fr_node_box(second), fr_node_transform(second)};
    return frost_rect_overlaps(frost_transform_bounds(one.transform, one.box),
                               frost_transform_bounds(other.transform, other.box)) &&
           meet(&one, &other, TOUCH);
}

bool frost_object_contains(FObject object, FVec2 world_point)
{
    const Node *node = FR_NODE(object);
    FTransform inverse;
    if (!node || !frost_transform_invert(fr_node_transform(node), &inverse))
        return false;
    FVec2 point = fr_apply(&inverse, world_point);
    Body body = {node, fr_node_box(node), frost_transform_identity()};
    Body spot = {NULL, {point.x, point.y, 0, 0}, body.transform};
    return frost_rect_contains(body.box, point) && meet(&body, &spot, -TOUCH);
}

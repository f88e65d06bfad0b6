/* Objects in world coordinates, and whether they meet. */
#include "base/geometry.h"
#include "scene/scene.h"

/* Outlines that go no further than this into each other only touch. */
static const double TOUCH = 1e-9;

/* A root's own transform moves the view, and is no part of world coordinates. */
static FTransform transform_of(const Node *node)
{
    FTransform total = frost_transform_identity();
    for (; node && !(node->flags & NODE_ROOT); node = node->detail->parent) {
        Pose pose = node->detail->pose;
        double sine = sin(pose.rotation), cosine = cos(pose.rotation);
        FTransform own = {cosine * pose.scale.x, sine * pose.scale.x, -sine * pose.scale.y,
                          cosine * pose.scale.y, node->position.x,    node->position.y};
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
    return node ? transform_of(node) : (FTransform){0};
}

FRect frost_object_bounds(FObject object)
{
    const Node *node = FR_NODE(object);
    return node ? frost_transform_bounds(transform_of(node), fr_node_box(node)) : (FRect){0};
}

FVec2 frost_object_to_world(FObject object, FVec2 point)
{
    const Node *node = FR_NODE(object);
    return node ? frost_transform_point(transform_of(node), point) : (FVec2){0};
}

FVec2 frost_object_to_local(FObject object, FVec2 world_point)
{
    const Node *node = FR_NODE(object);
    FTransform inverse;
    if (!node || !frost_transform_invert(transform_of(node), &inverse))
        return (FVec2){0};
    return fr_apply(&inverse, world_point);
}

/* An object's outline, or with no node a box. */
typedef struct {
    const Node *node;
    FRect box;
    FTransform transform;
} Body;

static FVec2 extreme(const Body *body, FVec2 direction)
{
    const FTransform *m = &body->transform;
    const FRect *box = &body->box;
    FVec2 local = {m->xx * direction.x + m->yx * direction.y,
                   m->xy * direction.x + m->yy * direction.y};
    Level level = body->node ? body->node->kind->outliner : (Level){0};
    if (body->node && level.cls)
        return fr_apply(m, level.cls->extreme(body->node->data + level.offset, box, local));
    return fr_apply(m, (FVec2){local.x > 0 ? box->x + box->width : box->x,
                               local.y > 0 ? box->y + box->height : box->y});
}

/* Looks for a direction along which all of `a` lies before all of `b`. Each one tried rules out
 * half of the circle of directions, so the range that is left halves each time. */
static bool meet(const Body *a, const Body *b, double margin)
{
    double low = -FROST_PI, high = FROST_PI;
    for (int i = 0; i < 48 && low <= high; i++) {
        double angle = (low + high) / 2;
        FVec2 direction = {cos(angle), sin(angle)};
        FVec2 front = extreme(a, direction), back = extreme(b, (FVec2){-direction.x, -direction.y});
        FVec2 gap = {front.x - back.x, front.y - back.y};
        double depth = gap.x * direction.x + gap.y * direction.y;
        if (!(depth > margin))
            return false;
        double side = gap.y * direction.x - gap.x * direction.y;
        /* The half circle to keep is the one that faces away from `gap`. */
        double away = angle + atan2(side, depth) + (i == 0 || side < 0 ? FROST_PI : -FROST_PI);
        if (i > 0 && side == 0)
            break;
        low = i == 0 ? away - FROST_PI / 2 : fr_greater(low, away - FROST_PI / 2);
        high = i == 0 ? away + FROST_PI / 2 : fr_lesser(high, away + FROST_PI / 2);
        if (low > high && low - high < 1e-12)
            low = high;
    }
    return true;
}

bool frost_object_overlaps(FObject a, FObject b)
{
    const Node *first = FR_NODE(a), *second = FR_NODE(b);
    if (!first || !second)
        return false;
    Body one = {first, fr_node_box(first), transform_of(first)};
    Body other = {second, fr_node_box(second), transform_of(second)};
    return frost_rect_overlaps(frost_transform_bounds(one.transform, one.box),
                               frost_transform_bounds(other.transform, other.box)) &&
           meet(&one, &other, TOUCH);
}

bool frost_object_contains(FObject object, FVec2 world_point)
{
    const Node *node = FR_NODE(object);
    FTransform inverse;
    if (!node || !frost_transform_invert(transform_of(node), &inverse))
        return false;
    FVec2 point = fr_apply(&inverse, world_point);
    Body body = {node, fr_node_box(node), frost_transform_identity()};
    Body spot = {NULL, {point.x, point.y, 0, 0}, body.transform};
    return frost_rect_contains(body.box, point) && meet(&body, &spot, -TOUCH);
}

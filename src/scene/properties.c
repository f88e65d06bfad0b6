/* Where an object is, and how it looks. */
#include "base/geometry.h"
#include "scene/place.h"

void frost_object_set_position(FObject object, double x, double y)
{
    Node *node = FR_NODE(object);
    if (node)
        fr_node_put(object.game, node, (FVec2){x, y}, fr_node_glides(object.game, node));
}

void frost_object_move(FObject object, double dx, double dy)
{
    Node *node = FR_NODE(object);
    if (node)
        fr_node_put(object.game, node, (FVec2){node->position.x + dx, node->position.y + dy},
                    fr_node_glides(object.game, node));
}

void frost_object_teleport(FObject object, double x, double y)
{
    Node *node = FR_NODE(object);
    if (node)
        fr_node_put(object.game, node, (FVec2){x, y}, false);
}

FVec2 frost_object_position(FObject object)
{
    const Node *node = FR_NODE(object);
    return node ? node->position : (FVec2){0};
}

void frost_object_set_velocity(FObject object, double x, double y)
{
    Node *node = FR_NODE(object);
    if (node) {
        node->velocity = (FVec2){x, y};
        fr_node_stir(node);
    }
}

FVec2 frost_object_velocity(FObject object)
{
    const Node *node = FR_NODE(object);
    return node ? node->velocity : (FVec2){0};
}

void frost_object_set_spin(FObject object, double spin)
{
    Node *node = FR_NODE(object);
    if (!node)
        return;
    node->detail->spin = spin;
    fr_node_stir(node);
    fr_node_flag(node, NODE_SPINS, spin != 0);
}

double frost_object_spin(FObject object)
{
    const Node *node = FR_NODE(object);
    return node ? node->detail->spin : 0;
}

void frost_object_set_rotation(FObject object, double angle)
{
    Node *node = FR_NODE(object);
    if (node)
        fr_node_turn(object.game, node, fr_node_posing(node), angle,
                     fr_node_posing(node)->now.scale);
}

double frost_object_rotation(FObject object)
{
    const Node *node = FR_NODE(object);
    return node ? fr_node_posing(node)->now.rotation : 0;
}

void frost_object_set_scale(FObject object, double x, double y)
{
    Node *node = FR_NODE(object);
    if (node)
        fr_node_turn(object.game, node, fr_node_posing(node), fr_node_posing(node)->now.rotation,
                     (FVec2){x, y});
}

FVec2 frost_object_scale(FObject object)
{
    const Node *node = FR_NODE(object);
    return node ? fr_node_posing(node)->now.scale : (FVec2){0};
}

void frost_object_set_size(FObject object, double width, double height)
{
    Node *node = FR_NODE(object);
    if (node) {
        node->size = (FVec2){width, height};
        fr_node_reshape(node);
    }
}

FVec2 frost_object_size(FObject object)
{
    const Node *node = FR_NODE(object);
    return node ? node->size : (FVec2){0};
}

void frost_object_set_anchor(FObject object, double x, double y)
{
    Node *node = FR_NODE(object);
    if (node) {
        node->anchor = (FVec2){x, y};
        fr_node_reshape(node);
    }
}

FVec2 frost_object_anchor(FObject object)
{
    const Node *node = FR_NODE(object);
    return node ? node->anchor : (FVec2){0};
}

void frost_object_set_color(FObject object, FColor color)
{
    Node *node = FR_NODE(object);
    if (node)
        node->color = color;
}

FColor frost_object_color(FObject object)
{
    const Node *node = FR_NODE(object);
    return node ? (node->color ? node->color : FROST_WHITE) : 0;
}

/* For the flags that change where it draws. */
static void set_shape_flag(Node *node, NodeFlag flag, bool on)
{
    if (on != ((node->flags & flag) != 0))
        fr_node_rouse(node);
    fr_node_flag(node, flag, on);
}

void frost_object_set_visible(FObject object, bool visible)
{
    Node *node = FR_NODE(object);
    if (node)
        set_shape_flag(node, NODE_HIDDEN, !visible);
}

bool frost_object_is_visible(FObject object)
{
    const Node *node = FR_NODE(object);
    return node && !(node->flags & NODE_HIDDEN);
}

void frost_object_set_opacity(FObject object, double opacity)
{
    Node *node = FR_NODE(object);
    if (!node)
        return;
    node->detail->opacity = fr_clamp(opacity, 0, 1);
    fr_node_flag(node, NODE_FADED, node->detail->opacity < 1);
}

double frost_object_opacity(FObject object)
{
    const Node *node = FR_NODE(object);
    return node ? node->detail->opacity : 0;
}

void frost_object_set_blend(FObject object, FBlend blend)
{
    Node *node = FR_NODE(object);
    if (!node)
        return;
    node->detail->blend = blend;
    node->flags |= NODE_BLEND;
}

void frost_object_set_filter(FObject object, FFilter filter)
{
    Node *node = FR_NODE(object);
    if (!node)
        return;
    node->detail->filter = filter;
    node->flags |= NODE_FILTER;
}

void frost_object_set_antialias(FObject object, bool on)
{
    Node *node = FR_NODE(object);
    if (!node)
        return;
    node->detail->antialias = on;
    node->flags |= NODE_ANTIALIAS;
}

void frost_object_set_snap(FObject object, bool on)
{
    Node *node = FR_NODE(object);
    if (node)
        set_shape_flag(node, NODE_SNAPS, on);
}

void frost_object_set_clip(FObject object, bool on)
{
    Node *node = FR_NODE(object);
    if (node)
        set_shape_flag(node, NODE_CLIPS, on);
}

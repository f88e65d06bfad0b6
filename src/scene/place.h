/* Changing a node's position and pose. Inline, since effects do so for many nodes in each tick. */
#ifndef SCENE_PLACE_H
#define SCENE_PLACE_H

#include "scene/scene.h"

static inline void fr_node_put(const FGame *game, Node *node, FVec2 position, bool glide)
{
    if (!glide || node->moved != (uint32_t)game->ticks)
        node->previous = glide ? node->position : position;
    node->moved = (uint32_t)game->ticks;
    node->position = position;
    fr_node_stir(node);
}

static inline bool fr_is_upright(double rotation, FVec2 scale)
{
    return scale.x == 1 && scale.y == 1 && rotation == 0;
}

__attribute__((always_inline)) static inline void
fr_node_turn(const FGame *game, Node *node, Posing *posing, double rotation, FVec2 scale)
{
    Pose *previous = &posing->previous;
    if (!fr_node_glides(game, node))
        *previous = (Pose){rotation, scale};
    else if (posing->tick != (uint32_t)game->ticks)
        *previous = posing->now;
    posing->tick = (uint32_t)game->ticks;
    posing->now.rotation = rotation;
    posing->now.scale = scale;
    fr_node_reshape(node);
    fr_node_flag(node, NODE_TURNED,
                 !fr_is_upright(rotation, scale) ||
                     !fr_is_upright(previous->rotation, previous->scale));
}

#endif

/* Whether the tree lets a game sleep. */
#include "base/geometry.h"
#include "scene/crowd.h"

static bool is_moving(const Node *node, uint32_t tick)
{
    return node->velocity.x != 0 || node->velocity.y != 0 || node->flags & NODE_SPINS ||
           (node->moved == tick &&
            (node->previous.x != node->position.x || node->previous.y != node->position.y));
}

static double next_need(const FGame *game, const Node *node, double scale)
{
    if (!node || (node->flags & (NODE_MOUNTED | NODE_PAUSED | NODE_ASLEEP)) != NODE_MOUNTED)
        return INFINITY;
    scale *= node->flags & NODE_TIMED ? node->detail->time_scale : 1;
    if (scale > 0 && is_moving(node, (uint32_t)game->ticks))
        return 0;
    /* Hooks ask in their own time, which may run faster than the game's. */
    double need = scale > 1 ? game->wake_in / scale : INFINITY;
    if (node->flags & NODE_PARENT) {
        Family *family = &node->detail->family;
        const Sweep sweep = fr_sweep_begin(game->scene, family, SWEEP_AWAKE, NULL);
        for (size_t i = 0; i < sweep.count && need > 0; i++)
            need = fr_lesser(need,
                             next_need(game, fr_sweep_child(game->scene, family, sweep, i), scale));
        fr_sweep_end(game->scene, family, sweep);
    }
    return need;
}

double fr_scene_next_need(FGame *game, void *state)
{
    const Scene *scene = state;
    double hud = fr_lesser(next_need(game, scene->hud, 1), next_need(game, scene->camera, 1));
    if (frost_game_is_paused(game))
        return hud;
    return fr_lesser(hud, next_need(game, scene->world, game->time_scale));
}

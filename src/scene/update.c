/* The tick's walk over the tree. */
#include "base/geometry.h"
#include "scene/crowd.h"

static inline void drift(Scene *scene, Node *node, uint32_t tick, double dt)
{
    if (node->moved != tick)
        node->previous = node->position;
    node->moved = node->updated = tick;
    node->position.x += node->velocity.x * dt;
    node->position.y += node->velocity.y * dt;
    if (node->flags & NODE_WATCHED && (node->velocity.x != 0 || node->velocity.y != 0))
        fr_node_disturb(scene, node);
}

static void update(Scene *scene, Node *node, double dt);

static void update_children(Scene *scene, Node *node, double dt)
{
    const uint32_t telling = NODE_MOUNTED | NODE_UPDATES | NODE_PAUSED | NODE_TIMED | NODE_SPINS |
                             NODE_FRESH | NODE_ASLEEP;
    uint32_t tick = (uint32_t)scene->game->ticks;
    Family *family = &node->detail->family;
    Sweep sweep = fr_sweep_begin(scene, family, SWEEP_AWAKE, NULL);
    for (size_t i = 0; i < sweep.count; i++) {
        Node *child = fr_sweep_child(scene, family, sweep, i);
        if (!child)
            continue;
        if (sweep.is_sparse)
            family->crowd->updating = child;
        if ((child->flags & telling) == NODE_MOUNTED && child->updated != tick &&
            !fr_node_has_waking_children(child))
            drift(scene, child, tick, dt);
        else if (!(child->flags & NODE_ASLEEP))
            update(scene, child, dt);
        sweep.needs_all =
            child->flags & (NODE_UPDATES | NODE_SPINS); /* siblings tend to be alike */
    }
    if (sweep.is_sparse)
        family->crowd->updating = NULL;
    fr_sweep_end(scene, family, sweep);
}

static bool is_running(const Node *node)
{
    return (node->flags & (NODE_MOUNTED | NODE_PAUSED)) == NODE_MOUNTED;
}

static void update(Scene *scene, Node *node, double dt)
{
    if (!is_running(node))
        return;
    uint32_t tick = (uint32_t)scene->game->ticks;
    if (node->flags & NODE_TIMED)
        dt *= node->detail->time_scale;
    if (node->updated != tick) {
        FObject self = fr_handle(scene, node);
        fr_node_flag(node, NODE_FRESH, false);
        drift(scene, node, tick, dt);
        if (node->flags & NODE_SPINS)
            frost_object_set_rotation(self,
                                      fr_node_posing(node)->now.rotation + node->detail->spin * dt);
        if (node->flags & NODE_UPDATES)
            node->kind->updater.cls->update(self, node->data + node->kind->updater.offset, dt);
    }
    if (fr_node_has_waking_children(node) && is_running(node))
        update_children(scene, node, dt);
}

/* Updates a subtree with the time that its ancestors give it. */
static void update_in_place(Scene *scene, Node *node)
{
    const FGame *game = scene->game;
    const Node *root = node;
    double scale = 1;
    while (root->detail->parent) {
        root = root->detail->parent;
        scale *= root->detail->time_scale;
        if (!is_running(root))
            return;
    }
    if (root == scene->hud || root == scene->camera)
        update(scene, node, game->real_clock.step * scale);
    else if (!game->frozen)
        update(scene, node, game->game_clock.step * scale);
}

void fr_scene_update(Scene *scene)
{
    scene->updating = true;
    fr_scene_census(scene);
    update_in_place(scene, scene->world);
    update_in_place(scene, scene->hud);
    if (scene->camera)
        update_in_place(scene, scene->camera);
    for (size_t i = 0; i < scene->reattached.count; i++)
        update_in_place(scene, scene->reattached.items[i]);
    scene->reattached.count = 0;
    scene->updating = false;
}

void frost_object_set_paused(FObject object, bool paused)
{
    Node *node = FR_NODE(object);
    if (node && paused != !!(node->flags & NODE_PAUSED)) {
        fr_node_flag(node, NODE_PAUSED, paused);
        fr_node_retime(object.game->scene, node);
    }
}

bool frost_object_is_paused(FObject object)
{
    const Node *node = FR_NODE(object);
    return node && node->flags & NODE_PAUSED;
}

void frost_object_set_time_scale(FObject object, double scale)
{
    Node *node = FR_NODE(object);
    if (node) {
        node->detail->time_scale = fr_clamp(scale, 0, FROST_MAX_TIME_SCALE);
        fr_node_flag(node, NODE_TIMED, scale != 1);
        fr_node_retime(object.game->scene, node);
    }
}

double frost_object_time_scale(FObject object)
{
    const Node *node = FR_NODE(object);
    return node ? node->detail->time_scale : 0;
}

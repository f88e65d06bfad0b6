/* The tree as a part of the game, and its two roots. */
#include "scene/scene.h"

static Node *make_root(Scene *scene, FError *error)
{
    Node *root = fr_node_create(scene, NULL, error);
    if (root) {
        root->flags |= NODE_ROOT | NODE_LOADED | NODE_MOUNTED;
        root->size = scene->game->view.size;
    }
    return root;
}

static bool start(FGame *game, void *state, FError *error)
{
    Scene *scene = state;
    scene->game = game;
    scene->world = make_root(scene, error);
    scene->hud = scene->world ? make_root(scene, error) : NULL;
    if (scene->hud)
        game->scene = scene;
    else
        fr_scene_free(scene);
    return game->scene != NULL;
}

static void on_event(FGame *game, void *state, const FEvent *event)
{
    Scene *scene = state;
    FVec2 size = game->view.size, old = scene->hud->size;
    if (event->type != FROST_EVENT_RESIZE || (size.x == old.x && size.y == old.y))
        return;
    scene->world->size = scene->hud->size = size;
    fr_node_resize(scene, scene->world);
    if (scene->camera)
        fr_node_resize(scene, scene->camera);
    fr_node_resize(scene, scene->hud);
}

static void tick(FGame *game, void *state)
{
    (void)game;
    fr_scene_update(state);
}

static void end_tick(FGame *game, void *state)
{
    (void)game;
    fr_scene_recycle(state);
}

static void draw(FGame *game, void *state, FCanvas *canvas, Layer layer)
{
    Scene *scene = state;
    Node *root = layer == LAYER_WORLD ? scene->world : scene->hud;
    if (layer != LAYER_OVERLAY)
        fr_node_draw(scene, root, canvas);
    if (layer != LAYER_HUD && game->debug)
        fr_node_draw_boxes(scene, root, canvas);
}

/* The roots come first, and detached trees after. The second round takes what hooks have moved. */
static void close_scene(FGame *game, void *state)
{
    (void)game;
    Scene *scene = state;
    for (int round = 0; round < 2; round++) {
        for (uint32_t slot = 0; slot < scene->slots; slot++) {
            Node *node = fr_scene_node(scene, slot);
            if (round > 0 || !node->detail->parent)
                fr_node_destroy(scene, node);
        }
    }
}

static void destroy(FGame *game, void *state)
{
    (void)game;
    fr_scene_free(state);
}

static const PartClass ScenePart = {.size = sizeof(Scene),
                                    .phase = PHASE_OBJECTS,
                                    .start = start,
                                    .event = on_event,
                                    .tick = tick,
                                    .end_tick = end_tick,
                                    .next_need = fr_scene_next_need,
                                    .draw = draw,
                                    .close = close_scene,
                                    .destroy = destroy};

FObject frost_game_world(FGame *game)
{
    const Scene *scene = game->scene ? game->scene : fr_part(game, &ScenePart);
    return fr_handle(scene, scene ? scene->world : NULL);
}

FObject frost_game_hud(FGame *game)
{
    return frost_game_world(game).game ? fr_handle(game->scene, game->scene->hud) : (FObject){0};
}

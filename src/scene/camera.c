/* The camera as an object: its life, its viewport and its drawing. */
#include "scene/camera.h"

#include "base/error.h"

static const FRect WHOLE = {0, 0, 1, 1};

Node *fr_camera_use(FObject object, const char *caller)
{
    return fr_object_cast(object, &FCameraObject, caller) ? fr_node_find(object) : NULL;
}

static FRect placed_at(const Node *node)
{
    return (FRect){node->position.x, node->position.y, node->size.x, node->size.y};
}

static bool is_same(FRect a, FRect b)
{
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

void fr_camera_fit(Node *node)
{
    Camera *camera = fr_camera(node);
    const Scene *scene = node->kind->scene;
    if (!is_same(camera->fitted, placed_at(node)))
        camera->area = (FRect){0};
    if (!fr_rect_is_empty(camera->area)) {
        const Node *parent = node->detail->parent;
        FRect room = fr_node_box(parent && parent->size.x > 0 ? parent : scene->hud);
        FVec2 size = {room.width * camera->area.width, room.height * camera->area.height};
        camera->fitted = (FRect){room.x + room.width * camera->area.x + node->anchor.x * size.x,
                                 room.y + room.height * camera->area.y + node->anchor.y * size.y,
                                 size.x, size.y};
        if (!is_same(camera->fitted, placed_at(node))) {
            frost_object_teleport(fr_handle(scene, node), camera->fitted.x, camera->fitted.y);
            frost_object_set_size(fr_handle(scene, node), size.x, size.y);
        }
    }
    fr_camera_look(node, camera->sight);
}

void frost_camera_set_area(FObject camera, FRect shares)
{
    Node *node = FR_CAMERA(camera);
    if (!node || !isfinite(shares.x + shares.y + shares.width + shares.height))
        return;
    fr_camera(node)->area = shares;
    fr_camera(node)->fitted = placed_at(node);
    fr_camera_fit(node);
}

void frost_camera_set_subject(FObject camera, FObject subject)
{
    const Node *node = FR_CAMERA(camera);
    if (node && (!subject.game || subject.game == camera.game))
        fr_camera(node)->subject = subject;
}

static void on_event(FGame *game, void *state, const FEvent *event)
{
    const Cameras *all = state;
    for (size_t i = 0; all->control && i < all->cameras.count; i++) {
        Node *node = fr_node_find(all->cameras.items[i]);
        if (node && fr_camera(node)->controls.on)
            all->control(game->scene, node, event);
    }
}

/* A callback may add cameras, which wait for the next tick. */
static void tick(FGame *game, void *state)
{
    Cameras *all = state;
    size_t kept = 0;
    for (size_t i = 0; i < all->cameras.count; i++)
        if (frost_object_exists(all->cameras.items[i]))
            all->cameras.items[kept++] = all->cameras.items[i];
    all->cameras.count = kept;
    for (size_t i = 0; i < kept; i++) {
        Node *node = fr_node_find(all->cameras.items[i]);
        if (node)
            fr_camera_tick(game->scene, node);
    }
}

static void destroy_part(FGame *game, void *state)
{
    (void)game;
    FR_ARRAY_FREE(&((Cameras *)state)->cameras);
}

const PartClass fr_cameras_part = {.size = sizeof(Cameras),
                                   .phase = PHASE_CAMERA,
                                   .event = on_event,
                                   .tick = tick,
                                   .destroy = destroy_part};

static bool load(FObject self, void *data, FError *error)
{
    Cameras *all = fr_part(self.game, &fr_cameras_part);
    if (!all || !FR_ARRAY_PUSH(&all->cameras, self))
        return fr_error_memory(error);
    Node *node = fr_node_find(self);
    FVec2 size = self.game->view.size;
    Sight sight = {.position = {size.x / 2, size.y / 2}, .zoom = 1};
    *(Camera *)data =
        (Camera){.sight = sight, .previous = sight, .least_zoom = 1.0 / 1024, .most_zoom = 1024};
    node->flags |= NODE_CAMERA | NODE_CLIPS;
    frost_object_set_overhang(self, 0);
    if (node->size.x == 0 && node->size.y == 0)
        frost_camera_set_area(self, WHOLE);
    return true;
}

static void resize(FObject self, void *data, FVec2 size)
{
    (void)data;
    (void)size;
    fr_camera_fit(fr_node_find(self));
}

static void draw(FObject self, void *data, FCanvas *canvas)
{
    FObject subject = ((const Camera *)data)->subject;
    Scene *scene = self.game->scene;
    Node *node = fr_node_find(self), *outer = scene->viewer;
    if (!node)
        return;
    frost_canvas_clip_rect(canvas, fr_node_box(node));
    if (node->color || node != scene->camera) {
        frost_canvas_set_color(canvas,
                               node->color ? node->color : FROST_RGB(self.game->desc.background));
        frost_canvas_fill_rect(canvas, frost_canvas_clip_bounds(canvas));
    }
    if (scene->viewers == MAX_VIEWERS)
        return;
    frost_canvas_concat(canvas, fr_camera_lens(node));
    scene->viewer = node;
    scene->viewers++;
    if (frost_object_exists(subject)) {
        frost_canvas_concat(
            canvas, fr_node_shown_transform(fr_node_find(subject), 1 - self.game->frame_progress));
        frost_object_draw_children(subject, canvas);
    } else if (!subject.game) {
        fr_parts_draw(self.game, canvas, LAYER_WORLD);
    }
    scene->viewers--;
    scene->viewer = outer;
}

const FObjectClass FCameraObject = {.name = "FCameraObject",
                                    .data_size = sizeof(Camera),
                                    .load = load,
                                    .resize = resize,
                                    .draw = draw};

FObject frost_add_camera(FObject parent, const FObjectDesc *desc)
{
    return frost_add_derived(parent, &FCameraObject, NULL, desc);
}

FObject frost_game_camera(FGame *game)
{
    FObject hud = frost_game_hud(game);
    Scene *scene = game->scene;
    if (scene && !scene->camera) {
        scene->camera = fr_node_find(frost_add_camera(hud, &(FObjectDesc){.detached = true}));
        scene->draw_through = fr_node_draw;
        if (scene->camera)
            scene->camera->flags |= NODE_ROOT | NODE_MOUNTED;
    }
    return fr_handle(scene, scene ? scene->camera : NULL);
}

FObject frost_game_drawing_camera(FGame *game)
{
    return fr_handle(game->scene, game->scene ? game->scene->viewer : NULL);
}

void frost_camera_apply(FObject camera, FCanvas *canvas)
{
    const Node *node = FR_CAMERA(camera);
    if (!node)
        return;
    frost_canvas_concat(canvas, fr_node_to_screen(node, NULL));
    frost_canvas_clip_rect(canvas, fr_node_box(node));
    frost_canvas_concat(canvas, fr_camera_lens(node));
}

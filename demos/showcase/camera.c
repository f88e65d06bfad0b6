/* Three viewports on one forest of 40,000 trees. */
#include "showcase.h"

enum { TREES = 40000, FOREST = 14000, SIDE_WIDTH = 264, GAP = 12, CAPTION = 28 };
enum { VIEW_HEIGHT = PAGE_HEIGHT - CAPTION, SIDE_HEIGHT = (PAGE_HEIGHT - GAP) / 2 - CAPTION };

typedef struct {
    FObject forest, hero, view, chase, outline, readout;
} Scene;

static const char tree_art[] = "....s....\n"
                               "...sss...\n"
                               "...ggd...\n"
                               "..sssgd..\n"
                               "..gggdd..\n"
                               ".ssgggdd.\n"
                               "gggggdddd\n"
                               "....t....\n"
                               "....t....";

static void show_view(FObject camera, void *user)
{
    const Scene *scene = user;
    FVec2 at = frost_camera_position(camera);
    FRect seen = frost_camera_visible_rect(camera);
    frost_object_set_text(scene->readout, "x %.0f  y %.0f  zoom %.2f", at.x, at.y,
                          frost_camera_zoom(camera));
    frost_object_set_position(scene->outline, seen.x - 8, seen.y - 8);
    frost_object_set_size(scene->outline, seen.width + 16, seen.height + 16);
}

static FObject add_view(const Show *show, const Scene *scene, FRect box)
{
    FObject camera = frost_add_camera(show->root, &(FObjectDesc){.position = {box.x, box.y},
                                                                 .size = {box.width, box.height},
                                                                 .color = PANEL});
    frost_camera_set_subject(camera, scene->forest);
    frost_camera_follow(camera, scene->hero, &(FFollow){.lag = 0.4, .jump = true});
    return camera;
}

static bool plant(Scene *scene, FError *error)
{
    static const FArtColor palette[] = {
        {'s', SNOW}, {'g', MINT}, {'d', FROST_RGB(0x2f9a7c)}, {'t', FROST_RGB(0x9a6a4a)}, {0}};
    FImage *tree = frost_image_from_art(tree_art, palette, error);
    FImage *penguin = tree ? make_penguin(error) : NULL;
    FRandom random = {7};
    for (int i = 0; penguin && i < TREES; i++) {
        double size = 9 * frost_random_int(&random, 2, 4);
        FVec2 at = {frost_random_range(&random, -0.5, 0.5) * FOREST,
                    frost_random_range(&random, -0.5, 0.5) * FOREST};
        frost_add_image(scene->forest, tree,
                        &(FObjectDesc){.position = at, .size = {size, size}, .anchor = {0.5, 1}});
    }
    scene->hero = frost_add_image(scene->forest, penguin,
                                  &(FObjectDesc){.size = {32, 32}, .anchor = {0.5, 1}});
    frost_image_release(tree);
    frost_image_release(penguin);
    return penguin != NULL;
}

static bool set_up(Show *show, FError *error)
{
    Scene *scene = show->data;
    scene->forest = frost_add(frost_game_world(show->game), &(FObjectDesc){.hidden = true});
    frost_object_set_sort_by_y(scene->forest, true);
    if (!plant(scene, error))
        return false;
    scene->outline = frost_add_rect(scene->forest, 1, 1,
                                    &(FObjectDesc){.color = FROST_TRANSPARENT, .priority = 1});
    frost_object_set_stroke(scene->outline, &(FStroke){.width = 12}, GOLD);

    double side = PAGE_WIDTH - SIDE_WIDTH;
    scene->view = add_view(show, scene, (FRect){0, 0, side - GAP, VIEW_HEIGHT});
    frost_camera_set_bounds(scene->view, centered(FOREST, FOREST));
    frost_camera_set_zoom_limits(scene->view, 0.1, 8);
    frost_camera_set_controls(scene->view, &(FCameraControls){0});
    frost_camera_on_change(scene->view, show_view, scene);
    frost_add_rect(scene->view, side, 28, &(FObjectDesc){.color = NIGHT, .transparency = 0.3});
    scene->readout =
        frost_add_text(scene->view, "", &(FTextStyle){show->font, show->font ? 14 : 0, SNOW},
                       &(FObjectDesc){.position = {12, 14}, .anchor = {0, 0.5}});

    scene->chase = add_view(show, scene, (FRect){side, 0, SIDE_WIDTH, SIDE_HEIGHT});
    frost_camera_set_zoom(scene->chase, 2);
    frost_camera_follow(scene->chase, scene->hero, &(FFollow){.offset = {0, -16}});
    FObject map =
        add_view(show, scene, (FRect){side, VIEW_HEIGHT - SIDE_HEIGHT, SIDE_WIDTH, SIDE_HEIGHT});
    frost_camera_set_zoom(map, 0.16);
    return true;
}

static void tear_down(Show *show)
{
    frost_object_destroy(((Scene *)show->data)->forest);
}

static void update(Show *show, double dt)
{
    const Scene *scene = show->data;
    const FInput *input = frost_game_input(show->game);
    frost_object_set_position(scene->hero, 900 * sin(show->time / 7), 400 * sin(show->time / 3));
    frost_camera_set_rotation(scene->chase, swing(show, -0.5, 0.5, 9));
    frost_camera_set_rotation(scene->view,
                              frost_camera_rotation(scene->view) +
                                  dt * frost_key_axis(input, FROST_KEY_Q, FROST_KEY_E));
    if (frost_key_pressed(input, FROST_KEY_SPACE))
        frost_camera_shake(scene->view, 14, 0.6);
    if (frost_key_pressed(input, FROST_KEY_F))
        frost_camera_follow(scene->view, scene->hero, &(FFollow){.lag = 0.4});
}

static void draw(const Show *show, FCanvas *canvas)
{
    (void)show;
    double side = PAGE_WIDTH - SIDE_WIDTH / 2.0, bottom = VIEW_HEIGHT + CAPTION / 2.0;
    draw_label(canvas, "Drag to pan, wheel to zoom, Q and E to turn, Space to shake, F to follow",
               (PAGE_WIDTH - SIDE_WIDTH - GAP) / 2.0, bottom, MIST);
    draw_label(canvas, "Zoomed and turning", side, SIDE_HEIGHT + CAPTION / 2.0, MIST);
    draw_label(canvas, "A minimap, with the visible rectangle", side, bottom, MIST);
}

const Page camera_page = {.name = "camera",
                          .title = "Cameras",
                          .summary =
                              "Three viewports on 40,000 trees. Only those in view cost anything.",
                          .data_size = sizeof(Scene),
                          .set_up = set_up,
                          .tear_down = tear_down,
                          .update = update,
                          .draw = draw};

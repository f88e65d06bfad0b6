/* Shows a PNG or a Tiled map, or writes it out as a picture. */
#include "program.h"

#include <math.h>
#include <strings.h>

static const char USAGE[] =
    " FILE.png|MAP.tmx [--output OUT.png]\n"
    "Shows an image or a Tiled map; Escape quits. On a map, dragging and the arrow keys pan,\n"
    "the wheel and + and - zoom, 0 shows it all, 1 is the natural size, and O hides or shows\n"
    "the outlines of objects. With --output it opens no window and writes the image, or the\n"
    "whole map at its natural size, alpha included.";

enum { SQUARE = 16, PAN_STEP = 64 };

typedef struct {
    FTileMap *map;
    FObject plain, outlined;
} MapViewer;

static void draw(FGame *game, void *user, FCanvas *canvas)
{
    FImage *image = user;
    FVec2 room = frost_game_size(game);
    frost_canvas_set_color(canvas, FROST_RGB(0x4a4a50));
    for (int y = 0; y < room.y; y += SQUARE)
        for (int x = y % (2 * SQUARE); x < room.x; x += 2 * SQUARE)
            frost_canvas_fill_rect(canvas, (FRect){x, y, SQUARE, SQUARE});
    double width = frost_image_width(image), height = frost_image_height(image);
    double zoom = fmin(room.x / width, room.y / height);
    zoom = zoom > 1 ? floor(zoom) : zoom;
    frost_canvas_draw_sprite(canvas, image,
                             &(FSprite){.x = floor((room.x - width * zoom) / 2),
                                        .y = floor((room.y - height * zoom) / 2),
                                        .width = width * zoom,
                                        .height = height * zoom});
}

static void on_event(FGame *game, void *user, const FEvent *event)
{
    (void)user;
    if (event->type == FROST_EVENT_KEY_DOWN && event->label == FROST_KEY_ESCAPE)
        frost_game_stop(game);
}

static int show(FImage *image, const char *path)
{
    double width = frost_image_width(image), height = frost_image_height(image);
    double zoom = fmin(1, fmin(1280 / width, 720 / height));
    return frost_run(&(FGameDesc){.title = path,
                                  .width = (int)fmax(width * zoom, 256),
                                  .height = (int)fmax(height * zoom, 256),
                                  .background = FROST_RGB(0x38383e),
                                  .on_demand = true,
                                  .user = image,
                                  .event = on_event,
                                  .draw = draw});
}

static bool load_map(FGame *game, void *user, FError *error)
{
    MapViewer *viewer = user;
    FObject world = frost_game_world(game), camera = frost_game_camera(game);
    viewer->plain =
        frost_add_tilemap(world, viewer->map, NULL, &(FObjectDesc){.hidden = true, .error = error});
    viewer->outlined = frost_add_tilemap(world, viewer->map, &(FTileView){.outlines = true},
                                         &(FObjectDesc){.error = error});
    frost_camera_set_controls(camera, &(FCameraControls){0});
    frost_camera_set_zoom_limits(camera, 1e-7, 64);
    frost_camera_show(camera, frost_tilemap_bounds(viewer->map));
    return frost_object_exists(viewer->plain) && frost_object_exists(viewer->outlined);
}

static void on_map_event(FGame *game, void *user, const FEvent *event)
{
    const MapViewer *viewer = user;
    FObject camera = frost_game_camera(game);
    on_event(game, user, event);
    if (event->type != FROST_EVENT_KEY_DOWN)
        return;
    FKey key = event->label;
    frost_camera_pan(camera, PAN_STEP * ((key == FROST_KEY_RIGHT) - (key == FROST_KEY_LEFT)),
                     PAN_STEP * ((key == FROST_KEY_DOWN) - (key == FROST_KEY_UP)));
    if (key == FROST_KEY_EQUAL || key == FROST_KEY_KP_PLUS)
        frost_camera_set_zoom(camera, frost_camera_zoom(camera) * 2);
    if (key == FROST_KEY_MINUS || key == FROST_KEY_KP_MINUS)
        frost_camera_set_zoom(camera, frost_camera_zoom(camera) / 2);
    if (key == FROST_KEY_0)
        frost_camera_show(camera, frost_tilemap_bounds(viewer->map));
    if (key == FROST_KEY_1)
        frost_camera_set_zoom(camera, 1);
    if (key == FROST_KEY_O) {
        bool outlined = frost_object_is_visible(viewer->outlined);
        frost_object_set_visible(viewer->outlined, !outlined);
        frost_object_set_visible(viewer->plain, outlined);
    }
}

static int show_map(FTileMap *map, const char *path)
{
    FRect bounds = frost_tilemap_bounds(map);
    double zoom = fmin(1280 / bounds.width, 720 / bounds.height);
    zoom = zoom > 1 ? floor(zoom) : zoom;
    FColor background = frost_tilemap_desc(map)->background;
    return frost_run(&(FGameDesc){.title = path,
                                  .width = (int)fmax(bounds.width * zoom, 256),
                                  .height = (int)fmax(bounds.height * zoom, 256),
                                  .background = FROST_RGB(background ? background : 0x38383e),
                                  .on_demand = true,
                                  .user = &(MapViewer){map},
                                  .load = load_map,
                                  .event = on_map_event});
}

static bool write_map(FTileMap *map, const char *path, FError *error)
{
    FRect bounds = frost_tilemap_bounds(map);
    if (fmax(bounds.width, bounds.height) > FROST_IMAGE_MAX_SIDE)
        return frost_error_set(error, FROST_ERROR_LIMIT,
                               "the map is %.0f x %.0f pixels, and a picture at most %d a side",
                               bounds.width, bounds.height, FROST_IMAGE_MAX_SIDE);
    FImage *image = frost_image_create((int)bounds.width, (int)bounds.height, error);
    FCanvas *canvas = image ? frost_canvas_create(image, error) : NULL;
    bool done = false;
    if (canvas) {
        frost_canvas_translate(canvas, -bounds.x, -bounds.y);
        frost_tilemap_draw(map, canvas, &(FTileView){.no_parallax = true, .outlines = true});
        frost_canvas_flush(canvas);
        if (frost_canvas_error(canvas))
            *error = *frost_canvas_error(canvas);
        else
            done = frost_image_save(image, path, error);
    }
    frost_canvas_destroy(canvas);
    frost_image_release(image);
    return done;
}

static int view_map(const char *input, const char *output)
{
    FError error;
    FTileMap *map = frost_tilemap_load(input, &error);
    int status = 0;
    if (!map || (output && !write_map(map, output, &error)))
        status = frost_error_report(&error);
    else if (!output)
        status = show_map(map, input);
    frost_tilemap_release(map);
    return status;
}

/* Tiled's other files too, so that they get the map loader's explanation. */
static bool names_map(const char *path)
{
    static const char *const endings[] = {".tmx", ".xml", ".tsx", ".tx", ".tmj", ".json"};
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < sizeof endings / sizeof *endings; i++)
        if (strcasecmp(ending, endings[i]) == 0)
            return true;
    return false;
}

int main(int argc, char **argv)
{
    const char *input = NULL, *output = NULL;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--output") == 0 && i + 1 < argc)
            output = argv[++i];
        else if (argv[i][0] != '-' && !input)
            input = argv[i];
        else
            return answer_option(argv[i], "frost-view", USAGE);
    }
    if (!input)
        return answer_option(NULL, "frost-view", USAGE);
    if (names_map(input))
        return view_map(input, output);
    FError error;
    FImage *image = frost_image_load(input, &error);
    if (!image)
        return frost_error_report(&error);
    int status = 0;
    if (!output)
        status = show(image, input);
    else if (!frost_image_save(image, output, &error))
        status = frost_error_report(&error);
    frost_image_release(image);
    return status;
}

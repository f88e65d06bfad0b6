/* The game's hooks: time passing, and the pointer on the plane. */
#include "app.h"

#include "library.h"
#include "rle.h"

#include <math.h>

enum { WIDTH = 1000, HEIGHT = 680, FIRST_SPEED = 4, CLICK_ZOOM = 4, PAN_SPEED = 600 };
/* A tick works on this many chunks at most, a few milliseconds' worth, so the view stays smooth. */
enum { CHUNKS_PER_TICK = 30000, GENERATIONS_PER_BATCH = 8 };

const int speeds[SPEED_COUNT] = {1, 2, 5, 10, 20, 60, 120, 300, 1000, 3000, 10000, 60000};

View app_view(const App *app)
{
    FVec2 corner = frost_object_position(app->camera), size = frost_object_size(app->camera);
    return (View){{corner.x, corner.y, size.x, size.y},
                  frost_camera_to_world(app->camera, corner),
                  frost_camera_zoom(app->camera)};
}

Area app_cell_at(const App *app, FVec2 point)
{
    FVec2 place = frost_camera_to_world(app->camera, point);
    int64_t x = (int64_t)floor(place.x), y = (int64_t)floor(place.y);
    return (Area){x, y, x + 1, y + 1};
}

static bool paint_to(App *app, FVec2 point, bool alive, FError *error)
{
    FVec2 from = app->brush;
    int steps = (int)ceil(fmax(fabs(point.x - from.x), fabs(point.y - from.y))) + 1;
    app->brush = point;
    app->document.version++;
    for (int i = 1; i <= steps; i++) {
        Area cell = app_cell_at(app, (FVec2){from.x + (point.x - from.x) * i / steps,
                                             from.y + (point.y - from.y) * i / steps});
        if (!plane_set(app->document.plane, cell.left, cell.top, 1, alive, error))
            return false;
    }
    return true;
}

/* With the Move tool, a click that is no drag flips a cell. */
static bool flip_cell(App *app, FVec2 point, FError *error)
{
    Area cell = app_cell_at(app, point);
    bool alive = plane_get(app->document.plane, cell.left, cell.top);
    app->brush = point;
    return document_begin_edit(&app->document, error) && paint_to(app, point, !alive, error) &&
           document_end_edit(&app->document, error);
}

static bool use_pointer(App *app, const FEvent *event, FError *error)
{
    View view = app_view(app);
    if (event->type == FROST_EVENT_BUTTON_DOWN && event->button == FROST_BUTTON_LEFT) {
        app->pressed = !close_popup(app) && frost_rect_contains(view.screen, event->position);
        app->brush = event->position;
        if (app->pressed && app->tool != TOOL_MOVE) {
            app->painting = document_begin_edit(&app->document, error);
            return app->painting && paint_to(app, event->position, app->tool == TOOL_DRAW, error);
        }
    } else if (event->type == FROST_EVENT_POINTER_MOVE && app->painting) {
        return paint_to(app, event->position, app->tool != TOOL_ERASE, error);
    } else if (event->type == FROST_EVENT_BUTTON_UP && event->button == FROST_BUTTON_LEFT) {
        bool painted = app->painting,
             clicked = app->pressed && !frost_camera_is_dragged(app->camera);
        app->pressed = app->painting = false;
        if (painted)
            return document_end_edit(&app->document, error);
        if (clicked && view.zoom >= CLICK_ZOOM)
            return flip_cell(app, event->position, error);
    }
    return true;
}

static void handle(FGame *game, void *user, const FEvent *event)
{
    (void)game;
    App *app = user;
    FError error;
    if (event->type == FROST_EVENT_KEY_DOWN && !app->painting)
        run_shortcut(app, event);
    else if (!use_pointer(app, event, &error))
        show_error(app, &error);
}

static bool advance(App *app, double dt, FError *error)
{
    Plane *plane = app->document.plane;
    app->due += dt * speeds[app->speed];
    int64_t wanted = (int64_t)(app->due + 1e-9);
    app->due -= (double)wanted;
    for (size_t work = 0; wanted > 0 && work < CHUNKS_PER_TICK;) {
        size_t busy = plane_busy_chunks(plane);
        bool is_light = busy * GENERATIONS_PER_BATCH < CHUNKS_PER_TICK / 4;
        int batch = is_light && wanted >= GENERATIONS_PER_BATCH ? GENERATIONS_PER_BATCH : 1;
        app->document.version++;
        if (!plane_step(plane, batch, error))
            return false;
        work += busy * batch;
        wanted -= batch;
    }
    frost_game_wake_in(app->game, (1 - app->due) / speeds[app->speed]);
    return true;
}

static void refresh(FGame *game, void *user, double dt)
{
    App *app = user;
    FError error;
    if (app->playing && !app->painting && !advance(app, dt, &error))
        show_error(app, &error);
    const FInput *input = frost_game_input(game);
    int dx = frost_key_axis(input, FROST_KEY_LEFT, FROST_KEY_RIGHT);
    int dy = frost_key_axis(input, FROST_KEY_UP, FROST_KEY_DOWN);
    if (dx || dy)
        frost_camera_pan(app->camera, dx * PAN_SPEED * dt, dy * PAN_SPEED * dt);
    if (app->counted_version != app->document.version)
        app->census = plane_census(app->document.plane);
    app->counted_version = app->document.version;
    update_bars(app);
}

static void resize(FGame *game, void *user, FVec2 size)
{
    (void)game;
    App *app = user;
    close_popup(app);
    frost_object_teleport(app->camera, RULER_WIDTH, BAR_HEIGHT + RULER_WIDTH);
    frost_object_set_size(app->camera, fmax(size.x - RULER_WIDTH, 1),
                          fmax(size.y - 2 * BAR_HEIGHT - RULER_WIDTH, 1));
    frost_object_set_size(app->bars.top, size.x, BAR_HEIGHT);
    frost_object_set_size(app->bars.bottom, size.x, BAR_HEIGHT);
}

static bool load(FGame *game, void *user, FError *error)
{
    App *app = user;
    app->game = game;
    app->speed = FIRST_SPEED;
    app->camera = frost_game_camera(game);
    app->document.prefs = frost_game_prefs(game);
    if (!app->document.prefs)
        return false;
    double far = (double)RLE_MAX_COORDINATE;
    frost_camera_set_bounds(app->camera, (FRect){-far, -far, 2 * far, 2 * far});
    frost_camera_set_zoom_limits(app->camera, 0x1p-29, 96);
    add_bars(app);
    resize(game, app, frost_game_size(game));

    FError damage;
    const char *drawing = document_last_drawing(&app->document);
    Plane *plane = app->opened;
    app->opened = NULL;
    if (!plane && drawing)
        plane = rle_parse(drawing, "the last drawing", &damage);
    if ((drawing && !plane) || frost_prefs_take_error(app->document.prefs, &damage))
        show_error(app, &damage);
    plane = plane ? plane : pattern_plant(&library[0], NULL, error);
    if (!document_replace(&app->document, plane, error))
        return false;
    run_command(app, DO_MOVE);
    run_command(app, DO_FIT);
    refresh(game, app, 0);
    return true;
}

FGameDesc app_describe(App *app)
{
    return (FGameDesc){.title = "Life",
                       .name = "frost-life",
                       .width = WIDTH,
                       .height = HEIGHT,
                       .window = {.limits = {.min_width = 900, .min_height = 500}},
                       .background = SPACE,
                       .on_demand = true,
                       .user = app,
                       .load = load,
                       .resize = resize,
                       .event = handle,
                       .refresh = refresh,
                       .draw = draw_plane};
}

void app_free(App *app)
{
    plane_destroy(app->opened);
    document_free(&app->document);
    picture_free(&app->picture);
}

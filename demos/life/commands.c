/* What the buttons and the keys do. */
#include "app.h"

#include "rle.h"

#include <math.h>
#include <stdlib.h>

enum { FIT_ZOOM = 16 };

static void fit(App *app)
{
    Area bounds = plane_census(app->document.plane).bounds;
    double width = (double)(bounds.right - bounds.left),
           height = (double)(bounds.bottom - bounds.top);
    FVec2 room = frost_object_size(app->camera);
    double zoom = fmin(FIT_ZOOM, 0.9 * fmin(room.x / (width + 1), room.y / (height + 1)));
    frost_camera_set_zoom(app->camera, zoom > 1 ? floor(zoom) : zoom);
    frost_camera_teleport(app->camera, (double)bounds.left + width / 2,
                          (double)bounds.top + height / 2);
}

void adopt_plane(App *app, Plane *plane, FError *error)
{
    if (document_replace(&app->document, plane, error))
        fit(app);
    else
        show_error(app, error);
}

static void choose_tool(App *app, Tool tool)
{
    uint32_t buttons = 1 << FROST_BUTTON_MIDDLE | 1 << FROST_BUTTON_RIGHT;
    buttons |= tool == TOOL_MOVE ? 1 << FROST_BUTTON_LEFT : 0;
    app->tool = tool;
    frost_camera_set_controls(app->camera, &(FCameraControls){buttons, .wheel_zoom = sqrt(2)});
    frost_window_set_cursor(frost_game_window(app->game),
                            tool == TOOL_MOVE ? FROST_CURSOR_ARROW : FROST_CURSOR_CROSSHAIR);
}

static bool copy(App *app, FError *error)
{
    char *text = rle_format(app->document.plane, error);
    bool ok = text && frost_window_set_clipboard(frost_game_window(app->game), text, error);
    free(text);
    return ok;
}

static bool clear(App *app, FError *error)
{
    Plane *plane = plane_create(error);
    if (plane)
        plane_set_rule(plane, plane_rule(app->document.plane));
    return document_replace(&app->document, plane, error);
}

/* These stop the play, so that their result can be seen. */
static bool change_cells(App *app, Command command, FError *error)
{
    Document *document = &app->document;
    app->playing = false;
    document->version++;
    if (command == DO_STEP)
        return plane_step(document->plane, 1, error);
    if (command == DO_CLEAR)
        return clear(app, error);
    bool ok =
        command == DO_UNDO ? document_undo(document, error) : document_rewind(document, error);
    View view = app_view(app);
    Census census = plane_census(document->plane);
    if (census.population && !frost_rect_overlaps(view_rect(view, census.bounds), view.screen))
        fit(app);
    return ok;
}

void run_command(App *app, Command command)
{
    FError error;
    bool ok = true;
    double zoom = frost_camera_zoom(app->camera);
    switch (command) {
    case DO_MOVE:
    case DO_DRAW:
    case DO_ERASE:
        choose_tool(app, (Tool)command);
        break;
    case DO_PLAY:
        app->playing = !app->playing;
        break;
    case DO_STEP:
    case DO_REWIND:
    case DO_UNDO:
    case DO_CLEAR:
        ok = change_cells(app, command, &error);
        break;
    case DO_SLOWER:
        app->speed -= app->speed > 0;
        break;
    case DO_FASTER:
        app->speed += app->speed < SPEED_COUNT - 1;
        break;
    case DO_PATTERNS:
        toggle_patterns(app);
        break;
    case DO_OPEN:
        ask_to_open(app);
        break;
    case DO_SAVE:
        ask_to_save(app);
        break;
    case DO_COPY:
        ok = copy(app, &error);
        break;
    case DO_PASTE: {
        const char *text = frost_window_clipboard(frost_game_window(app->game));
        adopt_plane(app, rle_parse(text, "the clipboard", &error), &error);
        break;
    }
    case DO_RULE:
        ask_for_rule(app);
        break;
    case DO_FIT:
        fit(app);
        break;
    case DO_ZOOM_IN:
    case DO_ZOOM_OUT:
        frost_camera_set_zoom(app->camera, command == DO_ZOOM_IN ? zoom * 2 : zoom / 2);
        break;
    case DO_COUNTS:
        app->show_counts = !app->show_counts;
        break;
    case DO_BOUNDS:
        app->show_bounds = !app->show_bounds;
        break;
    default:
        toggle_help(app);
    }
    if (!ok)
        show_error(app, &error);
}

void run_shortcut(App *app, const FEvent *event)
{
    static const struct {
        FKey key;
        Command command;
        bool repeats;
        uint32_t modifiers;
    } shortcuts[] = {
        {FROST_KEY_M, DO_MOVE},
        {FROST_KEY_D, DO_DRAW},
        {FROST_KEY_E, DO_ERASE},
        {FROST_KEY_SPACE, DO_PLAY},
        {FROST_KEY_S, DO_STEP, true},
        {FROST_KEY_R, DO_REWIND},
        {FROST_KEY_COMMA, DO_SLOWER, true},
        {FROST_KEY_PERIOD, DO_FASTER, true},
        {FROST_KEY_DELETE, DO_CLEAR},
        {FROST_KEY_P, DO_PATTERNS},
        {FROST_KEY_F, DO_FIT},
        {FROST_KEY_EQUAL, DO_ZOOM_IN, true},
        {FROST_KEY_KP_PLUS, DO_ZOOM_IN, true},
        {FROST_KEY_MINUS, DO_ZOOM_OUT, true},
        {FROST_KEY_KP_MINUS, DO_ZOOM_OUT, true},
        {FROST_KEY_N, DO_COUNTS},
        {FROST_KEY_B, DO_BOUNDS},
        {FROST_KEY_F1, DO_HELP},
        {FROST_KEY_Z, DO_UNDO, true, FROST_MOD_CONTROL},
        {FROST_KEY_O, DO_OPEN, false, FROST_MOD_CONTROL},
        {FROST_KEY_S, DO_SAVE, false, FROST_MOD_CONTROL},
        {FROST_KEY_C, DO_COPY, false, FROST_MOD_CONTROL},
        {FROST_KEY_V, DO_PASTE, false, FROST_MOD_CONTROL},
    };
    if (event->key == FROST_KEY_ESCAPE)
        close_popup(app);
    for (size_t i = 0; i < sizeof shortcuts / sizeof *shortcuts; i++)
        if (event->label == shortcuts[i].key && (shortcuts[i].repeats || !event->repeat) &&
            (event->modifiers & ~FROST_MOD_SHIFT) == shortcuts[i].modifiers)
            run_command(app, shortcuts[i].command);
}

/* The list of patterns and the list of keys. The plane plays on, and the keys work, behind them. */
#include "app.h"

#include "library.h"

enum { LIST_WIDTH = 380, ROW_HEIGHT = 28, NOTE_LEFT = 140, MARGIN = 6 };

bool close_popup(App *app)
{
    bool was_open = frost_object_exists(app->popup);
    frost_object_destroy(app->popup);
    return was_open;
}

/* The row after the library's is the last drawing. */
static Pattern pattern_in_row(const App *app, size_t row)
{
    const char *drawing = document_last_drawing(&app->document);
    if (row < library_count)
        return library[row];
    return (Pattern){"Last drawing", drawing ? "as you left it" : "none yet",
                     drawing ? drawing : "!"};
}

static void draw_pattern(FObject list, size_t row, FCanvas *canvas, FRect box, void *user)
{
    (void)list;
    Pattern pattern = pattern_in_row(user, row);
    FTextStyle style = {.anchor = FROST_TEXT_MIDDLE};
    frost_canvas_draw_styled_text(canvas, pattern.name, box.x + 8, box.y + box.height / 2, &style);
    style.color = frost_color_fade(frost_canvas_color(canvas), 0.6);
    frost_canvas_draw_styled_text(canvas, pattern.note, box.x + NOTE_LEFT, box.y + box.height / 2,
                                  &style);
}

static void choose_pattern(FObject list, void *user)
{
    App *app = user;
    FError error;
    Pattern pattern = pattern_in_row(app, (size_t)frost_widget_value(list));
    close_popup(app);
    adopt_plane(app, pattern_plant(&pattern, frost_game_generator(app->game), &error), &error);
}

void toggle_patterns(App *app)
{
    bool was_open = frost_object_exists(app->popup) && frost_object_is(app->popup, &FListObject);
    close_popup(app);
    size_t rows = library_count + 1;
    if (!was_open)
        app->popup = frost_add_list(
            frost_game_hud(app->game), rows,
            &(FWidgetDesc){.position = {frost_game_size(app->game).x - MARGIN, BAR_HEIGHT},
                           .anchor = {1, 0},
                           .size = {LIST_WIDTH, rows * ROW_HEIGHT + 2 * MARGIN},
                           .pointer_only = true,
                           .user = app,
                           .on_change = choose_pattern,
                           .value = -1,
                           .draw_row = draw_pattern,
                           .row_height = ROW_HEIGHT});
}

void toggle_help(App *app)
{
    static const char *const keys[][2] = {
        {"Drag, arrows", "Move. The right button drags with any tool"},
        {"Wheel, + and -", "Zoom. F fits all in view"},
        {"Click", "Flip a cell"},
        {"M, D, E", "Move, draw, erase"},
        {"Space, S, R", "Play or pause, step, rewind"},
        {"Comma, full stop", "Slower, faster"},
        {"N, B", "Neighbour counts, bounds"},
        {"P, Delete, Ctrl+Z", "Patterns, clear, undo"},
        {"Ctrl+O, Ctrl+S", "Open and save an RLE file"},
        {"Ctrl+C, Ctrl+V", "Copy and paste the pattern as RLE"}};
    bool was_open = frost_object_exists(app->popup) && frost_object_is(app->popup, &FLayoutObject);
    close_popup(app);
    if (was_open)
        return;
    app->popup = frost_add_column(
        frost_game_hud(app->game),
        &(FWidgetDesc){.dock = FROST_DOCK_CENTER, .look = FROST_LOOK_STRONG, .padding = 24});
    frost_add_label(app->popup, "Conway's Life", &(FWidgetDesc){.look = FROST_LOOK_STRONG});
    frost_add_label(app->popup, "A cell is born with 3 neighbours, and lives on with 2 or 3.\n",
                    &(FWidgetDesc){.look = FROST_LOOK_QUIET});
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        FObject row = frost_add_row(app->popup, NULL);
        frost_add_label(row, keys[i][0], &(FWidgetDesc){.size = {NOTE_LEFT}, .color = GOLD});
        frost_add_label(row, keys[i][1], NULL);
    }
}

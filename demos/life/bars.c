/* The bars above and below the plane. */
#include "app.h"

#include <stdio.h>

enum { CONTROL_HEIGHT = 28, GAP = 4, GROUP_GAP = 8 };

typedef struct {
    char text[32];
} Figure;

/* With commas between the thousands. */
static Figure figure(int64_t number)
{
    char digits[24];
    Figure result = {""};
    int count = snprintf(digits, sizeof digits, "%lld", (long long)number), sign = number < 0;
    for (int i = 0, length = 0; i < count; i++) {
        if (i > sign && (count - i) % 3 == 0)
            result.text[length++] = ',';
        result.text[length++] = digits[i];
    }
    return result;
}

static void press(FObject button, void *user)
{
    App *app = user;
    for (int command = 0; command < COMMAND_COUNT; command++)
        if (frost_object_equals(button, app->bars.buttons[command]))
            run_command(app, (Command)command);
}

/* None takes the focus, so the keys are always the plane's. */
static void add_button(App *app, FObject bar, Command command, const char *text, FLook look)
{
    app->bars.buttons[command] =
        frost_add_button(bar, text,
                         &(FWidgetDesc){.size = {command == DO_PLAY ? 84 : 0},
                                        .look = look,
                                        .pointer_only = true,
                                        .user = app,
                                        .on_activate = press});
}

static void add_toggle(App *app, Command command, const char *text)
{
    app->bars.buttons[command] =
        frost_add_checkbox(app->bars.bottom, text,
                           &(FWidgetDesc){.pointer_only = true, .user = app, .on_change = press});
}

static void add_gap(FObject bar)
{
    frost_add(bar, &(FObjectDesc){.size = {GROUP_GAP, 1}});
}

static void add_tools(App *app)
{
    static const char *const names[TOOL_COUNT] = {"Move", "Draw", "Erase"};
    frost_object_destroy_children(app->bars.tools);
    for (Tool tool = 0; tool < TOOL_COUNT; tool++)
        add_button(app, app->bars.tools, (Command)tool, names[tool],
                   tool == app->tool ? FROST_LOOK_STRONG : FROST_LOOK_NORMAL);
    app->bars.shown_tool = app->tool;
}

static void slide(FObject slider, void *user)
{
    ((App *)user)->speed = (int)frost_widget_value(slider);
}

static void add_top_bar(App *app, FObject bar)
{
    add_button(app, bar, DO_PLAY, "", FROST_LOOK_STRONG);
    add_button(app, bar, DO_STEP, "Step", FROST_LOOK_NORMAL);
    add_button(app, bar, DO_REWIND, "Rewind", FROST_LOOK_NORMAL);
    add_gap(bar);
    app->bars.speed = frost_add_slider(bar, &(FWidgetDesc){.size = {110},
                                                           .pointer_only = true,
                                                           .user = app,
                                                           .on_change = slide,
                                                           .max = SPEED_COUNT - 1,
                                                           .step = 1});
    app->bars.speed_label =
        frost_add_label(bar, "", &(FWidgetDesc){.grow = 1, .look = FROST_LOOK_QUIET});
    app->bars.tools = frost_add_row(bar, &(FWidgetDesc){.gap = GAP});
    add_tools(app);
    add_gap(bar);
    add_button(app, bar, DO_UNDO, "Undo", FROST_LOOK_NORMAL);
    add_button(app, bar, DO_CLEAR, "Clear", FROST_LOOK_NORMAL);
    add_gap(bar);
    add_button(app, bar, DO_OPEN, "Open", FROST_LOOK_NORMAL);
    add_button(app, bar, DO_SAVE, "Save", FROST_LOOK_NORMAL);
    add_button(app, bar, DO_PATTERNS, "Patterns ▼", FROST_LOOK_NORMAL);
}

void add_bars(App *app)
{
    FTheme theme = frost_theme_dark();
    theme.height = CONTROL_HEIGHT;
    theme.padding = 10;
    theme.radius = 6;
    frost_ui_set_theme(app->game, &theme);
    FObject hud = frost_game_hud(app->game);
    Bars *bars = &app->bars;
    FWidgetDesc bar = {.dock = FROST_DOCK_TOP_LEFT,
                       .size = {1, BAR_HEIGHT},
                       .gap = GAP,
                       .padding = (BAR_HEIGHT - CONTROL_HEIGHT) / 2.0};
    bars->top = frost_add_row(hud, &bar);
    add_top_bar(app, bars->top);

    bar.dock = FROST_DOCK_BOTTOM_LEFT;
    bars->bottom = frost_add_row(hud, &bar);
    bars->status = frost_add_label(bars->bottom, "", &(FWidgetDesc){.grow = 1});
    add_toggle(app, DO_COUNTS, "Counts");
    add_gap(bars->bottom);
    add_toggle(app, DO_BOUNDS, "Bounds");
    add_gap(bars->bottom);
    add_button(app, bars->bottom, DO_RULE, "", FROST_LOOK_NORMAL);
    add_button(app, bars->bottom, DO_FIT, "Fit", FROST_LOOK_NORMAL);
    add_button(app, bars->bottom, DO_HELP, "Help", FROST_LOOK_NORMAL);
}

void update_bars(App *app)
{
    Bars *bars = &app->bars;
    if (bars->shown_tool != app->tool)
        add_tools(app);
    frost_widget_set_text(bars->buttons[DO_PLAY], "%s", app->playing ? "■ Pause" : "► Play");
    frost_widget_set_enabled(bars->buttons[DO_UNDO], app->document.undo[0].cells);
    frost_widget_set_value(bars->speed, app->speed);
    frost_widget_set_text(bars->speed_label, " %s/s", figure(speeds[app->speed]).text);
    frost_widget_set_value(bars->buttons[DO_COUNTS], app->show_counts);
    frost_widget_set_value(bars->buttons[DO_BOUNDS], app->show_bounds);
    frost_widget_set_text(bars->buttons[DO_RULE], "%s",
                          rule_name(plane_rule(app->document.plane)).text);
    frost_widget_set_text(bars->status, " Generation %s   ·   Population %s",
                          figure(plane_generation(app->document.plane)).text,
                          figure(app->census.population).text);
}

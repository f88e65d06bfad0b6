/* A stack of screens over the showcase itself, with each transition. */
#include "showcase.h"

#include <string.h>
#include <unistd.h>

enum { LOADS = 40 };

/* A button's text is the route that it opens. */
static void push(FObject button, void *user)
{
    (void)user;
    int depth = (int)frost_screen_count(button.game);
    frost_screen_push(button.game, frost_widget_text(button), &depth, NULL);
}

static void pop(FObject button, void *user)
{
    (void)user;
    frost_screen_pop(button.game);
}

static void go_home(FObject button, void *user)
{
    (void)user;
    frost_screen_pop_to(button.game, "Home");
}

static bool dawdle(const FJob *job, void *user, FError *error)
{
    (void)job, (void)user, (void)error;
    return usleep(40000) == 0;
}

static void load(FObject button, void *user)
{
    (void)user;
    static const int depth = 1;
    for (int i = 0; i < LOADS; i++)
        frost_game_start_job(button.game, &(FJobDesc){.work = dawdle});
    if (strcmp(frost_widget_text(button), "Load") != 0)
        frost_game_preload_image(button.game, "missing.png");
    frost_screen_push_loading(button.game, "Fade", &depth);
}

static void toggle_overlay(FObject checkbox, void *user)
{
    (void)user;
    if (frost_widget_value(checkbox) != 0)
        frost_overlay_show(checkbox.game, "Score", NULL, NULL);
    else
        frost_object_destroy(frost_overlay_find(checkbox.game, "Score"));
}

static FObject add_menu(FObject screen, const int *depth)
{
    static const char *const names[] = {"Fade", "Slide", "Curtain", "Pause"};
    FVec2 whole = frost_game_size(screen.game);
    FObject page = frost_add(screen, &(FObjectDesc){.position.x = whole.x - PAGE_WIDTH - 20,
                                                    .size = {PAGE_WIDTH, whole.y}});
    FObject panel = frost_add_column(
        page, &(FWidgetDesc){.dock = FROST_DOCK_CENTER, .look = FROST_LOOK_STRONG});
    frost_add_label(panel, frost_screen_name(screen), &(FWidgetDesc){.look = FROST_LOOK_STRONG});
    frost_widget_set_text(frost_add_label(panel, "", &(FWidgetDesc){.look = FROST_LOOK_QUIET}),
                          "Its argument was %d", *depth);
    FObject row = frost_add_row(panel, NULL);
    for (size_t i = 0; i < COUNT(names); i++)
        frost_add_button(row, names[i], &(FWidgetDesc){.on_activate = push});
    return panel;
}

static bool build_home(FObject screen, const void *argument, FError *error)
{
    (void)error;
    FObject panel = add_menu(screen, argument), row = frost_add_row(panel, NULL);
    frost_add_button(row, "Load", &(FWidgetDesc){.grow = 1, .on_activate = load});
    frost_add_button(row, "Load a missing file", &(FWidgetDesc){.grow = 1, .on_activate = load});
    frost_add_checkbox(panel, "Overlay", &(FWidgetDesc){.on_change = toggle_overlay});
    return true;
}

static bool build_menu(FObject screen, const void *argument, FError *error)
{
    (void)error;
    FObject row = frost_add_row(add_menu(screen, argument), NULL);
    frost_add_button(row, "Back",
                     &(FWidgetDesc){.grow = 1, .look = FROST_LOOK_STRONG, .on_activate = pop});
    frost_add_button(row, "Home", &(FWidgetDesc){.grow = 1, .on_activate = go_home});
    /* It turns only while its screen is on top. */
    frost_add_round_rect(frost_screen_world(screen), 70, 70, 14,
                         &(FObjectDesc){.position = {400 + 90 * (*(const int *)argument % 8), 570},
                                        .anchor = {0.5, 0.5},
                                        .spin = 2,
                                        .color = frost_color_hsv(*(const int *)argument, 0.6, 1)});
    return true;
}

static bool build_score(FObject overlay, const void *argument, FError *error)
{
    (void)argument, (void)error;
    frost_add_label(
        overlay, "Score 4200",
        &(FWidgetDesc){
            .dock = FROST_DOCK_TOP_RIGHT, .margin = 20, .look = FROST_LOOK_STRONG, .color = GOLD});
    return true;
}

static bool set_up(Show *show, FError *error)
{
    static const FScreenRoute routes[] = {
        {"Home", build_home, .menu = true},
        {"Fade", build_menu, .menu = true},
        {"Slide", build_menu, .transition = FROST_TRANSITION_SLIDE, .menu = true},
        {"Curtain", build_menu, .transition = FROST_TRANSITION_CURTAIN, .duration = 0.9,
         .menu = true},
        {"Pause", build_menu, .see_through = true, .menu = true},
        {"Score", build_score}};
    frost_game_add_routes(show->game, routes, COUNT(routes));
    return frost_screen_push(show->game, "Home", &(int){0}, error).game;
}

static void tear_down(Show *show)
{
    frost_object_destroy(frost_overlay_find(show->game, "Score"));
    while (frost_screen_count(show->game) > 0)
        frost_object_destroy(frost_screen_top(show->game));
}

const Page screens_page = {"screens", "Screens",
                           "A stack of named routes, with transitions. Escape goes back.",
                           .set_up = set_up, .tear_down = tear_down};

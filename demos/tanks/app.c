/* Sets the game up and opens its first screen. */
#include "app.h"

#include "controls.h"
#include "screens/screens.h"
#include "settings.h"

#include <string.h>

static const FScreenRoute *const routes[] = {
    &title_route,  &options_route, &scores_route, &gallery_route,   &curtain_route,
    &play_route,   &pause_route,   &tally_route,  &game_over_route, &victory_route,
    &stages_route, &stage_route,   &editor_route,
};
enum { ROUTE_COUNT = sizeof routes / sizeof routes[0] };

const char *app_screen_name(size_t index)
{
    return index < ROUTE_COUNT ? routes[index]->name : NULL;
}

static void set_icon(FGame *game, const Art *art)
{
    FColor pixels[BLOCK_PIXELS * BLOCK_PIXELS];
    if (frost_image_read(frost_sheet_frame(art->tanks[PAINT_GOLD][0], PLAYER_LEVELS - 1),
                         (FPixelRect){0, 0, BLOCK_PIXELS, BLOCK_PIXELS}, pixels,
                         FROST_PIXELS_COLOR))
        frost_window_set_icon(frost_game_window(game), pixels, BLOCK_PIXELS, BLOCK_PIXELS, NULL);
}

static bool push(FGame *game, const char *screen, FError *error)
{
    return frost_object_exists(frost_screen_push(game, screen, NULL, error));
}

/* The title always lies at the bottom, so that every screen has one to go back to. */
static bool open_screens(FGame *game, const Launch *launch, FError *error)
{
    const char *screen = launch->screen;
    if (!screen && (launch->stage || launch->players || launch->autoplay))
        screen = "curtain";
    *campaign_of(game) =
        campaign_new(launch->autoplay ? CAMPAIGN_AUTOPLAY : CAMPAIGN_BUILTIN, NULL,
                     launch->stage ? launch->stage - 1 : 0, launch->players ? launch->players : 1);
    if (!push(game, "title", error))
        return false;
    if (!screen || strcmp(screen, "title") == 0)
        return true;
    if (strcmp(screen, "pause") == 0 && !push(game, "play", error))
        return false;
    return push(game, screen, error);
}

static bool load(FGame *game, void *user, FError *error)
{
    App *app = user;
    FPrefs *prefs = frost_game_prefs(game);
    if (!prefs || !frost_game_mixer(game) || !art_load(&app->art, error) ||
        !controls_define(game, error))
        return false;
    FError damage;
    bool damaged = frost_prefs_take_error(prefs, &damage);
    settings_apply(game);
    set_icon(game, &app->art);

    FTheme theme = tanks_theme(&app->art);
    frost_ui_set_theme(game, &theme);
    frost_object_set_filter(frost_game_hud(game), FROST_FILTER_NEAREST);
    for (size_t i = 0; i < ROUTE_COUNT; i++)
        frost_game_add_routes(game, routes[i], 1);
    if (!open_screens(game, &app->launch, error))
        return false;
    if (damaged && !app->launch.autoplay)
        frost_show_dialog(game, &(FDialogDesc){.title = "Some settings could not be read",
                                               .text = damage.message});
    return true;
}

static void on_event(FGame *game, void *user, const FEvent *event)
{
    const App *app = user;
    if (event->type == FROST_EVENT_KEY_DOWN && event->key == FROST_KEY_F11 && !event->repeat)
        settings_set_fullscreen(game, !frost_window_is_fullscreen(frost_game_window(game)));
    bool player_gone =
        event->type == FROST_EVENT_FOCUS_LOST || event->type == FROST_EVENT_PAD_REMOVED;
    if (player_gone && play_battle(game) && app->campaign.kind != CAMPAIGN_AUTOPLAY)
        frost_screen_push(game, "pause", NULL, NULL);
}

static bool on_close(FGame *game, void *user)
{
    (void)user;
    return editor_allows_close(game);
}

FGameDesc app_describe(App *app)
{
    return (FGameDesc){.title = "Frost Tanks",
                       .name = "frost-tanks",
                       .width = SCREEN_WIDTH,
                       .height = SCREEN_HEIGHT,
                       .fit = FROST_FIT_PIXELS,
                       .window_zoom = 2,
                       .window.limits = {SCREEN_WIDTH, SCREEN_HEIGHT},
                       .background = COLOR_NIGHT,
                       .tick_rate = TICKS_PER_SECOND,
                       .user = app,
                       .load = load,
                       .event = on_event,
                       .close = on_close};
}

void app_free(App *app)
{
    art_free(&app->art);
}

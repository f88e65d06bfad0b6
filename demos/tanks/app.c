#include "app.h"

#include "theme.h"

static const FScreenRoute routes[] = {
    {"title", .menu = true},
    {"play", .menu = true},
};
enum { ROUTE_COUNT = sizeof routes / sizeof *routes };

const char *app_screen_name(size_t index)
{
    return index < ROUTE_COUNT ? routes[index].name : NULL;
}

static bool load(FGame *game, void *user, FError *error)
{
    App *app = user;
    if (!art_load(&app->art, error))
        return false;
    FTheme theme = tanks_theme(&app->art);
    frost_ui_set_theme(game, &theme);
    frost_object_set_filter(frost_game_hud(game), FROST_FILTER_NEAREST);
    frost_game_add_routes(game, routes, ROUTE_COUNT);
    return frost_object_exists(frost_screen_push(game, "title", NULL, error)) &&
           (!app->launch.screen ||
            frost_object_exists(frost_screen_push(game, app->launch.screen, NULL, error)));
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
                       .load = load};
}

void app_free(App *app)
{
    art_free(&app->art);
}

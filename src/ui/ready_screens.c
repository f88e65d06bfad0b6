/* The loading screen and the error screen. */
#include "ui/screens.h"

#include <frost/loading.h>

typedef struct {
    FError error;
} Failure;

static const FObjectClass ErrorScreen = {"ErrorScreen", &FScreenObject, sizeof(Failure)};

static void leave_error(FObject screen)
{
    if (frost_screen_count(screen.game) > 1)
        frost_screen_pop(screen.game);
    else
        frost_game_fail(screen.game, &((Failure *)frost_object_data(screen, &ErrorScreen))->error);
}

static void on_leave(FObject button, void *user)
{
    (void)user;
    leave_error(frost_screen_top(button.game));
}

static FObject add_centred(FObject screen, FLook look, double widths)
{
    const FTheme *theme = frost_widget_theme(screen);
    double room = frost_game_size(screen.game).x - 2 * theme->gap;
    return frost_add_column(screen,
                            &(FWidgetDesc){.size.x = fr_lesser(theme->height * widths, room),
                                           .dock = FROST_DOCK_CENTER,
                                           .look = look,
                                           .gap = theme->gap * 1.6});
}

static bool build_error(FObject screen, const void *argument, FError *error)
{
    (void)error;
    const FError *shown = argument;
    ((Failure *)frost_object_data(screen, &ErrorScreen))->error = *shown;
    FObject panel = add_centred(screen, FROST_LOOK_STRONG, 14);
    frost_add_label(panel, "Something went wrong",
                    &(FWidgetDesc){.look = FROST_LOOK_STRONG, .color = FROST_RGB(0xf0605a)});
    frost_add_label(panel, shown->message, NULL);
    frost_add_button(panel, "OK", &(FWidgetDesc){.on_activate = on_leave});
    return true;
}

static FObject open_error(FGame *game, const FError *error, bool replace)
{
    static const FScreenRoute usual = {"error", build_error, &ErrorScreen, .menu = true,
                                       .back = leave_error};
    FError shown = error ? *error : (FError){FROST_ERROR_ARGUMENT, "no reason was given"};
    return fr_screen_open(game, fr_route(game, "error", &usual, NULL), &shown, replace, NULL);
}

FObject frost_screen_push_error(FGame *game, const FError *error)
{
    return open_error(game, error, false);
}

typedef struct {
    const FScreenRoute *next;
    const void *argument;
    FObject bar;
} Waiter;

static void wait_for_loads(FObject self, void *data, double dt)
{
    (void)dt;
    const Waiter *waiter = data;
    FLoadProgress progress = frost_game_load_progress(self.game);
    FError error;
    if (waiter->bar.game)
        frost_widget_set_value(waiter->bar, progress.fraction);
    if (progress.loading)
        return;
    if (progress.error)
        open_error(self.game, progress.error, true);
    else if (!fr_screen_open(self.game, waiter->next, waiter->argument, true, &error).game &&
             !frost_game_error(self.game))
        open_error(self.game, &error, true);
}

FObject frost_screen_push_loading(FGame *game, const char *next, const void *argument)
{
    static const FObjectClass WaiterObject = {"Waiter", .data_size = sizeof(Waiter),
                                              .update = wait_for_loads};
    static const FScreenRoute usual = {"loading"};
    Waiter waiter = {fr_route(game, next, NULL, NULL), argument};
    const FScreenRoute *route = waiter.next ? fr_route(game, "loading", &usual, NULL) : NULL;
    FObject screen = fr_screen_open(game, route, argument, false, NULL);
    if (!screen.game)
        return screen;
    if (route == &usual) {
        FObject column = add_centred(screen, FROST_LOOK_NORMAL, 9);
        frost_add_label(column, "Loading",
                        &(FWidgetDesc){.align = FROST_ALIGN_CENTER, .look = FROST_LOOK_STRONG});
        waiter.bar = frost_add_progress(column, NULL);
    }
    frost_add(screen, &(FObjectDesc){&WaiterObject, &waiter});
    frost_game_wake_in(game, 0);
    return screen;
}

/* A menu over the battle, which rests because its screen is no longer on top. */
#include "../controls.h"
#include "../sounds.h"
#include "screens.h"

static void resume(FObject object, void *user)
{
    (void)user;
    frost_screen_pop(object.game);
}

static void open_options(FObject button, void *user)
{
    (void)user;
    frost_screen_push(button.game, "options", NULL, NULL);
}

static void give_up(FObject button, void *user)
{
    (void)user;
    frost_screen_pop(button.game);
    campaign_end_battle(button.game, play_battle(button.game));
}

static void update(FObject self, void *data, double dt)
{
    (void)data, (void)dt;
    if (frost_action_pressed(self.game, ACTION_PAUSE))
        resume(self, NULL);
}

static bool build(FObject screen, const void *argument, FError *error)
{
    (void)argument, (void)error;
    bool testing = campaign_of(screen.game)->kind == CAMPAIGN_TEST;
    FObject menu = frost_add_column(screen, &(FWidgetDesc){.dock = FROST_DOCK_CENTER,
                                                           .size = {112},
                                                           .padding = 8,
                                                           .look = FROST_LOOK_STRONG});
    add_heading(menu, "PAUSE", &(FWidgetDesc){.align = FROST_ALIGN_CENTER});
    frost_add_button(menu, "Resume", &(FWidgetDesc){.on_activate = resume});
    frost_add_button(menu, "Options", &(FWidgetDesc){.on_activate = open_options});
    frost_add_button(menu, testing ? "Back to the editor" : "End the game",
                     &(FWidgetDesc){.on_activate = give_up});
    play_sound(screen.game, SOUND_PAUSE);
    return true;
}

static const FObjectClass PauseScreen = {"PauseScreen", &FScreenObject, .update = update};

const FScreenRoute pause_route = {
    "pause", build, &PauseScreen, .duration = 0.1, .see_through = true, .menu = true};

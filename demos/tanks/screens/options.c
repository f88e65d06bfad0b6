/* Volume, fullscreen and each player's keys. */
#include "../controls.h"
#include "../settings.h"
#include "../sounds.h"
#include "screens.h"

#include <string.h>

enum { LABEL_WIDTH = 44, KEY_WIDTH = 72 };

typedef struct {
    FObject fullscreen, hint;
    FObject keys[MAX_PLAYERS][CONTROL_COUNT];
} Options;

static const FObjectClass OptionsScreen;

static void show_hint(FGame *game, FObject hint)
{
    frost_widget_set_text(hint, "Gamepads 1 and 2 work as well.");
    const char *action;
    for (int index = 0; (action = frost_action_name(game, index)); index++) {
        const char *other = frost_action_conflict(game, action, 0);
        if (other)
            frost_widget_set_text(hint, "%s and %s share a key!", action, other);
    }
    if (frost_action_listening(game))
        frost_widget_set_text(hint, "Press a key, or Escape to keep it.");
}

/* Bindings and fullscreen change outside the widgets, which therefore follow them in each tick. */
static void update(FObject self, void *data, double dt)
{
    (void)dt;
    const Options *options = data;
    FGame *game = self.game;
    const char *listening = frost_action_listening(game);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        for (int control = 0; control < CONTROL_COUNT; control++) {
            const char *action = controls_action(player, control);
            bool waits = listening && strcmp(listening, action) == 0;
            frost_widget_set_text(options->keys[player][control], "%s",
                                  waits ? "..." : frost_action_label(game, action, 0));
        }
    }
    frost_widget_set_value(options->fullscreen,
                           frost_window_is_fullscreen(frost_game_window(game)));
    show_hint(game, options->hint);
}

static void set_effects(FObject slider, void *user)
{
    (void)user;
    settings_set_volume(slider.game, FROST_GROUP_EFFECTS, (int)frost_widget_value(slider));
}

static void set_music(FObject slider, void *user)
{
    (void)user;
    settings_set_volume(slider.game, FROST_GROUP_MUSIC, (int)frost_widget_value(slider));
    play_sound(slider.game, SOUND_STAGE_CLEAR);
}

static void set_fullscreen(FObject checkbox, void *user)
{
    (void)user;
    settings_set_fullscreen(checkbox.game, frost_widget_value(checkbox) != 0);
}

static void rebind(FObject button, void *action)
{
    frost_action_listen(button.game, action, 0);
}

static void reset_keys(FObject button, void *user)
{
    (void)user;
    frost_action_reset(button.game, NULL);
}

static FObject add_labelled_row(FObject panel, const char *label)
{
    FObject row = frost_add_row(panel, NULL);
    frost_add_label(row, label, &(FWidgetDesc){.size = {LABEL_WIDTH}});
    return row;
}

static void add_volume(FObject panel, const char *label, FSoundGroup group, FObjectCallback set)
{
    frost_add_slider(add_labelled_row(panel, label),
                     &(FWidgetDesc){.grow = 1,
                                    .max = MAX_VOLUME,
                                    .step = 1,
                                    .value = settings_volume(panel.game, group),
                                    .on_change = set});
}

static void add_keys(FObject panel, Options *options)
{
    static const struct {
        const char *label;
        int control;
    } rows[CONTROL_COUNT] = {
        {"Up", UP}, {"Down", DOWN}, {"Left", LEFT}, {"Right", RIGHT}, {"Fire", CONTROL_FIRE}};
    FObject row = add_labelled_row(panel, "");
    for (int player = 0; player < MAX_PLAYERS; player++)
        frost_add_label(row, player == 0 ? "Player 1" : "Player 2",
                        &(FWidgetDesc){.size = {KEY_WIDTH},
                                       .align = FROST_ALIGN_CENTER,
                                       .color = player_color(player)});
    for (int i = 0; i < CONTROL_COUNT; i++) {
        int control = rows[i].control;
        row = add_labelled_row(panel, rows[i].label);
        for (int player = 0; player < MAX_PLAYERS; player++)
            options->keys[player][control] =
                frost_add_button(row, "",
                                 &(FWidgetDesc){.size = {KEY_WIDTH},
                                                .on_activate = rebind,
                                                .user = (char *)controls_action(player, control)});
    }
}

static bool build(FObject screen, const void *argument, FError *error)
{
    (void)argument, (void)error;
    Options *options = frost_object_data(screen, &OptionsScreen);
    add_backdrop(screen);
    add_heading(screen, "OPTIONS", &(FWidgetDesc){.dock = FROST_DOCK_TOP, .margin = 14});
    FObject panel =
        frost_add_column(screen, &(FWidgetDesc){.dock = FROST_DOCK_TOP,
                                                .margin = 37,
                                                .gap = 3,
                                                .look = FROST_LOOK_STRONG,
                                                .size = {LABEL_WIDTH + 2 * KEY_WIDTH + 20}});
    add_volume(panel, "Effects", FROST_GROUP_EFFECTS, set_effects);
    add_volume(panel, "Jingles", FROST_GROUP_MUSIC, set_music);
    options->fullscreen =
        frost_add_checkbox(add_labelled_row(panel, "Screen"), "Fullscreen (F11)",
                           &(FWidgetDesc){.grow = 1, .on_change = set_fullscreen});
    add_keys(panel, options);
    options->hint = frost_add_label(
        panel, "", &(FWidgetDesc){.align = FROST_ALIGN_CENTER, .look = FROST_LOOK_QUIET});

    FObject buttons =
        frost_add_row(screen, &(FWidgetDesc){.dock = FROST_DOCK_BOTTOM, .margin = 12});
    add_back_button(buttons, &(FWidgetDesc){.size = {KEY_WIDTH}});
    frost_add_button(buttons, "Reset keys",
                     &(FWidgetDesc){.size = {KEY_WIDTH}, .on_activate = reset_keys});
    update(screen, options, 0);
    return true;
}

static const FObjectClass OptionsScreen = {"OptionsScreen", &FScreenObject, sizeof(Options),
                                           .update = update};

const FScreenRoute options_route = {"options", build, &OptionsScreen, .menu = true};

#include "controls.h"

static const struct {
    const char *action, *bindings;
} controls[MAX_PLAYERS][CONTROL_COUNT] = {
    {
        [UP] = {"1P up", "W | Pad Up | Left Stick Up"},
        [RIGHT] = {"1P right", "D | Pad Right | Left Stick Right"},
        [DOWN] = {"1P down", "S | Pad Down | Left Stick Down"},
        [LEFT] = {"1P left", "A | Pad Left | Left Stick Left"},
        [CONTROL_FIRE] = {"1P fire", "J | Space | Pad South | Pad West"},
    },
    {
        [UP] = {"2P up", "Up | Pad Up | Left Stick Up"},
        [RIGHT] = {"2P right", "Right | Pad Right | Left Stick Right"},
        [DOWN] = {"2P down", "Down | Pad Down | Left Stick Down"},
        [LEFT] = {"2P left", "Left | Pad Left | Left Stick Left"},
        [CONTROL_FIRE] = {"2P fire", "/ | Keypad 0 | Pad South | Pad West"},
    },
};

bool controls_define(FGame *game, FError *error)
{
    for (int player = 0; player < MAX_PLAYERS; player++) {
        for (int control = 0; control < CONTROL_COUNT; control++) {
            const char *action = controls[player][control].action;
            if (!frost_action_define(game, action, controls[player][control].bindings, error))
                return false;
            frost_action_set_pad(game, action, player);
        }
    }
    return frost_action_define(game, ACTION_PAUSE, "Escape | Pad Start", error);
}

const char *controls_action(int player, int control)
{
    return controls[player][control].action;
}

/* A tap between two ticks counts too. */
static bool is_held(FGame *game, int player, int control)
{
    const char *action = controls_action(player, control);
    return frost_action_down(game, action) || frost_action_pressed(game, action);
}

Controller controls_read(FGame *game, int player, int player_count, KeyOrder *order)
{
    bool held[CONTROL_COUNT];
    for (int control = 0; control < CONTROL_COUNT; control++)
        held[control] =
            is_held(game, player, control) || (player_count == 1 && is_held(game, 1, control));
    return controller_from_keys(order, held, held[CONTROL_FIRE]);
}

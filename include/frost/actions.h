/* Actions: names such as "jump" for the keys, mouse buttons and pad controls that mean them. The
 * player can rebind them, and what differs from the defaults is kept in the game's settings.
 *
 * Bindings are names of controls between bars, in any letter case: "Space | W | Pad South". The
 * names are in docs/actions.md. Any callback may call these functions. An unknown action reads as
 * idle, with a warning under FROST_DEBUG. */
#ifndef FROST_ACTIONS_H
#define FROST_ACTIONS_H

#include <frost/game.h>

FROST_BEGIN_API

#define FROST_ACTION_MAX_BINDINGS 8
#define FROST_ACTION_MAX_NAME 63 /* bytes */

/* Defining. A failure goes to `error`, or with none fails the game */

/* `bindings` are the defaults, which the player's saved ones replace. */
bool frost_action_define(FGame *game, const char *action, const char *bindings, FError *error);
/* An axis is the value of one defined action less that of another. */
bool frost_action_define_axis(FGame *game, const char *axis, const char *negative,
                              const char *positive, FError *error);
/* Which pad it heeds, for one of several players; default: FROST_ANY_PAD. */
void frost_action_set_pad(FGame *game, const char *action, int pad);

/* Reading: it changes after a tick's events, and before its timers */

/* A stick counts as down from half way. */
bool frost_action_down(FGame *game, const char *action);
/* Each is true for one tick, however short the tap. A second control adds no second press. */
bool frost_action_pressed(FGame *game, const char *action);
bool frost_action_released(FGame *game, const char *action);
/* 0 to 1 for an action, -1 to 1 for an axis. A tap counts in full for its tick. */
double frost_action_value(FGame *game, const char *action);
/* Two axes, cut to a length of 1 so that diagonals are no faster. */
FVec2 frost_action_vector(FGame *game, const char *x_axis, const char *y_axis);

/* Rebinding. A slot is a place among an action's bindings, from 0 */

/* The actions in the order defined, without the axes; NULL past the last. The game owns the text,
 * until another is defined. */
const char *frost_action_name(FGame *game, int index);
/* The control's fixed name; "" for an empty slot. */
const char *frost_action_binding(FGame *game, const char *action, int slot);
/* The same to show the player, with keys as their layout labels them. Valid until the next call. */
const char *frost_action_label(FGame *game, const char *action, int slot);
/* Another action that has the same control for the same pad, or NULL. */
const char *frost_action_conflict(FGame *game, const char *action, int slot);
/* Replaces all of its bindings, and saves them. It fails as the defining calls do. */
bool frost_action_bind(FGame *game, const char *action, const char *bindings, FError *error);
/* Goes back to the defaults; NULL does so for every action. */
void frost_action_reset(FGame *game, const char *action);
/* Binds the player's next press to the slot, and saves it. Nothing else sees that press. Escape
 * calls it off, as does a NULL action. */
void frost_action_listen(FGame *game, const char *action, int slot);
/* The action that waits for a press, or NULL. */
const char *frost_action_listening(FGame *game);

FROST_END_API

#endif

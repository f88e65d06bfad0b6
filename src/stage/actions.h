/* The game's actions, as a part. */
#ifndef STAGE_ACTIONS_H
#define STAGE_ACTIONS_H

#include "input/control.h"
#include "stage/stage.h"

#include <frost/actions.h>

typedef struct {
    Control slots[FROST_ACTION_MAX_BINDINGS];
} Bindings;

typedef struct {
    char name[FROST_ACTION_MAX_NAME + 1];
    bool is_axis;
    size_t negative, positive; /* an axis's actions, by index */
    Bindings bindings, defaults;
    int pad;
    double value;
    bool down, pressed, released;
} Action;

typedef struct {
    FR_ARRAY(Action) all;
    size_t listener; /* one more than the index of the action that waits for a press; or 0 */
    int listening_slot;
    Control caught; /* that press, which stays hidden until it ends */
} Actions;

/* NULL until the first is defined. */
Actions *fr_actions(const FGame *game);
/* NULL, with a warning, if there is none. */
Action *fr_action_use(const FGame *game, const char *name);

/* bindings.c */

bool fr_bindings_parse(const char *action, const char *text, Bindings *bindings, FError *error);
/* Takes the player's saved bindings, or else the defaults. */
void fr_bindings_load(FGame *game, Action *action);

#endif

/* The game in progress, as one string in the settings, so that it is never stored in part. */
#ifndef DUNGEON_SAVE_H
#define DUNGEON_SAVE_H

#include "dungeon.h"

#include <frost/prefs.h>

#define SAVE_KEY "saved-game"

bool save_state(FPrefs *prefs, const State *state, FError *error);
/* FROST_ERROR_NOT_FOUND when there is none. A failure leaves `state` alone. */
bool load_state(FPrefs *prefs, State *state, FError *error);

#endif

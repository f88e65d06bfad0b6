/* The players' named actions, and how they become controllers. */
#ifndef TANKS_CONTROLS_H
#define TANKS_CONTROLS_H

#include "rules/battle.h"

#include <frost/frost.h>

/* A player has a control for each Direction, and then this one. */
enum { CONTROL_FIRE = DIRECTIONS, CONTROL_COUNT };

#define ACTION_PAUSE "pause"

bool controls_define(FGame *game, FError *error);
const char *controls_action(int player, int control);
/* Once in each tick. A lone player may use either player's controls. */
Controller controls_read(FGame *game, int player, int player_count, KeyOrder *order);

#endif

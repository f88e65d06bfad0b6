/* What the game-over and victory screens share. */
#ifndef TANKS_ENDING_H
#define TANKS_ENDING_H

#include "screens.h"

/* Adds the final scores to the lower half of the screen, and after a moment what to do next. */
void add_ending(FObject screen, const char *again);
/* For a route's `back`. */
void leave_ending(FObject screen);

#endif

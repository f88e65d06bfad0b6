/* For a game's own tests: play it from code, then compare its picture with a file. Create the game
 * with `headless` and a `seed`. Injected input comes in the next tick, as with frost_game_inject,
 * and each of those calls is false for input out of range or when out of memory. */
#ifndef FROST_TESTING_H
#define FROST_TESTING_H

#include <frost/game.h>

FROST_BEGIN_API

bool frost_game_inject_key(FGame *game, FKey key, bool down);
/* Down and up again within one tick. */
bool frost_game_inject_tap(FGame *game, FKey key);
/* Moves the pointer to a point in the game's coordinates, and clicks there. */
bool frost_game_inject_click(FGame *game, FButton button, double x, double y);
/* A text event for each character of the UTF-8 `text`. Enter and Tab are keys, not text. */
bool frost_game_inject_text(FGame *game, const char *text);

/* None of these from callbacks */

/* frost_game_step, `count` times or until it is false. */
bool frost_game_run_ticks(FGame *game, uint64_t count);
/* Writes frost_game_screenshot to a PNG. */
bool frost_game_save_screenshot(FGame *game, const char *path, FError *error);
/* Whether no channel of any pixel of the screenshot is more than `tolerance` from the PNG's. If
 * not, the error is FROST_ERROR_FORMAT, and says how many differ, where, and by how much. */
bool frost_game_matches(FGame *game, const char *path, int tolerance, FError *error);

FROST_END_API

#endif

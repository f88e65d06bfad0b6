/* A game's files, found by name and loaded once. Any callback may call these functions.
 *
 * A name that is not absolute is looked for in each folder of FGameDesc.assets, by default
 * "assets:.:../share/NAME". Folders that are not absolute are taken from the program's own folder,
 * then from the working directory in which the game was created.
 *
 * With a NULL `error`, a failure fails the game, so that a missing file is never passed over. */
#ifndef FROST_ASSETS_H
#define FROST_ASSETS_H

#include <frost/font.h>
#include <frost/game.h>
#include <frost/mixer.h>

FROST_BEGIN_API

/* The results are the cache's, and last until the game forgets them or is destroyed. */
FImage *frost_game_image(FGame *game, const char *name, FError *error);
FFont *frost_game_font(FGame *game, const char *name, FError *error);
/* In any format that the game's mixer has a decoder for. */
FSound *frost_game_sound(FGame *game, const char *name, FError *error);
/* The file's absolute path. */
const char *frost_game_asset_path(FGame *game, const char *name, FError *error);

/* Plays a cached sound on the game's mixer. `desc` may be NULL. */
FVoice frost_game_play(FGame *game, const char *name, const FPlayDesc *desc);
/* Finds a file and streams it, as frost_mixer_play_music does. */
FVoice frost_game_play_music(FGame *game, const char *name, double fade);

/* Drops what is cached under `name`, or everything for NULL. Objects and voices keep their own. */
void frost_game_forget(FGame *game, const char *name);

FROST_END_API

#endif

/* The player's options. Each setter takes effect at once, and is kept in the game's settings. */
#ifndef TANKS_SETTINGS_H
#define TANKS_SETTINGS_H

#include <frost/frost.h>

enum { MAX_VOLUME = 10 };

/* Puts the saved options into effect. */
void settings_apply(FGame *game);

/* Of the effects or the music, from 0 to MAX_VOLUME. */
int settings_volume(FGame *game, FSoundGroup group);
void settings_set_volume(FGame *game, FSoundGroup group, int volume);
void settings_set_fullscreen(FGame *game, bool fullscreen);

#endif

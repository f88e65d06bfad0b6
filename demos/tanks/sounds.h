/* Every sound of the game. They are synthesised as they play, so there are no files. */
#ifndef TANKS_SOUNDS_H
#define TANKS_SOUNDS_H

#include "rules/battle.h"

#include <frost/frost.h>

typedef enum {
    SOUND_SHOT,
    SOUND_HIT_BRICK,
    SOUND_HIT_STEEL,
    SOUND_HIT_ARMOR,
    SOUND_EXPLOSION,
    SOUND_GREAT_EXPLOSION,
    SOUND_ITEM_APPEARS,
    SOUND_ITEM_TAKEN,
    SOUND_EXTRA_LIFE,
    SOUND_PAUSE,
    SOUND_TALLY,
    SOUND_MENU_MOVE,
    SOUND_MENU_ACCEPT,
    /* The jingles, which play as music. */
    SOUND_STAGE_START,
    SOUND_STAGE_CLEAR,
    SOUND_GAME_OVER,
    SOUND_VICTORY,
} Sound;
enum { SOUND_COUNT = SOUND_VICTORY + 1 };

void play_sound(FGame *game, Sound sound);
/* For what happened in the battle's latest tick, each from its side of the field. */
void play_battle_sounds(FGame *game, const Battle *battle);

#endif

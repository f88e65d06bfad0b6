#include "sounds.h"

enum { LAYERS = 2 };

#define LEAD(beat) .seconds = (beat), .duty = 0.25, .volume = 0.13, .decay = 0.35, .release = 0.03
#define BASS(beat) .wave = FROST_WAVE_TRIANGLE, .seconds = (beat), .volume = 0.25, .release = 0.03

/* Each is one or two tones at once. */
static const FTone tones[SOUND_COUNT][LAYERS] = {
    [SOUND_SHOT] = {{.frequency = 880, .slide_to = 140, .seconds = 0.11, .volume = 0.11},
                    {FROST_WAVE_NOISE, 3000, .seconds = 0.04, .volume = 0.12}},
    [SOUND_HIT_BRICK] = {{FROST_WAVE_NOISE, 1400, .slide_to = 300, .seconds = 0.12, .decay = 0.05}},
    [SOUND_HIT_STEEL] = {{.notes = "A6+D#7", .seconds = 0.09, .volume = 0.09, .decay = 0.025}},
    [SOUND_HIT_ARMOR] = {{.notes = "E5+A#5 C6+F#6:2", .seconds = 0.04, .volume = 0.13}},
    [SOUND_EXPLOSION] = {{FROST_WAVE_NOISE, 900, .slide_to = 70, .seconds = 0.45, .volume = 0.4,
                          .decay = 0.14},
                         {FROST_WAVE_TRIANGLE, 150, .slide_to = 45, .seconds = 0.25}},
    [SOUND_GREAT_EXPLOSION] = {{FROST_WAVE_NOISE, 600, .slide_to = 30, .seconds = 1.1,
                                .volume = 0.45, .decay = 0.35},
                               {FROST_WAVE_SAW, 220, .slide_to = 30, .seconds = 0.8,
                                .volume = 0.14}},
    [SOUND_ITEM_APPEARS] = {{.notes = "A5 E6 B5 F#6 C#6 G#6:2", LEAD(0.05)}},
    [SOUND_ITEM_TAKEN] = {{.notes = "D5 F#5 A5 D6 F#6 A6 D7:3", LEAD(0.04)}},
    [SOUND_EXTRA_LIFE] = {{.notes = "A5 D6 - A5 D6 E6 F#6 A6:4", LEAD(0.07)},
                          {.notes = "D4:3 F#4:3 A4:5", BASS(0.07)}},
    [SOUND_PAUSE] = {{FROST_WAVE_TRIANGLE, .notes = "D6 A5 D5:2", .seconds = 0.07}},
    [SOUND_TALLY] = {{.notes = "A5", LEAD(0.05)}},
    [SOUND_MENU_MOVE] = {{FROST_WAVE_TRIANGLE, .notes = "A5", .seconds = 0.04, .volume = 0.18}},
    [SOUND_MENU_ACCEPT] = {{FROST_WAVE_TRIANGLE, .notes = "D5 A5:2", .seconds = 0.04}},

    [SOUND_STAGE_START] =
        {{.notes = "D5:2 A4 D5 F5:2 E5 D5 | E5:2 C5 E5 G5:2 F5 E5 | F5 G5 A5:2 G5 A5 C6:2 | D6:6",
          LEAD(0.1)},
         {.notes = "D3:2 A3:2 D3:2 A3:2 | C3:2 G3:2 C3:2 G3:2 | Bb2:2 F3:2 C3:2 G3:2 | D3:6",
          BASS(0.1)}},
    [SOUND_STAGE_CLEAR] = {{.notes = "A5 F5 A5 Bb5 G5 Bb5 C#6:2 A5 D6:5", LEAD(0.09)},
                           {.notes = "D3:3 G3:3 A3:3 D4:5", BASS(0.09)}},
    [SOUND_GAME_OVER] = {{.notes = "A5:2 F5 D5 G5:2 E5 C#5 | F5:2 E5:2 D5:6",
                          LEAD(0.17),
                          .vibrato = 0.15},
                         {.notes = "D3:4 A2:4 | Bb2:2 A2:2 D2:6", BASS(0.17)}},
    [SOUND_VICTORY] = {{.notes = "D5:2 A4 D5 F#5:2 E5 D5 | G5:2 D5 G5 B5:2 A5 G5 | "
                                 "A5 B5 C#6:2 A5 C#6 E6:2 | D6:2 A5 D6 F#6:8",
                        LEAD(0.12)},
                       {.notes = "D3:2 A3:2 D3:2 A3:2 | G3:2 D4:2 G3:2 D4:2 | "
                                 "A3:2 E4:2 A3:2 G3:2 | F#3:2 A3:2 D3+D4:8",
                        BASS(0.12)}},
};

static void play_panned(FGame *game, Sound sound, double pan)
{
    FMixer *mixer = frost_game_mixer(game);
    if (!mixer)
        return;
    FPlayDesc how = {.pan = pan};
    if (sound >= SOUND_STAGE_START) {
        how.group = FROST_GROUP_MUSIC;
        frost_mixer_stop(mixer, FROST_GROUP_MUSIC, 0.1);
    }
    for (int layer = 0; layer < LAYERS && tones[sound][layer].seconds > 0; layer++)
        frost_mixer_play_tone(mixer, &tones[sound][layer], &how);
}

void play_sound(FGame *game, Sound sound)
{
    play_panned(game, sound, 0);
}

void play_battle_sounds(FGame *game, const Battle *battle)
{
    static const struct {
        Sound sound;
        bool players_only; /* the bots would drown out what a player's shots hit */
    } heard[HAPPENING_KINDS] = {
        [HAPPENED_SHOT] = {SOUND_SHOT, true},
        [HAPPENED_HIT_BRICK] = {SOUND_HIT_BRICK, true},
        [HAPPENED_HIT_STEEL] = {SOUND_HIT_STEEL, true},
        [HAPPENED_HIT_ARMOR] = {SOUND_HIT_ARMOR, true},
        [HAPPENED_HIT_SHIELD] = {SOUND_HIT_STEEL, true},
        [HAPPENED_STUN] = {SOUND_HIT_ARMOR, true},
        [HAPPENED_BOT_DESTROYED] = {SOUND_EXPLOSION},
        [HAPPENED_PLAYER_DESTROYED] = {SOUND_GREAT_EXPLOSION},
        [HAPPENED_EAGLE_DESTROYED] = {SOUND_GREAT_EXPLOSION},
        [HAPPENED_ITEM_APPEARED] = {SOUND_ITEM_APPEARS},
        [HAPPENED_ITEM_TAKEN] = {SOUND_ITEM_TAKEN},
        [HAPPENED_EXTRA_LIFE] = {SOUND_EXTRA_LIFE},
    };
    for (int i = 0; i < battle->happening_count; i++) {
        const Happening *happening = &battle->happenings[i];
        if (happening->player != NOBODY || !heard[happening->kind].players_only)
            play_panned(game, heard[happening->kind].sound,
                        (double)happening->centre.x / FIELD_SIZE - 0.5);
    }
}

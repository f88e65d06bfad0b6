/* A small synthesiser, for effects and jingles without a file:
 *
 *     FTone jump = {.frequency = 300, .slide_to = 900};
 *     FTone win = {.wave = FROST_WAVE_TRIANGLE, .notes = "C5 E5 G5 C6:3", .seconds = 0.1};
 */
#ifndef FROST_TONE_H
#define FROST_TONE_H

#include <frost/sound.h>

FROST_BEGIN_API

#define FROST_TONE_MAX_SECONDS 600

typedef enum {
    FROST_WAVE_SQUARE,
    FROST_WAVE_SINE,
    FROST_WAVE_TRIANGLE,
    FROST_WAVE_SAW,
    FROST_WAVE_NOISE, /* a rumble at 100 Hz, a hiss at 5,000 */
} FWave;

/* Times are in seconds and apply to each note. Zero gives the default. */
typedef struct {
    FWave wave;
    double frequency; /* in Hz, when there are no `notes`; 440 */
    /* Steps parted by spaces. A step is a note (C4, F#5, Bb3), a chord (C4+E4+G4) or a rest (-),
     * and may end with its length in units of `seconds` (C4:2, -:0.5). A4 is 440 Hz. */
    const char *notes;
    double slide_to;     /* the frequency that is reached at the end; no slide */
    double seconds;      /* 0.15 */
    double volume;       /* the peak level; 0.25 */
    double attack;       /* the time to rise; 0.002 */
    double decay;        /* the time in which the level halves; it holds */
    double release;      /* the time to fall silent, within the note; half of `seconds` */
    double duty;         /* the part of a square wave that is high; 0.5 */
    double vibrato;      /* its depth in semitones; none */
    double vibrato_rate; /* in Hz; 6 */
} FTone;

/* A mono sound. Fails on a note that it cannot read, and on a negative or endless number. */
FSound *frost_sound_from_tone(const FTone *tone, FError *error);

FROST_END_API

#endif

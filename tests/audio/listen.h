/* Hearing what a mixer plays, and reference decodes from sox. */
#ifndef AUDIO_LISTEN_H
#define AUDIO_LISTEN_H

#include "base/array.h"
#include "support/scratch.h"
#include "support/test.h"

/* Interleaved, from -1 to 1. */
typedef FR_ARRAY(float) Samples;

/* A mixer that appends its stereo output to `heard`. */
FMixer *listening_mixer(Samples *heard);
/* Updates at 60 Hz. */
void run_for(FMixer *mixer, double seconds);
/* `seconds` of a sound played alone, in updates of `dt`. */
Samples render(FSound *sound, const FPlayDesc *desc, double seconds, double dt);

/* Mono, and starting at phase 0. */
FSound *sine_sound(int rate, double frequency, double level, size_t frames);
FSound *constant_sound(int rate, float level, size_t frames);
/* Releases the sound. */
Samples take_samples(FSound *sound);

/* Runs "sox INPUT OPTIONS NAME EFFECTS" and gives the path of NAME. */
Path sox_make(const char *input, const char *options, const char *name, const char *effects);
/* Empty if sox refuses the file. */
Samples sox_decode(const char *path, const char *effects);

/* A sine of known frequency fitted to the left channel of `frames` from `first` on. */
typedef struct {
    double amplitude;
    double residue; /* the amplitude of a sine with the power of all the rest */
} Fit;
Fit fit_sine(const Samples *stereo, size_t first, size_t frames, double frequency);

/* Also requires equal lengths. */
double largest_difference(const Samples *a, const Samples *b);
/* Between neighbouring frames of stereo, with silence before the first. */
double largest_step(const Samples *stereo);

#endif

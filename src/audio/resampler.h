/* Band-limited resampling by a Kaiser-windowed sinc, which ends at half the lower rate. */
#ifndef AUDIO_RESAMPLER_H
#define AUDIO_RESAMPLER_H

#include "audio/timeline.h"

enum { LANES = 8, BASE_TAPS = 48, MAX_TAPS = BASE_TAPS * MAX_STEP_FRAMES, EXACT_FILTERS = 4 };

typedef float Quad __attribute__((vector_size(4 * sizeof(float)), aligned(4), may_alias));

typedef struct {
    const float *in[2]; /* from taps / 2 - 1 frames before the first position */
    float *out[2];      /* with one channel, the second of each is unused */
    int channels;
    unsigned frames;
    uint32_t fraction;
    uint64_t step;
} Resampling;

typedef struct Filter Filter;
struct Filter {
    void (*apply)(const Filter *filter, const Resampling *job);
    int taps, phases;
    bool exact; /* its step is a whole number of phases, so none need be interpolated */
    /* For each phase, `taps` weights and then, unless exact, their differences to the next. */
    _Alignas(64) float rows[];
};

/* A faster step needs a longer filter. Each is made when first needed. */
typedef struct {
    Filter *by_length[MAX_TAPS / LANES + 1];
    Filter *exact[EXACT_FILTERS];
} FilterBank;

/* NULL when out of memory. */
const Filter *fr_filter_for(FilterBank *bank, uint64_t step);
void fr_filter_bank_free(FilterBank *bank);

#endif

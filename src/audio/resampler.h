/* Band-limited resampling by a Kaiser-windowed sinc, which ends at half the lower rate. */
#ifndef AUDIO_RESAMPLER_H
#define AUDIO_RESAMPLER_H

#include "audio/timeline.h"

enum { LANES = 8, BASE_TAPS = 48, MAX_TAPS = BASE_TAPS * MAX_STEP_FRAMES };

typedef struct {
    int taps;
    int phase_bits;
    /* For each phase, `taps` weights and then their differences to the next phase. */
    _Alignas(64) float rows[];
} Filter;

/* A faster step needs a longer filter. Each length is made when first needed. */
typedef struct {
    Filter *by_length[MAX_TAPS / LANES + 1];
} FilterBank;

/* NULL when out of memory. */
const Filter *fr_filter_for(FilterBank *bank, uint64_t step);
void fr_filter_bank_free(FilterBank *bank);

/* `in` starts taps / 2 - 1 frames before the first position. With one channel, index 1 is unused.
 */
void fr_resample(const Filter *filter, const float *const in[2], int channels, uint32_t fraction,
                 uint64_t step, float *const out[2], unsigned frames);

#endif

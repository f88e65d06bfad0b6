#include "audio/resampler.h"

#include "base/array.h"

#include <math.h>

/* With 48 taps these pass 0.4 of the lower rate, and stop all from 0.5 on by 78 dB. */
static const double cutoff = 0.448, kaiser_beta = 7.8;
enum { BASE_PHASES = 64 };

typedef float Lanes __attribute__((vector_size(LANES * sizeof(float)), aligned(4), may_alias));
typedef float Half __attribute__((vector_size(LANES / 2 * sizeof(float)), aligned(4), may_alias));

static double bessel_i0(double x)
{
    double sum = 1, term = 1;
    for (int k = 1; term > 1e-9 * sum; k++)
        sum += term *= x * x / (4 * k * k);
    return sum;
}

/* `place` runs from -1 to 1 over the filter. */
static double windowed_sinc(double place)
{
    double angle = M_PI * cutoff * BASE_TAPS * place;
    return (angle == 0 ? 1 : sin(angle) / angle) * bessel_i0(kaiser_beta * sqrt(1 - place * place));
}

static void fill_weights(float *weights, int taps, double phase)
{
    double sum = 0;
    for (int i = 0; i < taps; i++)
        sum += weights[i] = (float)windowed_sinc((i + 1 - phase) * 2 / taps - 1);
    for (int i = 0; i < taps; i++)
        weights[i] = (float)(weights[i] / sum);
}

static Filter *create_filter(int taps)
{
    int phase_bits = 1;
    while (taps << phase_bits < BASE_TAPS * BASE_PHASES)
        phase_bits++;
    int phases = 1 << phase_bits;
    Filter *filter =
        fr_alloc_aligned(1, sizeof *filter + (size_t)(2 * phases + 1) * taps * sizeof(float));
    if (!filter)
        return NULL;
    filter->taps = taps;
    filter->phase_bits = phase_bits;
    for (int phase = 0; phase <= phases; phase++) {
        float *row = filter->rows + 2 * taps * phase;
        fill_weights(row, taps, (double)phase / phases);
        for (int i = 0; phase > 0 && i < taps; i++)
            row[i - taps] = row[i] - row[i - 2 * taps];
    }
    return filter;
}

const Filter *fr_filter_for(FilterBank *bank, uint64_t step)
{
    /* Lengths grow by about a seventh at a time, so that a sliding pitch needs few of them. */
    int length = BASE_TAPS / LANES;
    while (length * LANES < MAX_TAPS && (uint64_t)length * LANES * STEP_ONE < BASE_TAPS * step)
        length += length < 16 ? 1 : 1 << (28 - __builtin_clz((unsigned)length));
    if (!bank->by_length[length])
        bank->by_length[length] = create_filter(length * LANES);
    return bank->by_length[length];
}

void fr_filter_bank_free(FilterBank *bank)
{
    for (size_t i = 0; i < FR_COUNT(bank->by_length); i++)
        fr_free(bank->by_length[i]);
}

#define INLINE static inline __attribute__((always_inline))

INLINE float total(const Lanes *lanes)
{
    Half sum = ((const Half *)lanes)[0] + ((const Half *)lanes)[1];
    return (sum[0] + sum[2]) + (sum[1] + sum[3]);
}

INLINE void convolve(const Filter *filter, int taps, bool stereo, const float *const in[2],
                     uint64_t position, uint64_t step, float *const out[2], unsigned frames)
{
    int phase_bits = filter->phase_bits;
    for (unsigned i = 0; i < frames; i++, position += step) {
        uint64_t scaled = (position % STEP_ONE) << phase_bits;
        const Lanes *weights = (const Lanes *)(filter->rows + scaled / STEP_ONE * 2 * taps);
        const Lanes *slopes = weights + taps / LANES;
        const Lanes *left = (const Lanes *)(in[0] + position / STEP_ONE);
        const Lanes *right = (const Lanes *)(in[stereo] + position / STEP_ONE);
        float between = (float)(uint32_t)scaled * 0x1p-32F;
        Lanes weight = weights[0] + slopes[0] * between;
        Lanes left_sum = weight * left[0], right_sum = weight * right[0];
#pragma GCC unroll 5
        for (int k = 1; k < taps / LANES; k++) {
            weight = weights[k] + slopes[k] * between;
            left_sum += weight * left[k];
            right_sum += weight * right[k];
        }
        out[0][i] = total(&left_sum);
        if (stereo)
            out[1][i] = total(&right_sum);
    }
}

INLINE void resample(const Filter *filter, const float *const in[2], int channels,
                     uint32_t fraction, uint64_t step, float *const out[2], unsigned frames)
{
    if (filter->taps == BASE_TAPS && channels == 1)
        convolve(filter, BASE_TAPS, false, in, fraction, step, out, frames);
    else if (filter->taps == BASE_TAPS)
        convolve(filter, BASE_TAPS, true, in, fraction, step, out, frames);
    else if (channels == 1)
        convolve(filter, filter->taps, false, in, fraction, step, out, frames);
    else
        convolve(filter, filter->taps, true, in, fraction, step, out, frames);
}

#ifdef __x86_64__
__attribute__((target("avx2"))) static void resample_avx2(const Filter *filter,
                                                          const float *const in[2], int channels,
                                                          uint32_t fraction, uint64_t step,
                                                          float *const out[2], unsigned frames)
{
    resample(filter, in, channels, fraction, step, out, frames);
}
#endif

void fr_resample(const Filter *filter, const float *const in[2], int channels, uint32_t fraction,
                 uint64_t step, float *const out[2], unsigned frames)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        resample_avx2(filter, in, channels, fraction, step, out, frames);
        return;
    }
#endif
    resample(filter, in, channels, fraction, step, out, frames);
}

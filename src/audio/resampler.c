#include "audio/resampler.h"

#include "base/array.h"

#include <math.h>

/* With 48 taps these pass 0.4 of the lower rate, and stop all from 0.5 on by 78 dB. */
static const double cutoff = 0.448, kaiser_beta = 7.8;
enum { BASE_PHASES = 64 };

#define KERNEL_INLINE KERNEL_TARGET static inline __attribute__((always_inline))

#define WIDTH 4
#define KERNEL(name) name##_baseline
#define KERNEL_TARGET
#include "audio/resampler_kernel.h"

#ifdef __x86_64__
#define WIDTH 8
#define KERNEL(name) name##_avx2
#define KERNEL_TARGET __attribute__((target("avx2")))
#include "audio/resampler_kernel.h" /* NOLINT(readability-duplicate-include): another width */
#endif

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

static Filter *create_filter(int taps, int phases, bool exact)
{
    int row_size = exact ? taps : 2 * taps;
    Filter *filter =
        fr_alloc_aligned(1, sizeof *filter + (size_t)(phases + 1) * row_size * sizeof(float));
    if (!filter)
        return NULL;
    *filter = (Filter){resample_baseline, taps, phases, exact};
#ifdef __x86_64__
    const char *cap = getenv("FROST_SIMD");
    if (__builtin_cpu_supports("avx2") && !(cap && strcmp(cap, "baseline") == 0))
        filter->apply = resample_avx2;
#endif
    for (int phase = 0; phase <= phases; phase++) {
        float *row = filter->rows + row_size * phase;
        fill_weights(row, taps, (double)phase / phases);
        for (int i = 0; !exact && phase > 0 && i < taps; i++)
            row[i - taps] = row[i] - row[i - row_size];
    }
    return filter;
}

const Filter *fr_filter_for(FilterBank *bank, uint64_t step)
{
    /* For 44.1 kHz, for 8 to 32 kHz, for 22.05 and for 11.025, each at its own pitch. */
    static const uint16_t exact_phases[EXACT_FILTERS] = {160, 192, 320, 640};
    for (int i = 0; i < EXACT_FILTERS && step < STEP_ONE; i++) {
        if (step * exact_phases[i] % STEP_ONE >= exact_phases[i]) /* past the step's rounding */
            continue;
        if (!bank->exact[i])
            bank->exact[i] = create_filter(BASE_TAPS, exact_phases[i], true);
        return bank->exact[i];
    }
    /* Lengths grow by about a seventh at a time, so that a sliding pitch needs few of them. */
    int length = BASE_TAPS / LANES;
    while (length * LANES < MAX_TAPS && (uint64_t)length * LANES * STEP_ONE < BASE_TAPS * step)
        length += length < 16 ? 1 : 1 << (28 - __builtin_clz((unsigned)length));
    int taps = length * LANES;
    if (!bank->by_length[length])
        bank->by_length[length] =
            create_filter(taps, (BASE_TAPS * BASE_PHASES - 1) / taps + 1, false);
    return bank->by_length[length];
}

void fr_filter_bank_free(FilterBank *bank)
{
    for (size_t i = 0; i < FR_COUNT(bank->by_length); i++)
        fr_free(bank->by_length[i]);
    for (size_t i = 0; i < FR_COUNT(bank->exact); i++)
        fr_free(bank->exact[i]);
}

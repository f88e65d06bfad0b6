/* The resampler's inner loop, included once for each vector width: define WIDTH, in floats,
 * KERNEL(name), which gives that copy's names, and KERNEL_TARGET. All widths sum in one order. */

typedef float KERNEL(Vector)
    __attribute__((vector_size(WIDTH * sizeof(float)), aligned(4), may_alias));

/* Adds up one frame's products into four lanes for each channel. */
KERNEL_INLINE void KERNEL(convolve)(const float *row, int taps, bool exact, float between,
                                    const float *left, const float *right, Quad sums[2])
{
    typedef KERNEL(Vector) Vector;
    enum { PARTS = LANES / WIDTH };
    const Vector *weights = (const Vector *)row, *slopes = (const Vector *)(row + taps);
    const Vector *lefts = (const Vector *)left, *rights = (const Vector *)right;
    Vector left_sums[PARTS], right_sums[PARTS];
#pragma GCC unroll 2
    for (int i = 0; i < PARTS; i++) {
        Vector weight = weights[i];
        if (!exact)
            weight += slopes[i] * between;
        left_sums[i] = weight * lefts[i];
        right_sums[i] = weight * rights[i];
    }
#pragma GCC unroll 5
    for (int first = PARTS; first < taps / WIDTH; first += PARTS) {
#pragma GCC unroll 2
        for (int part = 0; part < PARTS; part++) {
            int i = first + part;
            Vector weight = weights[i];
            if (!exact)
                weight += slopes[i] * between;
            left_sums[part] += weight * lefts[i];
            right_sums[part] += weight * rights[i];
        }
    }
    sums[0] = ((const Quad *)left_sums)[0] + ((const Quad *)left_sums)[1];
    sums[1] = ((const Quad *)right_sums)[0] + ((const Quad *)right_sums)[1];
}

KERNEL_INLINE void KERNEL(run)(const Filter *filter, int taps, bool exact, bool stereo,
                               const Resampling *job)
{
    const Resampling own = *job; /* which the stores cannot change */
    uint64_t phases = (uint64_t)filter->phases, position = own.fraction;
    for (unsigned i = 0; i < own.frames; i++, position += own.step) {
        uint64_t phase = position % STEP_ONE * phases + (exact ? STEP_ONE / 2 : 0);
        Quad sums[2];
        KERNEL(convolve)
        (filter->rows + phase / STEP_ONE * taps * (exact ? 1 : 2), taps, exact,
         (float)(uint32_t)phase * 0x1p-32F, own.in[0] + position / STEP_ONE,
         own.in[stereo] + position / STEP_ONE, sums);
        Quad left = sums[0], right = sums[stereo];
        Quad pairs = (Quad){left[0], right[0], left[1], right[1]} +
                     (Quad){left[2], right[2], left[3], right[3]};
        pairs += (Quad){pairs[2], pairs[3], pairs[2], pairs[3]};
        own.out[0][i] = pairs[0];
        if (stereo)
            own.out[1][i] = pairs[1];
    }
}

KERNEL_INLINE void KERNEL(choose)(const Filter *filter, bool stereo, const Resampling *job)
{
    if (filter->exact)
        KERNEL(run)(filter, BASE_TAPS, true, stereo, job);
    else if (filter->taps == BASE_TAPS)
        KERNEL(run)(filter, BASE_TAPS, false, stereo, job);
    else
        KERNEL(run)(filter, filter->taps, false, stereo, job);
}

KERNEL_TARGET static void KERNEL(resample)(const Filter *filter, const Resampling *job)
{
    if (job->channels == 2)
        KERNEL(choose)(filter, true, job);
    else
        KERNEL(choose)(filter, false, job);
}

#undef WIDTH
#undef KERNEL
#undef KERNEL_TARGET

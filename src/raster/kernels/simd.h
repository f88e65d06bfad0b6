/* Vectors of pixels, and the few operations on them that C's operators cannot express.
 * Each simd_*.h defines these, with the same results:
 *
 *   scale16(value, share) value * share / 32768, rounded, for signed values of up to 13 bits
 *   scale_bytes(v, even, odd)   the same for the even and the odd bytes of v
 *   twice(v)              each lane's low 16 bits in both of its halves
 *   alpha_bytes(pixels)   each pixel's alpha in all four of its bytes
 *   join_bytes(low, high) low | high << 8, for bytes in 16-bit lanes
 *   add_bytes(a, b)       bytes added, stopping at 255
 *   least, most           of signed lanes
 *   least_float, most_float, root
 *   widen(bytes)          a byte into each lane
 *   gather_pairs(base, indices, &next)   base[index], with base[index + 1] in `next`
 *   pick(base, index)     base[index] for indices below LANES; only where LANES is above 4
 *   nonzero_lanes(v)      a bit for each lane that is not zero
 *   merge_lanes(v)        the lanes or-ed together */
#ifndef RASTER_KERNELS_SIMD_H
#define RASTER_KERNELS_SIMD_H

#include <stdbool.h>
#include <stdint.h>

/* The build defines one of these for each wider set. */
#if defined(KERNELS_AVX512)
#define LANES 16
#define KERNEL(name) fr_##name##_avx512
#elif defined(KERNELS_AVX2)
#define LANES 8
#define KERNEL(name) fr_##name##_avx2
#else
#define LANES 4
#define KERNEL(name) fr_##name##_baseline
#endif

#define INLINE __attribute__((always_inline)) static inline

typedef uint32_t U32 __attribute__((vector_size(4 * LANES)));
typedef int32_t I32 __attribute__((vector_size(4 * LANES)));
typedef uint16_t U16 __attribute__((vector_size(4 * LANES)));
typedef int16_t I16 __attribute__((vector_size(4 * LANES)));
typedef float F32 __attribute__((vector_size(4 * LANES)));

/* Unlike memcpy, access through this type leaves the compiler sure of pointers and strides. */
typedef U32 LooseU32 __attribute__((aligned(4)));

INLINE U32 load(const uint32_t *from)
{
    return *(const LooseU32 *)from;
}

INLINE void store(uint32_t *to, U32 value)
{
    *(LooseU32 *)to = value;
}

INLINE U32 all(uint32_t value)
{
    return (U32){0} + value;
}

INLINE I32 all_int(int32_t value)
{
    return (I32){0} + value;
}

INLINE F32 all_float(float value)
{
    return value - (F32){0};
}

/* 0, 1, 2 and so on. */
INLINE I32 lane_numbers(void)
{
    static const uint32_t numbers[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return (I32)load(numbers);
}

/* All ones in the lanes below `count`. */
INLINE U32 first_lanes(int count)
{
    return (U32)(lane_numbers() < count);
}

INLINE U32 choose(U32 mask, U32 yes, U32 no)
{
    return (yes & mask) | (no & ~mask);
}

INLINE F32 to_float(I32 value)
{
    return __builtin_convertvector(value, F32);
}

/* Towards zero. */
INLINE I32 to_int(F32 value)
{
    return __builtin_convertvector(value, I32);
}

#if defined(KERNELS_AVX512)
#include "raster/kernels/simd_avx512.h"
#elif defined(KERNELS_AVX2)
#include "raster/kernels/simd_avx2.h"
#elif defined(__SSE2__)
#include "raster/kernels/simd_sse2.h"
#else
#include "raster/kernels/simd_neon.h"
#endif

/* Part is the first lanes of a vector. Where there are no masked stores, the others are read and
 * written back. */
#ifndef KERNELS_AVX512
typedef U32 Part;

INLINE Part part_of(int count)
{
    return first_lanes(count);
}

/* For a count of at most LANES / 2. */
INLINE Part half_part_of(int count)
{
    return part_of(count);
}

/* The other lanes may hold anything. */
INLINE U32 load_part(const uint32_t *from, Part part)
{
    (void)part;
    return load(from);
}

INLINE void store_part(uint32_t *to, U32 value, Part part)
{
    store(to, choose(part, value, load(to)));
}

INLINE U32 join_bytes(U16 low, U16 high)
{
    return (U32)(low | high << 8);
}
#endif

/* Plain loads, which on most processors are faster than the gather instructions. */
INLINE U32 gather(const uint32_t *base, I32 index)
{
    U32 values = {0};
#pragma GCC unroll 16
    for (int i = 0; i < LANES; i++)
        values[i] = base[index[i]];
    return values;
}

/* Replaces whole vectors of indices with what they index. In a pass of its own, this is faster
 * still; volatile keeps the compiler from making vectors of it again. */
INLINE void look_up(volatile uint32_t *values, int count, const uint32_t *base)
{
    for (; count > 0; count -= LANES, values += LANES)
#pragma GCC unroll 16
        for (int i = 0; i < LANES; i++)
            values[i] = base[values[i]];
}

#ifndef OWN_SCALE_BYTES
INLINE U32 scale_bytes(U32 bytes, U16 even, U16 odd)
{
    return join_bytes(scale16((U16)bytes & 255, even), scale16((U16)bytes >> 8, odd));
}
#endif

INLINE I32 clamp(I32 value, int low, int high)
{
    return least(most(value, all_int(low)), all_int(high));
}

/* NaN gives `low`. */
INLINE F32 clamp_float(F32 value, float low, float high)
{
    return least_float(most_float(value, all_float(low)), all_float(high));
}

#endif

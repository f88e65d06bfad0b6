/* simd.h's primitives for AVX2. */
#define X86(name) _mm256_##name
#define Native __m256i
#include "raster/kernels/simd_x86.h"

INLINE U32 widen(const uint8_t *bytes)
{
    return (U32)_mm256_cvtepu8_epi32(_mm_loadl_epi64((const __m128i *)bytes));
}

INLINE U32 gather_pairs(const uint32_t *base, const int32_t *index, U32 *next)
{
    F32 low = _mm256_setr_m128(two_pairs(base + index[0], base + index[1]),
                               two_pairs(base + index[4], base + index[5]));
    F32 high = _mm256_setr_m128(two_pairs(base + index[2], base + index[3]),
                                two_pairs(base + index[6], base + index[7]));
    return unzip_pairs(low, high, next);
}

INLINE U32 pick(const uint32_t *base, I32 index)
{
    return (U32)_mm256_permutevar8x32_epi32((Native)load(base), (Native)index);
}

INLINE uint32_t nonzero_lanes(U32 value)
{
    return (uint32_t)_mm256_movemask_ps((F32)(value == 0)) ^ 0xff;
}

INLINE uint32_t merge_lanes(U32 value)
{
    return merge_four(_mm256_castsi256_si128((Native)value) |
                      _mm256_extracti128_si256((Native)value, 1));
}

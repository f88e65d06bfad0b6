/* The primitives that differ between the x86 sets only in their names. The including file defines
 * X86(name) and the type Native. */
#include <immintrin.h>

INLINE U32 add_bytes(U32 a, U32 b)
{
    return (U32)X86(adds_epu8)((Native)a, (Native)b);
}

INLINE F32 least_float(F32 a, F32 b)
{
    return X86(min_ps)(a, b);
}

INLINE F32 most_float(F32 a, F32 b)
{
    return X86(max_ps)(a, b);
}

INLINE F32 root(F32 value)
{
    return X86(sqrt_ps)(value);
}

/* Two pixels from each of two places. */
INLINE __m128 two_pairs(const uint32_t *first, const uint32_t *second)
{
    return _mm_loadh_pi(_mm_castsi128_ps(_mm_loadl_epi64((const __m128i *)first)),
                        (const __m64 *)second);
}

/* In each group of four lanes, `low` holds the pairs of the first two and `high` of the others. */
INLINE U32 unzip_pairs(F32 low, F32 high, U32 *next)
{
    *next = (U32)X86(shuffle_ps)(low, high, 0xdd);
    return (U32)X86(shuffle_ps)(low, high, 0x88);
}

INLINE uint32_t merge_four(__m128i value)
{
    value |= _mm_shuffle_epi32(value, 0x4e);
    return (uint32_t)_mm_cvtsi128_si32(value | _mm_shuffle_epi32(value, 0xb1));
}

#if LANES > 4

INLINE U16 scale16(U16 value, U16 share)
{
    return (U16)X86(mulhrs_epi16)((Native)value, (Native)share);
}

/* The same bytes of every lane, by their numbers within it. */
INLINE Native rearrange(U32 value, uint32_t order)
{
    return X86(shuffle_epi8)((Native)value,
                             (Native)((U32)(lane_numbers() & 3) * 0x04040404 + order));
}

INLINE U16 twice(U32 value)
{
    return (U16)rearrange(value, 0x01000100);
}

INLINE U16 alpha_bytes(U32 pixels)
{
    return (U16)rearrange(pixels, 0x03030303);
}

INLINE I32 least(I32 a, I32 b)
{
    return (I32)X86(min_epi32)((Native)a, (Native)b);
}

INLINE I32 most(I32 a, I32 b)
{
    return (I32)X86(max_epi32)((Native)a, (Native)b);
}
#endif

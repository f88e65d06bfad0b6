/* simd.h's primitives for SSE2, which every x86-64 has. */
#define X86(name) _mm_##name
#define Native __m128i
#define OWN_SCALE_BYTES
#include "raster/kernels/simd_x86.h"

INLINE U16 scale16(U16 value, U16 share)
{
    return (U16)(((I16)_mm_mulhi_epi16((Native)(value << 2), (Native)share) + 1) >> 1);
}

/* With each byte in the upper half of its lane, the product is already where it belongs. */
INLINE U32 scale_bytes(U32 bytes, U16 even, U16 odd)
{
    U16 low = (U16)_mm_mulhi_epu16((Native)((U16)bytes << 8), (Native)(even + even)) + 128;
    U16 high = (U16)_mm_mulhi_epu16((Native)((U16)bytes & 0xff00), (Native)(odd + odd)) + 128;
    return (U32)(low >> 8 | (high & 0xff00));
}

INLINE U16 twice(U32 value)
{
    return (U16)_mm_shufflehi_epi16(_mm_shufflelo_epi16((Native)value, 0xa0), 0xa0);
}

INLINE U16 alpha_bytes(U32 pixels)
{
    return twice(pixels >> 24) * 257;
}

INLINE I32 least(I32 a, I32 b)
{
    return (I32)choose((U32)(a < b), (U32)a, (U32)b);
}

INLINE I32 most(I32 a, I32 b)
{
    return (I32)choose((U32)(a > b), (U32)a, (U32)b);
}

INLINE U32 widen(const uint8_t *bytes)
{
    Native zero = _mm_setzero_si128();
    return (U32)_mm_unpacklo_epi16(_mm_unpacklo_epi8(_mm_loadu_si32(bytes), zero), zero);
}

INLINE U32 gather_pairs(const uint32_t *base, const int32_t *index, U32 *next)
{
    return unzip_pairs(two_pairs(base + index[0], base + index[1]),
                       two_pairs(base + index[2], base + index[3]), next);
}

INLINE uint32_t nonzero_lanes(U32 value)
{
    return (uint32_t)_mm_movemask_ps((F32)(value == 0)) ^ 0xf;
}

INLINE uint32_t merge_lanes(U32 value)
{
    return merge_four((Native)value);
}

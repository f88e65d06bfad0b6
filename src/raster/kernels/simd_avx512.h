/* simd.h's primitives for AVX-512. */
#define X86(name) _mm512_##name
#define Native __m512i
#include "raster/kernels/simd_x86.h"

typedef struct {
    __mmask16 mask;
    bool half; /* a constant: a narrower access crosses fewer cache lines */
} Part;

INLINE Part part_of(int count)
{
    return (Part){_mm512_cmplt_epi32_mask((Native)lane_numbers(), (Native)all_int(count)), false};
}

INLINE Part half_part_of(int count)
{
    return (Part){part_of(count).mask, true};
}

INLINE U32 load_part(const uint32_t *from, Part part)
{
    if (part.half)
        return (U32)_mm512_castsi256_si512(_mm256_maskz_loadu_epi32((__mmask8)part.mask, from));
    return (U32)_mm512_maskz_loadu_epi32(part.mask, from);
}

INLINE void store_part(uint32_t *to, U32 value, Part part)
{
    if (part.half)
        _mm256_mask_storeu_epi32(to, (__mmask8)part.mask, _mm512_castsi512_si256((Native)value));
    else
        _mm512_mask_storeu_epi32(to, part.mask, (Native)value);
}

INLINE U32 join_bytes(U16 low, U16 high)
{
    U32 order = (U32)(lane_numbers() & 3) * 0x04040404 + 0x02020000;
    return (U32)_mm512_mask_shuffle_epi8((Native)low, 0xaaaaaaaaaaaaaaaa, (Native)high,
                                         (Native)order);
}

INLINE U32 widen(const uint8_t *bytes)
{
    return (U32)_mm512_cvtepu8_epi32(_mm_loadu_si128((const __m128i *)bytes));
}

/* Masked broadcasts from memory, which are faster than the gather instruction. */
INLINE F32 eight_pairs(const uint32_t *base, const int32_t *index)
{
    Native pairs = _mm512_broadcastq_epi64(_mm_loadl_epi64((const __m128i *)(base + index[0])));
#pragma GCC unroll 8
    for (int i = 1; i < 8; i++) {
        __m128i pair = _mm_loadl_epi64((const __m128i *)(base + index[i / 2 * 4 + i % 2]));
        pairs = _mm512_mask_broadcastq_epi64(pairs, (__mmask8)(1 << i), pair);
    }
    return (F32)pairs;
}

INLINE U32 gather_pairs(const uint32_t *base, const int32_t *index, U32 *next)
{

    return unzip_pairs(eight_pairs(base, index), eight_pairs(base, index + 2), next);
}

INLINE U32 pick(const uint32_t *base, I32 index)
{
    return (U32)_mm512_permutexvar_epi32((Native)index, (Native)load(base));
}

INLINE uint32_t nonzero_lanes(U32 value)
{
    return _mm512_test_epi32_mask((Native)value, (Native)value);
}

INLINE uint32_t merge_lanes(U32 value)
{
    __m256i half =
        _mm512_castsi512_si256((Native)value) | _mm512_extracti64x4_epi64((Native)value, 1);
    return merge_four(_mm256_castsi256_si128(half) | _mm256_extracti128_si256(half, 1));
}

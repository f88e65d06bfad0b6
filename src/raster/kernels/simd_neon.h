/* simd.h's primitives for NEON, on 64-bit and 32-bit ARM. */
#ifndef __ARM_NEON
#error "Frost needs SSE2 or NEON: on 32-bit x86 add -msse2 to CFLAGS, on 32-bit ARM -mfpu=neon"
#endif
#include <arm_neon.h>

INLINE U16 scale16(U16 value, U16 share)
{
    return (U16)vqrdmulhq_s16((int16x8_t)value, (int16x8_t)share);
}

INLINE U16 twice(U32 value)
{
    return (U16)vsliq_n_u32((uint32x4_t)value, (uint32x4_t)value, 16);
}

INLINE U32 add_bytes(U32 a, U32 b)
{
    return (U32)vqaddq_u8((uint8x16_t)a, (uint8x16_t)b);
}

INLINE U16 alpha_bytes(U32 pixels)
{
    return (U16)((pixels >> 24) * 0x01010101);
}

INLINE I32 least(I32 a, I32 b)
{
    return (I32)vminq_s32((int32x4_t)a, (int32x4_t)b);
}

INLINE I32 most(I32 a, I32 b)
{
    return (I32)vmaxq_s32((int32x4_t)a, (int32x4_t)b);
}

/* By comparison, so that a NaN gives `b` as it does on x86. */
INLINE F32 least_float(F32 a, F32 b)
{
    return (F32)choose((U32)(a < b), (U32)a, (U32)b);
}

INLINE F32 most_float(F32 a, F32 b)
{
    return (F32)choose((U32)(a > b), (U32)a, (U32)b);
}

INLINE F32 root(F32 value)
{
#ifdef __aarch64__
    return (F32)vsqrtq_f32((float32x4_t)value);
#else
    return (F32){__builtin_sqrtf(value[0]), __builtin_sqrtf(value[1]), __builtin_sqrtf(value[2]),
                 __builtin_sqrtf(value[3])};
#endif
}

INLINE U32 widen(const uint8_t *bytes)
{
    return (U32)vmovl_u16(vget_low_u16(vmovl_u8(vld1_u8(bytes))));
}

INLINE U32 gather_pairs(const uint32_t *base, const int32_t *index, U32 *next)
{
    uint32x4x2_t pixels =
        vuzpq_u32(vcombine_u32(vld1_u32(base + index[0]), vld1_u32(base + index[1])),
                  vcombine_u32(vld1_u32(base + index[2]), vld1_u32(base + index[3])));
    *next = (U32)pixels.val[1];
    return (U32)pixels.val[0];
}

INLINE uint32_t merge_lanes(U32 value)
{
    uint32x2_t half = vorr_u32(vget_low_u32((uint32x4_t)value), vget_high_u32((uint32x4_t)value));
    return vget_lane_u32(half, 0) | vget_lane_u32(half, 1);
}

INLINE uint32_t nonzero_lanes(U32 value)
{
    return merge_lanes((U32)(value != 0) & (U32){1, 2, 4, 8});
}

/* Where a sampler's pixels fall on its pixmap. */
#ifndef RASTER_KERNELS_TEXTURE_H
#define RASTER_KERNELS_TEXTURE_H

#include "raster/kernels/set.h"

/* One direction of a sampler. */
typedef struct {
    Axis axis;
    int size, bits;
    bool repeats;
} Ruler;

typedef struct {
    I32 index, next; /* pixels of the part */
    U16 weight;      /* the share of `next` */
} Taps;

INLINE U32 position(Axis axis, int x, int y)
{
    return (U32)lane_numbers() * axis.across +
           (axis.origin + (uint32_t)x * axis.across + (uint32_t)y * axis.down);
}

INLINE Taps taps_at(const Ruler *ruler, U32 at)
{
    Taps taps;
    if (ruler->repeats) {
        at = (at >> 16) * (uint32_t)ruler->size + ((at & 0xffff) * (uint32_t)ruler->size >> 16);
        taps.index = (I32)(at >> 16);
        taps.next = (taps.index + 1) & (taps.index + 1 < ruler->size);
        taps.weight = twice(at) >> 1;
    } else {
        /* At the last pixel the weight is zero, so what lies beyond is read but never shows. */
        at = (U32)clamp((I32)at, 0, (ruler->size - 1) << ruler->bits);
        taps.index = (I32)(at >> ruler->bits);
        taps.next = taps.index + 1;
        taps.weight = twice(at >> (ruler->bits - 15)) & WHOLE_SHARE;
    }
    return taps;
}

typedef struct {
    Ruler u, v;
    const uint32_t *pixels;
    int stride;
} Texture;

INLINE Texture texture_of(const Sampler *sampler)
{
    Box part = fr_box_unpack(sampler->part);
    return (Texture){
        {sampler->u, part.right - part.left, sampler->fraction_bits, sampler->repeats},
        {sampler->v, part.bottom - part.top, sampler->fraction_bits, sampler->repeats},
        fr_pixel_at(&sampler->pixmap->buffer, part.left, part.top),
        sampler->pixmap->buffer.stride,
    };
}

#endif

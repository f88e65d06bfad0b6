/* Arithmetic on vectors of premultiplied pixels. A share runs from 0 to WHOLE_SHARE and stands in
 * 16-bit lanes, where one rounding multiplication applies it. No share and a whole share are exact,
 * and all others are within 0.51 of the true product. */
#ifndef RASTER_KERNELS_PIXEL_H
#define RASTER_KERNELS_PIXEL_H

#include "raster/kernels/simd.h"

enum { WHOLE_SHARE = 0x7fff };

/* Each channel in a 16-bit lane. */
typedef struct {
    U16 blue_red, green_alpha;
} Channels;

INLINE Channels split(U32 pixels)
{
    return (Channels){(U16)pixels & 255, (U16)pixels >> 8};
}

INLINE U32 join(Channels channels)
{
    return join_bytes(channels.blue_red, channels.green_alpha);
}

INLINE Channels grey(U16 value)
{
    return (Channels){value, value};
}

/* Each byte as a share of 255. */
INLINE Channels shares(U32 bytes)
{
    Channels channels = split(bytes);
    return (Channels){channels.blue_red * 257 >> 1, channels.green_alpha * 257 >> 1};
}

INLINE U16 alpha_share(U32 pixels)
{
    return alpha_bytes(pixels) >> 1;
}

/* A whole `b` changes `a` by too little to show, and not again when it is repeated. */
INLINE U16 share_of_share(U16 a, U16 b)
{
    return scale16(a >> 2, b) << 2;
}

INLINE U32 times(U32 pixels, Channels factor)
{
    return scale_bytes(pixels, factor.blue_red, factor.green_alpha);
}

INLINE U32 over(U32 source, U32 target)
{
    return add_bytes(source, times(target, grey(alpha_share(source) ^ WHOLE_SHARE)));
}

/* That share of the way from `a` to `b`. */
INLINE Channels mix(Channels a, Channels b, U16 share)
{
    return (Channels){a.blue_red + scale16(b.blue_red - a.blue_red, share),
                      a.green_alpha + scale16(b.green_alpha - a.green_alpha, share)};
}

INLINE bool is_zero(U32 value)
{
    return nonzero_lanes(value) == 0;
}

#endif

/* Arithmetic on vectors of premultiplied pixels. Division by 255 rounds to the nearest. */
#ifndef RASTER_KERNELS_PIXEL_H
#define RASTER_KERNELS_PIXEL_H

#include "raster/kernels/simd.h"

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
    return (U32)(channels.blue_red | channels.green_alpha << 8);
}

/* A value below 65536 in both 16-bit lanes of its pixel. */
INLINE U16 twice(U32 value)
{
    return (U16)(value | value << 16);
}

INLINE Channels grey(U16 value)
{
    return (Channels){value, value};
}

/* For a value to which 128 was added. */
INLINE U16 over_255(U16 value)
{
    return high_product(value, (U16){0} + 257);
}

INLINE U16 times16(U16 a, U16 b)
{
    return over_255(a * b + 128);
}

INLINE U32 times(U32 pixels, Channels factor)
{
    Channels channels = split(pixels);
    return join((Channels){times16(channels.blue_red, factor.blue_red),
                           times16(channels.green_alpha, factor.green_alpha)});
}

INLINE U32 over(U32 source, U32 target)
{
    return add_bytes(source, times(target, grey(alpha16(source) ^ 255)));
}

/* A pull towards some pixels by a share out of 255, worked out once for many targets. */
typedef struct {
    Channels added;
    U16 kept;
} Pull;

INLINE Pull pull_towards(Channels goal, U16 share)
{
    return (Pull){{goal.blue_red * share + 128, goal.green_alpha * share + 128}, share ^ 255};
}

INLINE U32 pulled(U32 pixels, Pull pull)
{
    Channels channels = split(pixels);
    return join((Channels){over_255(channels.blue_red * pull.kept + pull.added.blue_red),
                           over_255(channels.green_alpha * pull.kept + pull.added.green_alpha)});
}

INLINE bool is_zero(U32 value)
{
    return nonzero_lanes(value) == 0;
}

#endif

/* Pixel memory as the renderer needs it, whoever allocates it. */
#ifndef BASE_PIXELS_H
#define BASE_PIXELS_H

#include <stdint.h>

enum { PIXELS_PER_LINE = 16 }; /* a cache line, and the widest vector */

/* Premultiplied 0xAARRGGBB. `pixels` starts on a cache line. */
typedef struct {
    uint32_t *pixels;
    int width, height;
    int stride;  /* in pixels, from fr_padded_stride */
    uint64_t id; /* from fr_new_stamp when the memory was allocated */
} PixelBuffer;

/* A vector may run past the end of a row. The padding keeps it off the next row, which another
 * thread may be painting. An odd number of lines also spreads rows over the cache's sets. */
static inline int fr_padded_stride(int width)
{
    return ((width + 2 * PIXELS_PER_LINE - 1) / PIXELS_PER_LINE | 1) * PIXELS_PER_LINE;
}

#endif

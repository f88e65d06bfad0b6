/* Small coverage bitmaps, such as glyphs. They never change. */
#ifndef RASTER_MASK_H
#define RASTER_MASK_H

#include "base/resource.h"

enum {
    MASK_SLACK = 16
}; /* bytes after the last row that may be read, and written back unchanged */

typedef struct {
    Resource *owner; /* keeps the mask alive; NULL if it is static */
    uint64_t stamp;  /* names the content */
    uint16_t width, height;
    uint8_t coverage[]; /* packed rows */
} Mask;

typedef struct {
    const Mask *mask;
    int32_t x, y; /* of its top left, in device pixels */
} PlacedMask;

#endif

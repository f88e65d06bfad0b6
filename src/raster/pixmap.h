/* Counted pixel memory. One that a command list holds is never written to, so what is learnt about
 * it stays true until fr_pixmap_touch. */
#ifndef RASTER_PIXMAP_H
#define RASTER_PIXMAP_H

#include "base/pixels.h"
#include "base/resource.h"
#include "raster/box.h"

typedef struct Study Study;
typedef struct Reductions Reductions;

typedef enum { MIRROR_X = 1, MIRROR_Y = 2, MIRROR_BOTH = 3 } Mirror;

typedef struct Pixmap {
    Resource resource;
    PixelBuffer buffer; /* with one more readable row at the end, for bilinear sampling */
    uint64_t stamp;     /* names the content; 0 from a change until fr_pixmap_stamp */
    Study *study;
    int64_t study_debt; /* pixels still to be drawn before a study pays */
    Reductions *reductions;
    struct Pixmap *mirrors[MIRROR_BOTH];
    int64_t drawn_mirrored; /* pixels, since the last change or the last new mirror */
} Pixmap;

/* Transparent. NULL when out of memory. */
Pixmap *fr_pixmap_create(int width, int height);
Pixmap *fr_pixmap_copy(const PixelBuffer *from, Box box);
/* To be called when the pixels change. */
void fr_pixmap_touch(Pixmap *pixmap);
uint64_t fr_pixmap_stamp(Pixmap *pixmap);

/* A mirrored copy, which the pixmap owns, for drawing `area` pixels of. NULL until so many have
 * been asked for that the copy pays, and when out of memory. The pixmap must have its stamp. */
Pixmap *fr_pixmap_mirror(Pixmap *pixmap, Mirror mirror, int area);

static inline size_t fr_pixmap_bytes(const Pixmap *pixmap)
{
    return sizeof(uint32_t) * (size_t)pixmap->buffer.stride * (size_t)(pixmap->buffer.height + 1);
}

static inline uint32_t *fr_pixel_at(const PixelBuffer *buffer, int x, int y)
{
    return buffer->pixels + (ptrdiff_t)y * buffer->stride + x;
}

#endif

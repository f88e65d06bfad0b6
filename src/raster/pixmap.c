#include "raster/pixmap.h"

#include "base/memory.h"
#include "raster/reduce.h"

enum { LINE_BYTES = PIXELS_PER_LINE * sizeof(uint32_t) };

enum { LARGEST_MIRRORED = 2048 * 2048 }; /* pixels */

static void destroy(Resource *resource)
{
    Pixmap *pixmap = (Pixmap *)resource;
    fr_pixmap_touch(pixmap);
    fr_free(pixmap);
}

Pixmap *fr_pixmap_create(int width, int height)
{
    Pixmap header = {.buffer = {NULL, width, height, fr_padded_stride(width), fr_new_stamp()}};
    /* Zeroed rather than aligned memory, whose pages cost nothing until they are touched. */
    Pixmap *pixmap = fr_alloc_zeroed(1, sizeof header + LINE_BYTES + fr_pixmap_bytes(&header));
    if (!pixmap)
        return NULL;
    fr_resource_init(&pixmap->resource, destroy);
    uint32_t *start = (uint32_t *)(pixmap + 1);
    pixmap->buffer = header.buffer;
    pixmap->buffer.pixels = start + -(uintptr_t)start % LINE_BYTES / sizeof *start;
    return pixmap;
}

Pixmap *fr_pixmap_copy(const PixelBuffer *from, Box box)
{
    Pixmap *copy = fr_pixmap_create(box.right - box.left, box.bottom - box.top);
    for (int y = box.top; copy && y < box.bottom; y++)
        memcpy(fr_pixel_at(&copy->buffer, 0, y - box.top), fr_pixel_at(from, box.left, y),
               sizeof(uint32_t) * (size_t)copy->buffer.width);
    return copy;
}

void fr_pixmap_touch(Pixmap *pixmap)
{
    if (pixmap->stamp == 0)
        return;
    pixmap->stamp = 0;
    /* An image that changes in every frame is not worth studying. */
    pixmap->study_debt = 2 * (int64_t)pixmap->buffer.width * pixmap->buffer.height;
    fr_free(pixmap->study);
    pixmap->study = NULL;
    fr_reductions_free(pixmap->reductions);
    pixmap->reductions = NULL;
    for (int i = 0; i < MIRROR_BOTH; i++) {
        fr_resource_release((Resource *)pixmap->mirrors[i]);
        pixmap->mirrors[i] = NULL;
    }
    pixmap->drawn_mirrored = 0;
}

uint64_t fr_pixmap_stamp(Pixmap *pixmap)
{
    if (pixmap->stamp == 0)
        pixmap->stamp = fr_new_stamp();
    return pixmap->stamp;
}

Pixmap *fr_pixmap_mirror(Pixmap *pixmap, Mirror mirror, int area)
{
    const PixelBuffer *from = &pixmap->buffer;
    Pixmap **copy = &pixmap->mirrors[mirror - 1];
    int size = from->width * from->height;
    if (*copy || size > LARGEST_MIRRORED || (pixmap->drawn_mirrored += area) < 4 * size)
        return *copy;
    pixmap->drawn_mirrored = 0;
    *copy = fr_pixmap_create(from->width, from->height);
    for (int y = 0; *copy && y < from->height; y++) {
        const uint32_t *row = fr_pixel_at(from, 0, mirror & MIRROR_Y ? from->height - 1 - y : y);
        uint32_t *to = fr_pixel_at(&(*copy)->buffer, 0, y);
        for (int x = 0, last = from->width - 1; x <= last; x++)
            to[x] = row[mirror & MIRROR_X ? last - x : x];
    }
    return *copy;
}

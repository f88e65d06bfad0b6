#include "raster/reduce.h"

#include "base/hash.h"
#include "base/memory.h"
#include "raster/study.h"

enum { PIXELS_PER_PLACE = 128, MIN_PLACES = 32, MAX_PLACES = 8192, SPARE_BYTES = 256 << 10 };

typedef struct {
    uint64_t source;
    int across, down;
    Pixmap *pixmap;
} Reduction;

/* A hash table that is emptied when it is half full or holds more than the original. */
struct Reductions {
    size_t count, capacity, bytes;
    Reduction places[];
};

static void empty(Reductions *reductions)
{
    for (size_t i = 0; i < reductions->capacity; i++) {
        fr_resource_release((Resource *)reductions->places[i].pixmap);
        reductions->places[i].pixmap = NULL;
    }
    reductions->count = reductions->bytes = 0;
}

void fr_reductions_free(Reductions *reductions)
{
    if (reductions)
        empty(reductions);
    fr_free(reductions);
}

static uint32_t average(const PixelBuffer *from, Box cell)
{
    uint64_t sums[4] = {0};
    for (int y = cell.top; y < cell.bottom; y++) {
        const uint32_t *row = fr_pixel_at(from, 0, y);
        uint64_t blue_red = 0, green_alpha = 0;
        for (int x = cell.left; x < cell.right; x++) {
            uint64_t spread = row[x] | (uint64_t)row[x] << 16;
            blue_red += (row[x] & 0xff) | (spread & 0xff00000000);
            green_alpha += (row[x] >> 8 & 0xff) | (spread >> 8 & 0xff00000000);
        }
        sums[0] += (uint32_t)blue_red;
        sums[1] += (uint32_t)green_alpha;
        sums[2] += blue_red >> 32;
        sums[3] += green_alpha >> 32;
    }
    double share = 1.0 / fr_box_area(cell);
    uint32_t pixel = 0;
    for (int i = 0; i < 4; i++)
        pixel |= (uint32_t)((double)(int64_t)sums[i] * share + 0.5) << 8 * i;
    return pixel;
}

static Pixmap *reduce(const PixelBuffer *from, Box source, int across, int down)
{
    int width = ((source.right - source.left - 1) >> across) + 1;
    int height = ((source.bottom - source.top - 1) >> down) + 1;
    Pixmap *result = fr_pixmap_create(width, height);
    for (int y = 0; result && y < height; y++)
        for (int x = 0; x < width; x++) {
            Box cell = {x << across, y << down, (x + 1) << across, (y + 1) << down};
            *fr_pixel_at(&result->buffer, x, y) =
                average(from, fr_box_meet(fr_box_shift(cell, source.left, source.top), source));
        }
    return result;
}

static Reduction *find(Reductions *reductions, Reduction wanted)
{
    for (uint64_t i = fr_hash_mix(wanted.source, (uint64_t)(wanted.across << 4 | wanted.down));;
         i++) {
        Reduction *place = &reductions->places[i & (reductions->capacity - 1)];
        if (!place->pixmap || (place->source == wanted.source && place->across == wanted.across &&
                               place->down == wanted.down))
            return place;
    }
}

static Reductions *create_reductions(const PixelBuffer *buffer)
{
    size_t capacity = MIN_PLACES;
    while (capacity < MAX_PLACES &&
           capacity * PIXELS_PER_PLACE < (size_t)buffer->width * (size_t)buffer->height)
        capacity *= 2;
    Reductions *reductions = fr_alloc_zeroed(1, sizeof *reductions + capacity * sizeof(Reduction));
    if (reductions)
        reductions->capacity = capacity;
    return reductions;
}

Pixmap *fr_pixmap_reduce(Pixmap *pixmap, Box source, int across, int down)
{
    if (!pixmap->reductions && !(pixmap->reductions = create_reductions(&pixmap->buffer)))
        return NULL;
    Reductions *reductions = pixmap->reductions;
    Reduction wanted = {fr_trim_key(source), across, down, NULL};
    wanted.pixmap = find(reductions, wanted)->pixmap;
    if (wanted.pixmap)
        return wanted.pixmap;
    if (!(wanted.pixmap = reduce(&pixmap->buffer, source, across, down)))
        return NULL;
    if (2 * reductions->count >= reductions->capacity ||
        reductions->bytes > 2 * fr_pixmap_bytes(pixmap) + SPARE_BYTES)
        empty(reductions);
    /* Derived from the original's, so that making it again repaints nothing. */
    wanted.pixmap->stamp = fr_hash_bytes(pixmap->stamp, &wanted, offsetof(Reduction, pixmap)) | 1;
    *find(reductions, wanted) = wanted;
    reductions->count++;
    reductions->bytes += fr_pixmap_bytes(wanted.pixmap);
    return wanted.pixmap;
}

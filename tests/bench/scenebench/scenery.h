/* Parts that many scenes have. */
#ifndef SCENEBENCH_SCENERY_H
#define SCENEBENCH_SCENERY_H

#include "scene.h"

#include <math.h>

static inline void clear(Frame *f)
{
    put(f, (Op){OP_CLEAR, .color = 0xff182030});
}

static inline void scatter_sprites(Frame *f, int count, float size)
{
    for (int i = 0; i < count; i++) {
        float x = floorf(bounce(f, (float)f->width - size));
        float y = floorf(bounce(f, (float)f->height - size));
        put(f, cell(ART_SPRITES, SPRITE_SIDE, i, x, y, size));
    }
}

/* A scrolling tile layer in which `percent` of the cells hold a tile. */
static inline void scroll_tiles(Frame *f, int size, unsigned percent)
{
    int left = f->number * 5, top = f->number * 2;
    for (int row = top / size; row * size < top + f->height; row++)
        for (int column = left / size; column * size < left + f->width; column++)
            if (hash((uint64_t)row / 3 << 32 | column / 5) % 100 < percent)
                put(f, cell(ART_TILES, TILE_SIDE, hash((uint64_t)row << 32 | column),
                            (float)(column * size - left), (float)(row * size - top), (float)size));
}

#endif

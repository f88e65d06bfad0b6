/* Turns a command list into pixels: finds the damage, then shares the bands among threads. Whatever
 * it chooses to skip or share, the pixels are the same. */
#ifndef RASTER_RENDERER_H
#define RASTER_RENDERER_H

#include "raster/damage.h"
#include "raster/painter.h"
#include "raster/workers.h"

typedef enum { WHEN_IT_PAYS, ALWAYS, NEVER } Policy;

typedef struct {
    const Kernels *kernels;
    int threads; /* the most; 0 for all that are allowed */
    Policy tracking, culling, sharing;

    int rest, next_rest; /* frames without tracking, while everything changes */
    int allowed_threads;
    FR_ARRAY(bool) dirty;
    FR_ARRAY(Painter) painters;
    Workers *workers;
} Renderer;

void fr_renderer_init(Renderer *renderer);
void fr_renderer_free(Renderer *renderer);

/* Paints all that is not in an open layer. `hashes` tells what the target holds, and is kept true;
 * it is empty when nothing is known. False, with nothing painted, when out of memory. */
bool fr_render(Renderer *renderer, const CommandList *list, const PixelBuffer *target,
               TileHashes *hashes);

#endif

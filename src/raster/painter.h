/* Paints the commands of one band. Each thread has a painter, for its working memory. */
#ifndef RASTER_PAINTER_H
#define RASTER_PAINTER_H

#include "raster/kernels.h"

typedef struct {
    const Kernels *kernels;
    const CommandList *list;
    Pixmap *planes; /* bands of working memory, one below the other */
    FR_ARRAY(Piece) pieces;
    FR_ARRAY(uint32_t) cover;
    FR_ARRAY(Strip) strips;

    Box window;
    Plane target;
    uint32_t clip; /* the one that the clip plane holds */

    Figure figure;
    Coverage coverage, clip_mask;
} Painter;

/* Gets all the memory that painting `list` can need. False when there is not enough. */
bool fr_painter_prepare(Painter *painter, const CommandList *list, const Kernels *kernels,
                        bool culls);
void fr_painter_free(Painter *painter);

/* `window` is a stretch of the band, of its whole height. */
void fr_painter_paint(Painter *painter, const PixelBuffer *target, int band, Box window,
                      bool culls);

#endif

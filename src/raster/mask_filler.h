/* Runs the polygon kernel into a mask. */
#ifndef RASTER_MASK_FILLER_H
#define RASTER_MASK_FILLER_H

#include "raster/kernels.h"

/* All zero is ready for use. */
typedef struct {
    Edges edges; /* the caller's to fill, within the mask */
    const Kernels *kernels;
    FR_ARRAY(Strip) strips;
    FR_ARRAY(uint32_t) cells, values;
} MaskFiller;

/* Adds what the edges cover, by the non-zero rule. False when out of memory. */
bool fr_mask_filler_add(MaskFiller *filler, Mask *mask);
void fr_mask_filler_free(MaskFiller *filler);

#endif

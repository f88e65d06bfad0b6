/* Runs the renderer's polygon filler into a mask. */
#ifndef TEXT_COVERAGE_H
#define TEXT_COVERAGE_H

#include "path/outline.h"
#include "raster/edges.h"

/* Working memory. All zero is ready for use. */
typedef struct {
    Edges edges;
    FR_ARRAY(uint32_t) areas; /* all zero between uses */
} MaskFiller;

/* Adds the outline's coverage to the mask, whose top left is at `corner`. Spoils the outline.
 * False when out of memory. */
bool fr_mask_add_outline(Mask *mask, FVec2 corner, Outline *outline, MaskFiller *filler);
void fr_mask_filler_free(MaskFiller *filler);

#endif

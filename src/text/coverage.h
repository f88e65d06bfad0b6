/* Runs the renderer's polygon filler into a mask. */
#ifndef TEXT_COVERAGE_H
#define TEXT_COVERAGE_H

#include "path/outline.h"
#include "raster/mask_filler.h"

/* Adds the outline's coverage to the mask, whose top left is at `corner`. Spoils the outline.
 * False when out of memory. */
bool fr_mask_add_outline(Mask *mask, FVec2 corner, Outline *outline, MaskFiller *filler);

#endif

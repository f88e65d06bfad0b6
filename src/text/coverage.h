/* Fills a glyph's polygons into a small bitmap. */
#ifndef TEXT_COVERAGE_H
#define TEXT_COVERAGE_H

#include "path/outline.h"

/* How many floats of working memory a box needs. */
static inline size_t fr_coverage_room(FPixelRect box)
{
    return (size_t)(box.width + 2) * (size_t)box.height;
}

/* Adds the share of each pixel that is inside to `coverage`, the packed rows of `box`. Points
 * outside the box are moved onto its border. */
void fr_add_coverage(const Outline *outline, FPixelRect box, float *areas, uint8_t *coverage);

#endif

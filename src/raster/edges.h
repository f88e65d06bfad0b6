/* Polygons as edges, and edges as signed areas. Summing a row of those areas from the left gives
 * each pixel's winding. All of it is exact integer work, the same whichever rows are asked for. */
#ifndef RASTER_EDGES_H
#define RASTER_EDGES_H

#include "raster/list.h"

enum { CELL_BITS = 2 * SUBPIXEL_BITS + 1 }; /* a winding of one is 1 << CELL_BITS */

/* For each row from some top one, the columns [left, right). A vector may run past the last. */
typedef struct {
    int32_t left[MAX_BAND_HEIGHT + PIXELS_PER_LINE], right[MAX_BAND_HEIGHT + PIXELS_PER_LINE];
} RowSpans;

typedef struct {
    Plane areas;      /* all zero between uses: the kernel that sums them zeroes them */
    RowSpans touched; /* relative to the top left of `areas` */
} Cells;

/* Appends a closed polygon of finite points, cut to `clip`, and widens `reach` (in subpixels) to
 * hold it. False when out of memory. */
bool fr_edges_add_polygon(Edges *edges, const FVec2 *points, size_t count, Box clip, Box *reach);

/* Adds up the rows [top, bottom) of edges that lie within `bounds`. */
void fr_cells_gather(Cells *cells, const Edge *edges, Run run, Box bounds, int top, int bottom);

#endif

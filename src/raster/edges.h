/* Polygons as the edges that the kernels fill. */
#ifndef RASTER_EDGES_H
#define RASTER_EDGES_H

#include "raster/list.h"

/* Appends a closed polygon of finite points, cut to `clip`, and widens `reach` (in subpixels) to
 * hold it. False when out of memory. */
bool fr_edges_add_polygon(Edges *edges, const FVec2 *points, size_t count, Box clip, Box *reach);

#endif

#include "text/coverage.h"

#include "raster/edges.h"

static bool find_edges(MaskFiller *filler, Outline *outline, FVec2 corner, Box bounds)
{
    FVec2 *points = outline->points.items;
    for (size_t i = 0; i < outline->points.count; i++)
        points[i] = (FVec2){points[i].x - corner.x, points[i].y - corner.y};
    filler->edges.count = 0;
    Box reach = {0};
    for (size_t i = 0, first = 0; i < outline->ends.count; first = outline->ends.items[i++])
        if (!fr_edges_add_polygon(&filler->edges, points + first, outline->ends.items[i] - first,
                                  bounds, &reach))
            return false;
    return true;
}

bool fr_mask_add_outline(Mask *mask, FVec2 corner, Outline *outline, MaskFiller *filler)
{
    return find_edges(filler, outline, corner, (Box){0, 0, mask->width, mask->height}) &&
           fr_mask_filler_add(filler, mask);
}

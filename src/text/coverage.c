#include "text/coverage.h"

#include "canvas/device.h"

bool fr_mask_add_outline(Mask *mask, FVec2 corner, Outline *outline, MaskFiller *filler)
{
    FVec2 *points = outline->points.items;
    for (size_t i = 0; i < outline->points.count; i++)
        points[i] = (FVec2){points[i].x - corner.x, points[i].y - corner.y};
    Box whole = {0, 0, mask->width, mask->height}, reached;
    Run run;
    filler->edges.count = 0;
    return fr_add_outline(&filler->edges, outline, whole, &run, &reached) &&
           fr_mask_filler_add(filler, mask);
}

#include "text/coverage.h"

#include "base/pixels.h"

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

static void sum_row(const Cells *cells, int row, uint8_t *coverage, int width)
{
    uint32_t *areas = cells->areas.data + row * cells->areas.stride, winding = 0;
    int x = cells->touched.left[row], end = cells->touched.right[row];
    for (int right = fr_min(end, width); x < right; x++) {
        winding += areas[x];
        areas[x] = 0;
        coverage[x] =
            (uint8_t)fr_min(coverage[x] + (abs((int32_t)winding) >> (CELL_BITS - 8)), 255);
    }
    for (int i = 0; i < 3; i++)
        areas[width + i] = 0;
}

bool fr_mask_add_outline(Mask *mask, FVec2 corner, Outline *outline, MaskFiller *filler)
{
    Box bounds = {0, 0, mask->width, mask->height};
    size_t room = (size_t)fr_padded_stride(mask->width + 3) * MAX_BAND_HEIGHT;
    if (!find_edges(filler, outline, corner, bounds) || !FR_ARRAY_RESERVE(&filler->areas, room))
        return false;
    for (; filler->areas.count < room; filler->areas.count++)
        filler->areas.items[filler->areas.count] = 0;
    Cells cells;
    cells.areas.data = filler->areas.items;
    Run run = {.count = (uint32_t)filler->edges.count};
    for (int top = 0; run.count > 0 && top < mask->height; top += MAX_BAND_HEIGHT) {
        int bottom = fr_min(top + MAX_BAND_HEIGHT, mask->height);
        fr_cells_gather(&cells, filler->edges.items, run, bounds, top, bottom);
        for (int y = top; y < bottom; y++)
            sum_row(&cells, y - top, mask->coverage + y * mask->width, mask->width);
    }
    return true;
}

void fr_mask_filler_free(MaskFiller *filler)
{
    FR_ARRAY_FREE(&filler->edges);
    FR_ARRAY_FREE(&filler->areas);
}

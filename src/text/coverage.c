#include "text/coverage.h"

#include "base/geometry.h"

/* A cell holds how much more of it is covered than of its left neighbour. */
static inline void add_piece(float *row, int column, double middle, double height)
{
    double beyond = height * (middle - column);
    row[column] += (float)(height - beyond);
    row[column + 1] += (float)beyond;
}

static void add_edge(float *areas, int stride, FVec2 from, FVec2 to)
{
    double sign = from.y < to.y ? 1 : -1;
    FVec2 top = sign > 0 ? from : to, bottom = sign > 0 ? to : from;
    double slope = (bottom.x - top.x) / (bottom.y - top.y);
    for (int y = (int)top.y; top.y < bottom.y; y++) {
        FVec2 next = y + 1 < bottom.y ? (FVec2){top.x + (y + 1 - top.y) * slope, y + 1} : bottom;
        double left = fr_lesser(top.x, next.x), right = fr_greater(top.x, next.x);
        double height = sign * (next.y - top.y);
        float *row = areas + y * stride;
        int column = (int)left;
        if (right > column + 1) {
            double rise = height / (right - left);
            for (; right > column + 1; left = ++column)
                add_piece(row, column, (left + column + 1) / 2, rise * (column + 1 - left));
            height = rise * (right - left);
        }
        add_piece(row, column, (left + right) / 2, height);
        top = next;
    }
}

static FVec2 within(FPixelRect box, FVec2 point)
{
    return (FVec2){fr_clamp(point.x - box.x, 0, box.width),
                   fr_clamp(point.y - box.y, 0, box.height)};
}

void fr_add_coverage(const Outline *outline, FPixelRect box, float *areas, uint8_t *coverage)
{
    int stride = box.width + 2;
    memset(areas, 0, fr_coverage_room(box) * sizeof *areas);
    for (size_t i = 0, polygon = 0; i < outline->points.count; polygon++) {
        size_t end = outline->ends.items[polygon];
        for (FVec2 from = within(box, outline->points.items[end - 1]); i < end; i++) {
            FVec2 to = within(box, outline->points.items[i]);
            if (from.y != to.y)
                add_edge(areas, stride, from, to);
            from = to;
        }
    }
    for (int y = 0; y < box.height; y++, areas += stride, coverage += box.width) {
        float covered = 0;
        for (int x = 0; x < box.width; x++) {
            covered += areas[x];
            coverage[x] = (uint8_t)fr_min(coverage[x] + (int)(fabsf(covered) * 255 + 0.5F), 255);
        }
    }
}

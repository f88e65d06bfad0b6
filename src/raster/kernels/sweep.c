/* Sums a polygon's cells into coverage. */
#include "raster/kernels/sink.h"

/* From this width, stretches that no edge crosses are long enough to look for. */
enum { WIDE = 6 * LANES };

INLINE U32 coverage_of(U32 winding, bool even_odd)
{
    I32 sign = (I32)winding >> 31;
    I32 amount = (I32)(((winding ^ (U32)sign) - (U32)sign) >> (CELL_BITS - 8));
    if (even_odd)
        amount = least(amount & 511, 512 - (amount & 511));
    return (U32)least(amount, all_int(255));
}

INLINE void draw_edges(const Sink *sink, Box box, const Figure *figure)
{
    const Cells *cells = figure->cells;
    Plane areas = cells->areas;
    bool even_odd = figure->geometry->run.even_odd;
    for (int y = box.top, row = 0; y < box.bottom; y++, row++) {
        int x = cells->touched.left[row] + areas.left, end = cells->touched.right[row] + areas.left;
        int right = fr_min(end, box.right);
        if (!sink->paints) {
            sink->coverage->spans.left[row] = fr_max(x, box.left);
            sink->coverage->spans.right[row] = right;
        }
        if (x >= end)
            continue;
        bool wide = right - x >= WIDE;
        uint32_t *cell = fr_plane_at(&areas, x, y), *at = fr_plane_at(&sink->plane, x, y);
        U32 winding = all(0);
        while (x < right) {
            int step = 0;
            while (wide && x >= box.left && x + step + LANES <= right && is_zero(load(cell + step)))
                step += LANES;
            if (step > 0) {
                put_run(sink, at, step, coverage_of(winding, even_odd)[0]);
            } else {
                U32 sums = running_sum(load(cell));
                store(cell, all(0));
                U32 inside = first_lanes(right - x) & ~first_lanes(box.left - x);
                put(sink, at, coverage_of(winding + sums, even_odd) & inside);
                winding += last_lane(sums);
                step = LANES;
            }
            x += step;
            cell += step;
            at += step;
        }
        for (; x < end; x += LANES, cell += LANES)
            store(cell, all(0));
    }
}

SHAPE_KERNELS(edges)

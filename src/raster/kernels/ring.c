/* Discs and rings, whose coverage follows from a pixel's squared distance to the centre. */
#include "raster/kernels/sink.h"

/* From this size, blocks that no circle crosses are common enough to look for. */
enum { LARGE = 32 + 4 * LANES, BLOCK_HEIGHT = 16 };

/* What a circle covers of a pixel, out of the sink's strength, is column - row. */
typedef struct {
    F32 column;
    float rows[MAX_BAND_HEIGHT];
} Terms;

INLINE void find_row_terms(Terms *terms, float slope, Box box, const Figure *figure)
{
    for (int row = 0; row < box.bottom - box.top; row += LANES) {
        F32 down = to_float(lane_numbers() + (box.top + row - figure->bounds.top)) -
                   figure->geometry->ring.y;
        F32 term = down * down * slope;
        memcpy(terms->rows + row, &term, sizeof term);
    }
}

INLINE F32 within(const Sink *sink, const Terms *terms, int row)
{
    return clamp_float(terms->column - terms->rows[row], 0, sink->strength);
}

/* Each column's coverage rises to the row nearest the centre and then falls, so it is level if it
 * is the same in that row and in the first and last. */
INLINE bool is_level(const Sink *sink, const Terms *terms, int first, int nearest, int last)
{
    U32 most_covered = (U32)to_int(within(sink, terms, nearest));
    return is_zero((most_covered ^ (U32)to_int(within(sink, terms, first))) |
                   (most_covered ^ (U32)to_int(within(sink, terms, last))));
}

INLINE U16 share_at(const Sink *sink, const Terms circles[2], int row, bool hollow)
{
    I32 share = to_int(within(sink, &circles[0], row));
    if (hollow)
        share = most(share - to_int(within(sink, &circles[1], row)), all_int(0));
    return twice((U32)share);
}

INLINE void draw_ring(const Sink *sink, Box box, const Figure *figure)
{
    Ring ring = figure->geometry->ring;
    bool hollow = ring.inner_slope > 0;
    if (!sink->paints)
        span_box(&sink->coverage->spans, &box);
    Terms circles[2];
    find_row_terms(&circles[0], ring.outer_slope * sink->strength, box, figure);
    if (hollow)
        find_row_terms(&circles[1], ring.inner_slope * sink->strength, box, figure);
    int height = box.bottom - box.top;
    bool large = figure->bounds.right - figure->bounds.left >= LARGE;
    int middle = (int)floorf(ring.y + 0.5F) + figure->bounds.top - box.top;
    for (int x = box.left; x < box.right; x += LANES) {
        F32 across = to_float(lane_numbers() + (x - figure->bounds.left)) - ring.x;
        circles[0].column = (ring.outer_base - across * across * ring.outer_slope) * sink->strength;
        circles[1].column = (ring.inner_base - across * across * ring.inner_slope) * sink->strength;
        Part part = part_of(box.right - x);
        uint32_t *at = fr_plane_at(&sink->plane, x, box.top);
        for (int row = 0; row < height;) {
            int end = large ? fr_min(row + BLOCK_HEIGHT, height) : height;
            int nearest = fr_max(row, fr_min(middle, end - 1));
            if (large && is_level(sink, &circles[0], row, nearest, end - 1) &&
                (!hollow || is_level(sink, &circles[1], row, nearest, end - 1))) {
                put_column(sink, at, end - row, share_at(sink, circles, row, hollow), part);
                at += (end - row) * sink->plane.stride;
                row = end;
            }
            for (; row < end; row++, at += sink->plane.stride)
                put_part(sink, at, share_at(sink, circles, row, hollow), part);
        }
    }
}

SHAPE_KERNELS(ring)

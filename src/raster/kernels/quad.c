/* Parallelograms, whose coverage follows from a pixel's distance to their edges. */
#include "raster/kernels/sink.h"

/* Thinner than this, finding the interior costs more than it saves. */
enum { WIDE = 3 * LANES };

/* How a straight edge crosses a pixel: it first cuts a corner, then the middle, then a corner. */
typedef struct {
    float reach;  /* the distance from which the pixel is wholly on one side */
    float corner; /* the distance from which a corner is cut */
    float bend;
} Crossing;

INLINE Crossing crossing_of(Slab slab)
{
    float tilt = (float)fr_greater(fr_lesser(slab.across, fabsf(slab.down)), 1e-4);
    return (Crossing){0.5F + tilt / 2, 0.5F - tilt / 2, 0.5F / tilt};
}

/* The exact share of a pixel inside an edge, less a half. */
INLINE F32 share_inside(F32 distance, Crossing crossing)
{
    U32 sign = (U32)distance & 0x80000000U;
    F32 size = least_float((F32)((U32)distance ^ sign), all_float(crossing.reach));
    F32 past = most_float(size - crossing.corner, all_float(0));
    return (F32)((U32)(size - past * past * crossing.bend) ^ sign);
}

/* The pixels whose centres are more than `inset` times their reach inside the slabs from `first`.
 */
INLINE void span_quad(RowSpans *spans, float inset, int first, Box box, const Figure *figure)
{
    for (int row = 0; row < box.bottom - box.top; row += LANES) {
        F32 down = to_float(lane_numbers() + (box.top + row - figure->bounds.top));
        F32 from = all_float(-1), to = all_float(INT16_MAX);
        for (int i = first; i < 2; i++) {
            Slab slab = figure->geometry->quad.slabs[i];
            float edge = inset * (slab.across + fabsf(slab.down)) / 2, scale = 1 / slab.across;
            from = most_float((edge - slab.near - down * slab.down) * scale, from);
            to = least_float((slab.far - edge - down * slab.down) * scale, to);
        }
        int origin = figure->bounds.left;
        float low = (float)(box.left - origin), high = (float)(box.right - origin);
        store_spans(spans, row, to_int(clamp_float(from + 1, low, high)) + origin,
                    to_int(clamp_float(to + 1, low, high)) + origin);
    }
}

INLINE void draw_quad(const Sink *sink, Box box, const Figure *figure)
{
    Quad quad = figure->geometry->quad;
    if (!sink->paints && quad.hard) {
        sink->coverage->hard = true;
        span_quad(&sink->coverage->spans, 0, 0, box, figure);
        return;
    }
    Slab thin = quad.slabs[0], thick = quad.slabs[1];
    bool wide = thin.near + thin.far >= WIDE;
    RowSpans own, interior, *spans = sink->paints ? &own : &sink->coverage->spans;
    span_quad(spans, -1.01F, 0, box, figure);
    span_quad(&interior, 1.01F, wide ? 0 : 1, box, figure); /* for a line: clear of its ends */
    Crossing side = crossing_of(thin), end = crossing_of(thick);
    F32 columns = to_float(lane_numbers() - figure->bounds.left);
    F32 down = all_float((float)(box.top - figure->bounds.top));
    uint32_t *pixels = fr_plane_at(&sink->plane, box.left, box.top);
    F32 whole = (share_inside(all_float(2), end) + 0.5F) * sink->strength;
    for (int row = 0; row < box.bottom - box.top; row++, down += 1, pixels += sink->plane.stride)
        for (int x = spans->left[row], right = spans->right[row]; x < right; x += LANES) {
            uint32_t *at = pixels + (x - box.left);
            bool inside =
                x >= interior.left[row] && fr_min(x + LANES, right) <= interior.right[row];
            if (wide && inside && x + LANES <= right) {
                int count = (interior.right[row] - x) / LANES;
                put_run(sink, at, LANES, count, to_share(all_float(sink->strength)), sink->opaque);
                x += (count - 1) * LANES;
                continue;
            }
            F32 across = columns + to_float(all_int(x)), strength = whole;
            F32 aside = across * thin.across + down * thin.down;
            F32 sides =
                share_inside(thin.near + aside, side) + share_inside(thin.far - aside, side);
            if (!inside) {
                F32 along = across * thick.across + down * thick.down;
                strength =
                    (share_inside(least_float(thick.near + along, thick.far - along), end) + 0.5F) *
                    sink->strength;
            }
            /* The half keeps rounding errors from falling below zero or the strength. */
            put_part(sink, at, to_share(sides * strength + 0.5F), part_of(right - x));
        }
}

SHAPE_KERNELS(quad)

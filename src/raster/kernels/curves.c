/* Shapes whose coverage follows from a pixel's distance to them: rings and parallelograms. */
#include "raster/kernels/sink.h"

/* Narrower than this, finding a shape's plain interior costs more than it saves. */
enum { WIDE = 5 * LANES };

/* Columns that surely hold all, or that hold nothing but, the pixels between `from` and `to`. */
INLINE void span_between(RowSpans *spans, int row, F32 from, F32 to, float margin, Box box,
                         int origin)
{
    float low = (float)(box.left - origin), high = (float)(box.right - origin);
    store_spans(spans, row, to_int(clamp_float(from + (1 - margin), low, high)) + origin,
                to_int(clamp_float(to + (1 + margin), low, high)) + origin);
}

INLINE U32 to_coverage(F32 out_of_255, int remaining)
{
    return (U32)to_int(out_of_255 + 0.5F) & first_lanes(remaining);
}

typedef struct {
    RowSpans outer; /* all that is covered */
    RowSpans plain; /* one coverage throughout */
} Rows;

/* The whole vectors from `x` that are plain. */
INLINE int plain_run(const Rows *rows, int row, int x)
{
    return x >= rows->plain.left[row] ? fr_max(rows->plain.right[row] - x, 0) & -LANES : 0;
}

INLINE void span_circle(RowSpans *spans, float radius_squared, float margin, Box box,
                        const Figure *figure)
{
    const Ring *ring = &figure->geometry->ring;
    for (int row = 0; row < box.bottom - box.top; row += LANES) {
        F32 down = to_float(lane_numbers() + (box.top + row - figure->bounds.top)) - ring->y;
        F32 half = root(most_float(radius_squared - down * down, all_float(0)));
        span_between(spans, row, ring->x - half, ring->x + half, margin, box, figure->bounds.left);
    }
}

INLINE void draw_ring(const Sink *sink, Box box, const Figure *figure)
{
    Ring ring = figure->geometry->ring;
    bool wide = box.right - box.left >= WIDE, hollow = ring.inner_slope > 0;
    Rows rows;
    if (wide) {
        span_circle(&rows.outer, ring.outer_base / ring.outer_slope, 0.5F, box, figure);
        span_circle(&rows.plain,
                    hollow ? (ring.inner_base - 255) / ring.inner_slope
                           : (ring.outer_base - 255) / ring.outer_slope,
                    -0.5F, box, figure);
    } else {
        span_box(&rows.outer, &box);
    }
    if (!sink->paints)
        sink->coverage->spans = rows.outer;
    int origin = figure->bounds.left, top = figure->bounds.top;
    for (int y = box.top, row = 0; y < box.bottom; y++, row++) {
        float down = (float)(y - top) - ring.y;
        int x = rows.outer.left[row], right = rows.outer.right[row];
        for (uint32_t *at = fr_plane_at(&sink->plane, x, y); x < right;) {
            int step = wide ? plain_run(&rows, row, x) : 0;
            if (step > 0) {
                put_run(sink, at, step, hollow ? 0 : 255);
            } else {
                F32 across = to_float(lane_numbers() + (x - origin)) - ring.x;
                F32 squared = across * across + down * down;
                F32 covered = clamp_float(ring.outer_base - squared * ring.outer_slope, 0, 255);
                if (hollow)
                    covered = most_float(
                        covered - clamp_float(ring.inner_base - squared * ring.inner_slope, 0, 255),
                        all_float(0));
                put(sink, at, to_coverage(covered, right - x));
                step = LANES;
            }
            x += step;
            at += step;
        }
    }
}

SHAPE_KERNELS(ring)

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

/* The pixels whose centres are more than `inset` times their reach inside every edge. */
INLINE void span_quad(RowSpans *spans, float inset, float margin, Box box, const Figure *figure)
{
    for (int row = 0; row < box.bottom - box.top; row += LANES) {
        F32 down = to_float(lane_numbers() + (box.top + row - figure->bounds.top));
        F32 from = all_float(-1), to = all_float(INT16_MAX);
        for (int i = 0; i < 2; i++) {
            Slab slab = figure->geometry->quad.slabs[i];
            float edge = inset * (slab.across + fabsf(slab.down)) / 2, scale = 1 / slab.across;
            from = most_float((edge - slab.near - down * slab.down) * scale, from);
            to = least_float((slab.far - edge - down * slab.down) * scale, to);
        }
        span_between(spans, row, from, to, margin, box, figure->bounds.left);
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
    Rows rows;
    span_quad(&rows.outer, -1.01F, 0, box, figure);
    if (wide)
        span_quad(&rows.plain, 1.01F, 0, box, figure);
    if (!sink->paints)
        sink->coverage->spans = rows.outer;
    Crossing side = crossing_of(thin), end = crossing_of(thick);
    int origin = figure->bounds.left, top = figure->bounds.top;
    for (int y = box.top, row = 0; y < box.bottom; y++, row++) {
        float down = (float)(y - top);
        int x = rows.outer.left[row], right = rows.outer.right[row];
        for (uint32_t *at = fr_plane_at(&sink->plane, x, y); x < right;) {
            int step = wide ? plain_run(&rows, row, x) : 0;
            if (step > 0) {
                put_run(sink, at, step, 255);
            } else {
                F32 across = to_float(lane_numbers() + (x - origin));
                F32 aside = across * thin.across + down * thin.down;
                F32 along = across * thick.across + down * thick.down;
                F32 sides =
                    share_inside(thin.near + aside, side) + share_inside(thin.far - aside, side);
                F32 ends = share_inside(least_float(thick.near + along, thick.far - along), end);
                put(sink, at, to_coverage(sides * (ends * 255 + 127.5F), right - x));
                step = LANES;
            }
            x += step;
            at += step;
        }
    }
}

SHAPE_KERNELS(quad)

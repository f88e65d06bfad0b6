/* Upright rectangles and glyph masks. */
#include "raster/kernels/sink.h"

/* The subpixels of each pixel from `x` that lie between the soft box's sides. */
INLINE F32 widths(Box soft, int x)
{
    I32 left = (lane_numbers() + x) * SUBPIXELS;
    return to_float(most(
        least(left + SUBPIXELS, all_int(soft.right)) - most(left, all_int(soft.left)), all_int(0)));
}

INLINE void draw_soft_box(const Sink *sink, Box box, const Figure *figure)
{
    if (!sink->paints)
        span_box(&sink->coverage->spans, &box);
    Box soft = fr_box_meet(figure->geometry->soft_box,
                           (Box){box.left * SUBPIXELS, box.top * SUBPIXELS, box.right * SUBPIXELS,
                                 box.bottom * SUBPIXELS});
    int last = (box.right - box.left - 1) & -LANES;
    F32 first_widths = widths(soft, box.left), last_widths = widths(soft, box.left + last);
    Part tail = part_of(box.right - box.left - last);
    uint32_t *row = fr_plane_at(&sink->plane, box.left, box.top);
    /* At most three turns: the top row, the whole rows, the bottom row. */
    for (int y = box.top; y < box.bottom;) {
        int height = fr_min((y + 1) * SUBPIXELS, soft.bottom) - fr_max(y * SUBPIXELS, soft.top);
        int end = height == SUBPIXELS ? soft.bottom / SUBPIXELS : y + 1;
        float scale = (float)height * (sink->strength / SUBPIXELS / SUBPIXELS);
        U16 first_share = to_share(first_widths * scale),
            last_share = to_share(last_widths * scale);
        U16 middle = to_share(all_float(SUBPIXELS * scale));
        bool solid = sink->opaque && height == SUBPIXELS;
        for (; y < end; y++, row += sink->plane.stride) {
            if (last > 0)
                put(sink, row, first_share);
            put_run(sink, row + LANES, LANES, last / LANES - 1, middle, solid);
            put_part(sink, row + last, last_share, tail);
        }
    }
}

SHAPE_KERNELS(soft_box)

void KERNEL(trace_box)(Coverage *coverage, const Box *box, const Figure *figure)
{
    (void)figure;
    coverage->hard = true;
    span_box(&coverage->spans, box);
}

INLINE void put_mask(const Sink *sink, uint32_t *to, const uint8_t *from, ptrdiff_t width, int rows,
                     Part part)
{
    bool has_runs =
        sink->paints && LANES == 4 && width > 4 * LANES; /* of clear and solid vectors */
    for (; rows > 0; rows--, from += width, to += sink->plane.stride) {
        uint32_t four;
        memcpy(&four, from, sizeof four);
        if (has_runs && four == 0)
            continue;
        if (has_runs && sink->opaque && four == UINT32_MAX) {
            store_part(to, sink->pixel, part);
            continue;
        }
        U16 share = faded(sink, twice(widen(from)) * 257 >> 1);
        if (!sink->paints) /* as if over what other masks cover */
            share = share_of_share((U16)load(to) ^ WHOLE_SHARE, share ^ WHOLE_SHARE) ^ WHOLE_SHARE;
        put_part(sink, to, share, part);
    }
}

INLINE void draw_masks(const Sink *sink, Box box, const Figure *figure)
{
    if (!sink->paints) {
        span_box(&sink->coverage->spans, &box);
        KERNEL(fill)(&sink->plane, &box, 0);
    }
    Run run = figure->geometry->run;
    const PlacedMask *end = figure->masks + run.first + run.count;
    for (const PlacedMask *placed = end - run.count; placed < end; placed++) {
        const Mask *mask = placed->mask;
        ptrdiff_t width = mask->width;
        Box part = fr_box_meet(
            box, (Box){placed->x, placed->y, placed->x + mask->width, placed->y + mask->height});
        if (part.top >= part.bottom)
            continue;
        for (int x = part.left; x < part.right; x += LANES) {
            const uint8_t *from = mask->coverage + (part.top - placed->y) * width + (x - placed->x);
            uint32_t *to = fr_plane_at(&sink->plane, x, part.top);
            if (LANES == 16 && sink->paints && part.right - x <= LANES / 2)
                put_mask(sink, to, from, width, part.bottom - part.top,
                         half_part_of(part.right - x));
            else
                put_mask(sink, to, from, width, part.bottom - part.top, part_of(part.right - x));
        }
    }
}

SHAPE_KERNELS(masks)

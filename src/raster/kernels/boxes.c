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
    uint32_t *row = fr_plane_at(&sink->plane, box.left, box.top);
    /* At most three turns: the top row, the whole rows, the bottom row. */
    for (int y = box.top; y < box.bottom;) {
        int height = fr_min((y + 1) * SUBPIXELS, soft.bottom) - fr_max(y * SUBPIXELS, soft.top);
        int end = height == SUBPIXELS ? soft.bottom / SUBPIXELS : y + 1;
        float scale = (float)height * (255.0F / SUBPIXELS / SUBPIXELS);
        Ink first_ink = ink_of(sink, (U32)to_int(first_widths * scale + 0.5F));
        Ink last_ink = ink_of(sink, (U32)to_int(last_widths * scale + 0.5F));
        uint32_t middle = (uint32_t)(height * 255 + SUBPIXELS / 2) / SUBPIXELS;
        for (; y < end; y++, row += sink->plane.stride) {
            put_ink(sink, row, first_ink);
            if (last > LANES)
                put_run(sink, row + LANES, last - LANES, middle);
            if (last > 0)
                put_ink(sink, row + last, last_ink);
        }
    }
}

SHAPE_KERNELS(soft_box)

void KERNEL(paint_box)(const Plane *target, const Box *box, const Figure *figure, FColor color)
{
    (void)figure;
    static const Geometry everywhere = {.soft_box = {0, 0, INT32_MAX, INT32_MAX}};
    KERNEL(paint_soft_box)(target, box, &(Figure){.geometry = &everywhere}, color);
}

void KERNEL(trace_box)(Coverage *coverage, const Box *box, const Figure *figure)
{
    (void)figure;
    coverage->hard = true;
    span_box(&coverage->spans, box);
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
            U32 inside = first_lanes(part.right - x);
            for (int y = part.top; y < part.bottom; y++, from += width, to += sink->plane.stride) {
                U32 values = widen(from) & inside;
                put(sink, to, sink->paints ? values : add_bytes(values, load(to)));
            }
        }
    }
}

SHAPE_KERNELS(masks)

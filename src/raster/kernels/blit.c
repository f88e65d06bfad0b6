/* Boxes of pixels onto a target, by the commonest rules. */
#include "raster/kernels/set.h"

/* From this width, it pays to align the stores, and to look for clear and opaque vectors. */
enum { WIDE = 64 + 6 * LANES };

typedef enum { FILL, FILL_OVER, COPY, OVER, FADED_OVER, FADED_ADD } Rule;

INLINE U32 blended(Rule rule, U32 source, U32 target, Channels factor)
{
    if (rule == FILL || rule == COPY)
        return source;
    if (rule == FADED_OVER || rule == FADED_ADD)
        source = times(source, factor);
    return rule == FADED_ADD ? add_bytes(source, target) : over(source, target);
}

typedef struct {
    uint32_t *to;
    const uint32_t *from;
    ptrdiff_t to_stride, from_stride;
    int rows;
    U32 pixel;
    Channels factor;
} Rows;

INLINE U32 blended_part(Rule rule, const Rows *rows, ptrdiff_t x, Part part)
{
    U32 pixels = rule <= FILL_OVER ? rows->pixel : load_part(rows->from + x, part);
    return blended(rule, pixels, load_part(rows->to + x, part), rows->factor);
}

INLINE void blend_whole(Rule rule, const Rows *rows, ptrdiff_t x, bool wide)
{
    U32 pixels = rule <= FILL_OVER ? rows->pixel : load(rows->from + x);
    if (wide && rule == OVER && is_zero((U32)((I32)pixels >> 24) + 1))
        store(rows->to + x, pixels);
    else if (!wide || rule <= COPY || !is_zero(pixels))
        store(rows->to + x, blended(rule, pixels, load(rows->to + x), rows->factor));
}

/* Whole vectors from `first` to `last`, between two parts. Only a wide box has the first part. */
INLINE void blend_rows(Rule rule, Rows rows, ptrdiff_t first, ptrdiff_t last, Part tail, bool wide)
{
    Part head = part_of((int)first);
    for (; rows.rows > 0; rows.rows--, rows.to += rows.to_stride, rows.from += rows.from_stride) {
        if (wide && first > 0)
            store_part(rows.to, blended_part(rule, &rows, 0, head), head);
        U32 end = blended_part(rule, &rows, last, tail); /* read before the row is written */
        for (ptrdiff_t x = first; x < last; x += LANES)
            blend_whole(rule, &rows, x, wide);
        store_part(rows.to + last, end, tail);
        /* Tiles come from left to right, often onto memory that no clearing has cached. */
        if (rule == COPY && !wide)
            __builtin_prefetch(rows.to + last + 2 * PIXELS_PER_LINE, 1);
    }
}

/* For the fills, `color` is the pixel; otherwise it is the factor. */
INLINE void blend_box(Rule rule, const Plane *target, const Box *box, const Plane *source,
                      uint32_t color)
{
    Rows rows = {fr_plane_at(target, box->left, box->top),
                 fr_plane_at(source, box->left, box->top),
                 target->stride,
                 source->stride,
                 box->bottom - box->top,
                 all(color),
                 shares(all(color))};
    int width = box->right - box->left;
    if (LANES == 16 && width <= LANES) {
        blend_rows(rule, rows, 0, 0, part_of(width), false);
    } else if (LANES == 16 && width <= LANES + LANES / 2) {
        blend_rows(rule, rows, 0, LANES, half_part_of(width - LANES), false);
    } else if (LANES == 16 && width <= 2 * LANES) {
        blend_rows(rule, rows, 0, LANES, part_of(width - LANES), false);
    } else if (width < WIDE) {
        int last = (width - 1) & -LANES;
        blend_rows(rule, rows, 0, last, part_of(width - last), false);
    } else {
        int first = (int)(-(uintptr_t)rows.to / sizeof *rows.to % LANES);
        int last = first + ((width - first - 1) & -LANES);
        blend_rows(rule, rows, first, last, part_of(width - last), true);
    }
}

void KERNEL(fill)(const Plane *target, const Box *box, uint32_t pixel)
{
    blend_box(FILL, target, box, target, pixel);
}

void KERNEL(paint_box)(const Plane *target, const Box *box, const Figure *figure, FColor color)
{
    (void)figure;
    blend_box(FILL_OVER, target, box, target, fr_premultiply(color));
}

void KERNEL(copy)(const Plane *target, const Box *box, const Plane *source, uint32_t factor)
{
    blend_box(COPY, target, box, source, factor);
}

void KERNEL(over)(const Plane *target, const Box *box, const Plane *source, uint32_t factor)
{
    blend_box(OVER, target, box, source, factor);
}

void KERNEL(faded_over)(const Plane *target, const Box *box, const Plane *source, uint32_t factor)
{
    blend_box(FADED_OVER, target, box, source, factor);
}

void KERNEL(faded_add)(const Plane *target, const Box *box, const Plane *source, uint32_t factor)
{
    blend_box(FADED_ADD, target, box, source, factor);
}

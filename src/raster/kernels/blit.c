/* Boxes of pixels onto a target, by the commonest rules. */
#include "raster/kernels/set.h"

/* From this width, runs of clear or opaque pixels are long enough to repay a test for them. */
enum { WIDE = 96 };

typedef enum { FILL, COPY, OVER, WIDE_OVER, FADED_OVER, FADED_ADD } Rule;

INLINE void blend_vector(Rule rule, uint32_t *to, U32 source, U32 inside, Channels factor)
{
    if (rule == FILL || rule == COPY) {
        store(to, choose(inside, source, load(to)));
        return;
    }
    source &= inside;
    if (rule == WIDE_OVER && is_zero(source))
        return;
    if (rule == WIDE_OVER && is_zero(~source >> 24)) {
        store(to, source);
        return;
    }
    if (rule == FADED_OVER || rule == FADED_ADD)
        source = times(source, factor);
    store(to, rule == FADED_ADD ? add_bytes(source, load(to)) : over(source, load(to)));
}

/* For FILL, `color` is the pixel; otherwise it is the factor. */
INLINE void blend_box(Rule rule, const Plane *target, const Box *box, const Plane *source,
                      uint32_t color)
{
    uint32_t *to = fr_plane_at(target, box->left, box->top);
    const uint32_t *from = fr_plane_at(source, box->left, box->top);
    ptrdiff_t to_stride = target->stride, from_stride = source->stride;
    int width = box->right - box->left;
    ptrdiff_t last = (width - 1) & -LANES;
    U32 tail = first_lanes(width - (int)last);
    Channels factor = split(all(color));
    for (int rows = box->bottom - box->top; rows > 0; rows--) {
        for (ptrdiff_t x = 0; x < last; x += LANES)
            blend_vector(rule, to + x, rule == FILL ? all(color) : load(from + x), ~all(0), factor);
        blend_vector(rule, to + last, rule == FILL ? all(color) : load(from + last), tail, factor);
        to += to_stride;
        from += from_stride;
    }
}

void KERNEL(fill)(const Plane *target, const Box *box, uint32_t pixel)
{
    blend_box(FILL, target, box, target, pixel);
}

void KERNEL(copy)(const Plane *target, const Box *box, const Plane *source, uint32_t factor)
{
    blend_box(COPY, target, box, source, factor);
}

void KERNEL(over)(const Plane *target, const Box *box, const Plane *source, uint32_t factor)
{
    if (box->right - box->left >= WIDE)
        blend_box(WIDE_OVER, target, box, source, factor);
    else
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

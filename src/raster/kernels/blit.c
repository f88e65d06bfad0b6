/* Boxes of pixels onto a target, by the commonest rules. */
#include "raster/kernels/set.h"

/* From this width, runs of clear or opaque pixels are long enough to repay a test for them. */
enum { WIDE = 96 };

typedef enum { FILL, COPY, OVER, WIDE_OVER, FADED_OVER, FADED_ADD } Rule;

INLINE U32 blended(Rule rule, U32 source, U32 target, Channels factor)
{
    if (rule == FILL || rule == COPY)
        return source;
    if (rule == FADED_OVER || rule == FADED_ADD)
        source = times(source, factor);
    return rule == FADED_ADD ? add_bytes(source, target) : over(source, target);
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
    Part tail = part_of(width - (int)last);
    Channels factor = shares(all(color));
    for (int rows = box->bottom - box->top; rows > 0; rows--) {
        for (ptrdiff_t x = 0; x < last; x += LANES) {
            U32 pixels = rule == FILL ? all(color) : load(from + x);
            if (rule == WIDE_OVER && is_zero(pixels))
                continue;
            if (rule == WIDE_OVER && is_zero((U32)((I32)pixels >> 24) + 1))
                store(to + x, pixels);
            else
                store(to + x, blended(rule, pixels, load(to + x), factor));
        }
        U32 pixels = rule == FILL ? all(color) : load_part(from + last, tail);
        store_part(to + last, blended(rule, pixels, load_part(to + last, tail), factor), tail);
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

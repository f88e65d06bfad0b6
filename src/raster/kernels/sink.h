/* Where a shape's coverage goes: straight onto the target as a flat colour, or into a Coverage for
 * any other source. Each shape is written once, and compiled for both. */
#ifndef RASTER_KERNELS_SINK_H
#define RASTER_KERNELS_SINK_H

#include "raster/kernels/set.h"

typedef struct {
    bool paints; /* a constant */
    Plane plane;
    Coverage *coverage;
    U32 pixel;      /* the colour, made opaque */
    float strength; /* the share of a pixel that is fully covered */
    bool opaque;    /* which is all of it */
} Sink;

INLINE Sink paint_sink(const Plane *target, FColor color)
{
    return (Sink){true,
                  *target,
                  NULL,
                  all(color | FROST_BLACK),
                  (float)((color >> 24) * 257 >> 1),
                  color >= FROST_BLACK};
}

INLINE Sink trace_sink(Coverage *coverage)
{
    coverage->hard = false;
    return (Sink){false, coverage->values, coverage, (U32)twice(all(WHOLE_SHARE)), WHOLE_SHARE,
                  true};
}

/* From a number that is already out of the sink's strength. */
INLINE U16 to_share(F32 value)
{
    return twice((U32)to_int(value));
}

/* From a share of the pixel. */
INLINE U16 faded(const Sink *sink, U16 share)
{
    return sink->opaque ? share : share_of_share(share, to_share(all_float(sink->strength)));
}

INLINE U32 covered(const Sink *sink, U32 old, U16 share)
{
    return sink->paints ? join(mix(split(old), split(sink->pixel), share)) : (U32)share;
}

INLINE void put(const Sink *sink, uint32_t *at, U16 share)
{
    store(at, covered(sink, load(at), share));
}

INLINE void put_part(const Sink *sink, uint32_t *at, U16 share, Part part)
{
#ifndef KERNELS_AVX512
    if (sink->paints) { /* no share is cheaper than choosing afterwards */
        put(sink, at, share & (U16)part);
        return;
    }
#endif
    store_part(at, covered(sink, load_part(at, part), share), part);
}

/* `count` vectors, `step` pixels apart. `solid` says that the share is whole. */
INLINE void put_run(const Sink *sink, uint32_t *at, ptrdiff_t step, int count, U16 share,
                    bool solid)
{
    if (solid && sink->paints)
        for (; count > 0; count--, at += step)
            store(at, sink->pixel);
    else
        for (; count > 0; count--, at += step)
            put(sink, at, share);
}

/* One share down `count` rows. */
INLINE void put_column(const Sink *sink, uint32_t *at, int count, U16 share, Part part)
{
    if (sink->paints && is_zero((U32)share))
        return;
    if (sink->paints && is_zero((U32)(share ^ WHOLE_SHARE)))
        for (; count > 0; count--, at += sink->plane.stride)
            store_part(at, sink->pixel, part);
    else
        for (; count > 0; count--, at += sink->plane.stride)
            put_part(sink, at, share, part);
}

INLINE void store_spans(RowSpans *spans, int row, I32 left, I32 right)
{
    store((uint32_t *)spans->left + row, (U32)left);
    store((uint32_t *)spans->right + row, (U32)right);
}

INLINE void span_box(RowSpans *spans, const Box *box)
{
    for (int row = 0; row < box->bottom - box->top; row += LANES)
        store_spans(spans, row, all_int(box->left), all_int(box->right));
}

/* Defines both kernels of a shape from `draw_NAME(sink, box, figure)`. */
#define SHAPE_KERNELS(name)                                                              \
    void KERNEL(paint_##name)(const Plane *target, const Box *box, const Figure *figure, \
                              FColor color)                                              \
    {                                                                                    \
        Sink sink = paint_sink(target, color);                                           \
        draw_##name(&sink, *box, figure);                                                \
    }                                                                                    \
    void KERNEL(trace_##name)(Coverage * coverage, const Box *box, const Figure *figure) \
    {                                                                                    \
        Sink sink = trace_sink(coverage);                                                \
        draw_##name(&sink, *box, figure);                                                \
    }

#endif

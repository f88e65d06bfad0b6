/* Where a shape's coverage goes: straight onto the target as a flat colour, or into a Coverage for
 * any other source. Each shape is written once, and compiled for both. */
#ifndef RASTER_KERNELS_SINK_H
#define RASTER_KERNELS_SINK_H

#include "raster/kernels/set.h"

typedef struct {
    bool paints; /* a constant */
    Plane plane;
    Coverage *coverage;
    Channels color; /* made opaque */
    U16 alpha;
    bool opaque;
} Sink;

INLINE Sink paint_sink(const Plane *target, FColor color)
{
    return (Sink){true,
                  *target,
                  NULL,
                  split(all(color | FROST_BLACK)),
                  twice(all(color >> 24)),
                  color >= FROST_BLACK};
}

INLINE Sink trace_sink(Coverage *coverage)
{
    coverage->hard = false;
    return (Sink){.plane = coverage->values, .coverage = coverage};
}

/* A vector of coverage, ready to be put in many places. */
typedef struct {
    U32 values;
    Pull pull;
} Ink;

INLINE Ink ink_of(const Sink *sink, U32 values)
{
    U16 share = twice(values);
    return (Ink){values,
                 pull_towards(sink->color, sink->opaque ? share : times16(share, sink->alpha))};
}

INLINE void put_ink(const Sink *sink, uint32_t *at, Ink ink)
{
    store(at, sink->paints ? pulled(load(at), ink.pull) : ink.values);
}

/* Lanes outside the box must be zero. */
INLINE void put(const Sink *sink, uint32_t *at, U32 values)
{
    put_ink(sink, at, ink_of(sink, values));
}

/* One coverage for `count` pixels, which make whole vectors. */
INLINE void put_run(const Sink *sink, uint32_t *at, int count, uint32_t value)
{
    if (sink->paints && value == 0)
        return;
    if (sink->paints && value == 255 && sink->opaque) {
        for (int x = 0; x < count; x += LANES)
            store(at + x, join(sink->color));
        return;
    }
    Ink ink = ink_of(sink, all(value));
    for (int x = 0; x < count; x += LANES)
        put_ink(sink, at + x, ink);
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

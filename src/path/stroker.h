/* Stroking has three steps, all in the path's own coordinates, where the pen is round: spans.c cuts
 * a figure into spans, dash.c cuts those into dashes, and pen.c draws around a run of spans. */
#ifndef PATH_STROKER_H
#define PATH_STROKER_H

#include "path/tracer.h"

/* A piece of the centre line so short or so straight that the pen sweeps a quadrilateral. */
struct Span {
    FVec2 from, to;
    FVec2 start, end; /* unit directions of travel */
    double length;
    double room; /* how far from either end an inner join may cut in */
    bool curved; /* the directions may differ */
    bool corner; /* the stroke's join comes before it, and not a round one */
    bool hidden; /* too far out of view to show, and so of any shape */
};

typedef struct {
    Tracer tracer; /* its view is widened by the pen's reach */
    Extent seen;   /* the view itself */
    const FStroke *style;
    double radius;
    double scale;     /* the most device pixels to a unit of the path */
    double tolerance; /* in device pixels */
    double fineness;  /* the tolerance as a share of the radius */
    Span spare;
} Stroker;

/* Where a walk along the dashes stands. */
typedef struct {
    int index;        /* even on a dash, odd in a gap */
    double remaining; /* of that dash or gap */
} DashPhase;

typedef struct {
    double lengths[2 * FROST_MAX_DASHES], period;
    int count;
    DashPhase start;
} DashPattern;

bool fr_spans_grow(Stroker *stroker, Spans *spans);

/* Room for one more span, or a spare place after a failure. Filling it in place is far quicker
 * than copying a span that was only just written. */
static inline Span *fr_spans_next(Stroker *stroker, Spans *spans)
{
    return spans->count < spans->capacity || fr_spans_grow(stroker, spans)
               ? &spans->items[spans->count++]
               : &stroker->spare;
}

/* Both add to the outline's `figure`; nothing when the segment is one point. */
void fr_spans_add_line(Stroker *stroker, FVec2 from, FVec2 to);
void fr_spans_add_curve(Stroker *stroker, const Curve *curve);

/* False when the stroke is solid, or looks it. */
bool fr_dash_prepare(const Stroker *stroker, DashPattern *pattern);
/* Draws the dashes of the outline's `figure`. */
void fr_dash_figure(Stroker *stroker, const DashPattern *pattern, bool closed);

/* `count` is at least 1. */
void fr_pen_draw(Stroker *stroker, const Span *spans, size_t count, bool closed);

#endif

/* Collects the points of an outline, and the first failure on the way. */
#ifndef PATH_TRACER_H
#define PATH_TRACER_H

#include "path/outline.h"
#include "path/path.h"

/* How far an outline may stray from the true shape, in device pixels. */
#define OUTLINE_TOLERANCE 0.05

/* A curve that needs more steps is halved first, so that its unseen parts can be left out. */
enum { MAX_CURVE_STEPS = 48 };

typedef struct {
    Outline *outline;
    const FTransform *transform;
    Extent view;
    FErrorCode failure;
    bool not_finite;
} Tracer;

/* Empties the outline. False when there is nothing to trace. */
bool fr_tracer_begin(Tracer *tracer, Outline *outline, const FPath *path,
                     const FTransform *transform, FRect view);
/* Reports the failure, if any, and leaves only a whole and finite outline. */
bool fr_tracer_finish(Tracer *tracer, FError *error);
/* Makes room for `count` more points, or notes the failure. */
bool fr_tracer_grow(Tracer *tracer, size_t count);
void fr_tracer_end_polygon(Tracer *tracer);

static inline bool fr_tracer_reserve(Tracer *tracer, size_t count)
{
    const Outline *outline = tracer->outline;
    return outline->points.count + count <= outline->points.capacity ||
           fr_tracer_grow(tracer, count);
}

/* In device pixels. */
static inline void fr_tracer_add(Tracer *tracer, FVec2 point)
{
    if (fr_tracer_reserve(tracer, 1))
        tracer->outline->points.items[tracer->outline->points.count++] = point;
}

#endif

#include "path/tracer.h"

#include "base/error.h"

void fr_outline_free(Outline *outline)
{
    FR_ARRAY_FREE(&outline->points);
    FR_ARRAY_FREE(&outline->ends);
    FR_ARRAY_FREE(&outline->figure);
    FR_ARRAY_FREE(&outline->dash);
}

bool fr_tracer_begin(Tracer *tracer, Outline *outline, const FPath *path,
                     const FTransform *transform, FRect view)
{
    const FTransform *m = transform;
    *tracer = (Tracer){outline, transform, fr_extent_of(view),
                       path->out_of_memory ? FROST_ERROR_MEMORY : FROST_OK};
    outline->points.count = outline->ends.count = 0;
    return !tracer->failure && !fr_rect_is_empty(view) &&
           fr_points_are_finite((FVec2[]){{m->xx, m->yx}, {m->xy, m->yy}, {m->tx, m->ty}}, 3) &&
           fr_points_are_finite(path->points.items, path->points.count);
}

bool fr_tracer_finish(Tracer *tracer, FError *error)
{
    Outline *outline = tracer->outline;
    if (tracer->failure || tracer->not_finite ||
        !fr_points_are_finite(outline->points.items, outline->points.count))
        outline->points.count = outline->ends.count = 0;
    if (tracer->failure == FROST_ERROR_LIMIT)
        return frost_error_set(error, FROST_ERROR_LIMIT,
                               "a shape's outline needs more than %d points",
                               FROST_MAX_OUTLINE_POINTS);
    return !tracer->failure || fr_error_memory(error);
}

bool fr_tracer_grow(Tracer *tracer, size_t count)
{
    size_t wanted = tracer->outline->points.count + count;
    if (!tracer->failure && wanted > FROST_MAX_OUTLINE_POINTS)
        tracer->failure = FROST_ERROR_LIMIT;
    if (!tracer->failure && !FR_ARRAY_RESERVE(&tracer->outline->points, wanted))
        tracer->failure = FROST_ERROR_MEMORY;
    /* So that the quick check for room is also the check of the limit. */
    if (tracer->outline->points.capacity > FROST_MAX_OUTLINE_POINTS)
        tracer->outline->points.capacity = FROST_MAX_OUTLINE_POINTS;
    return !tracer->failure;
}

void fr_tracer_end_polygon(Tracer *tracer)
{
    Outline *outline = tracer->outline;
    size_t start = outline->ends.count ? outline->ends.items[outline->ends.count - 1] : 0;
    if (outline->points.count - start < 3)
        outline->points.count = start;
    else if (!tracer->failure && !FR_ARRAY_PUSH(&outline->ends, outline->points.count))
        tracer->failure = FROST_ERROR_MEMORY;
}

/* Turns a path into the polygons, in device pixels, that the rasteriser fills. */
#ifndef PATH_OUTLINE_H
#define PATH_OUTLINE_H

#include "base/array.h"

#include <frost/path.h>

typedef struct Span Span;
typedef struct {
    Span *items;
    size_t count, capacity;
} Spans;

/* Closed polygons. All zero is empty; reusing one keeps its memory. */
typedef struct {
    FR_ARRAY(FVec2) points;
    FR_ARRAY(size_t) ends; /* for each polygon, one past its last point */
    Spans figure, dash;    /* the stroker's working memory */
} Outline;

void fr_outline_free(Outline *outline);

/* Both replace what `outline` held. The result is exact only inside `view`, so that huge shapes
 * take bounded time. Its points are finite, but may lie far outside. A path with a point that is
 * not finite gives an empty outline. They fail when out of memory, now or while the path was built,
 * and past a limit. */
bool fr_outline_fill(Outline *outline, const FPath *path, const FTransform *transform, FRect view,
                     FError *error);
/* To be filled by the non-zero rule. */
bool fr_outline_stroke(Outline *outline, const FPath *path, const FStroke *stroke,
                       const FTransform *transform, FRect view, FError *error);

#endif

/* What a path holds, and the walk over its segments. */
#ifndef PATH_PATH_H
#define PATH_PATH_H

#include "base/array.h"
#include "path/curve.h"

#include <frost/path.h>

/* The end of a segment that has some length. */
typedef struct {
    double distance;    /* from the path's start */
    size_t kind, point; /* where the segment is */
} Milestone;

/* Every figure starts with a move, so a segment's start is the point before its own. A close
 * repeats the point of that move. */
struct FPath {
    FR_ARRAY(uint8_t) kinds; /* FSegmentKind */
    FR_ARRAY(FVec2) points;
    size_t figure_start; /* in `points` */
    FR_ARRAY(Milestone) milestones;
    size_t measured; /* the number of segments when those were worked out */
    FWinding winding;
    bool out_of_memory;
};

static inline const FPath *fr_path_or_empty(const FPath *path)
{
    static const FPath empty;
    return path ? path : &empty;
}

static inline int fr_segment_points(FSegmentKind kind)
{
    return kind == FROST_SEGMENT_CUBIC ? 3 : kind == FROST_SEGMENT_QUAD ? 2 : 1;
}

/* Starts as {path}. */
typedef struct {
    const FPath *path;
    size_t next_kind, next_point;
    FSegmentKind kind;
    const FVec2 *points; /* the segment's own; points[-1] is its start, unless it is a move */
} PathWalk;

static inline bool fr_walk_next(PathWalk *walk)
{
    if (walk->next_kind >= walk->path->kinds.count)
        return false;
    walk->kind = walk->path->kinds.items[walk->next_kind++];
    walk->points = walk->path->points.items + walk->next_point;
    walk->next_point += fr_segment_points(walk->kind);
    return true;
}

static inline bool fr_walk_is_curve(const PathWalk *walk)
{
    return walk->kind == FROST_SEGMENT_QUAD || walk->kind == FROST_SEGMENT_CUBIC;
}

static inline Curve fr_walk_curve(const PathWalk *walk)
{
    const FVec2 *p = walk->points;
    return walk->kind == FROST_SEGMENT_QUAD ? fr_curve_of_quad(p[-1], p[0], p[1])
                                            : (Curve){{p[-1], p[0], p[1], p[2]}};
}

bool fr_points_are_finite(const FVec2 *points, size_t count);

#endif

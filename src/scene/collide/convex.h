/* Convex shapes. Two of them meet where the one's origin lies in their Minkowski difference, so
 * every test comes down to a point or a ray against one rounded polygon. */
#ifndef SCENE_COLLIDE_CONVEX_H
#define SCENE_COLLIDE_CONVEX_H

#include "base/geometry.h"

#include <frost/collision.h>

enum { CONVEX_MAX_POINTS = 2 * FROST_HIT_MAX_POINTS };

typedef struct {
    FVec2 low, high;
} Bounds;

/* All within `radius` of a polygon about `origin`. With no points, that is an upright box. */
typedef struct {
    FVec2 origin, half;
    double radius;
    int count;
    FVec2 points[CONVEX_MAX_POINTS]; /* clockwise */
} Convex;

/* How `a` lies to `b`. The normal points out of `b`. */
typedef struct {
    FVec2 normal;
    double depth; /* negative when they are apart */
} Overlap;

typedef struct {
    FVec2 normal;
    double fraction; /* of the motion, at which they touch */
    double rank;     /* the one at which they are `slop` deep, which says what is hit first */
} Impact;

static inline FVec2 fr_plus(FVec2 a, FVec2 b)
{
    return (FVec2){a.x + b.x, a.y + b.y};
}

static inline FVec2 fr_minus(FVec2 a, FVec2 b)
{
    return (FVec2){a.x - b.x, a.y - b.y};
}

static inline FVec2 fr_times(FVec2 a, double factor)
{
    return (FVec2){a.x * factor, a.y * factor};
}

static inline double fr_dot(FVec2 a, FVec2 b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double fr_cross(FVec2 a, FVec2 b)
{
    return a.x * b.y - a.y * b.x;
}

/* Transforms a difference of points. */
static inline FVec2 fr_turned(const FTransform *m, FVec2 v)
{
    return (FVec2){m->xx * v.x + m->xy * v.y, m->yx * v.x + m->yy * v.y};
}

/* All that the bounds cover on their way. */
static inline Bounds fr_bounds_swept(Bounds bounds, FVec2 motion)
{
    return (Bounds){
        fr_plus(bounds.low, (FVec2){fr_lesser(motion.x, 0), fr_lesser(motion.y, 0)}),
        fr_plus(bounds.high, (FVec2){fr_greater(motion.x, 0), fr_greater(motion.y, 0)})};
}

/* Touching counts. */
static inline bool fr_bounds_meet(const Bounds *a, const Bounds *b)
{
    return (a->low.x <= b->high.x) & (b->low.x <= a->high.x) & (a->low.y <= b->high.y) &
           (b->low.y <= a->high.y);
}

/* convex.c */

/* Of length 1; `otherwise` for a vector of none. */
FVec2 fr_unit(FVec2 v, FVec2 otherwise);
/* Leaves the corners of the hull of at most CONVEX_MAX_POINTS points, and returns their count. */
int fr_hull(FVec2 *points, int count);
bool fr_shape_is_valid(const FHitShape *shape);
/* `is_hull` says that a polygon's points have been through fr_hull. */
void fr_convex_place(Convex *convex, const FHitShape *shape, const FTransform *m, bool is_hull);
Bounds fr_convex_bounds(const Convex *convex);

/* meet.c */

Overlap fr_point_overlap(FVec2 point, const FVec2 *hull, int count);
Overlap fr_overlap(const Convex *a, const Convex *b);
/* Whether `a`, from outside, gets `slop` deep into `b` in the course of `motion`. What only grazes
 * is no hit, and so the seams between neighbours stop nothing. */
bool fr_impact(const Convex *a, const Convex *b, FVec2 motion, double slop, Impact *impact);
/* The middle of where they meet, on the side of `b`, once `a` has moved by `shift`. */
FVec2 fr_meeting_point(const Convex *a, FVec2 shift, const Convex *b, FVec2 normal);

#endif

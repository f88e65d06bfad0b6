/* Convex shapes. Two of them meet where the one's origin lies in their Minkowski difference, so
 * every test comes down to a point or a ray against one rounded polygon. */
#ifndef SCENE_COLLIDE_CONVEX_H
#define SCENE_COLLIDE_CONVEX_H

#include "base/extent.h"

#include <frost/collision.h>

enum { CONVEX_MAX_POINTS = 2 * FROST_HIT_MAX_POINTS };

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
    double depth; /* when they are apart, minus the gap along the normal */
} Overlap;

typedef struct {
    FVec2 normal;
    double fraction; /* of the motion, at which they touch */
    double rank;     /* the one at which they are `slop` deep, which says what is hit first */
} Impact;

/* All that it covers on its way. */
static inline Extent fr_extent_sweep(Extent extent, FVec2 motion)
{
    return fr_extent_union(extent, fr_extent_move(extent, motion));
}

/* convex.c */

/* Leaves the corners of the hull of at most CONVEX_MAX_POINTS points, and returns their count. */
int fr_hull(FVec2 *points, int count);
bool fr_shape_is_valid(const FHitShape *shape);
/* `is_hull` says that a polygon's points have been through fr_hull. */
void fr_convex_place(Convex *convex, const FHitShape *shape, const FTransform *m, bool is_hull);
Extent fr_convex_bounds(const Convex *convex);

/* meet.c */

Overlap fr_point_overlap(FVec2 point, const FVec2 *hull, int count);
Overlap fr_overlap(const Convex *a, const Convex *b);
/* Whether `a`, from outside, gets `slop` deep into `b` in the course of `motion`. What only grazes
 * is no hit, and so the seams between neighbours stop nothing. */
bool fr_impact(const Convex *a, const Convex *b, FVec2 motion, double slop, Impact *impact);
/* The middle of where they meet, on the side of `b`, once `a` has moved by `shift`. */
FVec2 fr_meeting_point(const Convex *a, FVec2 shift, const Convex *b, FVec2 normal);

#endif

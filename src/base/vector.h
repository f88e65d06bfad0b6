/* Arithmetic on points and directions. */
#ifndef BASE_VECTOR_H
#define BASE_VECTOR_H

#include "base/geometry.h"

static inline FVec2 vec_add(FVec2 a, FVec2 b)
{
    return (FVec2){a.x + b.x, a.y + b.y};
}

static inline FVec2 vec_sub(FVec2 a, FVec2 b)
{
    return (FVec2){a.x - b.x, a.y - b.y};
}

static inline FVec2 vec_scale(FVec2 a, double factor)
{
    return (FVec2){a.x * factor, a.y * factor};
}

/* `distance` times `direction` away from `origin`. */
static inline FVec2 vec_step(FVec2 origin, FVec2 direction, double distance)
{
    return vec_add(origin, vec_scale(direction, distance));
}

static inline FVec2 vec_mix(FVec2 a, FVec2 b, double share)
{
    return vec_step(a, vec_sub(b, a), share);
}

/* Cannot overflow. */
static inline FVec2 vec_middle(FVec2 a, FVec2 b)
{
    return vec_add(vec_scale(a, 0.5), vec_scale(b, 0.5));
}

/* A quarter turn anticlockwise on the screen. */
static inline FVec2 vec_left(FVec2 a)
{
    return (FVec2){a.y, -a.x};
}

static inline double vec_dot(FVec2 a, FVec2 b)
{
    return a.x * b.x + a.y * b.y;
}

/* Positive when `b` points clockwise of `a` on the screen. */
static inline double vec_cross(FVec2 a, FVec2 b)
{
    return a.x * b.y - a.y * b.x;
}

static inline bool vec_equal(FVec2 a, FVec2 b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool vec_is_finite(FVec2 a)
{
    return isfinite(a.x) && isfinite(a.y);
}

/* hypot is slow, and only needed where the square leaves the range of doubles. */
static inline double vec_length(FVec2 a)
{
    double square = vec_dot(a, a);
    return square > 1e-290 && square < 1e290 ? sqrt(square) : hypot(a.x, a.y);
}

/* `fallback` when `a` has no direction. */
static inline FVec2 vec_unit(FVec2 a, FVec2 fallback)
{
    double length = vec_length(a);
    return length > 0 ? (FVec2){a.x / length, a.y / length} : fallback;
}

/* Leaves out the translation. */
static inline FVec2 vec_map(const FTransform *m, FVec2 a)
{
    return (FVec2){m->xx * a.x + m->xy * a.y, m->yx * a.x + m->yy * a.y};
}

#endif

/* Cubic Bézier curves. Quadratic ones are raised to these. */
#ifndef PATH_CURVE_H
#define PATH_CURVE_H

#include "base/extent.h"

/* Enough halvings to bring the largest double down to a pixel. */
enum { CURVE_MAX_HALVINGS = 1100 };

typedef struct {
    FVec2 p[4];
} Curve;

/* The way from a curve's start to its point at t: ((a t + b) t + c) t. */
typedef struct {
    FVec2 a, b, c;
} Polynomial;

static inline Curve fr_curve_of_quad(FVec2 from, FVec2 control, FVec2 to)
{
    return (Curve){{from, vec_mix(from, control, 2.0 / 3), vec_mix(to, control, 2.0 / 3), to}};
}

static inline Curve fr_curve_transformed(const Curve *curve, const FTransform *m)
{
    const FVec2 *p = curve->p;
    return (Curve){{fr_apply(m, p[0]), fr_apply(m, p[1]), fr_apply(m, p[2]), fr_apply(m, p[3])}};
}

static inline bool fr_curve_is_finite(const Curve *curve)
{
    const FVec2 *p = curve->p;
    return vec_is_finite(p[0]) && vec_is_finite(p[1]) && vec_is_finite(p[2]) && vec_is_finite(p[3]);
}

/* Of the control points, and so around the curve. */
static inline Extent fr_curve_hull(const Curve *curve)
{
    const FVec2 *p = curve->p;
    return fr_extent_with(fr_extent_with(fr_extent_with(fr_extent_at(p[0]), p[1]), p[2]), p[3]);
}

/* The greatest second derivative. A chord over 1/n of the curve strays by this over 8 n². */
static inline double fr_curve_bend(const Curve *curve)
{
    const FVec2 *p = curve->p;
    FVec2 first = vec_sub(vec_middle(p[0], p[2]), p[1]);
    FVec2 second = vec_sub(vec_middle(p[1], p[3]), p[2]);
    return 12 * fr_greater(vec_length(first), vec_length(second));
}

static inline Polynomial fr_curve_polynomial(const Curve *curve)
{
    const FVec2 *p = curve->p;
    FVec2 c = vec_scale(vec_sub(p[1], p[0]), 3), middle = vec_scale(vec_sub(p[2], p[1]), 3);
    return (Polynomial){vec_sub(vec_sub(p[3], p[0]), middle), vec_sub(middle, c), c};
}

static inline FVec2 fr_polynomial_at(const Polynomial *f, double t)
{
    return vec_scale(vec_step(f->c, vec_step(f->b, f->a, t), t), t);
}

static inline FVec2 fr_polynomial_velocity(const Polynomial *f, double t)
{
    return vec_step(f->c, vec_step(f->b, f->a, 1.5 * t), 2 * t);
}

void fr_curve_halve(const Curve *curve, Curve halves[2]);
/* Unit directions of travel; zero for a curve that is one point. */
FVec2 fr_curve_start_direction(const Curve *curve);
FVec2 fr_curve_end_direction(const Curve *curve);
/* The length between two values of t, to about nine digits. */
double fr_polynomial_length(const Polynomial *f, double from, double to);

#endif

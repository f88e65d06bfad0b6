/* Inline arithmetic for inner loops. */
#ifndef BASE_GEOMETRY_H
#define BASE_GEOMETRY_H

#include <frost/geometry.h>

#include <math.h>

static inline int fr_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int fr_max(int a, int b)
{
    return a > b ? a : b;
}

/* Unlike fmin and fmax, these are one instruction. With a NaN they give `b`. */
static inline double fr_lesser(double a, double b)
{
    return a < b ? a : b;
}

static inline double fr_greater(double a, double b)
{
    return a > b ? a : b;
}

/* NaN gives `low`. */
static inline double fr_clamp(double value, double low, double high)
{
    return fr_lesser(fr_greater(value, low), high);
}

static inline FVec2 fr_apply(const FTransform *m, FVec2 point)
{
    return (FVec2){m->xx * point.x + m->xy * point.y + m->tx,
                   m->yx * point.x + m->yy * point.y + m->ty};
}

static inline FTransform fr_multiply(const FTransform *outer, const FTransform *inner)
{
    FVec2 origin = fr_apply(outer, (FVec2){inner->tx, inner->ty});
    return (FTransform){outer->xx * inner->xx + outer->xy * inner->yx,
                        outer->yx * inner->xx + outer->yy * inner->yx,
                        outer->xx * inner->xy + outer->xy * inner->yy,
                        outer->yx * inner->xy + outer->yy * inner->yy,
                        origin.x,
                        origin.y};
}

static inline bool fr_rect_is_empty(FRect rect)
{
    return !(rect.width > 0 && rect.height > 0);
}

#endif

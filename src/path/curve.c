#include "path/curve.h"

enum { MAX_LENGTH_DEPTH = 14 };

void fr_curve_halve(const Curve *curve, Curve halves[2])
{
    const FVec2 *p = curve->p;
    FVec2 first = vec_middle(p[0], p[1]), between = vec_middle(p[1], p[2]);
    FVec2 last = vec_middle(p[2], p[3]);
    FVec2 before = vec_middle(first, between), after = vec_middle(between, last);
    FVec2 middle = vec_middle(before, after);
    halves[0] = (Curve){{p[0], first, before, middle}};
    halves[1] = (Curve){{middle, after, last, p[3]}};
}

FVec2 fr_curve_start_direction(const Curve *curve)
{
    const FVec2 *p = curve->p;
    int next = !vec_equal(p[0], p[1]) ? 1 : !vec_equal(p[0], p[2]) ? 2 : 3;
    return vec_unit(vec_sub(p[next], p[0]), (FVec2){0, 0});
}

FVec2 fr_curve_end_direction(const Curve *curve)
{
    const FVec2 *p = curve->p;
    return vec_scale(fr_curve_start_direction(&(Curve){{p[3], p[2], p[1], p[0]}}), -1);
}

/* Five-point Gauss-Legendre quadrature of the speed. */
static double estimate_length(const Polynomial *f, double from, double to)
{
    static const double nodes[] = {-0.906179845938664, -0.5384693101056831, 0, 0.5384693101056831,
                                   0.906179845938664};
    static const double weights[] = {0.23692688505618908, 0.47862867049936647, 0.5688888888888889,
                                     0.47862867049936647, 0.23692688505618908};
    double half = (to - from) / 2, sum = 0;
    for (int i = 0; i < 5; i++)
        sum += weights[i] * vec_length(fr_polynomial_velocity(f, from + half * (1 + nodes[i])));
    return sum * half;
}

static double refine_length(const Polynomial *f, double from, double to, double estimate,
                            double tolerance, int depth)
{
    double middle = (from + to) / 2;
    double first = estimate_length(f, from, middle), second = estimate_length(f, middle, to);
    if (depth == MAX_LENGTH_DEPTH || !(fabs(first + second - estimate) > tolerance))
        return first + second;
    return refine_length(f, from, middle, first, tolerance, depth + 1) +
           refine_length(f, middle, to, second, tolerance, depth + 1);
}

double fr_polynomial_length(const Polynomial *f, double from, double to)
{
    double estimate = estimate_length(f, from, to);
    return refine_length(f, from, to, estimate, 1e-9 * fabs(estimate), 0);
}

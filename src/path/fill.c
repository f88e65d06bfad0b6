/* The outline of a filled path. */
#include "path/tracer.h"

/* Chords cut corners, and would shrink a small circle visibly. So the points between the ends move
 * outwards, against the second derivative, until the polygon has the curve's area. */
static void add_steps(Tracer *tracer, const Curve *curve, int steps)
{
    if (!fr_tracer_reserve(tracer, steps))
        return;
    Polynomial f = fr_curve_polynomial(curve);
    double outwards = -1.0 / (12 * steps * (steps - 1)), step = 1.0 / steps;
    FVec2 origin = vec_step(curve->p[0], f.b, 2 * outwards);
    f.c = vec_step(f.c, f.a, 6 * outwards);

    FVec2 *points = tracer->outline->points.items + tracer->outline->points.count;
    for (int i = 1; i < steps; i++)
        *points++ = vec_add(origin, fr_polynomial_at(&f, i * step));
    *points = curve->p[3];
    tracer->outline->points.count += steps;
}

static void add_curve(Tracer *tracer, const Curve *curve, int depth)
{
    /* The points move by bend / (12 n (n - 1)), which must stay within the tolerance. */
    double need = fr_curve_bend(curve) * (1 / (12 * OUTLINE_TOLERANCE));
    if (need < 0.05 || depth == CURVE_MAX_HALVINGS || tracer->failure ||
        !fr_extents_meet(fr_curve_hull(curve), tracer->view)) {
        fr_tracer_add(tracer, curve->p[3]);
    } else if (need < MAX_CURVE_STEPS * MAX_CURVE_STEPS) {
        add_steps(tracer, curve, (int)(1.5 + sqrt(0.25 + need)));
    } else {
        Curve halves[2];
        fr_curve_halve(curve, halves);
        add_curve(tracer, &halves[0], depth + 1);
        add_curve(tracer, &halves[1], depth + 1);
    }
}

bool fr_outline_fill(Outline *outline, const FPath *path, const FTransform *transform, FRect view,
                     FError *error)
{
    Tracer tracer;
    if (!fr_tracer_begin(&tracer, outline, path, transform, view))
        return fr_tracer_finish(&tracer, error);
    for (PathWalk walk = {path}; fr_walk_next(&walk);) {
        if (fr_walk_is_curve(&walk)) {
            Curve curve = fr_walk_curve(&walk);
            curve = fr_curve_transformed(&curve, transform);
            tracer.not_finite |= !fr_curve_is_finite(&curve);
            if (!tracer.not_finite)
                add_curve(&tracer, &curve, 0);
        } else if (walk.kind != FROST_SEGMENT_CLOSE) {
            if (walk.kind == FROST_SEGMENT_MOVE)
                fr_tracer_end_polygon(&tracer);
            fr_tracer_add(&tracer, fr_apply(transform, walk.points[0]));
        }
    }
    fr_tracer_end_polygon(&tracer);
    return fr_tracer_finish(&tracer, error);
}

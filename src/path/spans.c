/* Cuts lines and curves into spans: finely where they show, coarsely where they do not. */
#include "path/stroker.h"

enum { MAX_TURN_HALVINGS = 16 };

/* A point of a curve. The offset is from the curve's start, which keeps short chords precise. */
typedef struct {
    FVec2 offset, direction;
    double t;
} Sample;

typedef struct {
    Stroker *stroker;
    Polynomial f;
    FVec2 origin;
    double least_cosine; /* of the turn within one span */
} Sampler;

bool fr_spans_grow(Stroker *stroker, Spans *spans)
{
    Tracer *tracer = &stroker->tracer;
    if (!tracer->failure && spans->count >= FROST_MAX_OUTLINE_POINTS / 2)
        tracer->failure = FROST_ERROR_LIMIT;
    if (!tracer->failure && !FR_ARRAY_RESERVE(spans, spans->count + 1))
        tracer->failure = FROST_ERROR_MEMORY;
    return !tracer->failure;
}

static Spans *figure_of(const Stroker *stroker)
{
    return &stroker->tracer.outline->figure;
}

/* The common spans name every field, or gcc clears them first with a slow string instruction. */
static inline Span *next_span(Stroker *stroker)
{
    return fr_spans_next(stroker, figure_of(stroker));
}

static void mark_corner(const Stroker *stroker, size_t index)
{
    if (index < figure_of(stroker)->count)
        figure_of(stroker)->items[index].corner = true;
}

/* Halving, unlike solving for the view's edges, stays precise however long the line is. */
static void add_line(Stroker *stroker, FVec2 from, FVec2 to, FVec2 direction, int depth)
{
    const Tracer *tracer = &stroker->tracer;
    FVec2 first = fr_apply(tracer->transform, from), last = fr_apply(tracer->transform, to);
    Extent extent = fr_extent_with(fr_extent_at(first), last);
    bool hidden = !fr_extents_meet(extent, tracer->view);
    if (!vec_is_finite(first) || !vec_is_finite(last)) {
        stroker->tracer.not_finite = true;
        return;
    }
    if (!hidden && fr_extent_span(extent) > 2 * fr_extent_span(tracer->view) &&
        depth < CURVE_MAX_HALVINGS && !tracer->failure) {
        FVec2 middle = vec_middle(from, to);
        if (!vec_equal(middle, from) && !vec_equal(middle, to)) {
            add_line(stroker, from, middle, direction, depth + 1);
            add_line(stroker, middle, to, direction, depth + 1);
            return;
        }
    }
    double length = vec_length(vec_sub(to, from));
    *next_span(stroker) =
        (Span){from, to, direction, direction, length, length, false, false, hidden};
}

void fr_spans_add_line(Stroker *stroker, FVec2 from, FVec2 to)
{
    FVec2 half = vec_sub(vec_scale(to, 0.5), vec_scale(from, 0.5));
    double length = vec_length(half);
    /* A line that is only a rounding error points anywhere, and would sprout two joins. */
    if (length * stroker->scale < 1e-9)
        return;
    size_t first = figure_of(stroker)->count;
    add_line(stroker, from, to, (FVec2){half.x / length, half.y / length}, 0);
    mark_corner(stroker, first);
}

static inline Sample sample_at(const Sampler *sampler, double t, FVec2 fallback)
{
    return (Sample){fr_polynomial_at(&sampler->f, t),
                    vec_unit(fr_polynomial_velocity(&sampler->f, t), fallback), t};
}

static void add_between(const Sampler *sampler, const Sample *a, const Sample *b, int depth)
{
    Stroker *stroker = sampler->stroker;
    FVec2 from = vec_add(sampler->origin, a->offset), to = vec_add(sampler->origin, b->offset);
    FVec2 chord = vec_sub(b->offset, a->offset);
    double length = vec_length(chord), cosine = vec_dot(a->direction, b->direction);

    if (cosine >= sampler->least_cosine &&
        vec_dot(chord, a->direction) >= sampler->least_cosine * length) {
        double turn_squared = fr_greater(2 - 2 * cosine, 0);
        double inner_length = length - stroker->radius * sqrt(turn_squared);
        *next_span(stroker) = (Span){from,
                                     to,
                                     a->direction,
                                     b->direction,
                                     length * (1 + turn_squared * (1.0 / 24)), /* of the arc */
                                     fr_greater(inner_length / 2, 0),
                                     true,
                                     false,
                                     false};
    } else if (depth < MAX_TURN_HALVINGS && length * stroker->scale > stroker->tolerance / 8 &&
               !stroker->tracer.failure) {
        Sample middle = sample_at(sampler, (a->t + b->t) / 2, a->direction);
        add_between(sampler, a, &middle, depth + 1);
        add_between(sampler, &middle, b, depth + 1);
    } else { /* a cusp: the pen turns on the spot */
        FVec2 tip = vec_middle(from, to);
        *next_span(stroker) = (Span){from, tip, a->direction, a->direction, length / 2};
        *next_span(stroker) = (Span){tip, to, b->direction, b->direction, length / 2};
    }
}

static void add_steps(Stroker *stroker, const Curve *curve, int steps)
{
    Sampler sampler = {stroker, fr_curve_polynomial(curve), curve->p[0],
                       fr_greater(1 - 3 * stroker->fineness, 0.7)};
    Sample samples[MAX_CURVE_STEPS + 2];
    double step = 1.0 / steps;
    samples[0] = (Sample){{0, 0}, fr_curve_start_direction(curve), 0};
    for (int i = 1; i < steps; i++)
        samples[i] = sample_at(&sampler, i * step, samples[0].direction);
    samples[steps] = (Sample){vec_sub(curve->p[3], curve->p[0]), fr_curve_end_direction(curve), 1};
    for (int i = 0; i < steps; i++)
        add_between(&sampler, &samples[i], &samples[i + 1], 0);
}

static void add_hidden(Stroker *stroker, const Curve *curve)
{
    Polynomial f = fr_curve_polynomial(curve);
    double length = stroker->style->dash_count > 0 ? fr_polynomial_length(&f, 0, 1) : 0;
    *next_span(stroker) = (Span){curve->p[0],
                                 curve->p[3],
                                 fr_curve_start_direction(curve),
                                 fr_curve_end_direction(curve),
                                 length,
                                 .curved = true,
                                 .hidden = true};
}

static void add_curve(Stroker *stroker, const Curve *curve, int depth)
{
    Tracer *tracer = &stroker->tracer;
    Curve device = fr_curve_transformed(curve, tracer->transform);
    double size = fr_extent_span(fr_curve_hull(curve));
    tracer->not_finite |= !fr_curve_is_finite(&device) || !isfinite(16 * size);
    if (size == 0 || tracer->not_finite || tracer->failure)
        return;
    Extent hull = fr_curve_hull(&device);
    if (!fr_extents_meet(hull, tracer->view) || depth == CURVE_MAX_HALVINGS) {
        add_hidden(stroker, curve);
        return;
    }
    double steps = sqrt(fr_curve_bend(&device) / (8 * stroker->tolerance));
    bool large =
        !(steps < MAX_CURVE_STEPS) || fr_extent_span(hull) > 2 * fr_extent_span(tracer->view);
    /* A curve only a few doubles across would come back from halving unchanged. */
    if (large && size > 1e-13 * (fabs(curve->p[0].x) + fabs(curve->p[0].y))) {
        Curve halves[2];
        fr_curve_halve(curve, halves);
        add_curve(stroker, &halves[0], depth + 1);
        add_curve(stroker, &halves[1], depth + 1);
    } else {
        add_steps(stroker, curve, (int)fr_lesser(steps, MAX_CURVE_STEPS) + 1);
    }
}

void fr_spans_add_curve(Stroker *stroker, const Curve *curve)
{
    size_t first = figure_of(stroker)->count;
    add_curve(stroker, curve, 0);
    mark_corner(stroker, first);
}

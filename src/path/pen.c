/* Draws around a run of spans: along its left side, then back along the other, which is the left
 * side of the run reversed. All that the pen covers winds the same way, and only once wherever
 * that can be had, because overlaps harden anti-aliased edges. */
#include "path/stroker.h"

#define DEFAULT_MITER_LIMIT 10

/* A span's end or start, as one side meets it. */
typedef struct {
    FVec2 point, direction;
    const Span *span;
} Tip;

typedef struct {
    Stroker *stroker;
    bool backwards;
    bool crowded; /* some inner join has cut past the middle of a span */
} Side;

static inline void add(Stroker *stroker, FVec2 point)
{
    fr_tracer_add(&stroker->tracer, fr_apply(stroker->tracer.transform, point));
}

static inline FVec2 beside(const Stroker *stroker, Tip tip)
{
    return vec_step(tip.point, vec_left(tip.direction), stroker->radius);
}

static inline Tip entry_of(const Side *side, const Span *span)
{
    return side->backwards ? (Tip){span->to, vec_scale(span->end, -1), span}
                           : (Tip){span->from, span->start, span};
}

static inline Tip exit_of(const Side *side, const Span *span)
{
    return side->backwards ? (Tip){span->from, vec_scale(span->start, -1), span}
                           : (Tip){span->to, span->end, span};
}

static Tip turned(Tip tip, double angle)
{
    tip.direction =
        vec_step(vec_scale(tip.direction, cos(angle)), vec_left(tip.direction), -sin(angle));
    return tip;
}

static bool arc_may_show(const Stroker *stroker, Tip from, double angle)
{
    if (angle > 2)
        return true;
    const FTransform *m = stroker->tracer.transform;
    FVec2 start = beside(stroker, from);
    FVec2 apex = fr_apply(m, vec_step(start, from.direction, stroker->radius * tan(angle / 2)));
    FVec2 end = fr_apply(m, beside(stroker, turned(from, angle)));
    Extent hull = fr_extent_with(fr_extent_with(fr_extent_at(apex), fr_apply(m, start)), end);
    return fr_extents_meet(hull, stroker->seen);
}

/* The points between the ends of a clockwise arc, moved outwards so that it keeps its area. */
static void add_arc(Stroker *stroker, Tip from, double angle)
{
    double need = angle * angle / (12 * stroker->fineness);
    if (!(need > 0.05))
        return;
    if (need > MAX_CURVE_STEPS * MAX_CURVE_STEPS) {
        if (!arc_may_show(stroker, from, angle))
            return;
        Tip middle = turned(from, angle / 2);
        add_arc(stroker, from, angle / 2);
        add(stroker, beside(stroker, middle));
        add_arc(stroker, middle, angle / 2);
        return;
    }
    int steps = (int)fr_greater(1.5 + sqrt(0.25 + need), angle + 1);
    double cosine = cos(angle / steps), sine = sin(angle / steps);
    double radius = stroker->radius * (1 + angle * angle / (12.0 * steps * (steps - 1)));
    FVec2 spoke = vec_scale(vec_left(from.direction), radius);
    for (int i = 1; i < steps; i++) {
        spoke = vec_step(vec_scale(spoke, cosine), vec_left(spoke), -sine);
        add(stroker, vec_add(from.point, spoke));
    }
}

static void add_cap(Stroker *stroker, Tip end)
{
    if (stroker->style->cap == FROST_CAP_ROUND) {
        add_arc(stroker, end, FROST_PI);
    } else if (stroker->style->cap == FROST_CAP_SQUARE) {
        FVec2 ahead = vec_step(end.point, end.direction, stroker->radius);
        add(stroker, vec_step(ahead, vec_left(end.direction), stroker->radius));
        add(stroker, vec_step(ahead, vec_left(end.direction), -stroker->radius));
    }
}

/* Where the edges of two spans cross. */
static FVec2 miter_point(const Stroker *stroker, Tip in, Tip out, double cosine)
{
    FVec2 bisector = vec_left(vec_add(in.direction, out.direction));
    return vec_step(out.point, bisector, stroker->radius / (1 + cosine));
}

static void add_outer_join(const Side *side, Tip in, Tip out, double sine, double cosine)
{
    Stroker *stroker = side->stroker;
    const FStroke *style = stroker->style;
    FJoin join = (side->backwards ? in : out).span->corner ? style->join : FROST_JOIN_ROUND;
    double limit =
        style->miter_limit > 0 ? fr_lesser(style->miter_limit, 1e6) : DEFAULT_MITER_LIMIT;
    bool mitered = join == FROST_JOIN_MITER && limit * limit * (1 + cosine) >= 2;

    if (!mitered || in.span->curved)
        add(stroker, beside(stroker, in));
    if (mitered)
        add(stroker, miter_point(stroker, in, out, cosine));
    else if (join == FROST_JOIN_ROUND)
        add_arc(stroker, in, atan2(fabs(sine), cosine));
    if (!mitered || out.span->curved)
        add(stroker, beside(stroker, out));
}

/* Stopping where the edges cross drops a patch that both spans cover, if both are long enough.
 * Going through the centre is always right, but leaves the overlap. */
static void add_inner_join(Side *side, Tip in, Tip out, double sine, double cosine, bool closing)
{
    Stroker *stroker = side->stroker;
    double reach = stroker->radius * -sine / fr_lesser(1 + cosine, 1);
    double room = fr_lesser(in.span->room, out.span->room);
    side->crowded |= 2 * reach > room;
    /* If the patches all round a closed figure overlapped, dropping each would leave a hole. */
    if (cosine > -0.9999 && reach < room && !(closing && side->crowded)) {
        add(stroker, miter_point(stroker, in, out, cosine));
    } else {
        add(stroker, beside(stroker, in));
        add(stroker, out.point);
        add(stroker, beside(stroker, out));
    }
}

static inline void add_join(Side *side, Tip in, Tip out, bool closing)
{
    double sine = vec_cross(in.direction, out.direction);
    double cosine = vec_dot(in.direction, out.direction);
    if (cosine > 0 && fabs(sine) < side->stroker->fineness / 16)
        add(side->stroker, beside(side->stroker, out));
    else if (sine > 0 || (sine == 0 && !side->backwards))
        add_outer_join(side, in, out, sine, cosine);
    else
        add_inner_join(side, in, out, sine, cosine, closing);
}

/* In a bend tighter than the pen, the inner edge runs backwards. The triangle beyond the bend's
 * centre would then wind the wrong way, so it is gone round twice in the right one. */
static void unfold(Stroker *stroker, Tip from, Tip to)
{
    double sine = vec_cross(from.direction, to.direction);
    double ahead = vec_dot(vec_sub(to.point, from.point), to.direction);
    if (!(ahead < stroker->radius * -sine && sine < 0))
        return;
    FVec2 center = vec_step(from.point, vec_left(from.direction), fr_greater(ahead, 0) / -sine);
    add(stroker, center);
    add(stroker, beside(stroker, to));
    add(stroker, beside(stroker, from));
    add(stroker, center);
}

static void add_side(Stroker *stroker, const Span *spans, size_t count, bool closed, bool backwards)
{
    Side side = {stroker, backwards};
    const Span *span = backwards ? spans + count - 1 : spans;
    Tip first = entry_of(&side, span), last;
    if (!closed)
        add(stroker, beside(stroker, first));
    for (;;) {
        last = exit_of(&side, span);
        if (span->curved && span->room == 0)
            unfold(stroker, entry_of(&side, span), last);
        if (--count == 0)
            break;
        span += backwards ? -1 : 1;
        add_join(&side, last, entry_of(&side, span), false);
    }
    if (closed) {
        add_join(&side, last, first, true);
    } else {
        add(stroker, beside(stroker, last));
        add_cap(stroker, last);
    }
}

void fr_pen_draw(Stroker *stroker, const Span *spans, size_t count, bool closed)
{
    add_side(stroker, spans, count, closed, false);
    if (closed)
        fr_tracer_end_polygon(&stroker->tracer);
    add_side(stroker, spans, count, closed, true);
    fr_tracer_end_polygon(&stroker->tracer);
}

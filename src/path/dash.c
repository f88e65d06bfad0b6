/* Cuts a figure's spans into dashes. */
#include "path/stroker.h"

typedef struct {
    Stroker *stroker;
    const DashPattern *pattern;
    DashPhase phase;
    Spans *spans;     /* the dash so far, after `held` spans of the figure's first */
    size_t held;      /* a closed figure's first dash waits to be joined to its last */
    bool holds_first; /* the dash so far is that first one */
} Dasher;

static bool is_on(DashPhase phase)
{
    return phase.index % 2 == 0;
}

static DashPhase next_phase(const DashPattern *pattern, DashPhase phase)
{
    int index = phase.index + 1 < pattern->count ? phase.index + 1 : 0;
    return (DashPhase){index, pattern->lengths[index]};
}

static DashPhase skip(const DashPattern *pattern, DashPhase phase, double distance)
{
    distance = isfinite(distance) ? fmod(distance, pattern->period) : 0;
    if (distance < 0)
        distance += pattern->period;
    while (distance > 0 && distance >= phase.remaining) {
        distance -= phase.remaining;
        phase = next_phase(pattern, phase);
    }
    phase.remaining -= distance;
    return phase;
}

/* In device pixels. A shorter pattern is stretched to it, which keeps its shade and bounds the
 * work. The length of line that may show grows with the pen, so this does too. */
static double shortest_period(const Stroker *stroker)
{
    return fr_greater(0.25, stroker->radius * stroker->scale / 2000);
}

bool fr_dash_prepare(const Stroker *stroker, DashPattern *pattern)
{
    const FStroke *style = stroker->style;
    int given = fr_min(style->dash_count, FROST_MAX_DASHES);
    if (given <= 0)
        return false;
    pattern->count = given % 2 ? 2 * given : given;
    pattern->period = 0;
    double widest_gap = 0;
    for (int i = 0; i < pattern->count; i++) {
        double length = style->dashes[i % given];
        if (!(length >= 0))
            return false;
        pattern->lengths[i] = length;
        pattern->period += length;
        if (i % 2)
            widest_gap = fr_greater(widest_gap, length);
    }
    bool caps_close_gaps = style->cap != FROST_CAP_BUTT && widest_gap <= stroker->radius &&
                           widest_gap * stroker->scale <= shortest_period(stroker);
    if (widest_gap == 0 || caps_close_gaps || !isfinite(pattern->period))
        return false;
    pattern->start = skip(pattern, (DashPhase){0, style->dashes[0]}, style->dash_offset);
    return true;
}

static void end_dash(Dasher *dasher)
{
    Spans *spans = dasher->spans;
    if (dasher->holds_first)
        dasher->held = spans->count;
    else if (spans->count > dasher->held)
        fr_pen_draw(dasher->stroker, spans->items + dasher->held, spans->count - dasher->held,
                    false);
    dasher->holds_first = false;
    spans->count = dasher->held;
}

static FVec2 direction_at(const Span *span, double share)
{
    if (!span->curved || share == 0)
        return span->start;
    return share == 1 ? span->end : vec_unit(vec_mix(span->start, span->end, share), span->start);
}

/* Adds the part between two shares of the span's length. */
static void add_part(Dasher *dasher, const Span *span, double from, double to)
{
    Span *part = fr_spans_next(dasher->stroker, dasher->spans);
    *part = *span;
    part->from = from == 1 ? span->to : vec_mix(span->from, span->to, from);
    part->to = to == 1 ? span->to : vec_mix(span->from, span->to, to);
    part->start = direction_at(span, from);
    part->end = direction_at(span, to);
    part->room *= to - from;
}

/* Only the joins at its ends could show. */
static void pass_hidden(Dasher *dasher, const Span *span)
{
    if (is_on(dasher->phase))
        add_part(dasher, span, 0, 0);
    end_dash(dasher);
    dasher->phase = skip(dasher->pattern, dasher->phase, span->length);
    if (is_on(dasher->phase))
        add_part(dasher, span, 1, 1);
}

/* How much of the pattern the span uses up. */
static double pattern_length(const Dasher *dasher, const Span *span)
{
    const Stroker *stroker = dasher->stroker;
    double pixels = vec_length(vec_map(stroker->tracer.transform, span->start)) * span->length;
    double most_periods = pixels / shortest_period(stroker);
    return fr_lesser(most_periods * dasher->pattern->period, span->length);
}

static void cut_span(Dasher *dasher, const Span *span)
{
    Tracer *tracer = &dasher->stroker->tracer;
    DashPhase *phase = &dasher->phase;
    double length = pattern_length(dasher, span), done = 0;
    if (length > FROST_MAX_OUTLINE_POINTS * dasher->pattern->period && !tracer->failure)
        tracer->failure = FROST_ERROR_LIMIT;
    while (done + phase->remaining < length && !tracer->failure) {
        double end = done + phase->remaining;
        if (is_on(*phase)) {
            /* A dash that ended with the span before does not turn the corner. */
            if (end > 0 || dasher->spans->count == dasher->held)
                add_part(dasher, span, done / length, end / length);
            end_dash(dasher);
        }
        done = end;
        *phase = next_phase(dasher->pattern, *phase);
    }
    if (is_on(*phase))
        add_part(dasher, span, done > 0 ? done / length : 0, 1);
    phase->remaining = fr_greater(phase->remaining - (length - done), 0);
}

void fr_dash_figure(Stroker *stroker, const DashPattern *pattern, bool closed)
{
    Outline *outline = stroker->tracer.outline;
    Spans *spans = &outline->dash;
    Dasher dasher = {stroker, pattern, pattern->start, spans, 0, closed && is_on(pattern->start)};
    spans->count = 0;
    for (size_t i = 0; i < outline->figure.count; i++) {
        const Span *span = &outline->figure.items[i];
        (span->hidden ? pass_hidden : cut_span)(&dasher, span);
    }
    if (dasher.holds_first) { /* one dash goes all the way round */
        fr_pen_draw(stroker, outline->figure.items, outline->figure.count, true);
        return;
    }
    for (size_t i = 0; i < dasher.held; i++) {
        Span first = spans->items[i];
        *fr_spans_next(stroker, spans) = first;
    }
    end_dash(&dasher);
}

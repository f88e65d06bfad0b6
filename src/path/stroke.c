/* The outline of a stroked path, figure by figure. */
#include "path/stroker.h"

/* A pen over 50,000 pixels wide is traced more coarsely, which bounds the points of its arcs. */
#define FINEST 2e-6

/* The transform's larger singular value. */
static double greatest_scale(const FTransform *m)
{
    return vec_length((FVec2){m->xx + m->yy, m->yx - m->xy}) / 2 +
           vec_length((FVec2){m->xx - m->yy, m->yx + m->xy}) / 2;
}

static bool prepare(Stroker *stroker)
{
    const FTransform *m = stroker->tracer.transform;
    stroker->radius = stroker->style->width / 2;
    stroker->scale = greatest_scale(m);
    double pixels = stroker->radius * stroker->scale;
    if (!(pixels > 0 && isfinite(pixels)))
        return false;
    stroker->tolerance = fr_greater(OUTLINE_TOLERANCE, pixels * FINEST);
    stroker->fineness = fr_lesser(stroker->tolerance / pixels, 1);

    /* A square cap reaches √2 radii. Miters reach further, but are drawn even out of view. */
    FVec2 reach = {vec_length((FVec2){m->xx, m->xy}), vec_length((FVec2){m->yx, m->yy})};
    Extent *view = &stroker->tracer.view;
    stroker->seen = *view;
    reach = vec_scale(reach, 1.5 * stroker->radius);
    *view = (Extent){view->left - reach.x, view->top - reach.y, view->right + reach.x,
                     view->bottom + reach.y};
    return true;
}

/* `last` is the figure's last segment. */
static void draw_figure(Stroker *stroker, const DashPattern *dashes, const PathWalk *last)
{
    Spans *figure = &stroker->tracer.outline->figure;
    bool closed = last->kind == FROST_SEGMENT_CLOSE;
    if (figure->count == 0) { /* all in one point, which shows as its two caps */
        FVec2 point = last->points[0], right = {1, 0};
        *fr_spans_next(stroker, figure) = (Span){point, point, right, right};
        closed = false;
    }
    if (stroker->tracer.failure || stroker->tracer.not_finite)
        return;
    if (dashes)
        fr_dash_figure(stroker, dashes, closed);
    else
        fr_pen_draw(stroker, figure->items, figure->count, closed);
}

static bool ends_figure(const PathWalk *walk)
{
    const FPath *path = walk->path;
    return walk->next_kind == path->kinds.count ||
           path->kinds.items[walk->next_kind] == FROST_SEGMENT_MOVE;
}

bool fr_outline_stroke(Outline *outline, const FPath *path, const FStroke *stroke,
                       const FTransform *transform, FRect view, FError *error)
{
    Stroker stroker;
    stroker.style = stroke;
    if (!fr_tracer_begin(&stroker.tracer, outline, path, transform, view) || !prepare(&stroker))
        return fr_tracer_finish(&stroker.tracer, error);
    DashPattern pattern;
    const DashPattern *dashes = fr_dash_prepare(&stroker, &pattern) ? &pattern : NULL;

    for (PathWalk walk = {path}; !stroker.tracer.failure && fr_walk_next(&walk);) {
        if (walk.kind == FROST_SEGMENT_MOVE) {
            outline->figure.count = 0;
            continue;
        }
        if (fr_walk_is_curve(&walk)) {
            Curve curve = fr_walk_curve(&walk);
            fr_spans_add_curve(&stroker, &curve);
        } else {
            fr_spans_add_line(&stroker, walk.points[-1], walk.points[0]);
        }
        if (ends_figure(&walk))
            draw_figure(&stroker, dashes, &walk);
    }
    return fr_tracer_finish(&stroker.tracer, error);
}

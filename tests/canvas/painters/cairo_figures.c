#include "canvas/painters/cairo_figures.h"

#include <math.h>

void trace_path(cairo_t *cr, const FPath *path)
{
    bool even_odd = frost_path_winding(path) == FROST_EVEN_ODD;
    cairo_set_fill_rule(cr, even_odd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
    for (FSegment s = {0}; frost_path_next(path, &s);) {
        FVec2 a = s.control1, b = s.control2;
        if (s.kind == FROST_SEGMENT_MOVE)
            cairo_move_to(cr, s.to.x, s.to.y);
        else if (s.kind == FROST_SEGMENT_LINE)
            cairo_line_to(cr, s.to.x, s.to.y);
        else if (s.kind == FROST_SEGMENT_QUAD)
            cairo_curve_to(cr, (s.from.x + 2 * a.x) / 3, (s.from.y + 2 * a.y) / 3,
                           (s.to.x + 2 * a.x) / 3, (s.to.y + 2 * a.y) / 3, s.to.x, s.to.y);
        else if (s.kind == FROST_SEGMENT_CUBIC)
            cairo_curve_to(cr, a.x, a.y, b.x, b.y, s.to.x, s.to.y);
        else
            cairo_close_path(cr);
    }
}

static void trace_arc(cairo_t *cr, FRect rect, double start, double sweep, FArcKind kind)
{
    cairo_matrix_t before;
    cairo_get_matrix(cr, &before);
    cairo_translate(cr, rect.x + rect.width / 2, rect.y + rect.height / 2);
    cairo_scale(cr, rect.width / 2, rect.height / 2);
    (sweep > 0 ? cairo_arc : cairo_arc_negative)(cr, 0, 0, 1, start, start + sweep);
    if (kind == FROST_ARC_PIE)
        cairo_line_to(cr, 0, 0);
    if (kind != FROST_ARC_OPEN)
        cairo_close_path(cr);
    cairo_set_matrix(cr, &before);
}

static void trace_round_rect(cairo_t *cr, FRect rect, double radius)
{
    radius = fmin(radius, fmin(rect.width, rect.height) / 2);
    cairo_move_to(cr, rect.x + radius, rect.y);
    for (int i = 0; i < 4; i++)
        cairo_arc(cr, rect.x + (i < 2 ? rect.width - radius : radius),
                  rect.y + (i % 3 ? rect.height - radius : radius), radius, (i - 1) * FROST_PI / 2,
                  i * FROST_PI / 2);
    cairo_close_path(cr);
}

void trace_figure(cairo_t *cr, const Drawing *d, FVec2 at)
{
    FRect rect = moved_rect(d->rect, at);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
    switch (d->figure) {
    case FIGURE_RECT:
        cairo_rectangle(cr, rect.x, rect.y, rect.width, rect.height);
        break;
    case FIGURE_ROUND_RECT:
        trace_round_rect(cr, rect, d->radius);
        break;
    case FIGURE_CIRCLE:
        cairo_arc(cr, rect.x + rect.width / 2, rect.y + rect.width / 2, rect.width / 2, 0,
                  2 * FROST_PI);
        cairo_close_path(cr);
        break;
    case FIGURE_ELLIPSE:
        trace_arc(cr, rect, 0, 2 * FROST_PI, FROST_ARC_CHORD);
        break;
    case FIGURE_ARC:
        trace_arc(cr, rect, d->arc.start, d->arc.sweep, d->arc.kind);
        break;
    case FIGURE_PATH:
        trace_path(cr, d->path);
        break;
    default:
        for (size_t i = 0; i < d->point_count; i++)
            cairo_line_to(cr, d->points[i].x + at.x, d->points[i].y + at.y);
        if (d->figure == FIGURE_POLYGON)
            cairo_close_path(cr);
    }
}

bool is_upright(cairo_t *cr)
{
    cairo_matrix_t m;
    cairo_get_matrix(cr, &m);
    return (m.xy == 0 && m.yx == 0) || (m.xx == 0 && m.yy == 0);
}

void clip_to_rect(cairo_t *cr, FRect rect)
{
    cairo_antialias_t before = cairo_get_antialias(cr);
    if (is_upright(cr))
        cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    cairo_rectangle(cr, rect.x, rect.y, rect.width, rect.height);
    cairo_clip(cr);
    cairo_set_antialias(cr, before);
}

void set_pen(cairo_t *cr, const FStroke *stroke)
{
    static const cairo_line_cap_t caps[] = {CAIRO_LINE_CAP_BUTT, CAIRO_LINE_CAP_ROUND,
                                            CAIRO_LINE_CAP_SQUARE};
    static const cairo_line_join_t joins[] = {CAIRO_LINE_JOIN_MITER, CAIRO_LINE_JOIN_ROUND,
                                              CAIRO_LINE_JOIN_BEVEL};
    cairo_set_line_width(cr, stroke->width);
    cairo_set_line_cap(cr, caps[stroke->cap]);
    cairo_set_line_join(cr, joins[stroke->join]);
    cairo_set_miter_limit(cr, stroke->miter_limit > 0 ? stroke->miter_limit : 10);
    cairo_set_dash(cr, stroke->dashes, stroke->dash_count, stroke->dash_offset);
}

/* Filling and stroking. Boxes, parallelograms and circles have commands of their own; all else
 * becomes edges. */
#include "canvas/record.h"

/* The radii, in device pixels, between which a ring command is accurate. */
static const double SMALLEST_RING = 1.5, LARGEST_RING = 8192;

static void fill_outline(FCanvas *canvas, FWinding winding)
{
    const State *state = &canvas->state;
    Brush brush;
    Run run;
    Box bounds;
    if (canvas->outline.ends.count == 0 || !fr_canvas_brush(canvas, state->clip_box, &brush))
        return;
    if (!fr_add_outline(&canvas->list.edges, &canvas->outline, state->clip_box, &run, &bounds))
        fr_canvas_fail_memory(canvas);
    run.even_odd = winding == FROST_EVEN_ODD;
    run.hard = !state->antialias;
    canvas->list.weight += run.count * sizeof(Edge);
    fr_canvas_record(canvas, &brush, SHAPE_EDGES, &(Geometry){.run = run}, bounds);
}

void frost_canvas_fill_path(FCanvas *canvas, const FPath *path)
{
    const State *state = &canvas->state;
    if (path && !fr_box_is_empty(state->clip_box) &&
        fr_outline_fill(&canvas->outline, path, &state->transform, fr_box_rect(state->clip_box),
                        fr_canvas_first_error(canvas)))
        fill_outline(canvas, frost_path_winding(path));
}

void frost_canvas_stroke_path(FCanvas *canvas, const FPath *path)
{
    const State *state = &canvas->state;
    if (path && !fr_box_is_empty(state->clip_box) &&
        fr_outline_stroke(&canvas->outline, path, &state->stroke, &state->transform,
                          fr_box_rect(state->clip_box), fr_canvas_first_error(canvas)))
        fill_outline(canvas, FROST_NON_ZERO);
}

static bool lies_on_grid(const State *state, const FTransform *box)
{
    if (state->grid_zoom == 0)
        return false;
    const double lengths[] = {box->tx - state->grid_origin.x, box->ty - state->grid_origin.y,
                              box->xx + box->xy, box->yx + box->yy};
    for (size_t i = 0; i < FR_COUNT(lengths); i++) {
        double units = lengths[i] / state->grid_zoom;
        if (fabs(units - round(units)) > 1e-6)
            return false;
    }
    return true;
}

/* False if only edges can draw it well. */
static bool fill_parallelogram(FCanvas *canvas, const FTransform *unit)
{
    const State *state = &canvas->state;
    if (!fr_is_finite(unit))
        return false;
    Box soft = fr_soft_bounds(unit, state->clip_box), bounds = fr_pixels_touched(soft);
    bool upright = fr_keeps_boxes(unit);
    Geometry geometry;
    if (!upright && !(state->antialias && fr_make_quad(&geometry.quad, unit, bounds)))
        return false;
    Brush brush;
    if (!fr_canvas_brush(canvas, bounds, &brush))
        return true;
    if (!upright)
        fr_canvas_record(canvas, &brush, SHAPE_QUAD, &geometry, bounds);
    else if (state->antialias && !lies_on_grid(state, unit))
        fr_canvas_record_soft_box(canvas, &brush, soft, bounds);
    else
        fr_canvas_record(canvas, &brush, SHAPE_BOX, NULL, fr_pixels_centered(soft));
    return true;
}

/* The transform's scale if it keeps circles round and angles right, otherwise 0. */
static double even_scale(const FTransform *m)
{
    if (m->xy == 0 && m->yx == 0)
        return fabs(m->xx) == fabs(m->yy) ? fabs(m->xx) : 0;
    double squared = m->xx * m->xx + m->yx * m->yx;
    double unevenness =
        fabs(m->xy * m->xy + m->yy * m->yy - squared) + fabs(m->xx * m->xy + m->yx * m->yy);
    return unevenness <= 1e-9 * squared ? sqrt(squared) : 0;
}

/* False if only edges can draw it well. */
static bool fill_ring(FCanvas *canvas, FRect circle, double widening, bool hollow)
{
    const State *state = &canvas->state;
    double radius = circle.width / 2, scale = even_scale(&state->transform);
    double outer = (radius + widening) * scale, inner = (radius - widening) * scale;
    if (circle.width != circle.height || !state->antialias ||
        !(inner >= SMALLEST_RING && outer <= LARGEST_RING))
        return false;
    FVec2 center = fr_apply(&state->transform, (FVec2){circle.x + radius, circle.y + radius});
    FTransform square = {2 * outer, 0, 0, 2 * outer, center.x - outer, center.y - outer};
    Box bounds = fr_pixels_touched(fr_soft_bounds(&square, state->clip_box));
    Brush brush;
    if (!fr_canvas_brush(canvas, bounds, &brush))
        return true;
    /* Coverage falls linearly with the squared distance, which keeps the area right. */
    Ring ring = {(float)(center.x - bounds.left - 0.5), (float)(center.y - bounds.top - 0.5),
                 (float)(0.5 * (1 + outer)), (float)(0.5 / outer)};
    if (hollow) {
        ring.inner_base = (float)(0.5 * (1 + inner));
        ring.inner_slope = (float)(0.5 / inner);
    }
    fr_canvas_record(canvas, &brush, SHAPE_RING, &(Geometry){.ring = ring}, bounds);
    return true;
}

static bool is_solid(const FStroke *stroke)
{
    return stroke->dash_count == 0 && stroke->width > 0;
}

void frost_canvas_fill_rect(FCanvas *canvas, FRect rect)
{
    const FTransform *m = &canvas->state.transform;
    FTransform unit = fr_place_rect(m, rect);
    if (fr_rect_is_empty(rect) ||
        ((fr_keeps_boxes(m) || even_scale(m) > 0) && fill_parallelogram(canvas, &unit)))
        return;
    frost_path_add_rect(fr_canvas_new_path(canvas), rect);
    frost_canvas_fill_path(canvas, canvas->path);
}

/* False unless the stroke is four boxes of whole pixels, as that of most frames and panels is. */
static bool stroke_frame(FCanvas *canvas, FRect rect)
{
    const State *state = &canvas->state;
    const FStroke *stroke = &state->stroke;
    double width = stroke->width;
    FRect hole = {rect.x + width / 2, rect.y + width / 2, rect.width - width, rect.height - width};
    FTransform inside = fr_place_rect(&state->transform, hole);
    FTransform outside =
        fr_place_rect(&state->transform, (FRect){hole.x - width, hole.y - width, rect.width + width,
                                                 rect.height + width});
    if (!is_solid(stroke) || stroke->join != FROST_JOIN_MITER || stroke->miter_limit != 0 ||
        fr_rect_is_empty(hole) || !fr_keeps_boxes(&outside) || !fr_is_finite(&outside))
        return false;
    Box outer = fr_soft_bounds(&outside, state->clip_box),
        inner = fr_soft_bounds(&inside, state->clip_box);
    int fractions = outer.left | outer.top | outer.right | outer.bottom | inner.left | inner.top |
                    inner.right | inner.bottom;
    if (state->antialias && fractions % SUBPIXELS != 0)
        return false;
    Brush brush;
    if (fr_canvas_brush(canvas, fr_pixels_centered(outer), &brush))
        fr_canvas_record_sides(canvas, &brush, NULL, fr_pixels_centered(outer),
                               fr_pixels_centered(inner));
    return true;
}

void frost_canvas_stroke_rect(FCanvas *canvas, FRect rect)
{
    if (stroke_frame(canvas, rect))
        return;
    frost_path_add_rect(fr_canvas_new_path(canvas), rect);
    frost_canvas_stroke_path(canvas, canvas->path);
}

void frost_canvas_fill_round_rect(FCanvas *canvas, FRect rect, double radius)
{
    frost_path_add_round_rect(fr_canvas_new_path(canvas), rect, radius);
    frost_canvas_fill_path(canvas, canvas->path);
}

void frost_canvas_stroke_round_rect(FCanvas *canvas, FRect rect, double radius)
{
    frost_path_add_round_rect(fr_canvas_new_path(canvas), rect, radius);
    frost_canvas_stroke_path(canvas, canvas->path);
}

void frost_canvas_fill_circle(FCanvas *canvas, double x, double y, double radius)
{
    frost_canvas_fill_ellipse(canvas, (FRect){x - radius, y - radius, 2 * radius, 2 * radius});
}

void frost_canvas_stroke_circle(FCanvas *canvas, double x, double y, double radius)
{
    frost_canvas_stroke_ellipse(canvas, (FRect){x - radius, y - radius, 2 * radius, 2 * radius});
}

void frost_canvas_fill_ellipse(FCanvas *canvas, FRect bounds)
{
    if (fill_ring(canvas, bounds, 0, false))
        return;
    frost_path_add_ellipse(fr_canvas_new_path(canvas), bounds);
    frost_canvas_fill_path(canvas, canvas->path);
}

void frost_canvas_stroke_ellipse(FCanvas *canvas, FRect bounds)
{
    const FStroke *stroke = &canvas->state.stroke;
    if (is_solid(stroke) && fill_ring(canvas, bounds, stroke->width / 2, true))
        return;
    frost_path_add_ellipse(fr_canvas_new_path(canvas), bounds);
    frost_canvas_stroke_path(canvas, canvas->path);
}

void frost_canvas_fill_arc(FCanvas *canvas, const FArc *arc)
{
    frost_path_add_arc(fr_canvas_new_path(canvas), arc);
    frost_canvas_fill_path(canvas, canvas->path);
}

void frost_canvas_stroke_arc(FCanvas *canvas, const FArc *arc)
{
    frost_path_add_arc(fr_canvas_new_path(canvas), arc);
    frost_canvas_stroke_path(canvas, canvas->path);
}

void frost_canvas_fill_polygon(FCanvas *canvas, const FVec2 *points, size_t count)
{
    frost_path_add_polygon(fr_canvas_new_path(canvas), points, count);
    frost_canvas_fill_path(canvas, canvas->path);
}

void frost_canvas_stroke_polygon(FCanvas *canvas, const FVec2 *points, size_t count)
{
    frost_path_add_polygon(fr_canvas_new_path(canvas), points, count);
    frost_canvas_stroke_path(canvas, canvas->path);
}

void frost_canvas_stroke_polyline(FCanvas *canvas, const FVec2 *points, size_t count)
{
    frost_path_add_polyline(fr_canvas_new_path(canvas), points, count);
    frost_canvas_stroke_path(canvas, canvas->path);
}

void frost_canvas_stroke_line(FCanvas *canvas, double x1, double y1, double x2, double y2)
{
    const double longest = 1e6; /* beyond which a quad would lose its direction's precision */
    const State *state = &canvas->state;
    FVec2 along = {x2 - x1, y2 - y1};
    double length = sqrt(along.x * along.x + along.y * along.y);
    double scale = even_scale(&state->transform);
    if (is_solid(&state->stroke) && state->stroke.cap != FROST_CAP_ROUND && length * scale > 0 &&
        length * scale < longest) {
        double width = state->stroke.width / length; /* in lengths */
        double cap = state->stroke.cap == FROST_CAP_SQUARE ? width / 2 : 0;
        FTransform line = fr_multiply(&state->transform,
                                      &(FTransform){along.x, along.y, -along.y, along.x, x1, y1});
        FTransform unit = fr_place_rect(&line, (FRect){-cap, -width / 2, 1 + 2 * cap, width});
        if (fill_parallelogram(canvas, &unit))
            return;
    }
    frost_canvas_stroke_polyline(canvas, (const FVec2[]){{x1, y1}, {x2, y2}}, 2);
}

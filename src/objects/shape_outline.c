/* A shape's outline: drawn, and as overlap tests see it. */
#include "base/geometry.h"
#include "objects/shape.h"

static void fill(const Shape *shape, FCanvas *canvas, FRect box)
{
    if (shape->kind == SHAPE_PATH)
        frost_canvas_fill_path(canvas, shape->path);
    else if (shape->kind == SHAPE_ARC)
        frost_canvas_fill_arc(canvas,
                              &(FArc){box, shape->arc.start, shape->arc.sweep, shape->arc.kind});
    else if (shape->kind == SHAPE_ELLIPSE)
        frost_canvas_fill_ellipse(canvas, box);
    else if (shape->radius > 0)
        frost_canvas_fill_round_rect(canvas, box, shape->radius);
    else
        frost_canvas_fill_rect(canvas, box);
}

static void stroke(const Shape *shape, FCanvas *canvas, FRect box)
{
    frost_canvas_set_stroke(canvas, &shape->stroke);
    if (shape->kind == SHAPE_PATH)
        frost_canvas_stroke_path(canvas, shape->path);
    else if (shape->kind == SHAPE_ARC)
        frost_canvas_stroke_arc(canvas,
                                &(FArc){box, shape->arc.start, shape->arc.sweep, shape->arc.kind});
    else if (shape->kind == SHAPE_ELLIPSE)
        frost_canvas_stroke_ellipse(canvas, box);
    else if (shape->radius > 0)
        frost_canvas_stroke_round_rect(canvas, box, shape->radius);
    else
        frost_canvas_stroke_rect(canvas, box);
}

/* From the shape's own points, or from the corner of a plain shape, to the box. */
static FTransform placement(const Shape *shape, const FRect *box)
{
    if (shape->kind != SHAPE_PATH)
        return frost_transform_translation(box->x, box->y);
    FRect from = shape->path_bounds;
    double x = box->width / from.width, y = box->height / from.height;
    return (FTransform){x, 0, 0, y, box->x - from.x * x, box->y - from.y * y};
}

void fr_shape_paint(const void *data, FCanvas *canvas, const FRect *box, FColor color)
{
    const Shape *shape = data;
    color = color ? color : FROST_WHITE;
    frost_canvas_set_color(canvas, color);
    if (shape->kind != SHAPE_PATH && !shape->paint && !(shape->stroke.width > 0)) {
        fill(shape, canvas, *box);
        return;
    }
    FRect local = {0, 0, box->width, box->height};
    frost_canvas_save(canvas);
    frost_canvas_concat(canvas, placement(shape, box));
    frost_canvas_set_paint(canvas, shape->paint);
    if (shape->paint || color != FROST_TRANSPARENT)
        fill(shape, canvas, local);
    if (shape->stroke.width > 0) {
        frost_canvas_set_color(canvas, shape->stroke_color ? shape->stroke_color : color);
        frost_canvas_set_paint(canvas, shape->stroke_paint);
        stroke(shape, canvas, local);
    }
    frost_canvas_restore(canvas);
}

static FVec2 on_ellipse(FVec2 center, FVec2 radii, FVec2 direction)
{
    FVec2 pull = {radii.x * direction.x, radii.y * direction.y};
    double length = fr_greater(hypot(pull.x, pull.y), 1e-300);
    return (FVec2){center.x + radii.x * pull.x / length, center.y + radii.y * pull.y / length};
}

/* Curves count with their control points, and the stroke as a round pen. */
static FVec2 on_path(const Shape *shape, const FRect *box, FVec2 direction)
{
    FTransform m = placement(shape, box);
    FVec2 local = {m.xx * direction.x, m.yy * direction.y}, best = {0, 0};
    double furthest = -INFINITY, pen = fr_greater(shape->stroke.width / 2, 0);
    for (FSegment segment = {0}; frost_path_next(shape->path, &segment);) {
        int count = segment.kind == FROST_SEGMENT_CUBIC  ? 3
                    : segment.kind == FROST_SEGMENT_QUAD ? 2
                                                         : 1;
        FVec2 points[] = {segment.to, segment.control1, segment.control2};
        for (int i = 0; i < count; i++) {
            double reach = points[i].x * local.x + points[i].y * local.y;
            best = reach > furthest ? points[i] : best;
            furthest = fr_greater(reach, furthest);
        }
    }
    return fr_apply(&m, on_ellipse(best, (FVec2){pen, pen}, local));
}

FVec2 fr_shape_extreme(const void *data, const FRect *box, FVec2 direction)
{
    const Shape *shape = data;
    if (shape->kind == SHAPE_PATH)
        return on_path(shape, box, direction);
    FVec2 half = {box->width / 2, box->height / 2}, radii = half;
    if (shape->kind == SHAPE_RECT)
        radii.x = radii.y = fr_clamp(shape->radius, 0, fr_lesser(half.x, half.y));
    FVec2 corner = {box->x + half.x + copysign(half.x - radii.x, direction.x),
                    box->y + half.y + copysign(half.y - radii.y, direction.y)};
    return on_ellipse(corner, radii, direction);
}

#include "objects/shape.h"

#include "base/error.h"
#include "base/geometry.h"
#include "scene/scene.h"

/* A miter is the furthest that a stroke goes from its line. */
static double stroke_reach(const FStroke *stroke)
{
    return stroke->width / 2 * fr_greater(stroke->miter_limit, 10);
}

static bool take_path(FObject self, Shape *shape, const FPath *path, FError *error)
{
    FPath *copy = path && !frost_path_failed(path) ? frost_path_copy(path) : NULL;
    if (!copy)
        return fr_error_memory(error);
    frost_path_destroy(shape->path);
    shape->kind = SHAPE_PATH;
    shape->path = copy;
    FRect bounds = frost_path_bounds(copy);
    bool is_flat = fr_rect_is_empty(bounds);
    double margin = fr_greater(shape->stroke.width / 2, is_flat ? 0.5 : 0);
    bounds = (FRect){bounds.x - margin, bounds.y - margin, bounds.width + 2 * margin,
                     bounds.height + 2 * margin};
    shape->path_bounds = bounds;
    if (shape->stroke.width > 0)
        fr_object_paints_beyond(self, stroke_reach(&shape->stroke));
    frost_object_set_size(self, bounds.width, bounds.height);
    frost_object_set_anchor(self, -bounds.x / bounds.width, -bounds.y / bounds.height);
    return true;
}

static bool load(FObject self, void *data, FError *error)
{
    Shape *shape = data;
    return shape->kind != SHAPE_PATH || take_path(self, shape, shape->first_path, error);
}

static void destroy(FObject self, void *data)
{
    (void)self;
    Shape *shape = data;
    frost_paint_release(shape->paint);
    frost_paint_release(shape->stroke_paint);
    frost_path_destroy(shape->path);
    *shape = (Shape){0};
}

const FObjectClass FShapeObject = {.name = "FShapeObject",
                                   .data_size = sizeof(Shape),
                                   .load = load,
                                   .destroy = destroy,
                                   .paint = fr_shape_paint,
                                   .extreme = fr_shape_extreme};

static FObject add_sized(FObject parent, const Shape *shape, FVec2 size, const FObjectDesc *given)
{
    FObjectDesc desc = given ? *given : (FObjectDesc){0};
    desc.size = size;
    if (shape->kind != SHAPE_RECT && desc.anchor.x == 0 && desc.anchor.y == 0)
        desc.anchor = (FVec2){0.5, 0.5};
    return frost_add_derived(parent, &FShapeObject, shape, &desc);
}

FObject frost_add_rect(FObject parent, double width, double height, const FObjectDesc *desc)
{
    return frost_add_round_rect(parent, width, height, 0, desc);
}

FObject frost_add_round_rect(FObject parent, double width, double height, double radius,
                             const FObjectDesc *desc)
{
    return add_sized(parent, &(Shape){.radius = radius}, (FVec2){width, height}, desc);
}

FObject frost_add_circle(FObject parent, double radius, const FObjectDesc *desc)
{
    return frost_add_ellipse(parent, 2 * radius, 2 * radius, desc);
}

FObject frost_add_ellipse(FObject parent, double width, double height, const FObjectDesc *desc)
{
    return add_sized(parent, &(Shape){.kind = SHAPE_ELLIPSE}, (FVec2){width, height}, desc);
}

FObject frost_add_arc(FObject parent, double radius, double start, double sweep, FArcKind kind,
                      const FObjectDesc *desc)
{
    Shape shape = {.kind = SHAPE_ARC, .arc = {.start = start, .sweep = sweep, .kind = kind}};
    return add_sized(parent, &shape, (FVec2){2 * radius, 2 * radius}, desc);
}

static FObject add_stroked(FObject parent, const FPath *path, double width, const FObjectDesc *desc)
{
    Shape shape = {.kind = SHAPE_PATH, .stroke.width = width, .first_path = path};
    return frost_add_derived(parent, &FShapeObject, &shape, desc);
}

FObject frost_add_path(FObject parent, const FPath *path, const FObjectDesc *desc)
{
    return add_stroked(parent, path, 0, desc);
}

FObject frost_add_line(FObject parent, FVec2 from, FVec2 to, double width, const FObjectDesc *desc)
{
    FPath *path = frost_path_create();
    if (path)
        frost_path_add_polyline(path, (FVec2[]){from, to}, 2);
    FObject line = add_stroked(parent, path, width, desc);
    frost_path_destroy(path);
    return line;
}

FObject frost_add_polygon(FObject parent, const FVec2 *points, size_t count,
                          const FObjectDesc *desc)
{
    FPath *path = frost_path_create();
    if (path)
        frost_path_add_polygon(path, points, count);
    FObject polygon = frost_add_path(parent, path, desc);
    frost_path_destroy(path);
    return polygon;
}

void frost_object_set_corner_radius(FObject object, double radius)
{
    Shape *shape = fr_object_cast(object, &FShapeObject, __func__);
    if (shape) {
        shape->kind = SHAPE_RECT;
        shape->radius = radius;
    }
}

void frost_object_set_arc(FObject object, double start, double sweep, FArcKind kind)
{
    Shape *shape = fr_object_cast(object, &FShapeObject, __func__);
    if (shape) {
        shape->kind = SHAPE_ARC;
        shape->arc = (FArc){.start = start, .sweep = sweep, .kind = kind};
    }
}

void frost_object_set_path(FObject object, const FPath *path)
{
    Shape *shape = fr_object_cast(object, &FShapeObject, __func__);
    if (shape && !take_path(object, shape, path, NULL))
        fr_game_out_of_memory(object.game);
}

void frost_object_set_stroke(FObject object, const FStroke *stroke, FColor color)
{
    Shape *shape = fr_object_cast(object, &FShapeObject, __func__);
    if (shape) {
        shape->stroke = stroke ? *stroke : (FStroke){0};
        shape->stroke_color = color;
        fr_object_paints_beyond(object, stroke_reach(&shape->stroke));
    }
}

static void replace_paint(FPaint **held, FPaint *paint)
{
    frost_paint_retain(paint);
    frost_paint_release(*held);
    *held = paint;
}

void frost_object_set_paint(FObject object, FPaint *paint)
{
    Shape *shape = fr_object_cast(object, &FShapeObject, __func__);
    if (shape)
        replace_paint(&shape->paint, paint);
}

void frost_object_set_stroke_paint(FObject object, FPaint *paint)
{
    Shape *shape = fr_object_cast(object, &FShapeObject, __func__);
    if (shape)
        replace_paint(&shape->stroke_paint, paint);
}

/* The data of FShapeObject. */
#ifndef OBJECTS_SHAPE_H
#define OBJECTS_SHAPE_H

#include <frost/objects.h>

typedef enum { SHAPE_RECT, SHAPE_ELLIPSE, SHAPE_ARC, SHAPE_PATH } ShapeKind;

typedef struct {
    ShapeKind kind;
    FColor stroke_color;
    double radius;
    FPaint *paint, *stroke_paint;
    FArc arc; /* its bounds are the box */
    FPath *path;
    FRect path_bounds; /* what is stretched to the box; never empty */
    FStroke stroke;

    /* The caller's, until it loads. */
    const FPath *first_path;
} Shape;

/* The class's paint and extreme hooks. */
void fr_shape_paint(const void *data, FCanvas *canvas, const FRect *box, FColor color);
FVec2 fr_shape_extreme(const void *data, const FRect *box, FVec2 direction);

#endif

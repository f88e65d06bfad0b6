/* Points, rectangles and affine transforms. y grows downwards, so a positive angle turns
 * clockwise. Angles are in radians. */
#ifndef FROST_GEOMETRY_H
#define FROST_GEOMETRY_H

#include <frost/api.h>

FROST_BEGIN_API

#define FROST_PI 3.14159265358979323846

typedef struct {
    double x, y;
} FVec2;

/* Empty unless both width and height are positive. */
typedef struct {
    double x, y, width, height;
} FRect;

/* A rectangle of whole pixels. */
typedef struct {
    int x, y, width, height;
} FPixelRect;

/* Takes (x, y) to (xx * x + xy * y + tx, yx * x + yy * y + ty). */
typedef struct {
    double xx, yx, xy, yy, tx, ty;
} FTransform;

/* The left and top edges are inside; the right and bottom edges are not. */
bool frost_rect_contains(FRect rect, FVec2 point);
/* Rectangles that only touch do not overlap. */
bool frost_rect_overlaps(FRect a, FRect b);
/* All zero when they do not overlap. */
FRect frost_rect_intersection(FRect a, FRect b);
/* An empty rectangle adds nothing. */
FRect frost_rect_union(FRect a, FRect b);

FTransform frost_transform_identity(void);
FTransform frost_transform_translation(double x, double y);
FTransform frost_transform_rotation(double angle);
FTransform frost_transform_scaling(double x, double y);
FTransform frost_transform_shearing(double x, double y);
/* Applies `inner` first, then `outer`. */
FTransform frost_transform_multiply(FTransform outer, FTransform inner);
/* False, with `inverse` untouched, when the transform is singular or not finite. */
bool frost_transform_invert(FTransform transform, FTransform *inverse);
FVec2 frost_transform_point(FTransform transform, FVec2 point);
/* The smallest upright rectangle that holds the transformed one. */
FRect frost_transform_bounds(FTransform transform, FRect rect);

FROST_END_API

#endif

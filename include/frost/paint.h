/* Paints: what fills a shape when a flat colour will not do. They are counted and never change.
 * Their coordinates are those of the shape being drawn. */
#ifndef FROST_PAINT_H
#define FROST_PAINT_H

#include <frost/image.h>

FROST_BEGIN_API

typedef struct FPaint FPaint;

/* What a gradient does beyond its ends. */
typedef enum { FROST_EXTEND_PAD, FROST_EXTEND_REPEAT, FROST_EXTEND_REFLECT } FExtend;

typedef struct {
    double offset; /* 0 to 1, not falling; two stops at one offset make a hard edge */
    FColor color;
} FColorStop;

/* Either `stops`, or just `from` and `to`. */
typedef struct {
    FColor from, to;
    const FColorStop *stops;
    size_t stop_count;
    FExtend extend;
    FVec2 focus; /* radial only: where offset 0 lies, from the centre; kept inside the circle */
} FGradient;

FPaint *frost_paint_linear(FVec2 start, FVec2 end, const FGradient *gradient, FError *error);
FPaint *frost_paint_radial(FVec2 center, double radius, const FGradient *gradient, FError *error);
/* Tiles the plane with `image`, of which one copy fills `anchor`. Holds a reference to it. */
FPaint *frost_paint_texture(FImage *image, FRect anchor, FError *error);

/* Both accept NULL. */
FPaint *frost_paint_retain(FPaint *paint);
void frost_paint_release(FPaint *paint);

FROST_END_API

#endif

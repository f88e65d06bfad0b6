/* The canvas: Java2D-style drawing on a window or an image.
 * Calls are recorded and painted together when the pixels are needed. No drawing call can fail for
 * its caller: what is empty, singular or not finite draws nothing, and running out of memory or
 * past a limit sticks to the canvas for frost_canvas_error. */
#ifndef FROST_CANVAS_H
#define FROST_CANVAS_H

#include <frost/paint.h>
#include <frost/path.h>

FROST_BEGIN_API

#define FROST_CANVAS_MAX_SAVES 4096
#define FROST_CANVAS_MAX_LAYERS 64

typedef struct FCanvas FCanvas;

/* How new pixels meet those already there. Only pixels under the shape change. */
typedef enum {
    FROST_BLEND_SRC_OVER,
    FROST_BLEND_ADD,
    FROST_BLEND_MULTIPLY,
    FROST_BLEND_SCREEN,
    FROST_BLEND_CLEAR,
    FROST_BLEND_SRC,
    FROST_BLEND_DST,
    FROST_BLEND_DST_OVER,
    FROST_BLEND_SRC_IN,
    FROST_BLEND_DST_IN,
    FROST_BLEND_SRC_OUT,
    FROST_BLEND_DST_OUT,
    FROST_BLEND_SRC_ATOP,
    FROST_BLEND_DST_ATOP,
    FROST_BLEND_XOR,
} FBlend;

/* How an image is sampled. With the first two, an upright image ends on whole pixels, so that tiles
 * meet with no seam; with the others it does so when anti-aliasing is off. */
typedef enum {
    FROST_FILTER_AUTO,    /* NEAREST if upright at natural size, and from twice that; else SMOOTH */
    FROST_FILTER_NEAREST, /* square pixels */
    FROST_FILTER_BILINEAR, /* blends the four nearest pixels */
    FROST_FILTER_SMOOTH,   /* BILINEAR, averaged when much reduced, so that it does not shimmer */
} FFilter;

/* Where and how to draw an image. */
typedef struct {
    double x, y;          /* where the anchor lands */
    double width, height; /* default: those of the source */
    FVec2 anchor;         /* in shares of the size: {0, 0} is the top left, {0.5, 0.5} the centre */
    double rotation;      /* about the anchor */
    FPixelRect source;    /* default: the whole image. Nothing outside it is ever sampled */
    bool flip_x, flip_y;
    FColor tint;         /* multiplies the colours, as strongly as its alpha says */
    FColor flash;        /* replaces the colours, as strongly as its alpha says */
    double transparency; /* 0 is solid, 1 invisible */
} FSprite;

/* The widths of an image's borders, in its own pixels. */
typedef struct {
    int left, top, right, bottom;
} FInsets;

/* Life */

/* A canvas that draws into `image`, to which it holds a reference. */
FCanvas *frost_canvas_create(FImage *image, FError *error);
/* Closes open layers and paints what is pending. Accepts NULL. */
void frost_canvas_destroy(FCanvas *canvas);
/* Paints what is pending. Reading or drawing the image does so by itself. */
void frost_canvas_flush(FCanvas *canvas);
/* The first failure, or NULL. */
const FError *frost_canvas_error(const FCanvas *canvas);
int frost_canvas_width(const FCanvas *canvas);
int frost_canvas_height(const FCanvas *canvas);
/* A new image of all that is drawn so far, open layers apart. */
FImage *frost_canvas_screenshot(FCanvas *canvas, FError *error);
/* The most threads that paint. Default, and for 0: one for each core. FROST_THREADS caps it. */
void frost_canvas_set_threads(FCanvas *canvas, int count);

/* State */

/* Saves and restores all that the calls of this section and the next two set. */
void frost_canvas_save(FCanvas *canvas);
void frost_canvas_restore(FCanvas *canvas);
/* Saves, and starts a transparent layer with full opacity and source-over. The matching restore
 * draws the layer as one picture, with `opacity` times the opacity, and the blend, of before. */
void frost_canvas_save_layer(FCanvas *canvas, double opacity);

/* Default: white. Replaces the paint. */
void frost_canvas_set_color(FCanvas *canvas, FColor color);
FColor frost_canvas_color(const FCanvas *canvas);
/* Holds a reference. NULL goes back to the colour. */
void frost_canvas_set_paint(FCanvas *canvas, FPaint *paint);
/* Default: 1 wide, solid, with butt caps and miter joins. */
void frost_canvas_set_stroke(FCanvas *canvas, const FStroke *stroke);
/* Changes only the width. */
void frost_canvas_set_stroke_width(FCanvas *canvas, double width);
FStroke frost_canvas_stroke(const FCanvas *canvas);
/* 0 to 1, for all that is drawn. Default: 1. */
void frost_canvas_set_opacity(FCanvas *canvas, double opacity);
double frost_canvas_opacity(const FCanvas *canvas);
void frost_canvas_set_blend(FCanvas *canvas, FBlend blend);
FBlend frost_canvas_blend(const FCanvas *canvas);
void frost_canvas_set_filter(FCanvas *canvas, FFilter filter);
FFilter frost_canvas_filter(const FCanvas *canvas);
/* Default: on. When off, a pixel is either drawn or not. */
void frost_canvas_set_antialias(FCanvas *canvas, bool on);
bool frost_canvas_antialias(const FCanvas *canvas);

/* Transform: each call applies to coordinates before those made earlier */

void frost_canvas_translate(FCanvas *canvas, double x, double y);
void frost_canvas_rotate(FCanvas *canvas, double angle);
void frost_canvas_scale(FCanvas *canvas, double x, double y);
void frost_canvas_shear(FCanvas *canvas, double x, double y);
void frost_canvas_concat(FCanvas *canvas, FTransform transform);
void frost_canvas_set_transform(FCanvas *canvas, FTransform transform);
FTransform frost_canvas_transform(const FCanvas *canvas);

/* Clip: each call narrows it, until a restore */

/* An upright rectangle is rounded to whole pixels. */
void frost_canvas_clip_rect(FCanvas *canvas, FRect rect);
void frost_canvas_clip_path(FCanvas *canvas, const FPath *path);
/* In the current coordinates. Nothing outside it can be drawn. */
FRect frost_canvas_clip_bounds(const FCanvas *canvas);

/* Shapes */

/* Sets all pixels in the clip to `color`, alpha included, whatever the other state. */
void frost_canvas_clear(FCanvas *canvas, FColor color);
void frost_canvas_fill_rect(FCanvas *canvas, FRect rect);
void frost_canvas_stroke_rect(FCanvas *canvas, FRect rect);
void frost_canvas_fill_round_rect(FCanvas *canvas, FRect rect, double radius);
void frost_canvas_stroke_round_rect(FCanvas *canvas, FRect rect, double radius);
void frost_canvas_fill_circle(FCanvas *canvas, double x, double y, double radius);
void frost_canvas_stroke_circle(FCanvas *canvas, double x, double y, double radius);
void frost_canvas_fill_ellipse(FCanvas *canvas, FRect bounds);
void frost_canvas_stroke_ellipse(FCanvas *canvas, FRect bounds);
void frost_canvas_fill_arc(FCanvas *canvas, const FArc *arc);
void frost_canvas_stroke_arc(FCanvas *canvas, const FArc *arc);
/* By the non-zero rule. */
void frost_canvas_fill_polygon(FCanvas *canvas, const FVec2 *points, size_t count);
void frost_canvas_stroke_polygon(FCanvas *canvas, const FVec2 *points, size_t count);
void frost_canvas_stroke_polyline(FCanvas *canvas, const FVec2 *points, size_t count);
void frost_canvas_stroke_line(FCanvas *canvas, double x1, double y1, double x2, double y2);
/* The path may be changed or destroyed as soon as the call returns. */
void frost_canvas_fill_path(FCanvas *canvas, const FPath *path);
void frost_canvas_stroke_path(FCanvas *canvas, const FPath *path);

/* Images: each is drawn as it is at the call, and may be the canvas's own. NULL draws nothing */

void frost_canvas_draw_image(FCanvas *canvas, FImage *image, double x, double y);
void frost_canvas_draw_sprite(FCanvas *canvas, FImage *image, const FSprite *sprite);
/* Fills `area`: corners keep their size, edges and middle stretch. */
void frost_canvas_draw_nine_slice(FCanvas *canvas, FImage *image, FInsets borders, FRect area);

FROST_END_API

#endif

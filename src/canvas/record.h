/* Making commands from a brush, which says what to paint, and a shape, which says where. */
#ifndef CANVAS_RECORD_H
#define CANVAS_RECORD_H

#include "canvas/canvas.h"
#include "canvas/device.h"

typedef struct {
    Source source;
    uint32_t color;   /* as in Command */
    uint32_t pattern; /* likewise */
    bool opaque;
} Brush;

static inline uint32_t fr_to_alpha(double opacity)
{
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is not negative
    return (uint32_t)(fr_clamp(opacity, 0, 1) * 255 + 0.5);
}

/* The canvas's working path, emptied. */
static inline FPath *fr_canvas_new_path(FCanvas *canvas)
{
    frost_path_clear(canvas->path);
    frost_path_set_winding(canvas->path, FROST_NON_ZERO);
    return canvas->path;
}

/* Whether a command may hide those before it. */
static inline bool fr_may_cover(const State *state)
{
    return state->depth == 0 && state->clip == 0;
}

bool fr_canvas_paint_brush(FCanvas *canvas, Box bounds, Brush *brush);

/* Readies the canvas, and makes a brush of its colour or paint for a shape at about `bounds`.
 * False when there is nothing to draw. */
static inline bool fr_canvas_brush(FCanvas *canvas, Box bounds, Brush *brush)
{
    const State *state = &canvas->state;
    if (fr_box_is_empty(bounds))
        return false;
    if (state->paint)
        return fr_canvas_paint_brush(canvas, bounds, brush);
    fr_canvas_ready(canvas);
    uint32_t alpha = fr_times(state->color >> 24, state->alpha);
    *brush = (Brush){SOURCE_COLOR, FROST_RGBA(state->color, alpha), 0, alpha == 255};
    return alpha > 0 || !fr_blend_ignores_clear(state->blend);
}

/* Makes a brush of a pattern. False when out of memory. */
bool fr_canvas_add_pattern(FCanvas *canvas, const Pattern *pattern, Source source, Brush *brush);

/* `geometry` is NULL for a box. Empty bounds record nothing. */
void fr_canvas_record(FCanvas *canvas, const Brush *brush, Shape shape, const Geometry *geometry,
                      Box bounds);
/* What lies between two boxes, of a soft box if there is one. */
void fr_canvas_record_sides(FCanvas *canvas, const Brush *brush, const Geometry *soft_box,
                            Box outer, Box inner);
/* The part within `bounds` of a box in subpixels. */
void fr_canvas_record_soft_box(FCanvas *canvas, const Brush *brush, Box soft, Box bounds);

#endif

/* Frost's geometry in Cairo's terms. */
#ifndef PAINTERS_CAIRO_FIGURES_H
#define PAINTERS_CAIRO_FIGURES_H

#include "canvas/painters/painter.h"

#include <cairo.h>

/* Also sets the fill rule. */
void trace_path(cairo_t *cr, const FPath *path);
void trace_figure(cairo_t *cr, const Drawing *drawing, FVec2 at);
/* Whether the current transform keeps rectangles upright. */
bool is_upright(cairo_t *cr);
void clip_to_rect(cairo_t *cr, FRect rect);
void set_pen(cairo_t *cr, const FStroke *stroke);

#endif

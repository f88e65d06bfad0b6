/* Cairo's image surface, on pixman: the reference picture. */
#include "backend.h"

#include <cairo-ft.h>
#include <cairo.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static cairo_surface_t *target, **images;
static cairo_t *cr;

static void cairo_open(const Setup *setup)
{
    target = cairo_image_surface_create(CAIRO_FORMAT_RGB24, setup->width, setup->height);
    cr = cairo_create(target);
    images = calloc(setup->image_count, sizeof(cairo_surface_t *));
    for (int i = 0; i < setup->image_count; i++) {
        const Image *image = &setup->images[i];
        images[i] = cairo_image_surface_create_for_data(
            (unsigned char *)image->pixels,
            image->opaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32, image->width, image->height,
            4 * image->width);
    }
    FT_Library library;
    FT_Face face;
    if (FT_Init_FreeType(&library) || FT_New_Face(library, setup->font_path, 0, &face))
        abort();
    cairo_set_font_face(cr, cairo_ft_font_face_create_for_ft_face(face, FT_LOAD_NO_HINTING));
    cairo_font_options_t *font = cairo_font_options_create();
    cairo_font_options_set_antialias(font, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(font, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(font, CAIRO_HINT_METRICS_OFF);
    cairo_set_font_options(cr, font);
}

static void draw_image(const Op *op)
{
    cairo_save(cr);
    cairo_translate(cr, op->x + op->w / 2, op->y + op->h / 2);
    cairo_rotate(cr, op->angle);
    cairo_scale(cr, op->w / op->sw, op->h / op->sh);
    cairo_translate(cr, -op->sw / 2.0, -op->sh / 2.0);
    if (op->smooth && op->sw < cairo_image_surface_get_width(images[op->image])) {
        /* A cell of its own, so that the filter cannot reach its neighbours. */
        cairo_surface_t *cell =
            cairo_surface_create_for_rectangle(images[op->image], op->sx, op->sy, op->sw, op->sh);
        cairo_set_source_surface(cr, cell, 0, 0);
        cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
        cairo_surface_destroy(cell);
    } else {
        cairo_set_source_surface(cr, images[op->image], -op->sx, -op->sy);
    }
    cairo_pattern_set_filter(cairo_get_source(cr),
                             op->smooth ? CAIRO_FILTER_BILINEAR : CAIRO_FILTER_NEAREST);
    cairo_rectangle(cr, 0, 0, op->sw, op->sh);
    if (op->color >> 24 == 255) {
        cairo_fill(cr);
    } else {
        cairo_clip(cr);
        cairo_paint_with_alpha(cr, (op->color >> 24) / 255.0);
    }
    cairo_restore(cr);
}

static void draw_shape(const Op *op)
{
    cairo_set_source_rgba(cr, (op->color >> 16 & 255) / 255.0, (op->color >> 8 & 255) / 255.0,
                          (op->color & 255) / 255.0, (op->color >> 24) / 255.0);
    switch (op->kind) {
    case OP_RECT:
        cairo_rectangle(cr, op->x, op->y, op->w, op->h);
        cairo_fill(cr);
        break;
    case OP_CIRCLE:
        cairo_arc(cr, op->x + op->w / 2, op->y + op->h / 2, op->w / 2, 0, 2 * M_PI);
        cairo_fill(cr);
        break;
    case OP_POLYGON:
        for (int k = 0; k < op->point_count; k++)
            cairo_line_to(cr, op->points[2 * k], op->points[2 * k + 1]);
        cairo_fill(cr);
        break;
    case OP_LINE:
        cairo_set_line_width(cr, op->thickness);
        cairo_move_to(cr, op->x, op->y);
        cairo_rel_line_to(cr, op->w, op->h);
        cairo_stroke(cr);
        break;
    case OP_TEXT:
        cairo_set_font_size(cr, op->h);
        cairo_move_to(cr, op->x, op->y);
        cairo_show_text(cr, op->text);
        cairo_new_path(cr);
        break;
    default:
        cairo_paint(cr);
    }
}

static void cairo_draw(const Op *ops, size_t count)
{
    for (const Op *op = ops; op < ops + count; op++) {
        cairo_set_operator(cr, op->additive ? CAIRO_OPERATOR_ADD : CAIRO_OPERATOR_OVER);
        (op->kind == OP_IMAGE ? draw_image : draw_shape)(op);
    }
    cairo_surface_flush(target);
}

static void cairo_read(uint32_t *pixels)
{
    memcpy(pixels, cairo_image_surface_get_data(target),
           (size_t)cairo_image_surface_get_stride(target) * cairo_image_surface_get_height(target));
}

const Backend scenebench_backend = {ALL_KINDS, false, cairo_open, cairo_draw, cairo_read};

/* scenebench's scenes on Frost's public canvas, one call for each operation. */
#include "backend.h"

#include <frost/frost.h>

#include <stdlib.h>

enum { MAX_IMAGES = 4096 };

static FImage *target, *images[MAX_IMAGES];
static FCanvas *canvas;
static FFont *font;

static void require(bool done, const FError *error)
{
    if (!done)
        exit(frost_error_report(error));
}

static void frost_open(const Setup *setup)
{
    FError error = {FROST_ERROR_LIMIT, "too many images"};
    require(setup->image_count <= MAX_IMAGES, &error);
    require((target = frost_image_create(setup->width, setup->height, &error)), &error);
    require((canvas = frost_canvas_create(target, &error)), &error);
    require((font = frost_font_load(setup->font_path, &error)), &error);
    frost_canvas_set_threads(canvas, setup->threads);
    for (int i = 0; i < setup->image_count; i++) {
        const Image *image = &setup->images[i];
        images[i] = frost_image_from_pixels(image->width, image->height, image->pixels,
                                            FROST_PIXELS_PREMULTIPLIED, &error);
        require(images[i], &error);
    }
}

static void draw_image(const Op *op)
{
    frost_canvas_set_filter(canvas, op->smooth ? FROST_FILTER_BILINEAR : FROST_FILTER_NEAREST);
    frost_canvas_draw_sprite(canvas, images[op->image],
                             &(FSprite){.x = op->x + op->w / 2.0,
                                        .y = op->y + op->h / 2.0,
                                        .width = op->w,
                                        .height = op->h,
                                        .anchor = {0.5, 0.5},
                                        .rotation = op->angle,
                                        .source = {op->sx, op->sy, op->sw, op->sh},
                                        .transparency = (255 - (op->color >> 24)) / 255.0});
}

static void draw_polygon(const Op *op)
{
    FVec2 points[OP_MAX_POINTS];
    for (int k = 0; k < op->point_count; k++)
        points[k] = (FVec2){op->points[2 * k], op->points[2 * k + 1]};
    frost_canvas_fill_polygon(canvas, points, (size_t)op->point_count);
}

static void draw_shape(const Op *op)
{
    frost_canvas_set_color(canvas, op->color);
    switch (op->kind) {
    case OP_RECT:
        frost_canvas_fill_rect(canvas, (FRect){op->x, op->y, op->w, op->h});
        break;
    case OP_CIRCLE:
        frost_canvas_fill_circle(canvas, op->x + op->w / 2.0, op->y + op->h / 2.0, op->w / 2.0);
        break;
    case OP_POLYGON:
        draw_polygon(op);
        break;
    case OP_LINE:
        frost_canvas_set_stroke_width(canvas, op->thickness);
        frost_canvas_stroke_line(canvas, op->x, op->y, op->x + op->w, op->y + op->h);
        break;
    case OP_TEXT:
        frost_canvas_set_font(canvas, font, op->h);
        frost_canvas_draw_text(canvas, op->text, op->x, op->y);
        break;
    default:
        frost_canvas_clear(canvas, op->color);
    }
}

static void frost_draw(const Op *ops, size_t count)
{
    for (const Op *op = ops; op < ops + count; op++) {
        frost_canvas_set_blend(canvas, op->additive ? FROST_BLEND_ADD : FROST_BLEND_SRC_OVER);
        if (op->kind == OP_IMAGE)
            draw_image(op);
        else
            draw_shape(op);
    }
    frost_canvas_flush(canvas);
    require(!frost_canvas_error(canvas), frost_canvas_error(canvas));
}

static void frost_read(uint32_t *pixels)
{
    FPixelRect all = {0, 0, frost_image_width(target), frost_image_height(target)};
    frost_image_read(target, all, pixels, FROST_PIXELS_PREMULTIPLIED);
}

const Backend scenebench_backend = {ALL_KINDS, true, frost_open, frost_draw, frost_read};

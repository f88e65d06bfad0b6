/* Blend2D 0.21: JIT-compiled pipelines, with worker threads where allowed.
 * With -DBANDED, one thread also records the frame and paints it band by band. */
#include "backend.h"

#include <blend2d/blend2d.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#ifndef BANDED
#define BANDED 0
#endif

enum { FONT_STEPS = 4, FONT_SLOTS = 1024 * FONT_STEPS }; /* sizes in quarters of a pixel */
static BLImageCore target, *images;
static BLContextCore context;
static BLFontFaceCore face;

static void blend_open(const Setup *setup)
{
    bl_image_init_as(&target, setup->width, setup->height, BL_FORMAT_PRGB32);
    BLContextCreateInfo info = {.thread_count = setup->threads > 1 ? setup->threads : BANDED};
    bl_context_init_as(&context, &target, &info);
    images = calloc(setup->image_count, sizeof *images);
    for (int i = 0; i < setup->image_count; i++) {
        const Image *image = &setup->images[i];
        bl_image_init_as_from_data(&images[i], image->width, image->height,
                                   image->opaque ? BL_FORMAT_XRGB32 : BL_FORMAT_PRGB32,
                                   (void *)image->pixels, 4 * image->width, BL_DATA_ACCESS_READ,
                                   NULL, NULL);
    }
    bl_font_face_init(&face);
    if (bl_font_face_create_from_file(&face, setup->font_path, BL_FILE_READ_NO_FLAGS))
        abort();
}

static const BLFontCore *font(float size)
{
    static BLFontCore fonts[FONT_SLOTS];
    static bool made[FONT_SLOTS];
    long slot = lroundf(size * FONT_STEPS);
    if (slot < 1 || slot >= FONT_SLOTS)
        abort();
    if (!made[slot]) {
        made[slot] = true;
        bl_font_init(&fonts[slot]);
        bl_font_create_from_face(&fonts[slot], &face, (float)slot / FONT_STEPS);
    }
    return &fonts[slot];
}

/* Touches the context only where its state has to change. */
static void set_state(const Op *op)
{
    static bool additive, smooth = true;
    static uint32_t alpha = 255;
    if (op->additive != additive)
        bl_context_set_comp_op(&context,
                               (additive = op->additive) ? BL_COMP_OP_PLUS : BL_COMP_OP_SRC_OVER);
    if (op->kind == OP_IMAGE && op->smooth != smooth)
        bl_context_set_hint(&context, BL_CONTEXT_HINT_PATTERN_QUALITY,
                            (smooth = op->smooth) ? BL_PATTERN_QUALITY_BILINEAR
                                                  : BL_PATTERN_QUALITY_NEAREST);
    uint32_t wanted = op->kind == OP_IMAGE ? op->color >> 24 : 255;
    if (wanted != alpha)
        bl_context_set_global_alpha(&context, (alpha = wanted) / 255.0);
}

static void draw_image(const Op *op)
{
    BLRectI source = {op->sx, op->sy, op->sw, op->sh};
    bool unscaled = op->w == (float)op->sw && op->h == (float)op->sh;
    if (unscaled && op->angle == 0 && op->x == floorf(op->x) && op->y == floorf(op->y)) {
        bl_context_blit_image_i(&context, &(BLPointI){(int)op->x, (int)op->y}, &images[op->image],
                                &source);
        return;
    }
    if (op->angle != 0)
        bl_context_apply_transform_op(&context, BL_TRANSFORM_OP_ROTATE_PT,
                                      (double[]){op->angle, op->x + op->w / 2, op->y + op->h / 2});
    bl_context_blit_scaled_image_d(&context, &(BLRect){op->x, op->y, op->w, op->h},
                                   &images[op->image], &source);
    if (op->angle != 0)
        bl_context_apply_transform_op(&context, BL_TRANSFORM_OP_RESET, NULL);
}

static void draw_polygon(const Op *op)
{
    BLPoint points[OP_MAX_POINTS];
    for (int k = 0; k < op->point_count; k++)
        points[k] = (BLPoint){op->points[2 * k], op->points[2 * k + 1]};
    bl_context_fill_geometry_rgba32(&context, BL_GEOMETRY_TYPE_POLYGOND,
                                    &(BLArrayView){points, op->point_count}, op->color);
}

static void blend_draw(const Op *ops, size_t count)
{
    for (const Op *op = ops; op < ops + count; op++) {
        set_state(op);
        switch (op->kind) {
        case OP_CLEAR:
            bl_context_fill_all_rgba32(&context, op->color);
            break;
        case OP_IMAGE:
            draw_image(op);
            break;
        case OP_RECT:
            bl_context_fill_rect_d_rgba32(&context, &(BLRect){op->x, op->y, op->w, op->h},
                                          op->color);
            break;
        case OP_CIRCLE:
            bl_context_fill_geometry_rgba32(
                &context, BL_GEOMETRY_TYPE_CIRCLE,
                &(BLCircle){op->x + op->w / 2, op->y + op->h / 2, op->w / 2}, op->color);
            break;
        case OP_POLYGON:
            draw_polygon(op);
            break;
        case OP_LINE:
            bl_context_set_stroke_width(&context, op->thickness);
            bl_context_stroke_geometry_rgba32(&context, BL_GEOMETRY_TYPE_LINE,
                                              &(BLLine){op->x, op->y, op->x + op->w, op->y + op->h},
                                              op->color);
            break;
        case OP_TEXT:
            bl_context_fill_utf8_text_d_rgba32(&context, &(BLPoint){op->x, op->y}, font(op->h),
                                               op->text, SIZE_MAX, op->color);
            break;
        }
    }
    bl_context_flush(&context, BL_CONTEXT_FLUSH_SYNC);
}

static void blend_read(uint32_t *pixels)
{
    BLImageData data;
    bl_image_get_data(&target, &data);
    for (int y = 0; y < data.size.h; y++)
        memcpy(pixels + (size_t)y * data.size.w, (char *)data.pixel_data + y * data.stride,
               4 * (size_t)data.size.w);
}

const Backend scenebench_backend = {ALL_KINDS, !BANDED, blend_open, blend_draw, blend_read};

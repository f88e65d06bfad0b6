/* One public call for each figure, as a user would write it. */
#include "canvas/painters/painter.h"

#include <frost/text.h>

#include <stdlib.h>

static FImage *target, *images[ART_COUNT];
static FCanvas *canvas;
static FFont *font;
static FError error;

static void check(bool worked)
{
    if (worked)
        return;
    frost_error_report(frost_canvas_error(canvas) ? frost_canvas_error(canvas) : &error);
    abort();
}

static void open_easel(const Easel *easel)
{
    target = frost_image_create(easel->width, easel->height, &error);
    canvas = target ? frost_canvas_create(target, &error) : NULL;
    if (!canvas)
        exit(frost_error_report(&error));
    frost_canvas_set_threads(canvas, 1);
    for (Art art = 0; art < ART_COUNT; art++) {
        images[art] = frost_image_from_pixels(easel->art_side, easel->art_side, easel->art[art],
                                              FROST_PIXELS_PREMULTIPLIED, &error);
        check(images[art]);
    }
}

static void close_easel(void)
{
    frost_canvas_destroy(canvas);
    frost_image_release(target);
    for (Art art = 0; art < ART_COUNT; art++)
        frost_image_release(images[art]);
    frost_font_release(font);
    font = NULL;
}

static FPixelRect whole_target(void)
{
    return (FPixelRect){0, 0, frost_image_width(target), frost_image_height(target)};
}

static void write_pixels(const uint32_t *pixels)
{
    check(frost_image_write(target, whole_target(), pixels, FROST_PIXELS_PREMULTIPLIED));
}

static void read_pixels(uint32_t *pixels)
{
    check(frost_image_read(target, whole_target(), pixels, FROST_PIXELS_PREMULTIPLIED));
}

static void set_ink(const Drawing *d)
{
    frost_canvas_set_color(canvas, d->color);
    if (d->ink == INK_COLOR)
        return;
    FVec2 start = {d->ink_box.x, d->ink_box.y};
    FVec2 end = {start.x + d->ink_box.width, start.y + d->ink_box.height};
    FPaint *paint;
    if (d->ink == INK_LINEAR)
        paint = frost_paint_linear(start, end, &d->gradient, &error);
    else if (d->ink == INK_RADIAL)
        paint = frost_paint_radial(start, d->ink_box.width, &d->gradient, &error);
    else
        paint = frost_paint_texture(images[d->art], d->ink_box, &error);
    check(paint);
    frost_canvas_set_paint(canvas, paint);
    frost_paint_release(paint);
}

static bool begin(const Drawing *d)
{
    if (d->figure == FIGURE_TEXT) {
        if (!font)
            font = frost_font_load(PAINTER_FONT, NULL);
        if (!font)
            return false;
        frost_canvas_set_font(canvas, font, d->rect.height);
    }
    frost_canvas_save(canvas);
    frost_canvas_concat(canvas, d->transform);
    frost_canvas_set_antialias(canvas, !d->aliased);
    for (int i = 0; i < d->clip_count; i++)
        if (d->clips[i].path)
            frost_canvas_clip_path(canvas, d->clips[i].path);
        else
            frost_canvas_clip_rect(canvas, d->clips[i].rect);
    frost_canvas_set_blend(canvas, d->blend);
    frost_canvas_set_opacity(canvas, d->opacity);
    frost_canvas_set_filter(canvas, d->filter);
    set_ink(d);
    frost_canvas_set_stroke(canvas, &d->stroke);
    return true;
}

#define SHAPE(name, ...) \
    (d->stroked ? frost_canvas_stroke_##name : frost_canvas_fill_##name)(canvas, __VA_ARGS__)

static void draw_figure(const Drawing *d, FVec2 at)
{
    FRect rect = moved_rect(d->rect, at);
    FVec2 p[MAX_POINTS] = {0};
    move_points(d, at, p);
    switch (d->figure) {
    case FIGURE_RECT:
        SHAPE(rect, rect);
        break;
    case FIGURE_ROUND_RECT:
        SHAPE(round_rect, rect, d->radius);
        break;
    case FIGURE_CIRCLE:
        SHAPE(circle, rect.x + rect.width / 2, rect.y + rect.width / 2, rect.width / 2);
        break;
    case FIGURE_ELLIPSE:
        SHAPE(ellipse, rect);
        break;
    case FIGURE_ARC:
        SHAPE(arc, &(FArc){rect, d->arc.start, d->arc.sweep, d->arc.kind});
        break;
    case FIGURE_POLYGON:
        SHAPE(polygon, p, d->point_count);
        break;
    case FIGURE_POLYLINE:
        frost_canvas_stroke_polyline(canvas, p, d->point_count);
        break;
    case FIGURE_LINE:
        frost_canvas_stroke_line(canvas, p[0].x, p[0].y, p[1].x, p[1].y);
        break;
    case FIGURE_PATH:
        frost_canvas_translate(canvas, at.x, at.y);
        SHAPE(path, d->path);
        frost_canvas_set_transform(canvas, d->transform);
        break;
    case FIGURE_SPRITE: {
        FSprite sprite = d->sprite;
        sprite.x += at.x;
        sprite.y += at.y;
        frost_canvas_draw_sprite(canvas, images[d->art], &sprite);
        break;
    }
    case FIGURE_NINE_SLICE:
        frost_canvas_draw_nine_slice(canvas, images[d->art], d->borders, rect);
        break;
    case FIGURE_CLEAR:
        frost_canvas_save(canvas);
        frost_canvas_clip_rect(canvas, rect);
        frost_canvas_clear(canvas, d->color);
        frost_canvas_restore(canvas);
        break;
    case FIGURE_TEXT:
        frost_canvas_draw_text(canvas, d->text, rect.x, rect.y + rect.height);
    }
}

static void draw(const Drawing *d, FVec2 at)
{
    if (d->layer_opacity == 0) {
        draw_figure(d, at);
        return;
    }
    frost_canvas_save_layer(canvas, d->layer_opacity);
    draw_figure(d, at);
    draw_figure(d, echo_of(at));
    frost_canvas_restore(canvas);
}

static void end(void)
{
    frost_canvas_restore(canvas);
    frost_canvas_flush(canvas);
    check(!frost_canvas_error(canvas));
}

const Painter frost_painter = {"Frost",     open_easel, close_easel, write_pixels,
                               read_pixels, begin,      draw,        end};

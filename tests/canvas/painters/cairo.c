/* Cairo's image surface, made to follow Frost's rules: a blend changes only the pixels under the
 * shape, and opacity scales the source. */
#include "canvas/painters/cairo_figures.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const cairo_operator_t operators[] = {
    CAIRO_OPERATOR_OVER,    CAIRO_OPERATOR_ADD,       CAIRO_OPERATOR_MULTIPLY,
    CAIRO_OPERATOR_SCREEN,  CAIRO_OPERATOR_CLEAR,     CAIRO_OPERATOR_SOURCE,
    CAIRO_OPERATOR_DEST,    CAIRO_OPERATOR_DEST_OVER, CAIRO_OPERATOR_IN,
    CAIRO_OPERATOR_DEST_IN, CAIRO_OPERATOR_OUT,       CAIRO_OPERATOR_DEST_OUT,
    CAIRO_OPERATOR_ATOP,    CAIRO_OPERATOR_DEST_ATOP, CAIRO_OPERATOR_XOR};

static Easel easel;
static cairo_surface_t *target, *image;
static cairo_t *cr;

static void open_easel(const Easel *wanted)
{
    easel = *wanted;
    target = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, easel.width, easel.height);
    cr = cairo_create(target);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_set_font_options(cr, options);
    cairo_font_options_destroy(options);
    if (easel.precise)
        cairo_set_tolerance(cr, 0.01);
}

static void close_easel(void)
{
    cairo_destroy(cr);
    cairo_surface_destroy(target);
    cairo_debug_reset_static_data();
}

static void write_pixels(const uint32_t *pixels)
{
    memcpy(cairo_image_surface_get_data(target), pixels, (size_t)4 * easel.width * easel.height);
    cairo_surface_mark_dirty(target);
}

static void read_pixels(uint32_t *pixels)
{
    memcpy(pixels, cairo_image_surface_get_data(target), (size_t)4 * easel.width * easel.height);
}

static double channel(uint32_t color, int shift)
{
    return (color >> shift & 255) / 255.0;
}

static uint32_t recolor(uint32_t pixel, FColor tint, FColor flash)
{
    uint32_t result = pixel & 0xff000000;
    for (int shift = 0; shift < 24; shift += 8) {
        double value = channel(pixel, shift);
        value += (channel(flash, shift) * channel(pixel, 24) - value) * channel(flash, 24);
        value *= 1 + (channel(tint, shift) - 1) * channel(tint, 24);
        result |= (uint32_t)lround(255 * value) << shift;
    }
    return result;
}

/* Cairo has no tint or flash, so it gets a copy with both already applied. */
static void load_image(const Drawing *d)
{
    int side = easel.art_side;
    cairo_format_t format = d->art == ART_TILE ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32;
    image = cairo_image_surface_create(format, side, side);
    uint32_t *pixels = (uint32_t *)cairo_image_surface_get_data(image);
    memcpy(pixels, easel.art[d->art], (size_t)4 * side * side);
    for (int i = 0; (d->sprite.tint || d->sprite.flash) && i < side * side; i++)
        pixels[i] = recolor(pixels[i], d->sprite.tint, d->sprite.flash);
    cairo_surface_mark_dirty(image);
}

static cairo_filter_t filter_of(const Drawing *d)
{
    static const cairo_filter_t filters[] = {CAIRO_FILTER_NEAREST, CAIRO_FILTER_NEAREST,
                                             CAIRO_FILTER_BILINEAR, CAIRO_FILTER_GOOD};
    return filters[d->filter];
}

static void set_color(FColor color, double opacity)
{
    cairo_set_source_rgba(cr, channel(color, 16), channel(color, 8), channel(color, 0),
                          channel(color, 24) * opacity);
}

static cairo_pattern_t *make_texture(const Drawing *d)
{
    cairo_matrix_t m;
    cairo_matrix_init_scale(&m, easel.art_side / d->ink_box.width,
                            easel.art_side / d->ink_box.height);
    cairo_matrix_translate(&m, -d->ink_box.x, -d->ink_box.y);
    cairo_pattern_t *pattern = cairo_pattern_create_for_surface(image);
    cairo_pattern_set_matrix(pattern, &m);
    cairo_pattern_set_extend(pattern, CAIRO_EXTEND_REPEAT);
    cairo_pattern_set_filter(pattern, filter_of(d));
    return pattern;
}

static cairo_pattern_t *make_gradient(const Drawing *d, double opacity)
{
    static const cairo_extend_t extends[] = {CAIRO_EXTEND_PAD, CAIRO_EXTEND_REPEAT,
                                             CAIRO_EXTEND_REFLECT};
    const FGradient *g = &d->gradient;
    FRect box = d->ink_box;
    cairo_pattern_t *pattern =
        d->ink == INK_LINEAR
            ? cairo_pattern_create_linear(box.x, box.y, box.x + box.width, box.y + box.height)
            : cairo_pattern_create_radial(box.x + g->focus.x, box.y + g->focus.y, 0, box.x, box.y,
                                          box.width);
    for (const FColorStop *stop = g->stops; stop < g->stops + g->stop_count; stop++)
        cairo_pattern_add_color_stop_rgba(pattern, stop->offset, channel(stop->color, 16),
                                          channel(stop->color, 8), channel(stop->color, 0),
                                          channel(stop->color, 24) * opacity);
    cairo_pattern_set_extend(pattern, extends[g->extend]);
    return pattern;
}

/* The opacity of what is drawn itself, as against that of its layer. */
static double own_opacity(const Drawing *d)
{
    return d->layer_opacity > 0 ? 1 : d->opacity;
}

/* Colours and gradients take in the opacity; a texture cannot. */
static void set_ink(const Drawing *d)
{
    if (d->ink == INK_COLOR) {
        set_color(d->color, own_opacity(d));
        return;
    }
    cairo_pattern_t *pattern =
        d->ink == INK_TEXTURE ? make_texture(d) : make_gradient(d, own_opacity(d));
    cairo_set_source(cr, pattern);
    cairo_pattern_destroy(pattern);
}

static bool begin(const Drawing *d)
{
    const FTransform *m = &d->transform;
    load_image(d);
    cairo_save(cr);
    cairo_transform(cr, &(cairo_matrix_t){m->xx, m->yx, m->xy, m->yy, m->tx, m->ty});
    cairo_set_antialias(cr, d->aliased ? CAIRO_ANTIALIAS_NONE : CAIRO_ANTIALIAS_DEFAULT);
    for (int i = 0; i < d->clip_count; i++)
        if (d->clips[i].path) {
            trace_path(cr, d->clips[i].path);
            cairo_clip(cr);
        } else {
            clip_to_rect(cr, d->clips[i].rect);
        }
    cairo_set_operator(cr, operators[d->blend]);
    set_ink(d);
    set_pen(cr, &d->stroke);
    if (d->figure == FIGURE_TEXT) {
        cairo_select_font_face(cr, "DejaVu Sans", CAIRO_FONT_SLANT_NORMAL,
                               CAIRO_FONT_WEIGHT_NORMAL);
        cairo_set_font_size(cr, d->rect.height);
    }
    return true;
}

/* The operators with which Cairo also changes the pixels around a shape. */
static bool is_unbounded(cairo_operator_t op)
{
    return op == CAIRO_OPERATOR_IN || op == CAIRO_OPERATOR_OUT || op == CAIRO_OPERATOR_DEST_IN ||
           op == CAIRO_OPERATOR_DEST_ATOP;
}

static void fade_source(double opacity)
{
    cairo_push_group(cr);
    cairo_reset_clip(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
    cairo_paint_with_alpha(cr, opacity);
    cairo_pop_group_to_source(cr);
}

/* Blends the source with a copy of the whole picture, and makes that the source to be copied. */
static void blend_ahead(void)
{
    cairo_surface_t *below = cairo_get_group_target(cr);
    cairo_push_group(cr);
    cairo_reset_clip(cr);
    cairo_save(cr);
    cairo_identity_matrix(cr);
    cairo_set_source_surface(cr, below, 0, 0);
    cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
    cairo_paint(cr);
    cairo_restore(cr);
    cairo_paint(cr);
    cairo_pop_group_to_source(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
}

/* Fills, strokes or paints with the source times `opacity`. */
static void cover(void (*apply)(cairo_t *), double opacity)
{
    bool unbounded = is_unbounded(cairo_get_operator(cr));
    if (opacity == 1 && !unbounded) {
        apply(cr);
        return;
    }
    cairo_save(cr);
    if (easel.precise || apply == cairo_stroke) {
        fade_source(opacity);
        if (unbounded)
            blend_ahead();
        apply(cr);
    } else {
        if (apply == cairo_fill)
            cairo_clip(cr);
        cairo_paint_with_alpha(cr, opacity);
    }
    cairo_restore(cr);
}

static void draw_sprite(const Drawing *d, const FSprite *s, FVec2 at, bool hard)
{
    FPixelRect source = s->source;
    cairo_save(cr);
    cairo_translate(cr, s->x + at.x, s->y + at.y);
    cairo_rotate(cr, s->rotation);
    cairo_translate(cr, (s->flip_x - s->anchor.x) * s->width,
                    (s->flip_y - s->anchor.y) * s->height);
    cairo_scale(cr, (s->flip_x ? -s->width : s->width) / source.width,
                (s->flip_y ? -s->height : s->height) / source.height);
    int stride = cairo_image_surface_get_stride(image);
    cairo_surface_t *part =
        source.width == easel.art_side && source.height == easel.art_side
            ? cairo_surface_reference(image)
            : cairo_image_surface_create_for_data(
                  cairo_image_surface_get_data(image) + source.y * stride + source.x * 4,
                  cairo_image_surface_get_format(image), source.width, source.height, stride);
    cairo_set_source_surface(cr, part, 0, 0);
    cairo_surface_destroy(part);
    if (easel.precise) /* slower, and only changes the outermost pixels */
        cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(cairo_get_source(cr), filter_of(d));
    if (hard || (d->filter <= FROST_FILTER_NEAREST && is_upright(cr)))
        cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    cairo_rectangle(cr, 0, 0, source.width, source.height);
    cover(cairo_fill, own_opacity(d) * (1 - s->transparency));
    cairo_restore(cr);
}

static void draw_nine_slice(const Drawing *d, FVec2 at)
{
    FInsets b = d->borders;
    FRect r = d->rect;
    int side = easel.art_side;
    const int u[] = {0, b.left, side - b.right, side}, v[] = {0, b.top, side - b.bottom, side};
    const double x[] = {r.x, r.x + b.left, r.x + r.width - b.right, r.x + r.width};
    const double y[] = {r.y, r.y + b.top, r.y + r.height - b.bottom, r.y + r.height};
    for (int j = 0; j < 3; j++)
        for (int i = 0; i < 3; i++)
            draw_sprite(d,
                        &(FSprite){x[i], y[j], x[i + 1] - x[i], y[j + 1] - y[j],
                                   .source = {u[i], v[j], u[i + 1] - u[i], v[j + 1] - v[j]}},
                        at, true);
}

static void draw_figure(const Drawing *d, FVec2 at)
{
    if (d->figure == FIGURE_SPRITE) {
        draw_sprite(d, &d->sprite, at, false);
    } else if (d->figure == FIGURE_NINE_SLICE) {
        draw_nine_slice(d, at);
    } else if (d->figure == FIGURE_TEXT) {
        cairo_move_to(cr, d->rect.x + at.x, d->rect.y + d->rect.height + at.y);
        cairo_show_text(cr, d->text);
        cairo_new_path(cr);
    } else if (d->figure == FIGURE_CLEAR) {
        cairo_save(cr);
        clip_to_rect(cr, moved_rect(d->rect, at));
        cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
        set_color(d->color, 1);
        cairo_paint(cr);
        cairo_restore(cr);
    } else {
        bool moves = d->figure == FIGURE_PATH;
        if (moves) {
            cairo_save(cr);
            cairo_translate(cr, at.x, at.y);
            if (d->ink != INK_COLOR) /* Frost's paints move with the transform */
                set_ink(d);
        }
        trace_figure(cr, d, at);
        cover(d->stroked ? cairo_stroke : cairo_fill, d->ink == INK_TEXTURE ? own_opacity(d) : 1);
        if (moves)
            cairo_restore(cr);
    }
}

static void draw(const Drawing *d, FVec2 at)
{
    if (d->layer_opacity == 0) {
        draw_figure(d, at);
        return;
    }
    cairo_save(cr);
    if (!easel.precise) { /* a group is as large as the clip, so a careful user narrows that */
        FRect rect = moved_rect(d->rect, at);
        clip_to_rect(cr, (FRect){rect.x - 1, rect.y - 1, rect.width + 5, rect.height + 5});
    }
    cairo_push_group(cr);
    cairo_reset_clip(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
    draw_figure(d, at);
    draw_figure(d, echo_of(at));
    cairo_pop_group_to_source(cr);
    cover(cairo_paint, d->opacity * d->layer_opacity);
    cairo_restore(cr);
}

static void end(void)
{
    cairo_restore(cr);
    cairo_surface_destroy(image);
    cairo_surface_flush(target);
    if (cairo_status(cr) != CAIRO_STATUS_SUCCESS)
        abort();
}

const Painter cairo_painter = {"Cairo",     open_easel, close_easel, write_pixels,
                               read_pixels, begin,      draw,        end};

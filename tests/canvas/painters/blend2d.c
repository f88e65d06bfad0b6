/* Blend2D 0.21 on one thread, as a plug-in for the benchmark. It has no dashes, path clips, layers,
 * tints or aliased edges, and its pictures are only checked roughly. */
#include "canvas/painters/painter.h"

#include <blend2d/blend2d.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const BLCompOp operators[] = {BL_COMP_OP_SRC_OVER, BL_COMP_OP_PLUS,     BL_COMP_OP_MULTIPLY,
                                     BL_COMP_OP_SCREEN,   BL_COMP_OP_CLEAR,    BL_COMP_OP_SRC_COPY,
                                     BL_COMP_OP_DST_COPY, BL_COMP_OP_DST_OVER, BL_COMP_OP_SRC_IN,
                                     BL_COMP_OP_DST_IN,   BL_COMP_OP_SRC_OUT,  BL_COMP_OP_DST_OUT,
                                     BL_COMP_OP_SRC_ATOP, BL_COMP_OP_DST_ATOP, BL_COMP_OP_XOR};

static Easel easel;
static BLImageCore target, images[ART_COUNT];
static BLContextCore context;
static BLPathCore path;
static BLFontFaceCore face;
static BLFontCore font;

static void open_easel(const Easel *wanted)
{
    easel = *wanted;
    bl_image_init_as(&target, easel.width, easel.height, BL_FORMAT_PRGB32);
    bl_context_init_as(&context, &target, NULL);
    for (Art art = 0; art < ART_COUNT; art++)
        bl_image_init_as_from_data(&images[art], easel.art_side, easel.art_side,
                                   art == ART_TILE ? BL_FORMAT_XRGB32 : BL_FORMAT_PRGB32,
                                   (void *)easel.art[art], 4 * easel.art_side, BL_DATA_ACCESS_READ,
                                   NULL, NULL);
    bl_path_init(&path);
    bl_font_init(&font);
    bl_font_face_init(&face);
    bl_font_face_create_from_file(&face, PAINTER_FONT, BL_FILE_READ_NO_FLAGS);
}

static void close_easel(void)
{
    bl_context_destroy(&context);
    bl_image_destroy(&target);
    for (Art art = 0; art < ART_COUNT; art++)
        bl_image_destroy(&images[art]);
    bl_path_destroy(&path);
    bl_font_destroy(&font);
    bl_font_face_destroy(&face);
}

static char *row(int y)
{
    BLImageData data;
    bl_image_get_data(&target, &data);
    return (char *)data.pixel_data + y * data.stride;
}

static void write_pixels(const uint32_t *pixels)
{
    for (int y = 0; y < easel.height; y++)
        memcpy(row(y), pixels + y * easel.width, (size_t)4 * easel.width);
}

static void read_pixels(uint32_t *pixels)
{
    for (int y = 0; y < easel.height; y++)
        memcpy(pixels + y * easel.width, row(y), (size_t)4 * easel.width);
}

static void set_ink(const Drawing *d)
{
    static const BLExtendMode extends[] = {BL_EXTEND_MODE_PAD, BL_EXTEND_MODE_REPEAT,
                                           BL_EXTEND_MODE_REFLECT};
    FRect box = d->ink_box;
    const FGradient *g = &d->gradient;
    bl_context_set_fill_style_rgba32(&context, d->color);
    bl_context_set_stroke_style_rgba32(&context, d->color);
    if (d->ink == INK_TEXTURE) {
        BLPatternCore pattern;
        BLMatrix2D m = {
            .m = {box.width / easel.art_side, 0, 0, box.height / easel.art_side, box.x, box.y}};
        bl_pattern_init_as(&pattern, &images[d->art], NULL, BL_EXTEND_MODE_REPEAT, &m);
        bl_context_set_fill_style(&context, &pattern);
        bl_pattern_destroy(&pattern);
    } else if (d->ink != INK_COLOR) {
        const double linear[] = {box.x, box.y, box.x + box.width, box.y + box.height};
        const double radial[] = {box.x,     box.y, box.x + g->focus.x, box.y + g->focus.y,
                                 box.width, 0};
        bool is_linear = d->ink == INK_LINEAR;
        BLGradientCore gradient;
        bl_gradient_init_as(&gradient,
                            is_linear ? BL_GRADIENT_TYPE_LINEAR : BL_GRADIENT_TYPE_RADIAL,
                            is_linear ? linear : radial, extends[g->extend], NULL, 0, NULL);
        for (size_t i = 0; i < g->stop_count; i++)
            bl_gradient_add_stop_rgba32(&gradient, g->stops[i].offset, g->stops[i].color);
        bl_context_set_fill_style(&context, &gradient);
        bl_gradient_destroy(&gradient);
    }
}

static void load_path(const FPath *source)
{
    bl_path_clear(&path);
    for (FSegment s = {0}; frost_path_next(source, &s);) {
        FVec2 a = s.control1, b = s.control2;
        if (s.kind == FROST_SEGMENT_MOVE)
            bl_path_move_to(&path, s.to.x, s.to.y);
        else if (s.kind == FROST_SEGMENT_LINE)
            bl_path_line_to(&path, s.to.x, s.to.y);
        else if (s.kind == FROST_SEGMENT_QUAD)
            bl_path_quad_to(&path, a.x, a.y, s.to.x, s.to.y);
        else if (s.kind == FROST_SEGMENT_CUBIC)
            bl_path_cubic_to(&path, a.x, a.y, b.x, b.y, s.to.x, s.to.y);
        else
            bl_path_close(&path);
    }
    bool even_odd = frost_path_winding(source) == FROST_EVEN_ODD;
    bl_context_set_fill_rule(&context, even_odd ? BL_FILL_RULE_EVEN_ODD : BL_FILL_RULE_NON_ZERO);
}

static bool begin(const Drawing *d)
{
    static const BLStrokeCap caps[] = {BL_STROKE_CAP_BUTT, BL_STROKE_CAP_ROUND,
                                       BL_STROKE_CAP_SQUARE};
    static const BLStrokeJoin joins[] = {BL_STROKE_JOIN_MITER_BEVEL, BL_STROKE_JOIN_ROUND,
                                         BL_STROKE_JOIN_BEVEL};
    if (d->stroke.dash_count || d->aliased || d->layer_opacity > 0 || d->clips[0].path ||
        d->sprite.tint || d->sprite.flash || d->filter == FROST_FILTER_SMOOTH ||
        d->figure == FIGURE_NINE_SLICE ||
        (d->figure == FIGURE_TEXT && bl_font_create_from_face(&font, &face, (float)d->rect.height)))
        return false;
    const FTransform *m = &d->transform;
    bl_context_save(&context, NULL);
    bl_context_apply_transform_op(&context, BL_TRANSFORM_OP_TRANSFORM,
                                  (double[]){m->xx, m->yx, m->xy, m->yy, m->tx, m->ty});
    for (int i = 0; i < d->clip_count; i++) {
        FRect r = d->clips[i].rect;
        bl_context_clip_to_rect_d(&context, &(BLRect){r.x, r.y, r.width, r.height});
    }
    bl_context_set_comp_op(&context,
                           d->figure == FIGURE_CLEAR ? BL_COMP_OP_SRC_COPY : operators[d->blend]);
    bl_context_set_global_alpha(&context, d->opacity * (1 - d->sprite.transparency));
    bl_context_set_hint(&context, BL_CONTEXT_HINT_PATTERN_QUALITY,
                        d->filter == FROST_FILTER_BILINEAR ? BL_PATTERN_QUALITY_BILINEAR
                                                           : BL_PATTERN_QUALITY_NEAREST);
    set_ink(d);
    bl_context_set_stroke_width(&context, d->stroke.width);
    bl_context_set_stroke_caps(&context, caps[d->stroke.cap]);
    bl_context_set_stroke_join(&context, joins[d->stroke.join]);
    bl_context_set_stroke_miter_limit(&context, 10);
    if (d->figure == FIGURE_PATH)
        load_path(d->path);
    return true;
}

static void draw_sprite(const Drawing *d, FVec2 at)
{
    const FSprite *s = &d->sprite;
    BLRectI source = {s->source.x, s->source.y, s->source.width, s->source.height};
    BLRect box = {-s->anchor.x * s->width, -s->anchor.y * s->height, s->width, s->height};
    at = (FVec2){at.x + s->x, at.y + s->y};
    if (s->rotation == 0 && !s->flip_x) {
        box.x += at.x;
        box.y += at.y;
        if (box.w == source.w && box.h == source.h)
            bl_context_blit_image_d(&context, &(BLPoint){box.x, box.y}, &images[d->art], &source);
        else
            bl_context_blit_scaled_image_d(&context, &box, &images[d->art], &source);
        return;
    }
    double cosine = cos(s->rotation), sine = sin(s->rotation), flip = s->flip_x ? -1 : 1;
    if (s->flip_x)
        box.x = -box.x - box.w;
    bl_context_apply_transform_op(
        &context, BL_TRANSFORM_OP_ASSIGN,
        (double[]){flip * cosine, flip * sine, -sine, cosine, at.x, at.y});
    bl_context_blit_scaled_image_d(&context, &box, &images[d->art], &source);
}

#define SHAPE(type, ...)                                                                 \
    (d->stroked ? bl_context_stroke_geometry : bl_context_fill_geometry)(&context, type, \
                                                                         __VA_ARGS__)

static void draw(const Drawing *d, FVec2 at)
{
    static const BLGeometryType arcs[] = {BL_GEOMETRY_TYPE_ARC, BL_GEOMETRY_TYPE_CHORD,
                                          BL_GEOMETRY_TYPE_PIE};
    FRect r = moved_rect(d->rect, at);
    double rx = r.width / 2, ry = r.height / 2;
    FVec2 p[MAX_POINTS];
    move_points(d, at, p);
    switch (d->figure) {
    case FIGURE_RECT:
    case FIGURE_CLEAR:
        (d->stroked ? bl_context_stroke_rect_d
                    : bl_context_fill_rect_d)(&context, &(BLRect){r.x, r.y, r.width, r.height});
        break;
    case FIGURE_ROUND_RECT:
        SHAPE(BL_GEOMETRY_TYPE_ROUND_RECT,
              &(BLRoundRect){r.x, r.y, r.width, r.height, d->radius, d->radius});
        break;
    case FIGURE_CIRCLE:
        SHAPE(BL_GEOMETRY_TYPE_CIRCLE, &(BLCircle){r.x + rx, r.y + rx, rx});
        break;
    case FIGURE_ELLIPSE:
        SHAPE(BL_GEOMETRY_TYPE_ELLIPSE, &(BLEllipse){r.x + rx, r.y + ry, rx, ry});
        break;
    case FIGURE_ARC:
        SHAPE(arcs[d->arc.kind], &(BLArc){r.x + rx, r.y + ry, rx, ry, d->arc.start, d->arc.sweep});
        break;
    case FIGURE_POLYGON:
        SHAPE(BL_GEOMETRY_TYPE_POLYGOND, &(BLArrayView){p, d->point_count});
        break;
    case FIGURE_POLYLINE:
        SHAPE(BL_GEOMETRY_TYPE_POLYLINED, &(BLArrayView){p, d->point_count});
        break;
    case FIGURE_LINE:
        SHAPE(BL_GEOMETRY_TYPE_LINE, p);
        break;
    case FIGURE_PATH:
        (d->stroked ? bl_context_stroke_path_d
                    : bl_context_fill_path_d)(&context, &(BLPoint){at.x, at.y}, &path);
        break;
    case FIGURE_TEXT:
        bl_context_fill_utf8_text_d(&context, &(BLPoint){r.x, r.y + r.height}, &font, d->text,
                                    SIZE_MAX);
        break;
    default:
        draw_sprite(d, at);
    }
}

static void end(void)
{
    bl_context_restore(&context, NULL);
    bl_context_flush(&context, BL_CONTEXT_FLUSH_SYNC);
}

const Painter plugin_painter = {"Blend2D",   open_easel, close_easel, write_pixels,
                                read_pixels, begin,      draw,        end};

#include "canvas/painters/random_drawing.h"

#include <math.h>

static FRandom generator;

static int pick(int low, int high)
{
    return frost_random_int(&generator, low, high);
}

static bool one_in(int count)
{
    return pick(1, count) == 1;
}

static double range(double low, double high)
{
    return frost_random_range(&generator, low, high);
}

/* Often whole, since whole numbers have paths of their own through a renderer. */
static double measure(double low, double high)
{
    double value = range(low, high);
    return one_in(3) ? ceil(value) : value;
}

/* The order of an initialiser's calls is up to the compiler, so each has a statement. */
static FVec2 random_pair(double low, double high)
{
    double x = measure(low, high);
    return (FVec2){x, measure(low, high)};
}

static FVec2 random_point(void)
{
    return random_pair(-10, DRAWING_SIDE + 10);
}

static FRect random_rect(double least)
{
    FVec2 corner = random_pair(-10, 45), size = random_pair(least, 75);
    return (FRect){corner.x, corner.y, size.x, size.y};
}

static FColor random_color(void)
{
    int alpha = one_in(2) ? 255 : pick(60, 254);
    return FROST_RGBA(frost_random_bits(&generator), alpha);
}

static FTransform random_transform(void)
{
    FVec2 scale = {1, 1}, shift = random_pair(-8, 8);
    int kind = pick(0, 7);
    if (kind < 2)
        return frost_transform_translation(kind * shift.x, kind * shift.y);
    scale.x = scale.y = range(0.6, 2);
    if (kind % 2)
        scale.y = range(0.6, 2);
    FTransform m = frost_transform_scaling(one_in(4) ? -scale.x : scale.x, scale.y);
    if (kind == 7)
        m = frost_transform_multiply(frost_transform_shearing(range(-0.7, 0.7), 0), m);
    if (kind >= 4)
        m = frost_transform_multiply(
            one_in(6) ? (FTransform){0, 1, -1, 0} : frost_transform_rotation(range(0, 7)), m);
    const double middle = DRAWING_SIDE / 2.0;
    FVec2 center = frost_transform_point(m, (FVec2){middle, middle});
    m.tx = middle - center.x + shift.x;
    m.ty = middle - center.y + shift.y;
    return m;
}

static void add_random_figure(FPath *path)
{
    FVec2 start = random_point();
    frost_path_move_to(path, start.x, start.y);
    for (int count = pick(2, 3); count > 0; count--) {
        FVec2 a = random_point(), b = random_point(), to = random_point();
        int kind = pick(0, 2);
        if (kind == 0)
            frost_path_line_to(path, to.x, to.y);
        else if (kind == 1)
            frost_path_quad_to(path, a.x, a.y, to.x, to.y);
        else
            frost_path_cubic_to(path, a.x, a.y, b.x, b.y, to.x, to.y);
    }
    if (one_in(2))
        frost_path_close(path);
}

static FPath *random_path(bool roomy)
{
    FPath *path = frost_path_create();
    frost_path_set_winding(path, one_in(2) ? FROST_EVEN_ODD : FROST_NON_ZERO);
    if (roomy || one_in(3))
        frost_path_add_ellipse(path, random_rect(40));
    if (!roomy || one_in(2))
        add_random_figure(path);
    return path;
}

static void randomize_stroke(FStroke *stroke)
{
    stroke->width = one_in(3) ? measure(0.5, 2) : measure(2, 12);
    stroke->cap = pick(FROST_CAP_BUTT, FROST_CAP_SQUARE);
    stroke->join = pick(FROST_JOIN_MITER, FROST_JOIN_BEVEL);
    stroke->miter_limit = one_in(2) ? 0 : range(1, 5);
    stroke->dash_count = one_in(3) ? pick(1, 4) : 0;
    for (int i = 0; i < stroke->dash_count; i++)
        stroke->dashes[i] = range(4, 20) + stroke->width;
    stroke->dash_offset = range(0, 30);
}

static void randomize_ink(Drawing *d, FColorStop *stops)
{
    d->color = random_color();
    d->ink = one_in(2) ? INK_COLOR : pick(INK_LINEAR, INK_TEXTURE);
    d->ink_box = random_rect(24);
    d->gradient = (FGradient){.stops = stops, .stop_count = pick(2, 4)};
    d->gradient.extend = pick(FROST_EXTEND_PAD, FROST_EXTEND_REFLECT);
    if (one_in(2))
        d->gradient.focus = random_pair(-12, 12);
    size_t last = d->gradient.stop_count - 1;
    for (size_t i = 0; i <= last; i++) {
        stops[i].offset = (i + (i > 0 && i < last ? range(-0.3, 0.3) : 0)) / last;
        stops[i].color = random_color();
    }
    if (d->gradient.extend == FROST_EXTEND_REPEAT) /* a jump would fall either side of a pixel */
        stops[last].color = stops[0].color;
}

static void randomize_sprite(Drawing *d)
{
    FSprite *s = &d->sprite;
    FVec2 position = random_pair(25, 70), size = random_pair(20, 70);
    *s = (FSprite){position.x, position.y, .source = {0, 0, DRAWING_ART_SIDE, DRAWING_ART_SIDE}};
    if (one_in(2)) {
        s->source.x = pick(0, 10);
        s->source.y = pick(0, 10);
        s->source.width = pick(12, 22);
        s->source.height = pick(12, 22);
    }
    bool natural = one_in(2);
    s->width = natural ? s->source.width : size.x;
    s->height = natural ? s->source.height : size.y;
    s->anchor = one_in(2) ? (FVec2){0, 0} : (FVec2){0.5, 0.25};
    s->rotation = one_in(3) ? range(0, 7) : 0;
    s->flip_x = one_in(5);
    s->flip_y = one_in(5);
    s->transparency = one_in(4) ? range(0, 0.6) : 0;
    if (one_in(3))
        *(one_in(2) ? &s->tint : &s->flash) = random_color();
}

static void randomize_figure(RandomDrawing *made)
{
    Drawing *d = &made->drawing;
    d->figure = one_in(8) ? FIGURE_SPRITE : pick(FIGURE_RECT, FIGURE_CLEAR);
    d->stroked = one_in(2) || d->figure == FIGURE_POLYLINE || d->figure == FIGURE_LINE;
    d->rect = random_rect(d->figure == FIGURE_NINE_SLICE ? 30 : 14);
    d->radius = measure(2, 25);
    d->arc.start = range(-7, 7);
    d->arc.sweep = range(1, 6);
    d->arc.sweep *= one_in(2) ? 1 : -1;
    d->arc.kind = pick(FROST_ARC_OPEN, FROST_ARC_PIE);
    d->point_count = d->figure == FIGURE_LINE ? 2 : pick(3, 6);
    for (size_t i = 0; i < d->point_count; i++)
        d->points[i] = random_point();
    d->path = made->paths[MAX_CLIPS] = random_path(false);
    d->borders = (FInsets){7, 8, 9, 10};
    if (d->figure == FIGURE_SPRITE)
        randomize_sprite(d);
}

void make_random_drawing(RandomDrawing *made, uint64_t seed)
{
    generator = (FRandom){seed};
    *made = (RandomDrawing){.drawing.transform = random_transform()};
    Drawing *d = &made->drawing;
    d->aliased = one_in(10);
    d->clip_count = one_in(3) ? pick(1, MAX_CLIPS) : 0;
    for (int i = 0; i < d->clip_count; i++) {
        d->clips[i].rect = random_rect(45);
        if (one_in(2))
            d->clips[i].path = made->paths[i] = random_path(true);
    }
    d->blend = one_in(2) ? FROST_BLEND_SRC_OVER : pick(FROST_BLEND_ADD, FROST_BLEND_XOR);
    d->opacity = one_in(3) ? range(0.4, 1) : 1;
    d->filter = one_in(2) ? FROST_FILTER_NEAREST : FROST_FILTER_BILINEAR;
    d->art = pick(ART_BLOB, ART_TILE);
    d->layer_opacity = one_in(8) ? fmin(range(0.4, 1.2), 1) : 0;
    randomize_ink(d, made->stops);
    randomize_stroke(&d->stroke);
    /* Cairo measures a join's angle after the transform; Frost, like PostScript, before it. */
    const FTransform *m = &d->transform;
    if (fabs(fabs(m->xx) - fabs(m->yy)) + fabs(fabs(m->xy) - fabs(m->yx)) > 1e-9)
        d->stroke.miter_limit = d->stroke.miter_limit > 0 ? 1 : 1000;
    randomize_figure(made);
}

void free_random_drawing(RandomDrawing *made)
{
    for (int i = 0; i <= MAX_CLIPS; i++)
        frost_path_destroy(made->paths[i]);
}

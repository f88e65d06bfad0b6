#include "showcase.h"

/* With its centre line on top. */
static void stroke_points(FCanvas *canvas, const FStroke *stroke, const FVec2 *points, size_t count)
{
    frost_canvas_set_stroke(canvas, stroke);
    frost_canvas_stroke_polyline(canvas, points, count);
    frost_canvas_save(canvas);
    frost_canvas_set_stroke(canvas, &(FStroke){1.5});
    frost_canvas_set_color(canvas, NIGHT);
    frost_canvas_stroke_polyline(canvas, points, count);
    frost_canvas_restore(canvas);
}

static void cap(const Show *show, FCanvas *canvas, int kind)
{
    double rise = swing(show, -20, 20, 6);
    stroke_points(canvas, &(FStroke){40, kind}, (FVec2[]){{-55, rise}, {55, -rise}}, 2);
}

static void join(const Show *show, FCanvas *canvas, int kind)
{
    double spread = swing(show, 40, 75, 6);
    frost_canvas_set_color(canvas, GOLD);
    stroke_points(canvas, &(FStroke){30, .join = kind},
                  (FVec2[]){{-spread, 42}, {0, -25}, {spread, 42}}, 3);
}

static void widths(const Show *show, FCanvas *canvas, int variant)
{
    (void)show, (void)variant;
    for (int i = 0; i < 7; i++) {
        frost_canvas_set_stroke_width(canvas, 0.25 * (1 << i));
        frost_canvas_stroke_line(canvas, 22 * i - 78, 50, 22 * i - 58, -50);
    }
}

static void miter_limit(const Show *show, FCanvas *canvas, int variant)
{
    (void)variant;
    double spread = swing(show, 12, 40, 6);
    frost_canvas_set_color(canvas, GOLD);
    stroke_points(canvas, &(FStroke){20, .miter_limit = 3},
                  (FVec2[]){{-spread, 50}, {0, -25}, {spread, 50}}, 3);
}

static void ants(const Show *show, FCanvas *canvas, int variant)
{
    (void)variant;
    frost_canvas_set_color(canvas, MINT);
    frost_canvas_set_stroke(canvas, &(FStroke){4, .dashes = {18, 6, 4, 6}, .dash_count = 4,
                                               .dash_offset = -20 * show->time});
    frost_canvas_stroke_round_rect(canvas, centered(150, 101), 30);
}

static void dots(const Show *show, FCanvas *canvas, int variant)
{
    (void)variant;
    frost_canvas_set_color(canvas, CORAL);
    for (int ring = 1; ring <= 3; ring++) {
        double radius = 18 * ring, offset = show->time * (ring % 2 ? 10 : -10);
        frost_canvas_set_stroke(canvas,
                                &(FStroke){3 + 2 * ring, FROST_CAP_ROUND, .dash_offset = offset,
                                           .dashes = {0, TURN * 18 / 7}, .dash_count = 2});
        frost_canvas_stroke_circle(canvas, 0, 0, radius);
    }
}

static void crossing(const Show *show, FCanvas *canvas, int variant)
{
    (void)variant;
    FVec2 points[5];
    star_points(points, 5, 2, 52);
    draw_checks(canvas, centered(170, 124));
    frost_canvas_rotate(canvas, show->time * 0.2);
    frost_canvas_set_color(canvas, frost_color_fade(SNOW, 0.55));
    frost_canvas_set_stroke(canvas, &(FStroke){11, .join = FROST_JOIN_ROUND});
    frost_canvas_stroke_polygon(canvas, points, 5);
}

static void nib(const Show *show, FCanvas *canvas, int variant)
{
    (void)variant;
    frost_canvas_set_color(canvas, VIOLET);
    frost_canvas_rotate(canvas, swing(show, 0.3, 0.9, 8));
    frost_canvas_scale(canvas, 1, 0.15);
    frost_canvas_set_stroke_width(canvas, 20);
    frost_canvas_stroke_ellipse(canvas, centered(96, 104 / 0.15));
}

static const Card cards[] = {
    {"Butt cap", cap, FROST_CAP_BUTT},
    {"Round cap", cap, FROST_CAP_ROUND},
    {"Square cap", cap, FROST_CAP_SQUARE},
    {"Widths from 0.25 to 16", widths},
    {"Miter join", join, FROST_JOIN_MITER},
    {"Round join", join, FROST_JOIN_ROUND},
    {"Bevel join", join, FROST_JOIN_BEVEL},
    {"Miter limit of 3", miter_limit},
    {"Moving dashes", ants},
    {"Dashes of no length", dots},
    {"Crossings blend once", crossing},
    {"A transformed pen", nib},
};

const Page strokes_page = {"strokes", "Strokes", "The pen has a width, caps, joins and dashes.",
                           cards, COUNT(cards)};

#include "showcase.h"

static void rectangles(const Show *show, FCanvas *canvas, int rounded)
{
    double radius = rounded ? swing(show, 8, 36, 5) : 0;
    frost_canvas_fill_round_rect(canvas, (FRect){-70, -50, 105, 72}, radius);
    frost_canvas_set_color(canvas, GOLD);
    frost_canvas_set_stroke_width(canvas, 4);
    frost_canvas_stroke_round_rect(canvas, (FRect){-35, -22, 105, 72}, radius);
}

static void circles(const Show *show, FCanvas *canvas, int variant)
{
    (void)variant;
    frost_canvas_set_color(canvas, GOLD);
    frost_canvas_fill_circle(canvas, 0, 0, 14);
    for (int i = 1; i <= 3; i++) {
        double orbit = 14 + 14 * i, angle = show->time * 2 / i + 2 * i;
        frost_canvas_set_color(canvas, SLATE);
        frost_canvas_stroke_circle(canvas, 0, 0, orbit);
        frost_canvas_set_color(canvas, (FColor[]){CORAL, ICE, MINT}[i - 1]);
        frost_canvas_fill_circle(canvas, orbit * cos(angle), orbit * sin(angle), 3 + i);
    }
}

static void ellipses(const Show *show, FCanvas *canvas, int variant)
{
    (void)variant;
    frost_canvas_set_color(canvas, VIOLET);
    frost_canvas_fill_ellipse(canvas, centered(swing(show, 60, 110, 4), swing(show, 110, 60, 4)));
    frost_canvas_set_color(canvas, SNOW);
    frost_canvas_set_stroke_width(canvas, 3);
    frost_canvas_stroke_ellipse(canvas, centered(160, 50));
}

static void arc(const Show *show, FCanvas *canvas, int kind)
{
    double gap = swing(show, 0.3, 1.2, 3);
    FArc shape = {centered(104, 104), gap, TURN - 2 * gap, kind};
    frost_canvas_set_color(canvas, kind == FROST_ARC_PIE ? GOLD : MINT);
    if (kind != FROST_ARC_OPEN)
        frost_canvas_fill_arc(canvas, &shape);
    frost_canvas_set_color(canvas, SNOW);
    frost_canvas_set_stroke(canvas, &(FStroke){4, FROST_CAP_ROUND, FROST_JOIN_ROUND});
    frost_canvas_stroke_arc(canvas, &shape);
}

static void gauge(const Show *show, FCanvas *canvas, int variant)
{
    (void)variant;
    FArc dial = {centered(104, 104), TURN * 3 / 8, TURN * 3 / 4};
    double share = swing(show, 0.1, 1, 6);
    frost_canvas_set_stroke(canvas, &(FStroke){14, FROST_CAP_ROUND});
    frost_canvas_set_color(canvas, SLATE);
    frost_canvas_stroke_arc(canvas, &dial);
    dial.sweep *= share;
    frost_canvas_set_color(canvas, frost_color_mix(ICE, CORAL, share));
    frost_canvas_stroke_arc(canvas, &dial);
}

static void polygons(const Show *show, FCanvas *canvas, int variant)
{
    (void)variant;
    for (int sides = 7; sides >= 3; sides--) {
        FVec2 points[7];
        star_points(points, sides, 1, 11 * sides - 16);
        frost_canvas_rotate(canvas, show->time * 0.1);
        frost_canvas_set_color(canvas, frost_color_mix(SNOW, CORAL, (sides - 3) / 4.0));
        frost_canvas_fill_polygon(canvas, points, sides);
    }
}

static void polyline(const Show *show, FCanvas *canvas, int variant)
{
    (void)variant;
    FVec2 points[12];
    for (int i = 0; i < 12; i++)
        points[i] = (FVec2){15 * i - 82, 28 * sin(i * 1.9 + show->time) + 20 - 4 * i};
    frost_canvas_set_color(canvas, MINT);
    frost_canvas_set_stroke(canvas, &(FStroke){3, FROST_CAP_ROUND, FROST_JOIN_ROUND});
    frost_canvas_stroke_polyline(canvas, points, COUNT(points));
}

static void lines(const Show *show, FCanvas *canvas, int antialias)
{
    frost_canvas_set_antialias(canvas, antialias);
    frost_canvas_rotate(canvas, show->time * 0.05);
    for (int i = 0; i < 36; i++) {
        double angle = TURN * i / 36;
        frost_canvas_set_color(canvas, frost_color_hsv(angle, 0.55, 1));
        frost_canvas_stroke_line(canvas, 22 * cos(angle), 22 * sin(angle), 62 * cos(angle + 0.9),
                                 62 * sin(angle + 0.9));
    }
}

static const Card cards[] = {
    {"Rectangles", rectangles, false},
    {"Rounded rectangles", rectangles, true},
    {"Circles", circles},
    {"Ellipses", ellipses},
    {"Open arc", arc, FROST_ARC_OPEN},
    {"Chord", arc, FROST_ARC_CHORD},
    {"Pie", arc, FROST_ARC_PIE},
    {"Two arcs make a gauge", gauge},
    {"Polygons", polygons},
    {"Polyline", polyline},
    {"Lines", lines, true},
    {"Without anti-aliasing", lines, false},
};

const Page shapes_page = {"shapes", "Shapes", "Each is one call, to fill or to stroke.", cards,
                          COUNT(cards)};

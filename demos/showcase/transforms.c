#include "showcase.h"

typedef enum { TRANSLATE, ROTATE, SCALE, SHEAR, MIRROR } Change;

static void draw_house(FCanvas *canvas)
{
    frost_canvas_set_color(canvas, SNOW);
    frost_canvas_fill_rect(canvas, (FRect){-40, -12, 80, 60});
    frost_canvas_set_color(canvas, CORAL);
    frost_canvas_fill_rect(canvas, (FRect){18, -52, 14, 30});
    frost_canvas_fill_polygon(canvas, (FVec2[]){{-54, -10}, {0, -56}, {54, -10}}, 3);
    frost_canvas_set_color(canvas, ICE);
    frost_canvas_fill_round_rect(canvas, (FRect){-28, 10, 22, 38}, 3);
    frost_canvas_set_color(canvas, GOLD);
    frost_canvas_fill_circle(canvas, 18, 14, 11);
}

static void draw_grid(FCanvas *canvas, FColor color)
{
    frost_canvas_set_color(canvas, color);
    for (int at = -75; at <= 75; at += 25) {
        frost_canvas_stroke_line(canvas, at, -75, at, 75);
        frost_canvas_stroke_line(canvas, -75, at, 75, at);
    }
}

static void changed(const Show *show, FCanvas *canvas, int change)
{
    double amount = cos(show->time);
    draw_grid(canvas, SLATE);
    if (change == TRANSLATE)
        frost_canvas_translate(canvas, 45 * amount, 25 * sin(show->time));
    else if (change == ROTATE)
        frost_canvas_rotate(canvas, 0.6 * amount);
    else if (change == SCALE)
        frost_canvas_scale(canvas, 1.1 + 0.45 * amount, 1.05 - 0.3 * amount);
    else if (change == SHEAR)
        frost_canvas_shear(canvas, 0.5 * amount, 0);
    else
        frost_canvas_scale(canvas, -amount, 1);
    draw_grid(canvas, frost_color_fade(ICE, 0.5));
    draw_house(canvas);
}

static void branch(FCanvas *canvas, int depth, double wind)
{
    frost_canvas_set_color(canvas, frost_color_mix(MINT, GOLD, depth / 7.0));
    frost_canvas_stroke_line(canvas, 0, 0, 0, -54);
    for (int side = -1; depth > 0 && side <= 1; side += 2) {
        frost_canvas_save(canvas);
        frost_canvas_translate(canvas, 0, -54);
        frost_canvas_rotate(canvas, 0.45 * side + wind);
        frost_canvas_scale(canvas, 0.75, 0.75);
        branch(canvas, depth - 1, wind);
        frost_canvas_restore(canvas);
    }
}

static void tree(const Show *show, FCanvas *canvas, int variant)
{
    (void)variant;
    frost_canvas_translate(canvas, 0, 95);
    frost_canvas_set_stroke(canvas, &(FStroke){8, FROST_CAP_ROUND});
    branch(canvas, 7, swing(show, -0.06, 0.06, 5));
}

static const Card cards[] = {
    {"Translate", changed, TRANSLATE}, {"Rotate", changed, ROTATE},
    {"Scale", changed, SCALE},         {"Shear", changed, SHEAR},
    {"Mirror", changed, MIRROR},       {"Nested by save and restore", tree},
};

const Page transforms_page = {
    "transforms", "Transforms", "Any affine transform applies to shapes, pens, images and text.",
    cards,        COUNT(cards), .columns = 3};

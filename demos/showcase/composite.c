#include "showcase.h"

/* The layer gives the rule a clear background to work on. */
static void rule(const Show *show, FCanvas *canvas, int blend)
{
    double slide = swing(show, 10, 24, 6);
    draw_checks(canvas, centered(140, 124));
    frost_canvas_clip_rect(canvas, centered(140, 124));
    frost_canvas_save_layer(canvas, 1);
    frost_canvas_set_color(canvas, FROST_RGB(0x3f9be8));
    frost_canvas_fill_round_rect(canvas, (FRect){-56, -50, 74, 74}, 8);
    frost_canvas_set_blend(canvas, blend);
    frost_canvas_set_color(canvas, FROST_RGBA(0xff9a3c, 215));
    frost_canvas_fill_circle(canvas, slide, 12, 39);
    frost_canvas_restore(canvas);
}

static const Card cards[] = {
    {"Source over", rule, FROST_BLEND_SRC_OVER},
    {"Source in", rule, FROST_BLEND_SRC_IN},
    {"Source out", rule, FROST_BLEND_SRC_OUT},
    {"Source atop", rule, FROST_BLEND_SRC_ATOP},
    {"Source", rule, FROST_BLEND_SRC},
    {"Destination over", rule, FROST_BLEND_DST_OVER},
    {"Destination in", rule, FROST_BLEND_DST_IN},
    {"Destination out", rule, FROST_BLEND_DST_OUT},
    {"Destination atop", rule, FROST_BLEND_DST_ATOP},
    {"Destination", rule, FROST_BLEND_DST},
    {"Clear", rule, FROST_BLEND_CLEAR},
    {"Xor", rule, FROST_BLEND_XOR},
    {"Add", rule, FROST_BLEND_ADD},
    {"Multiply", rule, FROST_BLEND_MULTIPLY},
    {"Screen", rule, FROST_BLEND_SCREEN},
};

const Page composite_page = {
    "composite",
    "Composite rules",
    "A translucent orange circle is drawn on a blue square. Only the pixels under it change.",
    cards,
    COUNT(cards),
    .columns = 5};

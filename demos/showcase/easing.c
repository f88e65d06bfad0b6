#include "showcase.h"

/* A family's IN, OUT and IN_OUT curves, each with a ball that it drives. */
static void family(const Show *show, FCanvas *canvas, int first)
{
    static const FColor colors[] = {ICE, GOLD, CORAL};
    enum { POINTS = 121 };
    const double left = -68, width = 96, bottom = 62, height = 128;
    double progress = fmin(fmod(show->time, 2.5) / 2, 1);
    frost_canvas_set_color(canvas, SLATE);
    frost_canvas_stroke_rect(canvas, (FRect){left + 0.5, bottom - height + 0.5, width, height});
    frost_canvas_stroke_line(canvas, left + width * progress, bottom, left + width * progress,
                             bottom - height);
    frost_canvas_set_stroke(canvas, &(FStroke){1.5, FROST_CAP_ROUND, FROST_JOIN_ROUND});
    for (int form = 0; form < 3; form++) {
        FVec2 points[POINTS];
        for (int i = 0; i < POINTS; i++)
            points[i] = (FVec2){left + width * i / (POINTS - 1),
                                bottom - height * frost_ease(first + form, i / (POINTS - 1.0))};
        frost_canvas_set_color(canvas, colors[form]);
        frost_canvas_stroke_polyline(canvas, points, POINTS);
        frost_canvas_fill_circle(canvas, 40 + 13 * form,
                                 bottom - height * frost_ease(first + form, progress), 5);
    }
}

static const Card cards[] = {
    {"Quad", family, FROST_IN_QUAD},       {"Cubic", family, FROST_IN_CUBIC},
    {"Quart", family, FROST_IN_QUART},     {"Quint", family, FROST_IN_QUINT},
    {"Sine", family, FROST_IN_SINE},       {"Expo", family, FROST_IN_EXPO},
    {"Circ", family, FROST_IN_CIRC},       {"Back", family, FROST_IN_BACK},
    {"Elastic", family, FROST_IN_ELASTIC}, {"Bounce", family, FROST_IN_BOUNCE},
};

const Page easing_page = {
    "easing", "Easing curves", "Each family eases in (blue), out (gold), or in and out (red).",
    cards,    COUNT(cards),    .columns = 5};

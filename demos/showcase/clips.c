#include "showcase.h"

typedef enum { BY_RECTANGLE, BY_TWO_CIRCLES, BY_TEXT } ClipKind;

typedef struct {
    FPath *circle, *letters;
} Outlines;

static bool set_up(Show *show, FError *error)
{
    Outlines *outlines = show->data;
    FTextStyle style = {show->bold, 130, .align = FROST_TEXT_CENTER, .anchor = FROST_TEXT_MIDDLE};
    outlines->circle = frost_path_create();
    outlines->letters = frost_path_create();
    if (!outlines->circle || !outlines->letters ||
        !frost_path_add_text(outlines->letters, "Ice", 0, 0, &style))
        return frost_error_set(error, FROST_ERROR_MEMORY, "out of memory");
    frost_path_add_ellipse(outlines->circle, centered(180, 180));
    return true;
}

static void tear_down(Show *show)
{
    const Outlines *outlines = show->data;
    frost_path_destroy(outlines->circle);
    frost_path_destroy(outlines->letters);
}

static void draw_rays(const Show *show, FCanvas *canvas)
{
    frost_canvas_clear(canvas, ICE);
    frost_canvas_set_color(canvas, FROST_RGB(0x2f6fd8));
    for (int i = 0; i < 14; i++)
        frost_canvas_fill_arc(canvas, &(FArc){centered(360, 360), show->time * 0.2 + TURN * i / 14,
                                              TURN / 28, FROST_ARC_PIE});
}

static void clipped(const Show *show, FCanvas *canvas, int kind)
{
    const Outlines *outlines = show->data;
    double apart = swing(show, 10, 40, 6);
    if (kind == BY_RECTANGLE)
        frost_canvas_clip_rect(canvas, centered(140 + 2 * apart, 200 - 2 * apart));
    if (kind == BY_TEXT)
        frost_canvas_clip_path(canvas, outlines->letters);
    if (kind == BY_TWO_CIRCLES) {
        frost_canvas_set_color(canvas, MIST);
        frost_canvas_stroke_circle(canvas, -apart, 0, 90);
        frost_canvas_stroke_circle(canvas, apart, 0, 90);
        frost_canvas_translate(canvas, -apart, 0);
        frost_canvas_clip_path(canvas, outlines->circle);
        frost_canvas_translate(canvas, 2 * apart, 0);
        frost_canvas_clip_path(canvas, outlines->circle);
        frost_canvas_translate(canvas, -apart, 0);
    }
    draw_rays(show, canvas);
}

static void trio(const Show *show, FCanvas *canvas, int as_layer)
{
    FVec2 centers[3];
    star_points(centers, 3, 1, 36);
    draw_checks(canvas, centered(240, 200));
    if (as_layer)
        frost_canvas_save_layer(canvas, swing(show, 0.3, 0.9, 5));
    else
        frost_canvas_set_opacity(canvas, swing(show, 0.3, 0.9, 5));
    for (int i = 0; i < 3; i++) {
        frost_canvas_set_color(canvas, (FColor[]){CORAL, GOLD, MINT}[i]);
        frost_canvas_fill_circle(canvas, centers[i].x, centers[i].y + 8, 54);
    }
    if (as_layer)
        frost_canvas_restore(canvas);
}

static void lantern(const Show *show, FCanvas *canvas, int variant)
{
    (void)variant;
    FVec2 center = {60 * cos(show->time), 35 * sin(2 * show->time)};
    FGradient light = {FROST_WHITE, FROST_TRANSPARENT};
    frost_canvas_clip_rect(canvas, centered(240, 200));
    draw_rays(show, canvas);
    frost_canvas_save_layer(canvas, 0.92);
    frost_canvas_clear(canvas, NIGHT);
    frost_canvas_set_blend(canvas, FROST_BLEND_DST_OUT);
    use_paint(canvas, frost_paint_radial(center, 100, &light, NULL));
    frost_canvas_fill_circle(canvas, center.x, center.y, 100);
    frost_canvas_restore(canvas);
}

static const Card cards[] = {
    {"Clipped by a rectangle", clipped, BY_RECTANGLE},
    {"Two clips intersect", clipped, BY_TWO_CIRCLES},
    {"Clipped by letters", clipped, BY_TEXT},
    {"Opacity fades each shape", trio, false},
    {"A layer fades them as one", trio, true},
    {"Light cut out of a dark layer", lantern},
};

const Page clips_page = {"clips",
                         "Clips and layers",
                         "A clip limits where drawing lands. A layer gathers it into one picture.",
                         cards,
                         COUNT(cards),
                         .columns = 3,
                         .data_size = sizeof(Outlines),
                         .set_up = set_up,
                         .tear_down = tear_down};

#include "showcase.h"

typedef struct {
    FImage *penguin;
} Art;

static const FColorStop sunset[] = {{0, GOLD}, {0.5, CORAL}, {1, FROST_RGB(0x6a4fd8)}};
static const FRect swatch = {-85, -58, 170, 116};

static bool set_up(Show *show, FError *error)
{
    Art *art = show->data;
    art->penguin = make_penguin(error);
    return art->penguin != NULL;
}

static void tear_down(Show *show)
{
    frost_image_release(((Art *)show->data)->penguin);
}

static void linear(const Show *show, FCanvas *canvas, int extend)
{
    FVec2 end = {28 * cos(show->time * 0.3), 28 * sin(show->time * 0.3)};
    FGradient gradient = {.stops = sunset, .stop_count = COUNT(sunset), .extend = extend};
    use_paint(canvas, frost_paint_linear((FVec2){-end.x, -end.y}, end, &gradient, NULL));
    frost_canvas_fill_round_rect(canvas, swatch, 8);
}

static void radial(const Show *show, FCanvas *canvas, int extend)
{
    FGradient gradient = {SNOW, FROST_RGB(0x1f6fd0), .extend = extend};
    use_paint(canvas, frost_paint_radial((FVec2){0, 0}, swing(show, 26, 50, 7), &gradient, NULL));
    frost_canvas_fill_round_rect(canvas, swatch, 8);
}

static void hard_stops(const Show *show, FCanvas *canvas, int variant)
{
    (void)show, (void)variant;
    static const FColorStop stops[] = {
        {0, ICE}, {0.48, SNOW}, {0.48, FROST_RGB(0x6b4a2f)}, {0.7, GOLD}, {1, SNOW}};
    FGradient chrome = {.stops = stops, .stop_count = COUNT(stops)};
    use_paint(canvas, frost_paint_linear((FVec2){0, -58}, (FVec2){0, 58}, &chrome, NULL));
    frost_canvas_fill_round_rect(canvas, swatch, 8);
}

static void focus(const Show *show, FCanvas *canvas, int variant)
{
    (void)variant;
    static const FColorStop stops[] = {{0, SNOW}, {0.3, MINT}, {1, FROST_RGB(0x0b4a48)}};
    FGradient light = {.stops = stops,
                       .stop_count = COUNT(stops),
                       .focus = {34 * cos(show->time + 3.5), 34 * sin(show->time + 3.5)}};
    use_paint(canvas, frost_paint_radial((FVec2){0, 0}, 58, &light, NULL));
    frost_canvas_fill_circle(canvas, 0, 0, 58);
}

static void texture(const Show *show, FCanvas *canvas, int variant)
{
    (void)variant;
    const Art *art = show->data;
    use_paint(canvas, frost_paint_texture(art->penguin, (FRect){12 * show->time, 0, 32, 32}, NULL));
    frost_canvas_fill_ellipse(canvas, swatch);
    frost_canvas_set_color(canvas, MIST);
    frost_canvas_stroke_ellipse(canvas, swatch);
}

static void fading(const Show *show, FCanvas *canvas, int variant)
{
    (void)show, (void)variant;
    FGradient fade = {CORAL, frost_color_fade(CORAL, 0)};
    draw_checks(canvas, swatch);
    use_paint(canvas, frost_paint_linear((FVec2){-70, 0}, (FVec2){70, 0}, &fade, NULL));
    frost_canvas_fill_rect(canvas, swatch);
}

static void pen_and_text(const Show *show, FCanvas *canvas, int as_text)
{
    FGradient gradient = {
        .stops = sunset, .stop_count = COUNT(sunset), .extend = FROST_EXTEND_REFLECT};
    double x = 30 * show->time - 80;
    use_paint(canvas, frost_paint_linear((FVec2){x, 0}, (FVec2){x + 120, 40}, &gradient, NULL));
    frost_canvas_set_font(canvas, show->bold, 54);
    frost_canvas_set_stroke_width(canvas, 16);
    if (as_text)
        draw_label(canvas, "Frost", 0, 0, 0);
    else
        frost_canvas_stroke_round_rect(canvas, centered(150, 96), 36);
}

static const Card cards[] = {
    {"Linear, padded", linear, FROST_EXTEND_PAD},
    {"Linear, repeated", linear, FROST_EXTEND_REPEAT},
    {"Linear, reflected", linear, FROST_EXTEND_REFLECT},
    {"Two stops at one offset", hard_stops},
    {"Radial, padded", radial, FROST_EXTEND_PAD},
    {"Radial, repeated", radial, FROST_EXTEND_REPEAT},
    {"Radial, reflected", radial, FROST_EXTEND_REFLECT},
    {"Radial, with a focus", focus},
    {"Texture", texture},
    {"Fading out", fading},
    {"On a stroke", pen_and_text, false},
    {"On text", pen_and_text, true},
};

const Page paints_page = {"paints",
                          "Paints",
                          "Gradients and textures go wherever a colour does.",
                          cards,
                          COUNT(cards),
                          .data_size = sizeof(Art),
                          .set_up = set_up,
                          .tear_down = tear_down};

#include "showcase.h"

static const char story[] = "The first frost came in the night, and by morning every window in "
                            "the village had grown a garden of its own.";

typedef struct {
    FFont *serif, *mono;
} Fonts;

static bool set_up(Show *show, FError *error)
{
    (void)error;
    *(Fonts *)show->data = (Fonts){frost_font_find("serif", FROST_FONT_REGULAR, NULL),
                                   frost_font_find("monospace", FROST_FONT_REGULAR, NULL)};
    return true;
}

static void tear_down(Show *show)
{
    const Fonts *fonts = show->data;
    frost_font_release(fonts->serif);
    frost_font_release(fonts->mono);
}

static void built_in(const Show *show, FCanvas *canvas, int variant)
{
    (void)show, (void)variant;
    frost_canvas_set_font(canvas, frost_font_builtin(), 48);
    draw_label(canvas, "Level 1", 0, -55, GOLD);
    frost_canvas_set_font(canvas, frost_font_builtin(), 16);
    draw_label(canvas, "Needs no file: àéîõü ♥♦♣♠", 0, -8, SNOW);
    frost_canvas_set_font(canvas, frost_font_builtin_fixed(), 16);
    draw_label(canvas, "╔═══════════════╗\n║ HP ██████▒▒░░ ║\n╚═══════════════╝", 0, 52, MINT);
}

static void families(const Show *show, FCanvas *canvas, int variant)
{
    (void)variant;
    const Fonts *fonts = show->data;
    FFont *const faces[] = {show->font, show->bold, fonts->serif, fonts->mono};
    const char *const names[] = {"Sans-serif", "Bold", "Serif", "Monospace"};
    for (int i = 0; i < 4; i++) {
        frost_canvas_set_font(canvas, faces[i], 32);
        draw_label(canvas, names[i], 0, 48 * i - 72, frost_color_mix(SNOW, ICE, i / 3.0));
    }
}

static void wrapped(const Show *show, FCanvas *canvas, int variant)
{
    (void)variant;
    double width = swing(show, 150, 240, 9);
    FTextStyle style = {show->font, 16, SNOW, FROST_TEXT_LEFT, FROST_TEXT_MIDDLE, width, 1.15};
    FRect bounds = frost_text_bounds(story, &style);
    frost_canvas_set_color(canvas, SLATE);
    frost_canvas_fill_round_rect(canvas,
                                 (FRect){-128, bounds.y - 8, width + 16, bounds.height + 16}, 6);
    frost_canvas_draw_styled_text(canvas, story, -120, 0, &style);
}

static void aligned(const Show *show, FCanvas *canvas, int variant)
{
    (void)variant;
    const char *const names[] = {"Left", "Centre", "Right"};
    for (FTextAlign align = FROST_TEXT_LEFT; align <= FROST_TEXT_RIGHT; align++) {
        FTextStyle style = {show->font, 32, SNOW, align};
        FRect box = frost_text_bounds(names[align], &style);
        double y = 62.0 * align - 52;
        box.y += y;
        frost_canvas_set_color(canvas, SLATE);
        frost_canvas_fill_rect(canvas, box);
        frost_canvas_draw_styled_text(canvas, names[align], 0, y, &style);
        frost_canvas_set_color(canvas, CORAL);
        frost_canvas_fill_circle(canvas, 0, y, 4);
    }
}

static void decorated(const Show *show, FCanvas *canvas, int variant)
{
    (void)variant;
    FTextStyle style = {show->bold, 44, GOLD, FROST_TEXT_CENTER, FROST_TEXT_MIDDLE};
    style.outline_width = 3;
    style.outline_color = FROST_RGB(0xb03a30);
    frost_canvas_draw_styled_text(canvas, "Outline", 0, -64, &style);
    style.shadow_offset = (FVec2){4, 5};
    frost_canvas_draw_styled_text(canvas, "Both", 0, 64, &style);
    style.outline_width = 0;
    frost_canvas_draw_styled_text(canvas, "Shadow", 0, 0, &style);
}

static void transformed(const Show *show, FCanvas *canvas, int variant)
{
    (void)variant;
    frost_canvas_set_font(canvas, show->bold, 34);
    frost_canvas_rotate(canvas, -0.3 * show->time);
    for (int i = 0; i < 26; i++) {
        draw_label(canvas, (char[]){(char)('A' + i), 0}, 0, -92, frost_color_hsv(i * 0.3, 0.5, 1));
        frost_canvas_rotate(canvas, 0.38);
        frost_canvas_scale(canvas, 0.965, 0.965);
    }
}

static const Card cards[] = {
    {"The built-in fonts", built_in},
    {"System fonts, by family", families},
    {"Wrapped", wrapped},
    {"Aligned and measured", aligned},
    {"Outline and shadow", decorated},
    {"Under any transform", transformed},
};

const Page text_page = {"text",
                        "Text",
                        "Built-in pixel fonts, and any TrueType or OpenType font.",
                        cards,
                        COUNT(cards),
                        .columns = 3,
                        .data_size = sizeof(Fonts),
                        .set_up = set_up,
                        .tear_down = tear_down};

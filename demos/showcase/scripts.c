#include "showcase.h"

static const char *const samples[] = {
    "Crème brûlée",      "Привет, мир", "Καλημέρα κόσμε", "冒险游戏",
    "ゲームを始める",    "Tiếng Việt",  "مرحبا بالعالم",  "שלום עולם",
    "Say مرحبا 3 times", "გამარჯობა",   "Բարեւ աշխարհ",   "Bad \xff bytes \xe2\x82",
};

static void sample(const Show *show, FCanvas *canvas, int index)
{
    FColor color = frost_color_hsv(TURN * index / 12, 0.35, 1);
    FTextStyle style = {show->font, 27, color, FROST_TEXT_CENTER, FROST_TEXT_MIDDLE, 260};
    frost_canvas_draw_styled_text(canvas, samples[index], 0, 0, &style);
}

static const Card cards[] = {
    {"French", sample, 0},   {"Russian", sample, 1},   {"Greek", sample, 2},
    {"Chinese", sample, 3},  {"Japanese", sample, 4},  {"Vietnamese", sample, 5},
    {"Arabic", sample, 6},   {"Hebrew", sample, 7},    {"Both directions in a line", sample, 8},
    {"Georgian", sample, 9}, {"Armenian", sample, 10}, {"Invalid UTF-8", sample, 11},
};

const Page scripts_page = {"scripts",
                           "Scripts",
                           "One font is named. What it lacks comes from the system's other fonts.",
                           cards,
                           COUNT(cards),
                           .columns = 3};

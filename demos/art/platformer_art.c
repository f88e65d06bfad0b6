/* Draws frost-platformer's pictures:
 * make demos/art/platformer_art && demos/art/platformer_art demos/assets/platformer */
#include "art.h"

enum { TILE = 32, FRAME = 40, SCENE = 800 };

#define INK FROST_RGB(0x232849)
#define SNOW FROST_RGB(0xf6fbff)
#define SNOW_SHADE FROST_RGB(0xb9d3f0)
#define ROCK FROST_RGB(0x4a4f7d)
#define WOOD FROST_RGB(0x8a5a44)
#define RED FROST_RGB(0xee4d5a)
#define GOLD FROST_RGB(0xffb43c)

static void shape(FCanvas *canvas, FColor color, const char *svg)
{
    FPath *path = frost_path_from_svg(svg, NULL);
    frost_canvas_set_color(canvas, color);
    frost_canvas_fill_path(canvas, path);
    frost_path_destroy(path);
}

static void bar(FCanvas *canvas, FColor color, FRect rect, double radius)
{
    frost_canvas_set_color(canvas, color);
    frost_canvas_fill_round_rect(canvas, rect, radius);
}

static void draw_sky(FCanvas *canvas)
{
    FColorStop dawn[] = {
        {0, FROST_RGB(0x3d74c9)}, {0.55, FROST_RGB(0xa5c8ee)}, {1, FROST_RGB(0xffdcc2)}};
    use_stops(canvas, (FVec2){0, 0}, (FVec2){0, 300}, dawn, 3);
    frost_canvas_fill_rect(canvas, (FRect){0, 0, SCENE, 448});
    for (int ring = 5; ring >= 0; ring--)
        oval(canvas, FROST_RGBA(0xfff4d6, ring ? 26 : 255), 610, 130, 30 + 13 * ring,
             30 + 13 * ring);
}

static void draw_peaks(FCanvas *canvas)
{
    static const FVec2 tops[] = {{230, 70}, {560, 90}, {80, 30}, {400, 8}, {700, 56}};
    for (size_t i = 0; i < 3 * sizeof tops / sizeof *tops; i++) {
        frost_canvas_save(canvas);
        FVec2 top = tops[i / 3];
        frost_canvas_translate(canvas, top.x + SCENE * ((int)(i % 3) - 1), top.y);
        shape(canvas, FROST_RGB(0x9fb0dc), "M0 0L320 330H-320z");
        shape(canvas, FROST_RGB(0x8a9bd0), "M0 0L-14 60 12 110-30 330H-320z");
        shape(canvas, FROST_RGB(0xfff3ee), "M0 0L62 64 34 54 18 76-14 60z");
        shape(canvas, FROST_RGB(0xd3dcf5), "M0 0L-14 60-36 52-66 68z");
        frost_canvas_restore(canvas);
    }
    use_stops(canvas, (FVec2){0, 90}, (FVec2){0, 250},
              (FColorStop[]){{0, FROST_RGBA(0xdfe3f7, 0)}, {1, FROST_RGB(0xdfe3f7)}}, 2);
    frost_canvas_set_blend(canvas, FROST_BLEND_SRC_ATOP);
    frost_canvas_fill_rect(canvas, (FRect){0, 0, SCENE, 320});
}

static void draw_woods(FCanvas *canvas)
{
    for (int row = 0; row < 2; row++) {
        frost_canvas_set_color(canvas, row ? FROST_RGB(0x7f9fca) : FROST_RGB(0xaec0e2));
        frost_canvas_fill_rect(canvas, (FRect){0, 90 + 45 * row, SCENE, 200});
        for (int tree = 0; tree < 32; tree++) {
            double x = tree * 25 + roll(-8, 8), top = 45 * row + roll(4, 44);
            for (int copy = -1; copy <= 1; copy++)
                for (int tier = 0; tier < 5; tier++) {
                    double at = x + copy * SCENE, y = top + 15 * tier, half = 11 + 4 * tier;
                    triangle(canvas, (FVec2){at, y}, (FVec2){at + half, y + 30},
                             (FVec2){at - half, y + 30});
                }
        }
    }
}

static void draw_rock(FCanvas *canvas)
{
    bar(canvas, ROCK, (FRect){0, 0, TILE, TILE}, 0);
    bar(canvas, FROST_RGB(0x565c8e), (FRect){3, 19, 13, 7}, 3.5);
    bar(canvas, FROST_RGB(0x40446f), (FRect){20, 25, 9, 5}, 2.5);
    bar(canvas, FROST_RGB(0x515786), (FRect){17, 5, 11, 6}, 3);
}

/* A cap whose top runs from (0, y) and rises by `rise` across the tile. */
static void draw_snow(FCanvas *canvas, double y, double rise)
{
    frost_canvas_save(canvas);
    frost_canvas_translate(canvas, 0, y);
    frost_canvas_shear(canvas, 0, -rise / TILE);
    frost_canvas_set_blend(canvas, FROST_BLEND_CLEAR);
    frost_canvas_fill_rect(canvas, (FRect){0, -64, TILE, 64});
    frost_canvas_set_blend(canvas, FROST_BLEND_SRC_OVER);
    shape(canvas, SNOW_SHADE, "M0 0H32V12q-8 7-16 0q-8 5-16 0z");
    shape(canvas, SNOW, "M0 0H32V8q-8 6-16 0q-8 5-16 0z");
    frost_canvas_restore(canvas);
}

static void draw_ground(FCanvas *canvas, int index)
{
    /* The top, the two slopes, and what lies under each slope. */
    static const FVec2 caps[] = {{0, 0}, {32, 32}, {0, -32}, {0, 32}, {-32, -32}};
    draw_rock(canvas);
    if (index > 0)
        draw_snow(canvas, caps[index - 1].x, caps[index - 1].y);
}

static void draw_thing(FCanvas *canvas, int index)
{
    switch (index) {
    case 0: /* a plank */
        bar(canvas, WOOD, (FRect){0, 1, TILE, 11}, 2);
        bar(canvas, FROST_RGB(0x6b4236), (FRect){0, 9, TILE, 3}, 1);
        shape(canvas, SNOW, "M0 0H32V4q-8 4-16 0q-8 3-16 0z");
        break;
    case 1: /* a lift */
        shape(canvas, FROST_RGB(0x3fb4dc), "M0 2H32L28 13 22 11 16 20 10 11 4 14z");
        bar(canvas, SNOW, (FRect){0, 0, TILE, 5}, 1);
        break;
    case 2: /* a gem */
        oval(canvas, FROST_RGBA(0xfff0b0, 70), 16, 16, 14, 14);
        shape(canvas, FROST_RGB(0xc96a1e), "M10 6H22L28 13 16 28 4 13z");
        shape(canvas, GOLD, "M11 8H21L25.5 13 16 25 6.5 13z");
        shape(canvas, FROST_RGB(0xffeaa0), "M11 8H16L12 13H6.5zM12 13H20L16 25z");
        break;
    case 3: /* spikes */
        shape(canvas, FROST_RGB(0x27509e), "M0 32L5 14 10 28 16 8 22 28 27 15 32 32z");
        shape(canvas, FROST_RGB(0x9ff0ff), "M5 32V17L9 32zM16 32V11L21 32zM27 32V18L31 32z");
        break;
    case 4: /* a lamp */
        bar(canvas, INK, (FRect){14.5, 12, 3, 20}, 0);
        oval(canvas, FROST_RGBA(0xffe08a, 90), 16, 10, 10, 10);
        shape(canvas, INK, "M16 1L23 6 21 16H11L9 6z");
        shape(canvas, FROST_RGB(0xffe08a), "M11.5 7H20.5L19.3 14H12.7z");
        break;
    case 5: /* a flag */
        shape(canvas, RED, "M16 3q4-2 8 0t8 0v10q-4 2-8 0t-8 0z");
        bar(canvas, WOOD, (FRect){15, 2, 2, 30}, 0);
        oval(canvas, GOLD, 16, 2, 2, 2);
        break;
    case 6: /* a prowler */
        oval(canvas, INK, 9, 30, 5, 2);
        oval(canvas, INK, 23, 30, 5, 2);
        shape(canvas, SNOW, "M6 16L5 6 13 12zM26 16L27 6 19 12z");
        shape(canvas, FROST_RGB(0x8a45b8), "M2 26C2 4 30 4 30 26q0 4-4 4H6q-4 0-4-4z");
        shape(canvas, SNOW, "M8 16L15 19q-1 4-4 4t-3-7zM24 16L17 19q1 4 4 4t3-7z");
        oval(canvas, INK, 12, 20.5, 1.5, 1.5);
        oval(canvas, INK, 20, 20.5, 1.5, 1.5);
        break;
    case 7: /* a bush */
        shape(canvas, FROST_RGB(0x2f7a72),
              "M2 32C0 22 8 21 9 22 11 12 23 13 24 23 30 21 32 28 30 32z");
        shape(canvas, SNOW, "M9 22C11 12 23 13 24 23q-4-4-7-1-4-3-8 0z");
        oval(canvas, RED, 11, 27, 1.5, 1.5);
        oval(canvas, RED, 21, 27, 1.5, 1.5);
        break;
    default: /* the top and the foot of a fir */
        frost_canvas_translate(canvas, 0, index == 8 ? 0 : -TILE);
        bar(canvas, WOOD, (FRect){13, 50, 6, 14}, 0);
        shape(canvas, FROST_RGB(0x246460), "M16 2L26 22H22L29 38H25L32 55H0L7 38H3L10 22H6z");
        shape(canvas, SNOW,
              "M16 1L23 15q-4 3-7-1-3 4-7 1zM10 24H22L26 32q-6 2-10-3-4 5-10 3z"
              "M7 40H25L28 47q-7 2-12-3-5 5-12 3z");
    }
}

static void draw_tiles(FCanvas *canvas)
{
    for (int i = 0; i < 16; i++) {
        frost_canvas_save(canvas);
        frost_canvas_translate(canvas, i * TILE, 0);
        frost_canvas_clip_rect(canvas, (FRect){0, 0, TILE, TILE});
        if (i < 6)
            draw_ground(canvas, i);
        else
            draw_thing(canvas, i - 6);
        frost_canvas_restore(canvas);
    }
}

/* Standing, four steps, and a leap. */
static void draw_hero(FCanvas *canvas)
{
    static const double strides[] = {2.5, 6, 1, -6, -1, 7}, wings[] = {0, 0.7, 0.3, -0.2, 0.3, 1.7};
    for (int i = 0; i < 6; i++) {
        frost_canvas_save(canvas);
        frost_canvas_translate(canvas, i * FRAME + FRAME / 2.0, 0);
        oval(canvas, FROST_RGB(0xdd8420), 1 - strides[i], 37.5, 5, 2.5);
        frost_canvas_translate(canvas, 0, i == 2 || i == 4 ? -1.5 : 0);
        shape(canvas, RED, i ? "M-8 17L-19 14-18 21-8 21z" : "M-8 17L-15 25-11 28-6 21z");
        shape(canvas, INK, "M0 3C10 3 10 14 11 20 15 40-15 42-11 20-10 14-10 3 0 3z");
        oval(canvas, SNOW, 4, 27, 7, 8.5);
        oval(canvas, SNOW, 4.5, 12, 4.8, 5);
        oval(canvas, INK, 5.5, 11, 1.5, 1.9);
        shape(canvas, GOLD, "M8 12L16 14 8 16.5z");
        bar(canvas, RED, (FRect){-11, 17, 22.5, 4.5}, 2.2);
        oval(canvas, GOLD, 2 + strides[i], 37.5, 5, 2.5);
        frost_canvas_translate(canvas, -4, 22);
        frost_canvas_rotate(canvas, wings[i]);
        oval(canvas, FROST_RGB(0x3d4575), 0, 6, 3.5, 7);
        frost_canvas_restore(canvas);
    }
}

int main(int argc, char **argv)
{
    static const Picture pictures[] = {{"sky", SCENE, 448, draw_sky},
                                       {"peaks", SCENE, 320, draw_peaks},
                                       {"woods", SCENE, 208, draw_woods},
                                       {"tiles", 16 * TILE, TILE, draw_tiles},
                                       {"hero", 6 * FRAME, FRAME, draw_hero}};
    return save_pictures(argc > 1 ? argv[1] : ".", pictures, sizeof pictures / sizeof *pictures);
}

/* Draws frost-flap's sprites:
 * make demos/art/flap_art && demos/art/flap_art demos/assets/flap */
#include "art.h"

static void draw_sky(FCanvas *canvas)
{
    FColorStop dusk[] = {{0, FROST_RGB(0x161a4a)},
                         {0.4, FROST_RGB(0x3f4a9c)},
                         {0.72, FROST_RGB(0xb97fb8)},
                         {1, FROST_RGB(0xffc9a0)}};
    use_stops(canvas, (FVec2){0, 0}, (FVec2){0, 480}, dusk, 4);
    frost_canvas_fill_rect(canvas, (FRect){0, 0, 480, 640});
    for (int i = 0; i < 110; i++) {
        double x = roll(0, 480), y = roll(0, 300), radius = roll(0.5, 1.4);
        oval(canvas, frost_color_fade(FROST_WHITE, 1 - y / 300), x, y, radius, radius);
    }
    for (int radius = 90; radius > 30; radius -= 3)
        oval(canvas, FROST_RGBA(0xfff4d6, 4), 380, 205, radius, radius);
    oval(canvas, FROST_RGB(0xfff4d6), 380, 205, 30, 30);
    oval(canvas, FROST_RGB(0xeee0bf), 370, 197, 7, 7);
    oval(canvas, FROST_RGB(0xeee0bf), 391, 215, 5, 5);
    oval(canvas, FROST_RGB(0xeee0bf), 389, 192, 3, 3);
}

static void draw_peak(FCanvas *canvas, double x, double top, uint32_t rock, uint32_t mist)
{
    double reach = 260 - top, cap = reach * 0.28;
    use_fade(canvas, top, rock, 260, mist);
    triangle(canvas, (FVec2){x, top}, (FVec2){x + reach, 260}, (FVec2){x - reach, 260});
    FVec2 snow[] = {{x, top},
                    {x + cap, top + cap},
                    {x + cap * 0.5, top + cap * 0.8},
                    {x + cap * 0.15, top + cap * 1.25},
                    {x - cap * 0.3, top + cap * 0.8},
                    {x - cap * 0.6, top + cap * 1.1},
                    {x - cap * 0.8, top + cap * 0.8}};
    frost_canvas_set_color(canvas, FROST_RGB(0xffeef0));
    frost_canvas_fill_polygon(canvas, snow, 7);
    frost_canvas_set_color(canvas, FROST_RGBA(0x2a2a78, 56));
    triangle(canvas, (FVec2){x, top}, (FVec2){x + reach * 0.2, 260}, (FVec2){x - reach, 260});
}

/* What scrolls is drawn three times, a width apart, so that its ends meet. */
static void draw_mountains(FCanvas *canvas)
{
    for (int i = 0; i < 10; i++) {
        bool far = i < 5;
        double x = i % 5 * 192 + (far ? 60 : 160) + roll(-30, 30),
               top = far ? roll(5, 60) : roll(70, 115);
        for (int copy = -1; copy <= 1; copy++)
            draw_peak(canvas, x + copy * 960, top, far ? 0x8579c2 : 0x5f62b0,
                      far ? 0xe0aab8 : 0xb093c4);
    }
}

static void draw_pine(FCanvas *canvas, double x, double height, uint32_t color)
{
    for (int tier = 3; tier >= 0; tier--) {
        double top = 130 - height + tier * height * 0.19, half = height * (0.13 + tier * 0.045),
               drop = height * 0.36;
        frost_canvas_set_color(canvas, FROST_RGB(color));
        triangle(canvas, (FVec2){x, top}, (FVec2){x + half, top + drop},
                 (FVec2){x - half, top + drop});
        frost_canvas_set_color(canvas, FROST_RGBA(0xdfe8ff, 70));
        triangle(canvas, (FVec2){x, top}, (FVec2){x + half, top + drop},
                 (FVec2){x + half * 0.3, top + drop * 0.8});
    }
}

static void draw_forest(FCanvas *canvas)
{
    for (int i = 0; i < 66; i++) {
        bool far = i < 44;
        double x = (far ? i * 22 : (i - 44) * 44) + roll(-12, 12),
               height = far ? roll(55, 90) : roll(50, 115);
        for (int copy = -1; copy <= 1; copy++)
            draw_pine(canvas, x + copy * 960, height, far ? 0x4d549c : 0x27336e);
    }
}

static void draw_ground(FCanvas *canvas)
{
    FVec2 edge[123] = {{480, 72}, {0, 72}};
    for (int drift = 0; drift < 3; drift++) {
        for (int i = 0; i <= 120; i++) {
            double angle = i * FROST_PI / 60;
            edge[i + 2] = (FVec2){i * 4, 5 + drift * 21 +
                                             (1.5 + drift) * sin((4 - drift) * angle + drift * 2) +
                                             1.5 * sin(7 * angle)};
        }
        use_fade(canvas, drift * 21, (uint32_t[]){0xffffff, 0xe6eeff, 0xcbd8fa}[drift],
                 drift * 21 + 30, (uint32_t[]){0xc9d4f7, 0xb1c0ef, 0x9babe4}[drift]);
        frost_canvas_fill_polygon(canvas, edge, 123);
    }
}

static void draw_ice(FCanvas *canvas, FRect block, double radius)
{
    FColorStop ice[] = {{0, FROST_RGB(0x3f8fd6)},
                        {0.45, FROST_RGB(0x7fd4f5)},
                        {0.72, FROST_RGB(0xdcf9ff)},
                        {0.8, FROST_RGB(0x9be2fa)},
                        {1, FROST_RGB(0x62b6e8)}};
    frost_canvas_set_color(canvas, FROST_RGB(0x1d3a7a));
    frost_canvas_fill_round_rect(canvas, block, radius);
    use_stops(canvas, (FVec2){block.x, 0}, (FVec2){block.x + block.width, 0}, ice, 5);
    frost_canvas_fill_round_rect(
        canvas, (FRect){block.x + 2, block.y + 2, block.width - 4, block.height - 4}, radius - 2);
}

static void draw_pillar(FCanvas *canvas)
{
    for (int y = 22; y < 400; y += 54) {
        draw_ice(canvas, (FRect){3, y, 70, 56}, 5);
        frost_canvas_set_color(canvas, FROST_RGBA(0xffffff, 120));
        frost_canvas_set_stroke(canvas, &(FStroke){.width = 2, .cap = FROST_CAP_ROUND});
        double x = roll(12, 28), top = y + roll(22, 36);
        frost_canvas_stroke_line(canvas, x, top + 10, x + 12, top - 4);
        frost_canvas_stroke_line(canvas, x + 9, top + 9, x + 15, top + 2);
    }
    draw_ice(canvas, (FRect){0, 0, 76, 28}, 7);
    frost_canvas_set_color(canvas, FROST_WHITE);
    frost_canvas_fill_round_rect(canvas, (FRect){2, 2, 72, 9}, 4.5);
    for (int x = 9; x < 70; x += 11)
        oval(canvas, FROST_WHITE, x + 1.5, 9, 6, roll(3, 7));
}

static void draw_bird(FCanvas *canvas)
{
    const FColor ink = FROST_RGB(0x3a1530);
    for (int frame = 0; frame < 4; frame++) {
        frost_canvas_set_transform(canvas, frost_transform_translation(32 + 64 * frame, 28));
        frost_canvas_set_color(canvas, ink);
        triangle(canvas, (FVec2){-12, 8}, (FVec2){-31, -2}, (FVec2){-25, -12});
        triangle(canvas, (FVec2){-9, -14}, (FVec2){-8, -26}, (FVec2){6, -17});
        triangle(canvas, (FVec2){16, -7}, (FVec2){31, 1}, (FVec2){16, 9});
        oval(canvas, ink, 0, 0, 21, 19);
        use_fade(canvas, -17, 0xff7a55, 17, 0xdf2f4c);
        frost_canvas_fill_ellipse(canvas, (FRect){-19, -17, 38, 34});
        triangle(canvas, (FVec2){-14, 4}, (FVec2){-28, -3}, (FVec2){-24.5, -8.5});
        triangle(canvas, (FVec2){-7, -13}, (FVec2){-6.5, -22.5}, (FVec2){3, -16});
        oval(canvas, FROST_RGB(0xffe3c4), 4, 9, 11, 7.5);
        frost_canvas_set_color(canvas, FROST_RGB(0xffc533));
        triangle(canvas, (FVec2){16, -4.5}, (FVec2){27, 1}, (FVec2){16, 6.5});
        oval(canvas, FROST_WHITE, 9, -6, 6.5, 7);
        oval(canvas, ink, 11, -5.5, 3.4, 4);
        oval(canvas, FROST_WHITE, 12, -7.3, 1.2, 1.2);
        frost_canvas_translate(canvas, -2, 2);
        frost_canvas_rotate(canvas, 0.75 * cos(frame * FROST_PI / 2));
        oval(canvas, ink, -9, 0, 12.5, 7.5);
        oval(canvas, FROST_RGB(0xffb067), -9, 0, 10.8, 5.8);
    }
}

int main(int argc, char **argv)
{
    static const Picture sprites[] = {
        {"sky", 480, 640, draw_sky},       {"mountains", 960, 260, draw_mountains},
        {"forest", 960, 130, draw_forest}, {"ground", 480, 72, draw_ground},
        {"pillar", 76, 400, draw_pillar},  {"bird", 256, 56, draw_bird}};
    return save_pictures(argc > 1 ? argv[1] : ".", sprites, sizeof sprites / sizeof *sprites);
}

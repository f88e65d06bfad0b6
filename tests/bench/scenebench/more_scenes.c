/* Scenes beyond the first ten: other sizes, odd and 4K targets, fractions, layers, cache misses. */
#include "scenery.h"

#include <stdio.h>

static void bullets(Frame *f)
{
    clear(f);
    for (int i = 0; i < 10000; i++) {
        float x = floorf(bounce(f, (float)f->width)), y = floorf(bounce(f, (float)f->height));
        Op op = cell(ART_SPRITES, SPRITE_SIDE, i, x, y, 9);
        op.sx += 2;
        op.sy += 11;
        op.sw = op.sh = 9;
        put(f, op);
    }
}

static void ships(Frame *f)
{
    clear(f);
    for (int i = 0; i < 700; i++) {
        float x = floorf(bounce(f, (float)f->width)), y = floorf(bounce(f, (float)f->height));
        Op op = whole(ART_SHIP, x - 32, y - 32);
        op.color = i % 3 ? 0xff000000 : 0x90000000;
        put(f, op);
    }
}

static void tiles_4k(Frame *f)
{
    scroll_tiles(f, TILE_SIDE, 100);
    scatter_sprites(f, 3000, SPRITE_SIDE);
}

static void drift(Frame *f)
{
    clear(f);
    for (int i = 0; i < 3000; i++) {
        float x = bounce(f, (float)f->width - 32), y = bounce(f, (float)f->height - 32);
        Op op = cell(ART_SPRITES, SPRITE_SIDE, i, x, y, SPRITE_SIDE);
        op.smooth = true;
        put(f, op);
    }
}

static void zoom(Frame *f)
{
    float scale = 1.1f + 0.013f * (float)(f->number % 70);
    Op sky = whole(ART_SKY, -30 * scale, -17 * scale);
    sky.w *= scale;
    sky.h *= scale;
    sky.smooth = true;
    put(f, sky);
    for (int i = 0; i < 600; i++) {
        float x = bounce(f, (float)f->width), y = bounce(f, (float)f->height);
        Op op = cell(ART_SPRITES, SPRITE_SIDE, i, x, y, SPRITE_SIDE * scale);
        op.smooth = true;
        put(f, op);
    }
}

static void far_away(Frame *f)
{
    clear(f);
    for (int i = 0; i < 5000; i++) {
        float x = bounce(f, (float)f->width), y = bounce(f, (float)f->height);
        Op op = whole(ART_SHIP, x, y);
        op.w = op.h = 14 + bounce(f, 200) / 8;
        op.smooth = true;
        put(f, op);
    }
}

static void fog(Frame *f)
{
    put(f, whole(ART_SKY, 0, 0));
    scatter_sprites(f, 300, SPRITE_SIDE);
    for (int layer = 1; layer <= 3; layer++)
        for (int x = -(f->number * layer % 960); x < f->width; x += 960) {
            Op op = whole(ART_HILLS, (float)x, (float)(170 * layer));
            op.color = 0x70000000;
            put(f, op);
        }
    put(f, (Op){OP_RECT, 0x40102040, 0, 0, (float)f->width, .h = (float)f->height});
    put(f, (Op){OP_RECT, 0xc0000000, 300.5f, 200.5f, 1200, .h = 600});
}

static void lights(Frame *f)
{
    scroll_tiles(f, 3 * TILE_SIDE, 100);
    for (int i = 0; i < 120; i++) {
        float x = bounce(f, (float)f->width), y = bounce(f, (float)f->height);
        Op op = whole(ART_GLOW, x - 100, y - 100);
        op.w = op.h = 120 + bounce(f, 160);
        op.smooth = op.additive = true;
        put(f, op);
    }
}

static void ripples(Frame *f)
{
    clear(f);
    for (int i = 0; i < 4100; i++) {
        float size = i < 100 ? 20 + bounce(f, 400) : 1.5f + bounce(f, 90) / 10;
        float x = bounce(f, (float)f->width) - size / 2, y = bounce(f, (float)f->height) - size / 2;
        put(f, (Op){OP_CIRCLE, random_color(f, i < 100 ? 70 : 220), x, y, size, .h = size,
                    .additive = i % 4 == 3});
    }
}

static void wires(Frame *f)
{
    clear(f);
    for (int i = 0; i < 3400; i++) {
        float x = bounce(f, (float)f->width), y = bounce(f, (float)f->height);
        float reach = i < 400 ? 900 : 14, heading = uniform(f, 0, 6.28f) + 0.01f * (float)f->number;
        put(f, (Op){OP_LINE, random_color(f, 200), x, y, reach * cosf(heading),
                    reach * sinf(heading), .thickness = i % 5 ? 1 : 6});
    }
}

static void headlines(Frame *f)
{
    clear(f);
    for (int i = 0; i < 40; i++) {
        float x = floorf(bounce(f, (float)f->width - 500)), y = floorf(bounce(f, (float)f->height));
        Op op = {OP_TEXT, random_color(f, 255) | 0x404040, x, y, .h = (float)(40 + i % 5 * 30)};
        snprintf(op.text, sizeof op.text, "Bonus %d", i + f->number);
        put(f, op);
    }
}

/* No size comes back soon, so a cache of glyphs never helps. */
static void swelling(Frame *f)
{
    clear(f);
    for (int i = 0; i < 30; i++) {
        float x = floorf(bounce(f, (float)f->width - 200)), y = floorf(bounce(f, (float)f->height));
        Op op = {OP_TEXT, random_color(f, 255) | 0x404040, x, y,
                 .h = 16 + (float)((f->number * 30 + i) * 7 % 320) / 4};
        snprintf(op.text, sizeof op.text, "+%u", hash(f->random++ + (uint64_t)f->number) % 100000);
        put(f, op);
    }
}

/* No source rectangle comes back, so a cache of what is known about them never helps. */
static void scraps(Frame *f)
{
    clear(f);
    for (int i = 0; i < 2000; i++) {
        uint32_t chance = hash(f->random++ + ((uint64_t)f->number << 16));
        float x = floorf(bounce(f, (float)f->width)), y = floorf(bounce(f, (float)f->height));
        Op op = whole(ART_HILLS, x, y);
        op.sx = (int)(chance % 900);
        op.sy = (int)(chance / 900 % 300);
        op.w = (float)(op.sw = 20 + i % 40);
        op.h = (float)(op.sh = 20 + i % 23);
        put(f, op);
    }
}

const Scene scenes[] = {
    {"bullets", 1023, 767, bullets, false},
    {"ships", 1366, 768, ships, false},
    {"tiles-4k", 3840, 2160, tiles_4k, false},
    {"drift", 1601, 899, drift, false},
    {"zoom", 1920, 1080, zoom, false},
    {"far-away", 1920, 1080, far_away, false},
    {"fog", 1920, 1080, fog, false},
    {"lights", 1920, 1080, lights, false},
    {"ripples", 1920, 1080, ripples, false},
    {"wires", 1920, 1080, wires, false},
    {"headlines", 1920, 1080, headlines, false},
    {"swelling", 1280, 720, swelling, false},
    {"scraps", 1280, 720, scraps, false},
};
const int scene_count = sizeof scenes / sizeof *scenes;

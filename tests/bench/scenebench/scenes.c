/* The frames that 2D games draw. Everything moves in every frame, except in `board`. */
#include "scenery.h"

#include <stdio.h>

static void sprites(Frame *f)
{
    clear(f);
    scatter_sprites(f, 2000, SPRITE_SIDE);
}

static void swarm(Frame *f)
{
    clear(f);
    scatter_sprites(f, 50000, SPRITE_SIDE);
}

static void platformer(Frame *f)
{
    put(f, whole(ART_SKY, 0, 0));
    for (int layer = 1; layer <= 3; layer++)
        for (int x = -(f->number * layer % 960); x < f->width; x += 960)
            put(f, whole(ART_HILLS, (float)x, (float)(180 * layer)));
    scroll_tiles(f, TILE_SIDE, 35);
    scatter_sprites(f, 200, SPRITE_SIDE);
}

static void pixel_art(Frame *f)
{
    scroll_tiles(f, 4 * TILE_SIDE, 100);
    scatter_sprites(f, 150, 4 * SPRITE_SIDE);
}

static void rotozoom(Frame *f)
{
    clear(f);
    for (int i = 0; i < 1500; i++) {
        float x = bounce(f, (float)f->width - 64), y = bounce(f, (float)f->height - 64);
        Op op = whole(ART_SHIP, x, y);
        op.w = op.h = 40 + bounce(f, 400) / 8;
        op.angle = uniform(f, 0, 6.28f) + 0.03f * (float)f->number;
        op.smooth = true;
        put(f, op);
    }
}

static void particles(Frame *f)
{
    clear(f);
    for (int i = 0; i < 20000; i++) {
        float x = floorf(bounce(f, (float)f->width)), y = floorf(bounce(f, (float)f->height));
        Op op = whole(ART_GLOW, x - 12, y - 12);
        op.color = (uint32_t)(20 + bounce(f, 120)) << 24;
        op.additive = true;
        put(f, op);
    }
}

static void shapes(Frame *f)
{
    clear(f);
    for (int i = 0; i < 3000; i++) {
        float size = uniform(f, 8, 72);
        float x = bounce(f, (float)f->width - size), y = bounce(f, (float)f->height - size);
        put(f, (Op){i % 2 ? OP_CIRCLE : OP_RECT, random_color(f, i % 3 ? 255 : 150), x, y, size,
                    .h = size});
    }
}

static void vectors(Frame *f)
{
    clear(f);
    for (int i = 0; i < 800; i++) {
        float x = bounce(f, (float)f->width), y = bounce(f, (float)f->height);
        float radius = uniform(f, 12, 60), turn = 0.02f * (float)f->number;
        Op rock = {OP_POLYGON, random_color(f, i % 4 ? 255 : 170), .point_count = 5 + i % 8};
        for (int k = 0; k < rock.point_count; k++) {
            float reach = radius * uniform(f, 0.6f, 1);
            float angle = turn + 6.2831853f * (float)k / (float)rock.point_count;
            rock.points[2 * k] = x + reach * cosf(angle);
            rock.points[2 * k + 1] = y + reach * sinf(angle);
        }
        put(f, rock);
        float heading = uniform(f, 0, 6.28f) - turn;
        put(f, (Op){OP_LINE, random_color(f, 255), x, y, 90 * cosf(heading), 90 * sinf(heading),
                    .thickness = 1 + (float)(i % 3)});
    }
}

static void text(Frame *f)
{
    clear(f);
    for (int i = 0; i < 400; i++) {
        Op op = {OP_TEXT, random_color(f, 255) | 0x808080, (float)(i % 8 * 240),
                 (float)((i / 8 * 22 + f->number) % 1100), .h = (float)(13 + i % 3)};
        snprintf(op.text, sizeof op.text, "Gnome %d hits for %u hp", i,
                 hash(f->random++ + (uint64_t)f->number) % 1000);
        put(f, op);
    }
}

static void board(Frame *f)
{
    put(f, whole(ART_SKY, 0, 0));
    for (int i = 0; i < 40 * 24; i++) {
        int x = 160 + i % 40 * 40, y = 60 + i / 40 * 40;
        put(f, cell(ART_SPRITES, SPRITE_SIDE, hash(i), (float)x, (float)y, SPRITE_SIDE));
    }
    scatter_sprites(f, 10, SPRITE_SIDE);
}

const Scene scenes[] = {
    {"sprites", 1280, 720, sprites, false},
    {"swarm", 1920, 1080, swarm, false},
    {"platformer", 1920, 1080, platformer, false},
    {"pixel-art", 1920, 1080, pixel_art, false},
    {"rotozoom", 1920, 1080, rotozoom, false},
    {"particles", 1920, 1080, particles, false},
    {"shapes", 1920, 1080, shapes, false},
    {"vectors", 1920, 1080, vectors, false},
    {"text", 1920, 1080, text, false},
    {"board", 1920, 1080, board, true},
};
const int scene_count = sizeof scenes / sizeof *scenes;

/* The art and the helpers that scenes are written with. */
#include "scene.h"

#include <math.h>
#include <stdlib.h>

Image art[ART_COUNT];
static uint64_t art_seed;

uint32_t hash(uint64_t value)
{
    value = (value ^ value >> 31) * 0x9e3779b97f4a7c15u + 0x1234567u;
    value = (value ^ value >> 29) * 0xbf58476d1ce4e5b9u;
    return (uint32_t)(value >> 32);
}

float uniform(Frame *frame, float low, float high)
{
    return low + (high - low) * (float)(hash(frame->random++) >> 8) / 0x1p24f;
}

uint32_t random_color(Frame *frame, uint32_t alpha)
{
    return alpha << 24 | (hash(frame->random++) & 0xffffff);
}

float bounce(Frame *frame, float span)
{
    float start = uniform(frame, 0, 2 * span);
    float speed = uniform(frame, 1.3f, 6);
    return fabsf(fmodf(start + speed * (float)frame->number, 2 * span) - span);
}

void put(Frame *frame, Op op)
{
    if (frame->count == frame->capacity) {
        frame->capacity = 2 * frame->capacity + 1024;
        frame->ops = realloc(frame->ops, frame->capacity * sizeof(Op));
        if (!frame->ops)
            abort();
    }
    frame->ops[frame->count++] = op;
}

Op cell(int image, int side, unsigned index, float x, float y, float size)
{
    return (Op){OP_IMAGE,
                0xff000000,
                x,
                y,
                size,
                size,
                .image = image,
                .sx = (int)(index % 8) * side,
                .sy = (int)(index / 8 % 8) * side,
                .sw = side,
                .sh = side};
}

Op whole(int image, float x, float y)
{
    int w = art[image].width, h = art[image].height;
    return (Op){OP_IMAGE, 0xff000000, x, y, (float)w, (float)h, .image = image, .sw = w, .sh = h};
}

/* A colour of the family `family`, shaded smoothly across (x, y), premultiplied by `coverage`. */
static uint32_t shade(uint64_t family, int x, int y, float coverage)
{
    uint32_t base = hash(art_seed + family);
    float alpha = fminf(fmaxf(coverage, 0), 1);
    float light = 0.75f + 0.25f * sinf((float)x * 0.31f) * cosf((float)y * 0.23f);
    uint32_t pixel = (uint32_t)(alpha * 255 + 0.5f) << 24;
    for (int shift = 0; shift < 24; shift += 8)
        pixel |= (uint32_t)((float)((base >> shift & 255) | 64) * light * alpha) << shift;
    return pixel;
}

/* A lobed blob with a soft edge and a clear margin, filling about half of its cell. */
static uint32_t blob(uint64_t family, int x, int y, int side)
{
    float dx = (float)x + 0.5f - (float)side / 2, dy = (float)y + 0.5f - (float)side / 2;
    float lobes = (float)(2 + hash(art_seed + family) % 4);
    float radius = (float)side * (0.39f + 0.06f * sinf(lobes * atan2f(dy, dx)));
    return shade(family, x, y, radius - hypotf(dx, dy));
}

static uint32_t art_pixel(int which, int x, int y)
{
    switch (which) {
    case ART_SPRITES:
        return blob(x / SPRITE_SIDE + y / SPRITE_SIDE * 8, x % SPRITE_SIDE, y % SPRITE_SIDE,
                    SPRITE_SIDE);
    case ART_TILES:
        return shade(100 + x / TILE_SIDE + y / TILE_SIDE * 8, x, y, 1);
    case ART_SHIP:
        return blob(200, x, y, SHIP_SIDE);
    case ART_GLOW:
        return shade(201, 0, 0, 1 - hypotf((float)x - 11.5f, (float)y - 11.5f) / 11);
    case ART_SKY:
        return shade(202, x / 16, y / 16, 1);
    default:
        return shade(203, x / 4, y / 4, (float)y - 120 - 100 * sinf((float)x * 6.2831853f / 480));
    }
}

void art_make(uint64_t seed)
{
    static const int sizes[ART_COUNT][2] = {
        {8 * SPRITE_SIDE, 8 * SPRITE_SIDE},
        {8 * TILE_SIDE, 8 * TILE_SIDE},
        {SHIP_SIDE, SHIP_SIDE},
        {GLOW_SIDE, GLOW_SIDE},
        {1920, 1080},
        {960, 540},
    };
    art_seed = seed << 16;
    for (int which = 0; which < ART_COUNT; which++) {
        int width = sizes[which][0], height = sizes[which][1];
        uint32_t *pixels = aligned_alloc(64, (size_t)width * height * 4);
        if (!pixels)
            abort();
        for (int i = 0; i < width * height; i++)
            pixels[i] = art_pixel(which, i % width, i / width);
        art[which] = (Image){width, height, pixels, which == ART_TILES || which == ART_SKY};
    }
}

#include "picture.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SHADES = 64 };

#define FAINT FROST_RGB(0x3f86c4)
#define SURVIVOR FROST_RGB(0x5cc8ff)
#define NEWBORN FROST_RGB(0xeef8ff)

Area view_area(View view, int shift)
{
    double right = view.corner.x + view.screen.width / view.zoom;
    double bottom = view.corner.y + view.screen.height / view.zoom;
    return (Area){(int64_t)floor(view.corner.x) >> shift, (int64_t)floor(view.corner.y) >> shift,
                  ((int64_t)floor(right) >> shift) + 1, ((int64_t)floor(bottom) >> shift) + 1};
}

FRect view_rect(View view, Area cells)
{
    return (FRect){view.screen.x + ((double)cells.left - view.corner.x) * view.zoom,
                   view.screen.y + ((double)cells.top - view.corner.y) * view.zoom,
                   (double)(cells.right - cells.left) * view.zoom,
                   (double)(cells.bottom - cells.top) * view.zoom};
}

static Area cells_of(const Picture *picture)
{
    int64_t side = 1LL << picture->shift;
    Area blocks = picture->blocks;
    return (Area){blocks.left * side, blocks.top * side, blocks.right * side, blocks.bottom * side};
}

/* Counts the cells in each pixel. Where a pixel is one cell, a newborn counts double. */
static void count_patch(const Patch *patch, void *user)
{
    const Picture *picture = user;
    Area cells = cells_of(picture);
    int shift = picture->shift;
    int64_t width = picture->blocks.right - picture->blocks.left;
    int64_t left = patch->x - cells.left, top = patch->y - cells.top;
    if (shift >= CHUNK_SHIFT) {
        picture->pixels[(top >> shift) * width + (left >> shift)] += patch->population;
        return;
    }
    uint64_t in_view = left < 0 ? UINT64_MAX << -left : UINT64_MAX;
    if (cells.right - patch->x < CHUNK_SIDE)
        in_view &= ~(UINT64_MAX << (cells.right - patch->x));
    for (int64_t y = top < 0 ? -top : 0; y < CHUNK_SIDE && patch->y + y < cells.bottom; y++) {
        uint32_t *line = picture->pixels + ((top + y) >> shift) * width;
        uint64_t newborn = shift ? 0 : ~patch->rows_before[y];
        for (uint64_t row = patch->rows[y] & in_view; row; row &= row - 1) {
            int x = __builtin_ctzll(row);
            line[(left + x) >> shift] += 1 + (newborn >> x & 1);
        }
    }
}

/* However few cells a pixel has, they show. */
static void shade(const Picture *picture, size_t count)
{
    FColor shades[SHADES + 1] = {SPACE, SURVIVOR, NEWBORN};
    int spare_bits = picture->shift > 3 ? 2 * (picture->shift - 3) : 0;
    double full = picture->shift > 3 ? SHADES : 1 << 2 * picture->shift;
    for (int i = 1; picture->shift && i <= SHADES; i++)
        shades[i] = frost_color_mix(FAINT, NEWBORN, 1.4 * (i - 0.5) / full);
    uint64_t rounding = (1ULL << spare_bits) - 1;
    for (uint32_t *pixel = picture->pixels; count > 0; count--, pixel++)
        *pixel = shades[(*pixel + rounding) >> spare_bits];
}

static bool make_room(Picture *picture, int width, int height)
{
    if (width == frost_image_width(picture->image) && height == frost_image_height(picture->image))
        return true;
    picture_free(picture);
    picture->pixels = malloc((size_t)width * height * sizeof *picture->pixels);
    picture->image = picture->pixels ? frost_image_create(width, height, NULL) : NULL;
    return picture->image;
}

bool picture_draw(Picture *picture, FCanvas *canvas, Plane *plane, uint64_t version, View view)
{
    int shift = 0;
    while (ldexp(view.zoom, shift) < 1)
        shift++;
    /* The size depends on the zoom alone, so that panning keeps the memory. */
    double block = ldexp(view.zoom, shift);
    int width = (int)fmin(view.screen.width / block + 2, FROST_IMAGE_MAX_SIDE);
    int height = (int)fmin(view.screen.height / block + 2, FROST_IMAGE_MAX_SIDE);
    Area blocks = view_area(view, shift);
    blocks = (Area){blocks.left, blocks.top, blocks.left + width, blocks.top + height};
    if (version != picture->version || shift != picture->shift ||
        memcmp(&blocks, &picture->blocks, sizeof blocks) != 0) {
        if (!make_room(picture, width, height))
            return false;
        picture->version = version;
        picture->shift = shift;
        picture->blocks = blocks;
        memset(picture->pixels, 0, (size_t)width * height * sizeof *picture->pixels);
        plane_visit(plane, cells_of(picture), count_patch, picture);
        shade(picture, (size_t)width * height);
        if (!frost_image_write(picture->image, (FPixelRect){0, 0, width, height}, picture->pixels,
                               FROST_PIXELS_PREMULTIPLIED))
            return false;
    }
    FRect place = view_rect(view, cells_of(picture));
    frost_canvas_set_filter(canvas, FROST_FILTER_NEAREST);
    frost_canvas_draw_sprite(canvas, picture->image,
                             &(FSprite){place.x, place.y, place.width, place.height});
    return true;
}

void picture_free(Picture *picture)
{
    frost_image_release(picture->image);
    free(picture->pixels);
    *picture = (Picture){0};
}

/* SDL 3's software renderer. It has no anti-aliased shapes and no text.
 * With -DUSE_RLE, plain sprites go through a run-length encoded surface each instead. */
#include "backend.h"

#include <SDL3/SDL.h>

#ifndef USE_RLE
#define USE_RLE 0
#endif

enum { MAX_IMAGES = 64, MAX_CELLS = 64 };
static SDL_Surface *target, *surfaces[MAX_IMAGES], *cells[MAX_IMAGES][MAX_CELLS];
static SDL_Texture *textures[MAX_IMAGES];
static SDL_Renderer *renderer;
static const Image *images;

/* SDL's fast blitters want straight alpha. */
static SDL_Surface *straight_surface(const Image *image)
{
    SDL_Surface *surface =
        SDL_CreateSurface(image->width, image->height,
                          image->opaque ? SDL_PIXELFORMAT_XRGB8888 : SDL_PIXELFORMAT_ARGB8888);
    uint32_t *out = surface->pixels;
    for (int i = 0; i < image->width * image->height; i++) {
        uint32_t pixel = image->pixels[i], alpha = pixel >> 24;
        out[i] = alpha << 24;
        for (int shift = 0; alpha && shift < 24; shift += 8)
            out[i] |= SDL_min((pixel >> shift & 255) * 255 / alpha, 255) << shift;
    }
    return surface;
}

static void sdl_open(const Setup *setup)
{
    images = setup->images;
    target = SDL_CreateSurface(setup->width, setup->height, SDL_PIXELFORMAT_XRGB8888);
    renderer = SDL_CreateSoftwareRenderer(target);
    for (int i = 0; i < setup->image_count; i++) {
        surfaces[i] = straight_surface(&images[i]);
        /* Streaming, because a static texture is run-length encoded, which is slow for a sheet. */
        textures[i] = SDL_CreateTexture(renderer, surfaces[i]->format, SDL_TEXTUREACCESS_STREAMING,
                                        images[i].width, images[i].height);
        SDL_UpdateTexture(textures[i], NULL, surfaces[i]->pixels, surfaces[i]->pitch);
    }
}

static SDL_Surface *encoded_cell(const Op *op)
{
    SDL_Surface *sheet = surfaces[op->image];
    SDL_Surface **cell = &cells[op->image][op->sy / op->sh * 8 + op->sx / op->sw];
    if (!*cell) {
        *cell = SDL_DuplicateSurface(SDL_CreateSurfaceFrom(
            op->sw, op->sh, sheet->format, (uint32_t *)sheet->pixels + op->sy * sheet->w + op->sx,
            sheet->pitch));
        SDL_SetSurfaceRLE(*cell, !images[op->image].opaque);
    }
    return *cell;
}

static void draw_image(const Op *op)
{
    bool unscaled = op->w == (float)op->sw && op->h == (float)op->sh && op->angle == 0;
    bool solid = op->color >> 24 == 255 && !op->additive;
    if (USE_RLE && unscaled && solid && !op->smooth) {
        SDL_FlushRenderer(renderer);
        SDL_BlitSurface(encoded_cell(op), NULL, target, &(SDL_Rect){(int)op->x, (int)op->y, 0, 0});
        return;
    }
    SDL_Texture *texture = textures[op->image];
    SDL_SetTextureBlendMode(texture, op->additive                        ? SDL_BLENDMODE_ADD
                                     : solid && images[op->image].opaque ? SDL_BLENDMODE_NONE
                                                                         : SDL_BLENDMODE_BLEND);
    SDL_SetTextureAlphaMod(texture, op->color >> 24);
    SDL_SetTextureScaleMode(texture, op->smooth ? SDL_SCALEMODE_LINEAR : SDL_SCALEMODE_NEAREST);
    SDL_FRect source = {op->sx, op->sy, op->sw, op->sh}, box = {op->x, op->y, op->w, op->h};
    SDL_RenderTextureRotated(renderer, texture, &source, &box, op->angle * 180 / SDL_PI_D, NULL,
                             SDL_FLIP_NONE);
}

static void sdl_draw(const Op *ops, size_t count)
{
    for (const Op *op = ops; op < ops + count; op++)
        if (op->kind == OP_IMAGE) {
            draw_image(op);
        } else {
            SDL_SetRenderDrawColor(renderer, op->color >> 16, op->color >> 8, op->color, 255);
            SDL_RenderClear(renderer);
        }
    SDL_FlushRenderer(renderer);
}

static void sdl_read(uint32_t *pixels)
{
    SDL_memcpy(pixels, target->pixels, (size_t)target->pitch * target->h);
}

const Backend scenebench_backend = {1u << OP_CLEAR | 1u << OP_IMAGE, false, sdl_open, sdl_draw,
                                    sdl_read};

/* Images: counted rectangles of pixels. Each is created with one reference.
 * An image, its sub-images and the canvases that use them belong to one thread at a time. */
#ifndef FROST_IMAGE_H
#define FROST_IMAGE_H

#include <frost/color.h>
#include <frost/error.h>
#include <frost/geometry.h>

FROST_BEGIN_API

#define FROST_IMAGE_MAX_SIDE 16384

typedef struct FImage FImage;

/* How a pixel is laid out in the caller's memory. */
typedef enum {
    FROST_PIXELS_COLOR,         /* an FColor */
    FROST_PIXELS_PREMULTIPLIED, /* uint32_t 0xAARRGGBB, colours multiplied by alpha */
    FROST_PIXELS_RGBA_BYTES,    /* the bytes red, green, blue, alpha; not premultiplied */
} FPixelFormat;

/* One character of pixel art and its colour. */
typedef struct {
    char symbol;
    FColor color;
} FArtColor;

typedef struct {
    FColor from, to;
} FColorSwap;

/* A transparent image. */
FImage *frost_image_create(int width, int height, FError *error);
/* Copies `pixels`, whose rows are packed. */
FImage *frost_image_from_pixels(int width, int height, const uint32_t *pixels, FPixelFormat format,
                                FError *error);
/* Pixel art: a line of `art` for each row, a character for each pixel. `palette` ends with a zero
 * entry. Space, '.' and the end of a short row are transparent; any other character that is not in
 * the palette is an error. */
FImage *frost_image_from_art(const char *art, const FArtColor *palette, FError *error);
/* Any valid PNG. Gamma and colour profile chunks are ignored. */
FImage *frost_image_load(const char *path, FError *error);
FImage *frost_image_decode(const uint8_t *png, size_t size, FError *error);
/* Writes an 8-bit PNG, with alpha if there is any. A file at `path` is replaced atomically. */
bool frost_image_save(FImage *image, const char *path, FError *error);
/* The same bytes in memory, for the caller to free(). */
uint8_t *frost_image_encode(FImage *image, size_t *size, FError *error);

/* A view that shares its pixels with `image` and keeps them alive. `area` must lie inside. */
FImage *frost_image_sub(FImage *image, FPixelRect area, FError *error);
/* An image with pixels of its own. */
FImage *frost_image_copy(FImage *image, FError *error);
/* A copy in which each `from` colour is its `to` colour. Red, green and blue must match; the pixel
 * keeps its alpha, multiplied by that of `to`. */
FImage *frost_image_swap_colors(FImage *image, const FColorSwap *swaps, size_t count,
                                FError *error);

/* Both accept NULL. */
FImage *frost_image_retain(FImage *image);
void frost_image_release(FImage *image);

/* 0 for NULL. */
int frost_image_width(const FImage *image);
int frost_image_height(const FImage *image);

/* Pixel access sees all that was drawn into the image before, and never changes what was already
 * drawn with it. Outside the image, a read gives 0 and a write does nothing. */
FColor frost_image_pixel(FImage *image, int x, int y);
/* False when out of memory. */
bool frost_image_set_pixel(FImage *image, int x, int y, FColor color);
/* `pixels` holds packed rows of `area`. False when `area` is not inside, or out of memory. */
bool frost_image_read(FImage *image, FPixelRect area, uint32_t *pixels, FPixelFormat format);
bool frost_image_write(FImage *image, FPixelRect area, const uint32_t *pixels, FPixelFormat format);

FROST_END_API

#endif

/* Pixels in and out of images. */
#include "canvas/image.h"

#include "raster/command.h"

#include <endian.h>
#include <string.h>

/* Between an FColor and the bytes red, green, blue, alpha read as a little-endian word. */
static uint32_t swap_red_and_blue(uint32_t pixel)
{
    return (pixel & 0xff00ff00) | (pixel >> 16 & 255) | (pixel & 255) << 16;
}

static FColor unpremultiply(uint32_t pixel)
{
    uint32_t alpha = pixel >> 24;
    if (alpha == 255 || alpha == 0)
        return alpha ? pixel : 0;
    FColor color = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8)
        color |= (FColor)fr_min((int)(((pixel >> shift & 255) * 255 + alpha / 2) / alpha), 255)
                 << shift;
    return color;
}

static void import_row(uint32_t *to, const uint32_t *from, int count, FPixelFormat format)
{
    if (format == FROST_PIXELS_PREMULTIPLIED) {
        memcpy(to, from, sizeof *to * (size_t)count);
        return;
    }
    for (int x = 0; x < count; x++) {
        FColor color = format == FROST_PIXELS_COLOR ? from[x] : swap_red_and_blue(le32toh(from[x]));
        to[x] = color >= FROST_BLACK ? color : fr_premultiply(color);
    }
}

static void export_row(uint32_t *to, const uint32_t *from, int count, FPixelFormat format)
{
    if (format == FROST_PIXELS_PREMULTIPLIED) {
        memcpy(to, from, sizeof *to * (size_t)count);
        return;
    }
    for (int x = 0; x < count; x++) {
        FColor color = unpremultiply(from[x]);
        to[x] = format == FROST_PIXELS_COLOR ? color : htole32(swap_red_and_blue(color));
    }
}

bool frost_image_read(FImage *image, FPixelRect area, uint32_t *pixels, FPixelFormat format)
{
    if (!fr_image_holds(image, area))
        return false;
    fr_image_settle(image);
    PixelBuffer view = fr_image_view(image);
    for (int y = 0; y < area.height; y++, pixels += area.width)
        export_row(pixels, fr_pixel_at(&view, area.x, area.y + y), area.width, format);
    return true;
}

bool frost_image_write(FImage *image, FPixelRect area, const uint32_t *pixels, FPixelFormat format)
{
    if (!fr_image_holds(image, area))
        return false;
    fr_image_settle(image);
    if (!fr_image_will_change(image))
        return false;
    PixelBuffer view = fr_image_view(image);
    for (int y = 0; y < area.height; y++, pixels += area.width)
        import_row(fr_pixel_at(&view, area.x, area.y + y), pixels, area.width, format);
    return true;
}

FColor frost_image_pixel(FImage *image, int x, int y)
{
    FColor color = 0;
    frost_image_read(image, (FPixelRect){x, y, 1, 1}, &color, FROST_PIXELS_COLOR);
    return color;
}

bool frost_image_set_pixel(FImage *image, int x, int y, FColor color)
{
    FPixelRect area = {x, y, 1, 1};
    return !fr_image_holds(image, area) ||
           frost_image_write(image, area, &color, FROST_PIXELS_COLOR);
}

FImage *frost_image_from_pixels(int width, int height, const uint32_t *pixels, FPixelFormat format,
                                FError *error)
{
    if (!pixels) {
        frost_error_set(error, FROST_ERROR_ARGUMENT, "there are no pixels to make an image from");
        return NULL;
    }
    FImage *image = frost_image_create(width, height, error);
    frost_image_write(image, (FPixelRect){0, 0, width, height}, pixels, format);
    return image;
}

/* Colours are compared premultiplied, where a half-clear pixel still matches exactly. */
static uint32_t swapped(uint32_t pixel, const FColorSwap *swaps, size_t count)
{
    uint32_t alpha = pixel >> 24;
    for (const FColorSwap *swap = swaps; alpha && swap < swaps + count; swap++)
        if (pixel ==
            (alpha == 255 ? FROST_RGB(swap->from) : fr_premultiply(FROST_RGBA(swap->from, alpha))))
            return fr_premultiply(FROST_RGBA(swap->to, fr_times(alpha, swap->to >> 24)));
    return pixel;
}

FImage *frost_image_swap_colors(FImage *image, const FColorSwap *swaps, size_t count, FError *error)
{
    FImage *copy = frost_image_copy(image, error);
    if (!copy)
        return NULL;
    PixelBuffer view = fr_image_view(copy);
    for (int y = 0; count > 0 && y < view.height; y++)
        for (int x = 0; x < view.width; x++)
            *fr_pixel_at(&view, x, y) = swapped(*fr_pixel_at(&view, x, y), swaps, count);
    return copy;
}

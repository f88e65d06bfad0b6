#include "canvas/image.h"

#include "base/error.h"
#include "base/memory.h"

static void destroy_sheet(Resource *resource)
{
    fr_resource_release((Resource *)((Sheet *)resource)->pixmap);
    fr_free(resource);
}

static void destroy_image(Resource *resource)
{
    fr_resource_release((Resource *)((FImage *)resource)->sheet);
    fr_free(resource);
}

static FImage *create_part(Sheet *sheet, Box part, FError *error)
{
    FImage *image = FR_NEW(FImage);
    if (!image) {
        fr_error_memory(error);
        return NULL;
    }
    fr_resource_init(&image->resource, destroy_image);
    fr_resource_retain(&sheet->resource);
    image->sheet = sheet;
    image->part = part;
    return image;
}

FImage *fr_image_adopt(Pixmap *pixmap, FError *error)
{
    Sheet *sheet = pixmap ? FR_NEW(Sheet) : NULL;
    if (!sheet) {
        fr_resource_release((Resource *)pixmap);
        fr_error_memory(error);
        return NULL;
    }
    fr_resource_init(&sheet->resource, destroy_sheet);
    sheet->pixmap = pixmap;
    FImage *image =
        create_part(sheet, (Box){0, 0, pixmap->buffer.width, pixmap->buffer.height}, error);
    fr_resource_release(&sheet->resource);
    return image;
}

FImage *frost_image_create(int width, int height, FError *error)
{
    if (width < 1 || height < 1 || width > FROST_IMAGE_MAX_SIDE || height > FROST_IMAGE_MAX_SIDE) {
        frost_error_set(error, width < 1 || height < 1 ? FROST_ERROR_ARGUMENT : FROST_ERROR_LIMIT,
                        "an image cannot be %d x %d pixels: each side must be from 1 to %d", width,
                        height, FROST_IMAGE_MAX_SIDE);
        return NULL;
    }
    return fr_image_adopt(fr_pixmap_create(width, height), error);
}

bool fr_image_holds(const FImage *image, FPixelRect area)
{
    return image && area.x >= 0 && area.y >= 0 && area.width >= 0 && area.height >= 0 &&
           area.width <= frost_image_width(image) - area.x &&
           area.height <= frost_image_height(image) - area.y;
}

FImage *frost_image_sub(FImage *image, FPixelRect area, FError *error)
{
    if (!fr_image_holds(image, area) || area.width == 0 || area.height == 0) {
        frost_error_set(error, FROST_ERROR_ARGUMENT,
                        "%d x %d pixels at (%d, %d) are not a part of an image of %d x %d",
                        area.width, area.height, area.x, area.y, frost_image_width(image),
                        frost_image_height(image));
        return NULL;
    }
    Box part = {area.x, area.y, area.x + area.width, area.y + area.height};
    return create_part(image->sheet, fr_box_shift(part, image->part.left, image->part.top), error);
}

FImage *frost_image_copy(FImage *image, FError *error)
{
    if (!image) {
        frost_error_set(error, FROST_ERROR_ARGUMENT, "there is no image to copy");
        return NULL;
    }
    fr_image_settle(image);
    return fr_image_adopt(fr_pixmap_copy(&image->sheet->pixmap->buffer, image->part), error);
}

FImage *frost_image_retain(FImage *image)
{
    fr_resource_retain((Resource *)image);
    return image;
}

void frost_image_release(FImage *image)
{
    fr_resource_release((Resource *)image);
}

int frost_image_width(const FImage *image)
{
    return image ? image->part.right - image->part.left : 0;
}

int frost_image_height(const FImage *image)
{
    return image ? image->part.bottom - image->part.top : 0;
}

PixelBuffer fr_image_view(const FImage *image)
{
    const PixelBuffer *whole = &image->sheet->pixmap->buffer;
    return (PixelBuffer){fr_pixel_at(whole, image->part.left, image->part.top),
                         frost_image_width(image), frost_image_height(image), whole->stride,
                         whole->id};
}

bool fr_image_will_change(const FImage *image)
{
    Pixmap *pixmap = image->sheet->pixmap;
    if (pixmap->resource.references > 1) {
        const PixelBuffer *whole = &pixmap->buffer;
        Pixmap *copy = fr_pixmap_copy(whole, (Box){0, 0, whole->width, whole->height});
        if (!copy)
            return false;
        fr_resource_release(&pixmap->resource);
        image->sheet->pixmap = copy;
    }
    fr_pixmap_touch(image->sheet->pixmap);
    return true;
}

/* An image is a part of a sheet, which it shares with its sub-images. */
#ifndef CANVAS_IMAGE_H
#define CANVAS_IMAGE_H

#include "raster/pixmap.h"

#include <frost/canvas.h>

typedef struct {
    Resource resource;
    Pixmap *pixmap;   /* replaced by a copy if it changes while commands hold it */
    FCanvas *painter; /* the one canvas that may have commands pending for it */
} Sheet;

struct FImage {
    Resource resource;
    Sheet *sheet;
    Box part;
};

/* Takes over `pixmap`, even when it fails. NULL stands for a pixmap that could not be made. */
FImage *fr_image_adopt(Pixmap *pixmap, FError *error);

/* Paints what is pending for the image. */
static inline void fr_image_settle(const FImage *image)
{
    if (image->sheet->painter)
        frost_canvas_flush(image->sheet->painter);
}

/* The image's part of its sheet, as it now is. */
PixelBuffer fr_image_view(const FImage *image);
/* Readies the sheet for a change. False when out of memory. */
bool fr_image_will_change(const FImage *image);
/* Whether `area`, which may be empty, lies inside the image. */
bool fr_image_holds(const FImage *image, FPixelRect area);

#endif

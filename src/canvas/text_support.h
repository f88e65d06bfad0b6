/* What text needs of a canvas, which itself knows no fonts. */
#ifndef CANVAS_TEXT_SUPPORT_H
#define CANVAS_TEXT_SUPPORT_H

#include "raster/mask.h"

#include <frost/canvas.h>

/* Part of the saved state. All zero until it is set. */
typedef struct {
    Resource *font;
    double size;
} FontChoice;

/* Holds a reference to the font. */
void fr_canvas_choose_font(FCanvas *canvas, FontChoice choice);
FontChoice fr_canvas_font_choice(const FCanvas *canvas);
/* A slot for text's working memory, NULL at first. The canvas releases what is in it. */
Resource **fr_canvas_text_slot(FCanvas *canvas);

/* Fills masks with the current paint, opacity, blend and clip. The transform moves only the paint.
 * Holds their owners until they are painted. One call for a line of text is the fastest. */
void fr_canvas_fill_masks(FCanvas *canvas, const PlacedMask *masks, size_t count);
/* The clip's bounds in device pixels. */
FPixelRect fr_canvas_device_clip(const FCanvas *canvas);
/* Makes the failure stick, if it is the first. */
void fr_canvas_fail(FCanvas *canvas, const FError *error);

#endif

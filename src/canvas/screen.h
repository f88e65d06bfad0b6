/* A canvas that paints whole frames into a window's back buffers. */
#ifndef CANVAS_SCREEN_H
#define CANVAS_SCREEN_H

#include "base/pixels.h"

#include <frost/canvas.h>

/* What differs from the frame before. Valid until the next frame ends. */
typedef struct {
    const FPixelRect *rects;
    size_t count;
} Changes;

/* Outside a frame, drawing on it does nothing. frost_canvas_destroy frees it. */
FCanvas *fr_canvas_create_screen(FError *error);
/* Resets the state and clears to `background`. The canvas remembers what it left in the last two
 * buffers, by their ids, so nothing else may write to them. */
void fr_canvas_begin_frame(FCanvas *canvas, const PixelBuffer *buffer, FColor background);
/* Sets the transform that magnifies a game's picture, for any canvas. Until the state is restored,
 * a rectangle on whole units of that picture ends on whole pixels, as it would unmagnified, so that
 * neighbours meet with no seam. */
void fr_canvas_magnify(FCanvas *canvas, double zoom, FVec2 origin);
/* Paints. frost_canvas_screenshot gives this frame for as long as the buffer lives. */
Changes fr_canvas_end_frame(FCanvas *canvas);

#endif

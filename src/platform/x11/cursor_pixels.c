/* Picture cursors: the only use of libXcursor. */
#include "base/error.h"
#include "platform/x11/x11.h"

#ifdef HAVE_XCURSOR
#include <X11/Xcursor/Xcursor.h>

static uint32_t premultiply(FColor color)
{
    uint32_t alpha = color >> 24, pixel = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8)
        pixel |= ((color >> shift & 0xff) * alpha + 127) / 255 << shift;
    return pixel;
}

static bool show(X11 *x, const FColor *pixels, FPixelRect hot_and_size, FError *error)
{
    XcursorImage *image = XcursorImageCreate(hot_and_size.width, hot_and_size.height);
    if (!image)
        return fr_error_memory(error);
    image->xhot = hot_and_size.x;
    image->yhot = hot_and_size.y;
    for (int i = 0; i < hot_and_size.width * hot_and_size.height; i++)
        image->pixels[i] = premultiply(pixels[i]);
    Cursor cursor = XcursorImageLoadCursor(x->display, image);
    XcursorImageDestroy(image);
    if (x->lost)
        return true;
    XDefineCursor(x->display, x->window, cursor);
    XFreeCursor(x->display, cursor); /* the window keeps it for as long as it needs it */
    x->pointer.shown = None;
    fr_x11_flush(x);
    return true;
}
#else
static bool show(X11 *x, const FColor *pixels, FPixelRect hot_and_size, FError *error)
{
    (void)x, (void)pixels, (void)hot_and_size;
    return frost_error_set(error, FROST_ERROR_UNSUPPORTED,
                           "picture cursors need a Frost built with libXcursor");
}
#endif

bool frost_window_set_cursor_pixels(FWindow *window, const FColor *pixels, int width, int height,
                                    int hot_x, int hot_y, FError *error)
{
    if (!fr_check_picture("cursor", pixels, width, height, error))
        return false;
    if (hot_x < 0 || hot_y < 0 || hot_x >= width || hot_y >= height)
        return frost_error_set(error, FROST_ERROR_ARGUMENT,
                               "the hot spot (%d, %d) is outside the %d x %d cursor", hot_x, hot_y,
                               width, height);
    X11 *x = fr_x11_live(window);
    return !x || show(x, pixels, (FPixelRect){hot_x, hot_y, width, height}, error);
}

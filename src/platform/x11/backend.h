/* What the rest of the platform asks of X11, in none of Xlib's types. */
#ifndef PLATFORM_X11_BACKEND_H
#define PLATFORM_X11_BACKEND_H

#include "platform/window.h"

/* Sets window->x11, which fr_x11_close must get even after a failure. */
bool fr_x11_connect(FWindow *window, const char *display_name, FError *error);
/* Xft.dpi, or 0. */
double fr_x11_dpi(const X11 *x);
/* Of the owner's size, which a parent or fullscreen may change. */
bool fr_x11_create_window(X11 *x, const WindowDesc *desc, FError *error);
/* Accepts NULL. */
void fr_x11_close(X11 *x);

void fr_x11_pump(X11 *x);
/* Both finish what should not wait. The first tells whether what arrives can wait a frame, and the
 * second whether Xlib holds nothing unread. */
bool fr_x11_can_wait(X11 *x);
bool fr_x11_is_idle(X11 *x);
/* Holds off the screen saver, which knows nothing of pads. */
void fr_x11_keep_awake(X11 *x);

const PixelBuffer *fr_x11_acquire(X11 *x, int width, int height, bool patient);
void fr_x11_present(X11 *x, const FPixelRect *changed, size_t count);

/* Also brings the size hints up to date. */
void fr_x11_resize(X11 *x, WindowSize size);
WindowSize fr_x11_windowed_size(const X11 *x);
void fr_x11_set_fullscreen(X11 *x, bool fullscreen);

#endif

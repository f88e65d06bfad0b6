/* The standard cursors. Xlib takes them from the user's theme where libXcursor is installed. */
#include "platform/x11/x11.h"

#include <X11/cursorfont.h>

void frost_window_set_cursor(FWindow *window, FCursor cursor)
{
    static const uint8_t shapes[FROST_CURSOR_COUNT] = {
        [FROST_CURSOR_ARROW] = XC_left_ptr,
        [FROST_CURSOR_HAND] = XC_hand2,
        [FROST_CURSOR_TEXT] = XC_xterm,
        [FROST_CURSOR_CROSSHAIR] = XC_crosshair,
        [FROST_CURSOR_WAIT] = XC_watch,
        [FROST_CURSOR_MOVE] = XC_fleur,
        [FROST_CURSOR_RESIZE_X] = XC_sb_h_double_arrow,
        [FROST_CURSOR_RESIZE_Y] = XC_sb_v_double_arrow,
        [FROST_CURSOR_FORBIDDEN] = XC_circle};
    X11 *x = fr_x11_live(window);
    if (!x || (unsigned)cursor >= FROST_CURSOR_COUNT)
        return;
    Cursor *made = &x->pointer.cursors[cursor];
    if (!*made)
        *made = cursor == FROST_CURSOR_HIDDEN ? fr_x11_blank_cursor(x)
                                              : XCreateFontCursor(x->display, shapes[cursor]);
    /* Games set it on every tick. */
    if (*made == x->pointer.shown || x->lost)
        return;
    x->pointer.shown = *made;
    XDefineCursor(x->display, x->window, *made);
    fr_x11_flush(x);
}

/* What the window tells the desktop about itself. */
#include "base/error.h"
#include "platform/x11/x11.h"

#include <errno.h>
#include <limits.h>
#include <unistd.h>

void fr_x11_set_property(X11 *x, Atom name, Atom type, int format, const void *items, size_t count)
{
    XChangeProperty(x->display, x->window, name, type, format, PropModeReplace, items, (int)count);
}

static void set_title(X11 *x, const char *title)
{
    char text[1024];
    size_t length = fr_copy_text(text, sizeof text, title, strlen(title));
    bool ascii = true;
    for (size_t i = 0; i < length; i++)
        ascii &= (unsigned char)text[i] < 0x80;
    Atom utf8 = x->atoms[ATOM_UTF8_STRING];
    fr_x11_set_property(x, x->atoms[ATOM__NET_WM_NAME], utf8, 8, text, length);
    fr_x11_set_property(x, XA_WM_NAME, ascii ? XA_STRING : utf8, 8, text, length);
}

/* XSetWMProperties would do most of this, but only after loading the locale's files. */
void fr_x11_introduce(X11 *x, const WindowDesc *desc)
{
    const char *program = program_invocation_short_name;
    char *id = (char *)(desc->options.app_id ? desc->options.app_id : program);
    set_title(x, desc->title ? desc->title : program);
    XSetClassHint(x->display, x->window, &(XClassHint){id, id});
    XSetWMHints(x->display, x->window, &(XWMHints){.flags = InputHint, .input = True});

    const Atom protocols[] = {x->atoms[ATOM_WM_DELETE_WINDOW], x->atoms[ATOM__NET_WM_PING]};
    fr_x11_set_property(x, x->atoms[ATOM_WM_PROTOCOLS], XA_ATOM, 32, protocols,
                        FR_COUNT(protocols));
    /* With these two, a manager can offer to end a game that no longer answers pings. */
    char host[HOST_NAME_MAX + 1] = "";
    gethostname(host, HOST_NAME_MAX);
    fr_x11_set_property(x, XA_WM_CLIENT_MACHINE, XA_STRING, 8, host, strlen(host));
    fr_x11_set_property(x, x->atoms[ATOM__NET_WM_PID], XA_CARDINAL, 32, &(long){getpid()}, 1);
}

void frost_window_set_title(FWindow *window, const char *title)
{
    X11 *x = fr_x11_live(window);
    if (!x)
        return;
    set_title(x, title ? title : "");
    fr_x11_flush(x);
}

bool frost_window_set_icon(FWindow *window, const FColor *icon, int width, int height,
                           FError *error)
{
    if (!fr_check_picture("icon", icon, width, height, error))
        return false;
    X11 *x = fr_x11_live(window);
    if (!x)
        return true;
    size_t count = (size_t)width * height;
    unsigned long *items = fr_alloc(count + 2, sizeof *items);
    if (!items)
        return fr_error_memory(error);
    items[0] = width;
    items[1] = height;
    for (size_t i = 0; i < count; i++)
        items[i + 2] = icon[i];
    fr_x11_set_property(x, x->atoms[ATOM__NET_WM_ICON], XA_CARDINAL, 32, items, count + 2);
    fr_free(items);
    fr_x11_flush(x);
    return true;
}

uint32_t frost_window_id(const FWindow *window)
{
    return window->x11 ? window->x11->window : 0;
}

/* Size, fullscreen and stacking: through the window manager, or by hand when there is none. */
#include "platform/x11/x11.h"

/* Returns how many of a property's ids went into `ids`. */
static size_t read_ids(X11 *x, Window window, AtomId name, Atom type, XID *ids, size_t room)
{
    int format;
    unsigned long count = 0, left;
    unsigned char *data = NULL;
    if (x->lost || XGetWindowProperty(x->display, window, x->atoms[name], 0, (long)room, False,
                                      type, &type, &format, &count, &left, &data) != Success)
        return 0;
    if (data && format == 32)
        memcpy(ids, data, count * sizeof *ids);
    else
        count = 0;
    XFree(data);
    return count;
}

/* A manager that has died leaves the root's property behind, but not the window that it names. */
bool fr_x11_has_manager(X11 *x)
{
    Window named, confirmed;
    return read_ids(x, x->root, ATOM__NET_SUPPORTING_WM_CHECK, XA_WINDOW, &named, 1) &&
           read_ids(x, named, ATOM__NET_SUPPORTING_WM_CHECK, XA_WINDOW, &confirmed, 1) &&
           confirmed == named;
}

static bool is_or_will_be_fullscreen(const X11 *x)
{
    return x->fullscreen_wanted || x->owner->fullscreen;
}

static void send_size_hints(X11 *x)
{
    FSizeLimits limits = x->owner->limits;
    if (x->owner->fixed_size)
        limits = (FSizeLimits){x->windowed.width, x->windowed.height, x->windowed.width,
                               x->windowed.height};
    XSizeHints hints = {.min_width = limits.min_width,
                        .min_height = limits.min_height,
                        .max_width = limits.max_width,
                        .max_height = limits.max_height};
    /* Managers let no window that may not grow enter fullscreen, or leave it. */
    bool bounded =
        limits.max_width < FROST_WINDOW_MAX_SIDE || limits.max_height < FROST_WINDOW_MAX_SIDE;
    if (!is_or_will_be_fullscreen(x))
        hints.flags = PMinSize | (bounded ? PMaxSize : 0);
    XSetWMNormalHints(x->display, x->window, &hints);
}

void fr_x11_read_state(X11 *x)
{
    Atom states[32];
    size_t count = read_ids(x, x->window, ATOM__NET_WM_STATE, XA_ATOM, states, FR_COUNT(states));
    bool fullscreen = false;
    x->minimised = false;
    for (size_t i = 0; i < count; i++) {
        fullscreen |= states[i] == x->atoms[ATOM__NET_WM_STATE_FULLSCREEN];
        x->minimised |= states[i] == x->atoms[ATOM__NET_WM_STATE_HIDDEN];
    }
    fr_x11_update_visible(x);
    if (x->fullscreen_by_hand || fullscreen == x->owner->fullscreen)
        return;
    /* The user may have done it with the manager's own key. */
    x->owner->fullscreen = x->fullscreen_wanted = fullscreen;
    if (!fullscreen && x->size_waits)
        fr_x11_resize(x, fr_x11_windowed_size(x));
    else if (!fullscreen && !x->lost)
        send_size_hints(x);
}

static void set_state(X11 *x, AtomId state, bool on)
{
    enum { FROM_APPLICATION = 1 };
    Atom property = x->atoms[ATOM__NET_WM_STATE];
    if (!x->map_requested) {
        XChangeProperty(x->display, x->window, property, XA_ATOM, 32, PropModeAppend,
                        (const unsigned char *)&x->atoms[state], on);
        return;
    }
    XEvent event = {.xclient = {.type = ClientMessage,
                                .window = x->window,
                                .message_type = property,
                                .format = 32,
                                .data.l = {on, (long)x->atoms[state], 0, FROM_APPLICATION}}};
    XSendEvent(x->display, x->root, False, SubstructureNotifyMask | SubstructureRedirectMask,
               &event);
}

WindowSize fr_x11_windowed_size(const X11 *x)
{
    return (WindowSize){x->windowed.width, x->windowed.height};
}

void fr_x11_resize(X11 *x, WindowSize size)
{
    if (x->lost || x->parent)
        return;
    x->windowed.width = size.width;
    x->windowed.height = size.height;
    x->size_waits = is_or_will_be_fullscreen(x);
    if (x->size_waits)
        return;
    send_size_hints(x);
    x->resize_serial = NextRequest(x->display);
    XResizeWindow(x->display, x->window, size.width, size.height);
    fr_x11_flush(x);
}

static void set_fullscreen_by_hand(X11 *x, bool fullscreen)
{
    FPixelRect area = x->windowed;
    if (fullscreen) {
        Window child;
        XTranslateCoordinates(x->display, x->window, x->root, 0, 0, &x->windowed.x, &x->windowed.y,
                              &child);
        x->monitor.area = (FPixelRect){0}; /* monitors that a user defines come with no event */
        area = fr_x11_find_monitor(x);
    }
    if (x->lost)
        return;
    x->resize_serial = NextRequest(x->display);
    XMoveResizeWindow(x->display, x->window, area.x, area.y, area.width, area.height);
    XRaiseWindow(x->display, x->window);
    x->owner->fullscreen = x->fullscreen_by_hand = fullscreen;
    send_size_hints(x);
    if (!x->map_requested)
        x->owner->size = fr_window_cap(area.width, area.height);
}

void fr_x11_set_fullscreen(X11 *x, bool fullscreen)
{
    if (x->lost || x->parent ||
        (fullscreen == x->fullscreen_wanted && fullscreen == x->owner->fullscreen))
        return;
    x->fullscreen_wanted = fullscreen;
    send_size_hints(x);
    if (!x->fullscreen_by_hand && fr_x11_has_manager(x))
        set_state(x, ATOM__NET_WM_STATE_FULLSCREEN, fullscreen);
    else if (!x->lost)
        set_fullscreen_by_hand(x, fullscreen);
    fr_x11_flush(x);
}

void fr_x11_place(X11 *x, const FWindowOptions *options)
{
    x->windowed = (FPixelRect){0, 0, x->owner->size.width, x->owner->size.height};
    if (x->parent)
        return;
    send_size_hints(x);
    if (options->on_top)
        set_state(x, ATOM__NET_WM_STATE_ABOVE, true);
    fr_x11_set_fullscreen(x, options->fullscreen);
}

void frost_window_set_on_top(FWindow *window, bool on_top)
{
    X11 *x = fr_x11_live(window);
    if (!x || x->parent)
        return;
    set_state(x, ATOM__NET_WM_STATE_ABOVE, on_top);
    if (on_top)
        XRaiseWindow(x->display, x->window);
    fr_x11_flush(x);
}

/* Reading the connection, and the events that concern the window as a whole. */
#include "platform/x11/x11.h"

static void take_focus(X11 *x)
{
    XSetInputFocus(x->display, x->window, x->parent ? RevertToParent : RevertToPointerRoot,
                   CurrentTime);
}

static void on_expose(X11 *x, const XExposeEvent *event)
{
    fr_x11_exposed(x, (FPixelRect){event->x, event->y, event->width, event->height});
    if (x->exposed_once)
        return;
    /* Only a viewable window can have the focus. An embedded one waits for a click. */
    x->exposed_once = true;
    x->takes_focus = x->parent || !fr_x11_has_manager(x);
    if (x->takes_focus && !x->parent && !x->lost)
        take_focus(x);
}

static void on_focus(X11 *x, const XFocusChangeEvent *event)
{
    if (event->detail == NotifyPointer || event->detail == NotifyInferior)
        return;
    bool in = event->type == FocusIn;
    /* A window manager's grab, as for Alt+Tab, hides releases even if the focus then stays. */
    if (!in)
        fr_x11_release_keys(x);
    if (event->mode == NotifyGrab || event->mode == NotifyUngrab)
        return;
    if (!in)
        fr_x11_release_buttons(x);
    x->has_focus = in;
    fr_window_set_focused(x->owner, in);
}

static void on_message(X11 *x, XEvent *event)
{
    if (event->xclient.message_type != x->atoms[ATOM_WM_PROTOCOLS])
        return;
    Atom protocol = event->xclient.data.l[0];
    if (protocol == x->atoms[ATOM_WM_DELETE_WINDOW]) {
        fr_window_push(x->owner, (FEvent){FROST_EVENT_CLOSE});
    } else if (protocol == x->atoms[ATOM__NET_WM_PING]) {
        event->xclient.window = x->root;
        XSendEvent(x->display, x->root, False, SubstructureNotifyMask | SubstructureRedirectMask,
                   event);
    }
}

static void on_configure(X11 *x, const XConfigureEvent *event)
{
    x->monitor.stale = true;
    if (event->window == x->parent)
        XResizeWindow(x->display, x->window, event->width, event->height);
    if (event->window != x->window)
        return;
    fr_window_resized(x->owner, event->width, event->height);
    /* One from before the last request to resize is no news of the size that it will have. */
    if (!x->fullscreen_wanted && !x->owner->fullscreen && event->serial >= x->resize_serial) {
        x->windowed.width = x->owner->size.width;
        x->windowed.height = x->owner->size.height;
    }
}

static void on_mapping(X11 *x, const XEvent *event)
{
    bool hidden = event->type != MapNotify;
    if (event->xany.window == x->parent)
        x->parent_hidden = hidden;
    else
        x->unmapped = hidden;
    if (event->type == DestroyNotify && event->xany.window == x->window)
        fr_window_push(x->owner, (FEvent){FROST_EVENT_CLOSE});
    fr_x11_update_visible(x);
}

void fr_x11_update_visible(X11 *x)
{
    fr_window_set_visible(x->owner, !x->unmapped && !x->minimised && !x->parent_hidden);
}

static void dispatch(X11 *x, XEvent *event)
{
    switch (event->type) {
    case KeyPress:
    case KeyRelease:
        fr_x11_key(x, event->xkey.keycode, event->xkey.state, event->type == KeyPress);
        break;
    case KeymapNotify:
        fr_x11_sync_keys(x, event->xkeymap.key_vector);
        break;
    case MappingNotify:
        XRefreshKeyboardMapping(&event->xmapping);
        x->keyboard.loaded = false;
        break;
    case ButtonPress:
        if (x->takes_focus && !x->has_focus)
            take_focus(x);
        fr_x11_button(x, &event->xbutton);
        break;
    case ButtonRelease:
        fr_x11_button(x, &event->xbutton);
        break;
    case MotionNotify:
        fr_x11_motion(x, &event->xmotion);
        break;
    case EnterNotify:
    case LeaveNotify:
        /* Without the focus, keys come only while the pointer is inside. */
        if (event->type == LeaveNotify && !x->has_focus)
            fr_x11_release_keys(x);
        fr_x11_crossing(x, &event->xcrossing);
        break;
    case FocusIn:
    case FocusOut:
        on_focus(x, &event->xfocus);
        break;
    case Expose:
        on_expose(x, &event->xexpose);
        break;
    case ConfigureNotify:
        on_configure(x, &event->xconfigure);
        break;
    case MapNotify:
    case UnmapNotify:
    case DestroyNotify:
        on_mapping(x, event);
        break;
    case PropertyNotify:
        if (event->xproperty.atom == x->atoms[ATOM__NET_WM_STATE])
            fr_x11_read_state(x);
        break;
    case ClientMessage:
        on_message(x, event);
        break;
    default:
        if (event->type == x->frames.completion_type)
            fr_x11_completed(x, event);
        else
            fr_x11_monitor_event(x, event);
    }
}

static bool has_events(X11 *x)
{
    return !x->lost && XEventsQueued(x->display, QueuedAfterReading) > 0 && !x->lost;
}

void fr_x11_read_events(X11 *x)
{
    if (!has_events(x))
        return;
    do {
        XEvent event;
        XNextEvent(x->display, &event);
        bool taken = false;
        for (PartId id = 0; id < PART_COUNT && !taken; id++)
            taken = x->parts[id] && x->parts[id]->take_event(x, &event);
        if (!taken && !x->lost)
            dispatch(x, &event);
    } while (!x->lost && XQLength(x->display) > 0);
}

bool fr_x11_await(X11 *x, bool (*done)(const X11 *x), int64_t deadline)
{
    for (;;) {
        fr_x11_read_events(x);
        fr_x11_flush(x);
        if (x->lost || done(x))
            return !x->lost;
        if (fr_monotonic_now() >= deadline)
            return false;
        if (!has_events(x) && !done(x))
            fr_wait_readable(ConnectionNumber(x->display), deadline);
    }
}

void fr_x11_pump(X11 *x)
{
    /* What is exposed now can go with the next frame; only older damage is sent on its own. */
    fr_x11_repair(x);
    fr_x11_read_events(x);
    if (x->owner->settled && !x->keyboard.repeat_detectable && !x->lost)
        fr_x11_detect_repeats(x);
    if (x->owner->settled && (x->monitor.stale || !x->monitor.started) && !x->lost)
        fr_x11_find_monitor(x);
    if (!x->lost)
        fr_x11_update_capture(x);
    fr_x11_flush(x);
}

bool fr_x11_can_wait(X11 *x)
{
    fr_x11_repair(x);
    fr_x11_flush(x);
    return x->exposed_once || x->unmapped; /* the first picture must not wait */
}

bool fr_x11_is_idle(X11 *x)
{
    /* Reading may bring the error that calls for a repair, and flushing may bring events. */
    if (has_events(x))
        return false;
    fr_x11_can_wait(x);
    return !x->lost && XQLength(x->display) == 0;
}

void fr_x11_keep_awake(X11 *x)
{
    const int64_t interval = 10000000000;
    int64_t now = fr_monotonic_now();
    if (x->lost || now < x->next_saver_reset)
        return;
    x->next_saver_reset = now + interval;
    XResetScreenSaver(x->display);
    fr_x11_flush(x);
}

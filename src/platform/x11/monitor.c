/* Which monitor the window is on, and how fast that refreshes. */
#include "platform/x11/x11.h"

#ifdef HAVE_XRANDR
#include <X11/extensions/Xrandr.h>

static bool contains(FPixelRect area, int x, int y)
{
    return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}

static void start_randr(X11 *x)
{
    int error_base, major, minor;
    x->monitor.usable = XRRQueryExtension(x->display, &x->monitor.event_base, &error_base) &&
                        XRRQueryVersion(x->display, &major, &minor) && (major > 1 || minor >= 5);
    if (x->monitor.usable && !x->lost)
        XRRSelectInput(x->display, x->root, RRScreenChangeNotifyMask | RRCrtcChangeNotifyMask);
}

static double mode_rate(const XRRModeInfo *mode)
{
    double dots = (double)mode->hTotal * mode->vTotal;
    if (mode->modeFlags & RR_DoubleScan)
        dots *= 2;
    if (mode->modeFlags & RR_Interlace)
        dots /= 2;
    return dots > 0 ? (double)mode->dotClock / dots : 0;
}

static double output_rate(X11 *x, RROutput id)
{
    double rate = 0;
    XRRScreenResources *resources = XRRGetScreenResourcesCurrent(x->display, x->root);
    if (!resources)
        return 0;
    XRROutputInfo *output = XRRGetOutputInfo(x->display, resources, id);
    XRRCrtcInfo *crtc =
        output && output->crtc ? XRRGetCrtcInfo(x->display, resources, output->crtc) : NULL;
    for (int i = 0; crtc && i < resources->nmode; i++)
        if (resources->modes[i].id == crtc->mode)
            rate = mode_rate(&resources->modes[i]);
    XRRFreeCrtcInfo(crtc);
    XRRFreeOutputInfo(output);
    XRRFreeScreenResources(resources);
    return rate;
}

/* False if RandR knows of none. */
static bool find_with_randr(X11 *x)
{
    Monitor *monitor = &x->monitor;
    int centre_x = 0, centre_y = 0, count = 0;
    Window child;
    if (!monitor->started)
        start_randr(x);
    if (!monitor->usable || x->lost)
        return false;
    XTranslateCoordinates(x->display, x->window, x->root, x->owner->size.width / 2,
                          x->owner->size.height / 2, &centre_x, &centre_y, &child);
    if (x->lost || contains(monitor->area, centre_x, centre_y))
        return !x->lost;
    XRRMonitorInfo *all = XRRGetMonitors(x->display, x->root, True, &count);
    if (!all)
        return false;
    /* The first is the primary one, which also serves a window that is on none. */
    for (int i = count - 1; i >= 0; i--) {
        monitor->area = (FPixelRect){all[i].x, all[i].y, all[i].width, all[i].height};
        if (i == 0 || contains(monitor->area, centre_x, centre_y)) {
            x->owner->refresh_rate = all[i].noutput > 0 ? output_rate(x, all[i].outputs[0]) : 0;
            break;
        }
    }
    XRRFreeMonitors(all);
    return count > 0;
}

void fr_x11_monitor_event(X11 *x, XEvent *event)
{
    int type = event->type - x->monitor.event_base;
    if (!x->monitor.usable || (type != RRScreenChangeNotify && type != RRNotify))
        return;
    XRRUpdateConfiguration(event);
    x->monitor.area = (FPixelRect){0};
    x->monitor.stale = true;
}
#else
static bool find_with_randr(X11 *x)
{
    (void)x;
    return false;
}

void fr_x11_monitor_event(X11 *x, XEvent *event)
{
    (void)x, (void)event;
}
#endif

FPixelRect fr_x11_find_monitor(X11 *x)
{
    bool found = find_with_randr(x);
    x->monitor.started = true;
    x->monitor.stale = false;
    if (found)
        return x->monitor.area;
    int screen = DefaultScreen(x->display);
    return (FPixelRect){0, 0, DisplayWidth(x->display, screen), DisplayHeight(x->display, screen)};
}

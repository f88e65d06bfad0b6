/* Connecting, making the window, and living through the server's errors. */
#include "base/error.h"
#include "platform/x11/x11.h"

#include <X11/Xlibint.h>
#include <errno.h>
#include <pthread.h>

static XIOErrorHandler programs_handler;

/* Marks a display's extension data as Frost's. */
static int keep_private_data(XExtData *data)
{
    (void)data;
    return 0;
}

static X11 *find_owner(Display *display)
{
    XEDataObject object = {.display = display};
    for (XExtData *data = *XEHeadOfExtensionList(object); data; data = data->next)
        if (data->free_private == keep_private_data)
            return (X11 *)data->private_data;
    return NULL;
}

/* Errors are ordinary here: any window may go at any time. This hook belongs to one display, and
 * its False keeps them from the process-wide handler, which would exit. */
static Bool take_error(Display *display, XErrorEvent *error, xError *wire)
{
    (void)wire;
    X11 *x = find_owner(display);
    if (x)
        fr_x11_request_failed(x, error->serial);
    return False;
}

static int take_io_error(Display *display)
{
    return find_owner(display) ? 0 : programs_handler(display);
}

static void install_io_handler(void)
{
    programs_handler = XSetIOErrorHandler(take_io_error);
}

static void note_loss(Display *display, void *data)
{
    X11 *x = data;
    x->lost = true;
    frost_error_set(&x->owner->failure, FROST_ERROR_DISPLAY,
                    "lost the connection to the X server %s", DisplayString(display));
}

static bool catch_errors(X11 *x)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    XExtData *data = FR_NEW(XExtData); /* XCloseDisplay frees it */
    if (!data)
        return false;
    *data =
        (XExtData){.number = -1, .free_private = keep_private_data, .private_data = (XPointer)x};
    XAddToExtensionList(XEHeadOfExtensionList((XEDataObject){.display = x->display}), data);
    for (int code = 1; code <= LastExtensionError; code++)
        XESetWireToError(x->display, code, take_error);
    pthread_once(&once, install_io_handler);
    XSetIOErrorExitHandler(x->display, note_loss, x);
    return true;
}

static bool explain_no_display(const char *name, FError *error)
{
    const char *cure = "or set FROST_HEADLESS=1 to run with no window";
    if (!*name)
        return frost_error_set(error, FROST_ERROR_DISPLAY,
                               "cannot open a window: DISPLAY is not set. Start it under X, %s",
                               cure);
    return frost_error_set(error, FROST_ERROR_DISPLAY,
                           "cannot connect to the X server %s. Check DISPLAY and XAUTHORITY, %s",
                           name, cure);
}

bool fr_x11_connect(FWindow *window, const char *display_name, FError *error)
{
#define ATOM_NAME(name) #name,
    const char *names[] = {FR_X11_ATOMS(ATOM_NAME)};
    X11 *x = window->x11 = FR_NEW(X11);
    if (!x)
        return fr_error_memory(error);
    x->owner = window;
    x->display = XOpenDisplay(display_name);
    if (!x->display)
        return explain_no_display(XDisplayName(display_name), error);
    if (!catch_errors(x))
        return fr_error_memory(error);
    if (!fr_window_watch(window, ConnectionNumber(x->display)))
        return fr_error_system(error, errno, "open", "a window");
    XInternAtoms(x->display, (char **)names, ATOM_COUNT, False, x->atoms);
    return !fr_window_failed(window, error);
}

/* The resource manager proper would first load the locale's files. */
double fr_x11_dpi(const X11 *x)
{
    static const char key[] = "Xft.dpi:";
    const char *resources = XResourceManagerString(x->display);
    for (const char *at = resources; at && (at = strstr(at, key)); at++)
        if (at == resources || at[-1] == '\n')
            return fr_read_decimal(at + sizeof key - 1);
    return 0;
}

/* An embedded window takes its parent's screen, visual and size. */
static bool study_parent(X11 *x, XVisualInfo *visual, FError *error)
{
    XWindowAttributes parent;
    XSelectInput(x->display, x->parent, StructureNotifyMask);
    if (!XGetWindowAttributes(x->display, x->parent, &parent))
        return frost_error_set(error, FROST_ERROR_NOT_FOUND,
                               "there is no X window 0x%lx to put the game in", x->parent);
    visual->screen = XScreenNumberOfScreen(parent.screen);
    visual->visual = parent.visual;
    visual->depth = parent.depth;
    x->owner->size = fr_window_cap(parent.width, parent.height);
    return true;
}

static bool choose_visual(X11 *x, XVisualInfo *visual, FError *error)
{
    int screen = DefaultScreen(x->display);
    *visual = (XVisualInfo){.screen = screen,
                            .visual = DefaultVisual(x->display, screen),
                            .depth = DefaultDepth(x->display, screen)};
    if (x->parent && !study_parent(x, visual, error))
        return false;
    int depth = visual->depth;
    if (visual->visual->class == TrueColor ||
        XMatchVisualInfo(x->display, visual->screen, 24, TrueColor, visual) ||
        XMatchVisualInfo(x->display, visual->screen, depth, TrueColor, visual))
        return true;
    return frost_error_set(error, FROST_ERROR_UNSUPPORTED,
                           "the X server %s has no true-colour visual", DisplayString(x->display));
}

bool fr_x11_create_window(X11 *x, const WindowDesc *desc, FError *error)
{
    XVisualInfo visual;
    x->parent = desc->options.parent;
    if (!choose_visual(x, &visual, error))
        return false;
    x->root = RootWindow(x->display, visual.screen);
    x->format = fr_x11_pixel_format(x->display, visual.visual, visual.depth);
    x->frames.background = fr_x11_pixel(&x->format, FROST_BLACK);
    XSetWindowAttributes attributes = {
        .background_pixel = x->frames.background,
        .bit_gravity = NorthWestGravity, /* a resize keeps the picture until the next frame */
        .colormap = visual.visual == DefaultVisual(x->display, visual.screen)
                        ? DefaultColormap(x->display, visual.screen)
                        : XCreateColormap(x->display, x->root, visual.visual, AllocNone),
        .event_mask = FR_X11_EVENTS};
    WindowSize size = x->owner->size;
    x->window = XCreateWindow(x->display, x->parent ? x->parent : x->root, 0, 0, size.width,
                              size.height, 0, visual.depth, InputOutput, visual.visual,
                              CWBackPixel | CWBorderPixel | CWBitGravity | CWColormap | CWEventMask,
                              &attributes);
    x->gc = XCreateGC(x->display, x->window, GCGraphicsExposures, &(XGCValues){0});
    if (!x->gc)
        return fr_error_memory(error);
    fr_x11_introduce(x, desc);
    fr_x11_place(x, &desc->options);
    if (!x->lost)
        XMapWindow(x->display, x->window);
    x->map_requested = true;
    fr_x11_flush(x);
    return !fr_window_failed(x->owner, error);
}

void fr_x11_flush(X11 *x)
{
    if (x->lost || x->flushed == NextRequest(x->display))
        return;
    XFlush(x->display);
    x->flushed = NextRequest(x->display);
}

void fr_x11_close(X11 *x)
{
    if (!x)
        return;
    for (PartId id = 0; id < PART_COUNT; id++)
        if (x->parts[id])
            x->parts[id]->close(x);
    if (x->display) {
        fr_x11_free_frames(x);
        if (x->gc)
            XFreeGC(x->display, x->gc);
        if (x->window && !x->lost)
            XDestroyWindow(x->display, x->window);
        XCloseDisplay(x->display);
    }
    fr_free(x);
}

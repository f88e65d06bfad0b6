/* Handing out the two back buffers and getting them on screen. */
#include "base/geometry.h"
#include "platform/x11/x11.h"

static const int64_t PATIENCE = 2000000000;

static FPixelRect unite(FPixelRect a, FPixelRect b)
{
    if (a.width == 0)
        return b;
    int x = fr_min(a.x, b.x), y = fr_min(a.y, b.y);
    return (FPixelRect){x, y, fr_max(a.x + a.width, b.x + b.width) - x,
                        fr_max(a.y + a.height, b.y + b.height) - y};
}

/* False if nothing is left. */
static bool clip(FPixelRect *area, const PixelBuffer *pixels)
{
    int x = fr_max(area->x, 0), y = fr_max(area->y, 0);
    *area = (FPixelRect){x, y, fr_min(area->x + area->width, pixels->width) - x,
                         fr_min(area->y + area->height, pixels->height) - y};
    return area->width > 0 && area->height > 0;
}

static bool uses_sharing(const Frames *frames, const BackBuffer *buffer)
{
    return buffer->shared && frames->sharing != SHARING_OFF;
}

static bool is_busy(const Frames *frames, int index)
{
    return frames->buffers[index].unfinished > 0 && frames->sharing != SHARING_OFF;
}

static bool has_free_buffer(const X11 *x)
{
    return !is_busy(&x->frames, 0) || !is_busy(&x->frames, 1);
}

static void look_for_sharing(X11 *x)
{
    const char *setting = getenv("FROST_SHM");
    bool usable = !(setting && strcmp(setting, "0") == 0) &&
                  ImageByteOrder(x->display) == FR_X11_BYTE_ORDER && XShmQueryExtension(x->display);
    x->frames.sharing = usable ? SHARING_UNPROVEN : SHARING_OFF;
    if (usable)
        x->frames.completion_type = XShmGetEventBase(x->display) + ShmCompletion;
}

static void free_staging(X11 *x)
{
    if (x->frames.staging && !x->lost)
        XFreePixmap(x->display, x->frames.staging);
    x->frames.staging = None;
}

void fr_x11_free_frames(X11 *x)
{
    for (int i = 0; i < 2; i++)
        fr_x11_buffer_free(&x->frames.buffers[i], x->lost ? NULL : x->display);
    free_staging(x);
}

/* With `alone` it takes the place of both buffers, as after a resize. */
static bool create_buffer(X11 *x, int index, int width, int height, bool alone)
{
    enum { GUARDED_FRAMES = 60 };
    Frames *frames = &x->frames;
    BackBuffer buffer;
    if (frames->sharing == SHARING_UNKNOWN)
        look_for_sharing(x);
    if (!fr_x11_buffer_create(&buffer, &x->format, width, height, frames->sharing != SHARING_OFF)) {
        fr_window_out_of_memory(x->owner);
        return false;
    }
    if (alone) {
        frames->guarded_frames = x->owner->presented ? GUARDED_FRAMES : 0;
        frames->whole = false;
        fr_x11_free_frames(x);
    }
    frames->buffers[index] = buffer;
    if (buffer.shared && !x->lost)
        fr_x11_buffer_attach(&frames->buffers[index], x->display);
    return true;
}

const PixelBuffer *fr_x11_acquire(X11 *x, int width, int height, bool patient)
{
    Frames *frames = &x->frames;
    if (is_busy(frames, frames->shown))
        fr_x11_await(x, has_free_buffer, patient ? fr_monotonic_now() + PATIENCE : 0);
    if (x->lost || !has_free_buffer(x))
        return NULL;
    /* The one last shown needs the least repainting, and leaves the other's memory untouched. */
    int index = is_busy(frames, frames->shown) ? !frames->shown : frames->shown;
    const PixelBuffer *last = &frames->buffers[frames->shown].pixels;
    bool resized = last->width != width || last->height != height;
    if ((resized || !frames->buffers[index].pixels.pixels) &&
        !create_buffer(x, index, width, height, resized))
        return NULL;
    frames->shown = index;
    frames->painting = true;
    return &frames->buffers[index].pixels;
}

static void put_shared(X11 *x, BackBuffer *buffer, FPixelRect area, bool last)
{
    fr_x11_convert(buffer, &x->format, area);
    buffer->last_serial = NextRequest(x->display);
    buffer->unfinished += last;
    XShmPutImage(x->display, x->window, x->gc, &buffer->image, area.x, area.y, area.x, area.y,
                 area.width, area.height, last);
}

/* Only the last put asks for a completion, so each is held back until the next is known. */
static void send_shared(X11 *x, BackBuffer *buffer, FPixelRect held, const FPixelRect *areas,
                        size_t count)
{
    bool holding = clip(&held, &buffer->pixels);
    buffer->first_serial = NextRequest(x->display);
    for (size_t i = 0; i < count && !x->lost; i++) {
        FPixelRect area = areas[i];
        if (!clip(&area, &buffer->pixels))
            continue;
        if (holding)
            put_shared(x, buffer, held, false);
        held = area;
        holding = true;
    }
    if (holding && !x->lost)
        put_shared(x, buffer, held, true);
}

/* Xlib sends a large image in strips, which would show one by one on the window itself. So this
 * sends them to a pixmap, and counts them as exposed. */
static void stage(X11 *x, BackBuffer *buffer, const FPixelRect *areas, size_t count)
{
    Frames *frames = &x->frames;
    const FPixelRect all = {0, 0, buffer->pixels.width, buffer->pixels.height};
    if (uses_sharing(frames, buffer)) {
        free_staging(x); /* which would fall out of date */
        return;
    }
    if (!frames->staging) {
        frames->staging =
            XCreatePixmap(x->display, x->root, all.width, all.height, x->format.depth);
        areas = &all;
        count = 1;
    }
    for (size_t i = 0; i < count && !x->lost; i++) {
        FPixelRect area = areas[i];
        if (!clip(&area, &buffer->pixels))
            continue;
        fr_x11_convert(buffer, &x->format, area);
        XPutImage(x->display, frames->staging, x->gc, &buffer->image, area.x, area.y, area.x,
                  area.y, area.width, area.height);
        fr_x11_exposed(x, area);
    }
}

/* Shows what is exposed, along with `areas` if the buffer is shared. */
static void show(X11 *x, BackBuffer *buffer, const FPixelRect *areas, size_t count)
{
    FPixelRect area = x->frames.exposed;
    x->frames.exposed = (FPixelRect){0};
    if (!x->frames.staging)
        send_shared(x, buffer, area, areas, count);
    else if (clip(&area, &buffer->pixels) && !x->lost)
        XCopyArea(x->display, x->frames.staging, x->window, x->gc, area.x, area.y, area.width,
                  area.height, area.x, area.y);
}

/* The only wait for the server that presenting ever makes. */
static void prove_sharing(X11 *x, const BackBuffer *buffer)
{
    XSync(x->display, False);
    if (x->frames.sharing == SHARING_UNPROVEN)
        x->frames.sharing = fr_x11_buffer_is_attached(buffer) ? SHARING_WORKS : SHARING_OFF;
}

/* A growing window shows its background until the next frame comes. In the colour of the frame's
 * corner, that looks like more of the same picture. */
static void extend_corner(X11 *x, const PixelBuffer *pixels, unsigned long color)
{
    x->frames.background = color;
    XSetWindowBackground(x->display, x->window, color);
    XClearArea(x->display, x->window, pixels->width, 0, 0, 0, False);
    XClearArea(x->display, x->window, 0, pixels->height, 0, 0, False);
}

void fr_x11_present(X11 *x, const FPixelRect *changed, size_t count)
{
    Frames *frames = &x->frames;
    BackBuffer *buffer = &frames->buffers[frames->shown];
    const PixelBuffer *pixels = &buffer->pixels;
    if (!frames->painting)
        return;
    frames->painting = false;
    if (frames->sharing == SHARING_UNPROVEN && buffer->shared && !x->lost)
        prove_sharing(x, buffer);
    if (x->lost)
        return;
    const FPixelRect all = {0, 0, pixels->width, pixels->height};
    if (!frames->whole) {
        frames->whole = true;
        frames->exposed = (FPixelRect){0};
        changed = &all;
        count = 1;
    }
    FColor corner = pixels->pixels[(size_t)(all.height - 1) * pixels->stride + all.width - 1];
    unsigned long background = fr_x11_pixel(&x->format, corner);
    bool recolor = background != frames->background;
    /* While the size is changing, nobody may look between the frame and its margin. */
    bool guard = recolor && frames->guarded_frames > 0;
    frames->guarded_frames -= frames->guarded_frames > 0;
    stage(x, buffer, changed, count);
    if (guard && !x->lost)
        XGrabServer(x->display);
    show(x, buffer, changed, count);
    if (recolor && !x->lost)
        extend_corner(x, pixels, background);
    if (guard && !x->lost)
        XUngrabServer(x->display);
    fr_x11_flush(x);
}

void fr_x11_exposed(X11 *x, FPixelRect area)
{
    x->frames.exposed = unite(x->frames.exposed, area);
}

void fr_x11_repair(X11 *x)
{
    Frames *frames = &x->frames;
    if (frames->exposed.width == 0 || !frames->whole || frames->painting || x->lost ||
        is_busy(frames, frames->shown))
        return;
    stage(x, &frames->buffers[frames->shown], NULL, 0);
    show(x, &frames->buffers[frames->shown], NULL, 0);
}

void fr_x11_completed(X11 *x, const XEvent *event)
{
    for (int i = 0; i < 2; i++) {
        BackBuffer *buffer = &x->frames.buffers[i];
        if (buffer->unfinished > 0 &&
            buffer->segment.shmseg == ((const XShmCompletionEvent *)event)->shmseg)
            buffer->unfinished--;
    }
}

/* A failed put never completes. The same memory serves XPutImage from then on. */
void fr_x11_request_failed(X11 *x, unsigned long serial)
{
    for (int i = 0; i < 2; i++) {
        const BackBuffer *buffer = &x->frames.buffers[i];
        if (buffer->shared && serial >= buffer->first_serial && serial <= buffer->last_serial) {
            x->frames.sharing = SHARING_OFF;
            fr_x11_exposed(x, (FPixelRect){0, 0, buffer->pixels.width, buffer->pixels.height});
        }
    }
}

/* A window's life, its queue of events and its frames. */
#include "platform/window.h"

#include "base/error.h"
#include "base/resource.h"
#include "platform/pads.h"
#include "platform/x11/backend.h"

#include <errno.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <unistd.h>

static bool is_side(int length)
{
    return length >= 1 && length <= FROST_WINDOW_MAX_SIDE;
}

static bool check_size(int width, int height, FError *error)
{
    if (is_side(width) && is_side(height))
        return true;
    return frost_error_set(error,
                           width < 1 || height < 1 ? FROST_ERROR_ARGUMENT : FROST_ERROR_LIMIT,
                           "a window cannot be %d x %d: each side must be from 1 to %d", width,
                           height, FROST_WINDOW_MAX_SIDE);
}

bool fr_window_watch(FWindow *window, int fd)
{
    struct epoll_event interest = {.events = EPOLLIN, .data.fd = fd};
    return epoll_ctl(window->poll_fd, EPOLL_CTL_ADD, fd, &interest) == 0;
}

static bool start(FWindow *window, const WindowDesc *desc, FError *error)
{
    window->poll_fd = epoll_create1(EPOLL_CLOEXEC);
    window->wake_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    if (window->poll_fd < 0 || window->wake_fd < 0 || !fr_window_watch(window, window->wake_fd))
        return fr_error_system(error, errno, "open", "a window");
    if (!desc->headless && !fr_x11_connect(window, desc->options.display, error))
        return false;

    window->scale = fr_choose_scale(desc->options.scale, window->x11 ? fr_x11_dpi(window->x11) : 0);
    window->limits = fr_window_scale_limits(window, desc->options.limits);
    window->size = fr_window_fit(window, desc->width, desc->height);
    window->fixed_size = desc->options.fixed_size;
    window->visible = window->focused = true;
    if (window->x11)
        return fr_x11_create_window(window->x11, desc, error);
    window->fullscreen = desc->options.fullscreen;
    return true;
}

FWindow *fr_window_open(const WindowDesc *desc, FError *error)
{
    if (!check_size(desc->width, desc->height, error))
        return NULL;
    FWindow *window = FR_NEW(FWindow);
    if (!window) {
        fr_error_memory(error);
        return NULL;
    }
    if (start(window, desc, error))
        return window;
    fr_window_close(window);
    return NULL;
}

void fr_window_close(FWindow *window)
{
    if (!window)
        return;
    fr_pads_close(window->pads);
    fr_x11_close(window->x11);
    if (window->poll_fd >= 0)
        close(window->poll_fd);
    if (window->wake_fd >= 0)
        close(window->wake_fd);
    FR_ARRAY_FREE(&window->events);
    fr_free(window->headless.pixels);
    fr_free(window->clipboard);
    fr_free(window);
}

WindowSize fr_window_size(const FWindow *window)
{
    return window->size;
}

bool fr_window_visible(const FWindow *window)
{
    return window->visible;
}

bool fr_window_failed(const FWindow *window, FError *error)
{
    if (window->failure.code != FROST_OK && error)
        *error = window->failure;
    return window->failure.code != FROST_OK;
}

void fr_window_out_of_memory(FWindow *window)
{
    if (window->failure.code == FROST_OK)
        fr_error_memory(&window->failure);
}

void fr_window_push(FWindow *window, FEvent event)
{
    size_t count = window->events.count;
    if (event.type == FROST_EVENT_RESIZE && count > window->events_taken &&
        window->events.items[count - 1].type == FROST_EVENT_RESIZE)
        window->events.count--;
    if (!FR_ARRAY_PUSH(&window->events, event))
        fr_window_out_of_memory(window);
}

bool fr_window_next_event(FWindow *window, FEvent *event)
{
    if (window->events_taken == window->events.count)
        return false;
    *event = window->events.items[window->events_taken++];
    if (window->events_taken == window->events.count)
        window->events_taken = window->events.count = 0;
    return true;
}

void fr_window_resized(FWindow *window, int width, int height)
{
    WindowSize size = fr_window_cap(width, height);
    if (size.width == window->size.width && size.height == window->size.height)
        return;
    window->size = size;
    fr_window_push(
        window, (FEvent){.type = FROST_EVENT_RESIZE, .width = size.width, .height = size.height});
}

void fr_window_set_visible(FWindow *window, bool visible)
{
    if (visible != window->visible)
        fr_window_push(window, (FEvent){.type = visible ? FROST_EVENT_SHOWN : FROST_EVENT_HIDDEN});
    window->visible = visible;
}

void fr_window_set_focused(FWindow *window, bool focused)
{
    if (focused == window->focused)
        return;
    window->focused = focused;
    if (focused)
        fr_window_push(window, (FEvent){.type = FROST_EVENT_FOCUS_GAINED});
    if (window->pads)
        fr_pads_publish(window->pads);
    if (!focused)
        fr_window_push(window, (FEvent){.type = FROST_EVENT_FOCUS_LOST});
}

void fr_window_pump(FWindow *window)
{
    eventfd_t wakes;
    if (atomic_exchange(&window->woken, false))
        eventfd_read(window->wake_fd, &wakes);
    if (!window->x11)
        return;
    if (window->presented && !window->settled) {
        window->settled = true;
        fr_pads_start(window, &fr_system_pads);
    }
    fr_x11_pump(window->x11);
    if (window->pads && fr_pads_pump(window->pads))
        fr_x11_keep_awake(window->x11);
}

void frost_window_respond(FWindow *window)
{
    fr_window_pump(window);
}

PixelBuffer fr_describe_buffer(int width, int height)
{
    return (PixelBuffer){NULL, width, height, fr_padded_stride(width), fr_new_stamp()};
}

static const PixelBuffer *acquire_headless(FWindow *window, int width, int height)
{
    if (window->headless.width == width && window->headless.height == height)
        return &window->headless;
    PixelBuffer buffer = fr_describe_buffer(width, height);
    buffer.pixels = fr_alloc_aligned((size_t)buffer.stride * height, sizeof *buffer.pixels);
    if (!buffer.pixels) {
        fr_window_out_of_memory(window);
        return NULL;
    }
    fr_free(window->headless.pixels);
    window->headless = buffer;
    return &window->headless;
}

const PixelBuffer *fr_window_acquire(FWindow *window, int width, int height, bool patient)
{
    if (fr_window_failed(window, NULL) || !check_size(width, height, &window->failure))
        return NULL;
    return window->x11 ? fr_x11_acquire(window->x11, width, height, patient)
                       : acquire_headless(window, width, height);
}

void fr_window_present(FWindow *window, const FPixelRect *changed, size_t count)
{
    if (!window->x11)
        return;
    fr_x11_present(window->x11, changed, count);
    window->presented = true;
}

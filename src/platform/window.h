/* The inside of FWindow, for this folder alone. A window with no X11 part is headless. */
#ifndef PLATFORM_WINDOW_H
#define PLATFORM_WINDOW_H

#include "base/array.h"
#include "platform/platform.h"

#include <stdatomic.h>

enum { WINDOW_MAX_PICTURE_SIDE = 256 }; /* of icons and cursors */

typedef struct X11 X11;
typedef struct Pads Pads;

struct FWindow {
    X11 *x11;
    Pads *pads;           /* NULL until after the first picture, and where there can be none */
    PixelBuffer headless; /* the only buffer that a headless window needs */

    int poll_fd; /* an epoll set of the connection, the pads and wake_fd */
    int wake_fd;
    atomic_bool woken;

    FR_ARRAY(FEvent) events;
    size_t events_taken;
    FError failure;

    WindowSize size;
    double scale, refresh_rate;
    FSizeLimits limits; /* in pixels */
    bool fixed_size, fullscreen, visible, focused;
    bool presented, settled; /* what can wait for the first picture is done once settled */
    char *clipboard;
    Witness *witness;
};

void fr_window_push(FWindow *window, FEvent event);
/* Each queues its event if this is a change. */
void fr_window_resized(FWindow *window, int width, int height);
void fr_window_set_visible(FWindow *window, bool visible);
void fr_window_set_focused(FWindow *window, bool focused);

/* Marks the window as failed, unless it already is. */
void fr_window_out_of_memory(FWindow *window);

/* The number that `text` starts with, or 0. */
double fr_read_decimal(const char *text);
/* `asked` is the option and `dpi` the desktop's; either is 0 when not given. */
double fr_choose_scale(double asked, double dpi);
/* From points to pixels, within the limits. */
WindowSize fr_window_fit(const FWindow *window, int width, int height);
WindowSize fr_window_limit(const FWindow *window, WindowSize size);
FSizeLimits fr_window_scale_limits(const FWindow *window, FSizeLimits limits);

/* A description of new memory of this size, with `pixels` still to be set. */
PixelBuffer fr_describe_buffer(int width, int height);
/* False, with `error` filled, unless it will do for an icon or a cursor. */
bool fr_check_picture(const char *purpose, const FColor *pixels, int width, int height,
                      FError *error);
/* Copies as many whole characters as fit, mending invalid UTF-8, and ends them with a zero. Returns
 * the length. Three times `length`, plus one, is always room enough. */
size_t fr_copy_text(char *copy, size_t room, const char *text, size_t length);

int64_t fr_monotonic_now(void);
/* Sleeps until `fd` is readable, a signal comes or the deadline passes. False if it had passed. */
bool fr_wait_readable(int fd, int64_t deadline);

#endif

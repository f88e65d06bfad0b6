/* Events in, pixels out. One turn of a loop:
 *
 *     fr_window_pump(window);
 *     while (fr_window_next_event(window, &event)) ...
 *     if (fr_window_failed(window, &error)) ...
 *     const PixelBuffer *buffer = fr_window_acquire(window, width, height, false);
 *     if (buffer) { paint; fr_window_present(window, changed, count); }
 *     fr_window_wait(window, deadline);
 *
 * All sizes and positions that come out are in the screen's pixels. A window belongs to one thread
 * at a time, and shares nothing with other windows. */
#ifndef PLATFORM_PLATFORM_H
#define PLATFORM_PLATFORM_H

#include "base/pixels.h"
#include "platform/witness.h"

#include <frost/window.h>

#define FR_NO_DEADLINE INT64_MAX

/* Nothing in it need outlive fr_window_open. */
typedef struct {
    const char *title; /* NULL is the program's name */
    int width, height; /* in points, from 1 to FROST_WINDOW_MAX_SIDE */
    bool headless; /* the caller reads FROST_HEADLESS; FROST_SHM and FROST_SCALE are read here */
    FWindowOptions options;
} WindowDesc;

typedef struct {
    int width, height;
} WindowSize;

/* The window starts shown and focused, with no event to say so. With no X server the error is
 * FROST_ERROR_DISPLAY. */
FWindow *fr_window_open(const WindowDesc *desc, FError *error);
/* Accepts NULL. The buffers go with it. */
void fr_window_close(FWindow *window);

/* The size as of the last pump. Every change after fr_window_open also comes as a resize event. */
WindowSize fr_window_size(const FWindow *window);
/* X allows larger windows than Frost paints. */
WindowSize fr_window_cap(int width, int height);
/* Asks for a size, whatever the limits. */
void fr_window_resize(FWindow *window, WindowSize size);
/* As the public call, but unseen by the witness. */
double fr_window_refresh_rate(const FWindow *window);
/* From now on it hears what the public calls answer. It may be NULL. */
void fr_window_set_witness(FWindow *window, Witness *witness);
/* False while minimised: there is no need to draw. Shown and hidden events mark the changes. */
bool fr_window_visible(const FWindow *window);
/* True for good, with `error` filled, once the server is lost or a buffer or event cannot be
 * allocated. Every call stays safe afterwards, and none waits. */
bool fr_window_failed(const FWindow *window, FError *error);

/* Queues all that has arrived, without blocking. It also repairs exposed areas and answers pings
 * and clipboard requests, so a long load should call it now and then. */
void fr_window_pump(FWindow *window);
/* Takes the oldest queued event, with no system call. Runs of resizes are merged. */
bool fr_window_next_event(FWindow *window, FEvent *event);

/* A buffer of the given size that the server is not reading. Normally that is the window's size;
 * any other is shown from the top left corner. It holds what was last painted into it, or anything
 * if its id is new. The caller alone writes to it, until fr_window_present, which must follow; it
 * lives until the next fr_window_acquire that succeeds.
 * NULL on failure, and while the server holds both buffers: skip that frame and try again later.
 * With `patient` it first waits up to two seconds for one, which suits a screenshot. */
const PixelBuffer *fr_window_acquire(FWindow *window, int width, int height, bool patient);
/* Shows the acquired buffer, which must be a whole frame; its alpha is ignored. `changed` is what
 * differs from the frame presented before. With no changes nothing is sent. */
void fr_window_present(FWindow *window, const FPixelRect *changed, size_t count);

/* Sleeps until `deadline`, in CLOCK_MONOTONIC nanoseconds, or until a signal or something to pump
 * arrives. It may return early, so check the clock. A deadline under 20 ms away is slept through
 * whatever arrives, so that a running game wakes once a frame. Headless, it only sleeps. */
void fr_window_wait(FWindow *window, int64_t deadline);
/* Ends the current or next long fr_window_wait, and makes fr_window_fd readable until the next
 * pump. Safe from any thread and from a signal handler. */
void fr_window_wake(FWindow *window);

/* For a foreign loop: one descriptor, the same for the window's life, which is readable when there
 * is something to pump. */
int fr_window_fd(const FWindow *window);
/* Makes that descriptor readable whenever `fd` is, until `fd` is closed. */
bool fr_window_watch(FWindow *window, int fd);
/* Call before sleeping on that descriptor. It sends what is unsent, and returns false if there is
 * already something to pump or take, which the descriptor would not show. */
bool fr_window_may_sleep(FWindow *window);

#endif

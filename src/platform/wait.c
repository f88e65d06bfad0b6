/* Sleeping and waking. */
#include "platform/window.h"
#include "platform/x11/backend.h"

#include <errno.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <time.h>

enum { SECOND = 1000000000, SHORT_WAIT = 20000000 };

static struct timespec to_timespec(int64_t nanoseconds)
{
    return (struct timespec){nanoseconds / SECOND, nanoseconds % SECOND};
}

int64_t fr_monotonic_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * SECOND + now.tv_nsec;
}

bool fr_wait_readable(int fd, int64_t deadline)
{
    int64_t now = fr_monotonic_now();
    if (deadline <= now)
        return false;
    struct timespec timeout = to_timespec(deadline - now);
    ppoll(&(struct pollfd){fd, POLLIN, 0}, 1, deadline == FR_NO_DEADLINE ? NULL : &timeout, NULL);
    return true;
}

bool fr_window_may_sleep(FWindow *window)
{
    if (window->x11 && !fr_x11_is_idle(window->x11))
        return false;
    return window->events.count == 0 && window->presented == window->settled &&
           !fr_window_failed(window, NULL);
}

void fr_window_wait(FWindow *window, int64_t deadline)
{
    int64_t now = fr_monotonic_now();
    if (deadline <= now || fr_window_failed(window, NULL))
        return;
    if (deadline - now < SHORT_WAIT && (!window->x11 || fr_x11_can_wait(window->x11))) {
        struct timespec end = to_timespec(deadline);
        clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &end, NULL);
    } else if (fr_window_may_sleep(window)) {
        fr_wait_readable(window->poll_fd, deadline);
    }
}

void fr_window_wake(FWindow *window)
{
    int saved = errno; /* a signal handler must leave it alone */
    /* In this order, a pump in between cannot leave the descriptor readable with the flag clear. */
    eventfd_write(window->wake_fd, 1);
    atomic_store(&window->woken, true);
    errno = saved;
}

int fr_window_fd(const FWindow *window)
{
    return window->poll_fd;
}

#include "game/loop.h"
#include "platform/platform.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/eventfd.h>
#include <unistd.h>

static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static int running_games;
static atomic_int alarm_fd = -1; /* wakes every sleeping game, whichever thread has the signal */
static atomic_long caught_at;    /* seconds on the monotonic clock, from 1; or 0 */

/* A repeat some seconds later means that the game hangs, and gets the usual effect. An early one
 * does not, since tools like timeout signal both a process and its group. */
static void on_signal(int number)
{
    long now = (long)(fr_clock_now() / NANOSECONDS_PER_SECOND) + 1, first = 0;
    if (!atomic_compare_exchange_strong(&caught_at, &first, now) && now - first > 2) {
        signal(number, SIG_DFL);
        raise(number);
    }
    int saved = errno;
    eventfd_write(alarm_fd, 1);
    errno = saved;
}

static void replace_handlers(void (*expected)(int), void (*handler)(int))
{
    for (size_t i = 0; i < FR_COUNT(SIGNALS); i++) {
        struct sigaction old, action = {.sa_handler = handler, .sa_flags = SA_RESTART};
        if (sigaction(SIGNALS[i], NULL, &old) == 0 && old.sa_handler == expected)
            sigaction(SIGNALS[i], &action, NULL);
    }
}

void fr_signals_catch(FWindow *window)
{
    pthread_mutex_lock(&lock);
    if (running_games++ == 0) {
        caught_at = 0;
        alarm_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
        replace_handlers(SIG_DFL, on_signal);
    }
    fr_window_watch(window, alarm_fd);
    pthread_mutex_unlock(&lock);
}

bool fr_signals_caught(void)
{
    return caught_at != 0;
}

void fr_signals_release(void)
{
    pthread_mutex_lock(&lock);
    if (--running_games == 0) {
        replace_handlers(on_signal, SIG_DFL);
        close(atomic_exchange(&alarm_fd, -1));
    }
    pthread_mutex_unlock(&lock);
}

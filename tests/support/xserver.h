/* A private Xvfb for tests. All that is started here ends when the test program does. */
#ifndef SUPPORT_XSERVER_H
#define SUPPORT_XSERVER_H

#include "support/scratch.h"
#include "support/test.h"

#include <sys/types.h>

typedef struct {
    int width, height, depth; /* 1024 x 768 x 24 unless given */
    const char *options;      /* more for Xvfb, such as "-extension MIT-SHM" */
    const char *wrapper;      /* a command that Xvfb's own is appended to */
    bool manager;             /* openbox */
} XServerDesc;

typedef struct {
    pid_t pid, manager;
    char name[16];
    struct _XDisplay *display; /* NOLINT(bugprone-reserved-identifier): Xlib's name for Display */
} XServer;

typedef struct {
    int width, height;
    FColor *pixels; /* packed rows, opaque unless the window has alpha; free them */
} Capture;

/* Also sets DISPLAY, and skips the test when a program is missing. `display` is the test's own
 * connection. */
XServer start_xserver(XServerDesc desc);
/* Unsets DISPLAY. Harmless on one that is stopped or all zero. */
void stop_xserver(XServer *server);

/* Of a server of the usual size, in a build with libXrandr. */
void set_refresh_rate(const XServer *server, unsigned rate);

/* Fails the test if it fails. */
Outcome xdotool(const char *format, ...) FROST_PRINTF(1, 2);
/* Asks the window manager to do as its close button does. */
void close_through_manager(const XServer *server, uint32_t window);
/* Waits for a visible window whose title matches the regular expression. */
uint32_t find_window(const char *title);
/* The part that is on screen, from its corner. No pixels if it is not viewable. */
Capture capture_window(const XServer *server, uint32_t window);
/* 0 when there is no such pixel. */
FColor window_pixel(const XServer *server, uint32_t window, int x, int y);

/* Runs one command in the background, through the shell's exec; set variables with env. */
pid_t start_program(const char *format, ...) FROST_PRINTF(1, 2);
/* Sends `signal` unless it is 0, and waits. Gives the exit status, or 128 plus the signal. */
int finish_program(pid_t pid, int signal);

double seconds_now(void);
void nap(void);

/* Tries the condition again and again, and fails the test after half a minute. */
#define WAIT_UNTIL(condition)                                       \
    for (double give_up_ = seconds_now() + 30; !(condition); nap()) \
        if (seconds_now() > give_up_)                               \
    FAIL("never true: %s", #condition)

#endif

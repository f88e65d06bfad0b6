/* Starts a program on the current X display and measures it from outside, by the screen's damage.
 * usage: framewatch X_SERVER_PID HZ SECONDS COMMAND [ARG...]
 * build: cc -O2 framewatch.c -o framewatch -lXdamage -lX11 -lm */
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/Xdamage.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { MAX_FRAMES = 100000 };
static const double SETTLE_MS = 1500, GIVE_UP_MS = 10000, SAME_FRAME_MS = 3;

static double clock_ms(clockid_t clock)
{
    struct timespec t = {0};
    clock_gettime(clock, &t);
    return (double)t.tv_sec * 1e3 + (double)t.tv_nsec / 1e6;
}

static double cpu_ms(pid_t pid)
{
    clockid_t clock;
    return clock_getcpuclockid(pid, &clock) == 0 ? clock_ms(clock) : NAN;
}

static double resident_mib(pid_t pid)
{
    char line[256];
    double kib = NAN;
    snprintf(line, sizeof line, "/proc/%d/status", pid);
    FILE *status = fopen(line, "r");
    while (status && fgets(line, sizeof line, status))
        sscanf(line, "VmRSS: %lf", &kib);
    if (status)
        fclose(status);
    return kib / 1024;
}

/* The time of the next damage, or NAN if there is none before the deadline. */
static double next_damage(Display *display, double deadline)
{
    for (double now; (now = clock_ms(CLOCK_MONOTONIC)) < deadline;) {
        if (XPending(display)) {
            XEvent event;
            XNextEvent(display, &event);
            return now;
        }
        poll(&(struct pollfd){ConnectionNumber(display), POLLIN, 0}, 1, (int)(deadline - now) + 1);
    }
    return NAN;
}

static bool is_lit(Display *display, int x, int y)
{
    XImage *spot = XGetImage(display, DefaultRootWindow(display), x, y, 1, 1, AllPlanes, ZPixmap);
    bool lit = (XGetPixel(spot, 0, 0) & 0xffffff) != 0;
    XDestroyImage(spot);
    return lit;
}

/* The first damage may only be a black window, so wait for colour: at the screen's centre, or near
 * its corner, where a square on a black background starts. */
static bool shows_picture(Display *display)
{
    return is_lit(display, DisplayWidth(display, 0) / 2, DisplayHeight(display, 0) / 2) ||
           is_lit(display, 48, 48);
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void watch(Display *display, pid_t program, pid_t server, double period, double span)
{
    static double errors[MAX_FRAMES];
    int frames = 0;
    double start = clock_ms(CLOCK_MONOTONIC), first = NAN, last = NAN;
    double program_cpu = cpu_ms(program), server_cpu = cpu_ms(server);
    for (double at; frames < MAX_FRAMES && !isnan(at = next_damage(display, start + span));) {
        if (at - last < SAME_FRAME_MS)
            continue;
        if (isnan(last))
            first = at;
        else
            errors[frames++] = fabs(at - last - period);
        last = at;
    }
    /* From the first frame to the last, unless the program stood still before or after. */
    double shown = fmax(last - first, span - 2 * period);
    qsort(errors, frames, sizeof *errors, ascending);
    printf("fps %.1f jitter_p99_ms %.2f cpu_pct %.2f server_cpu_pct %.2f rss_mib %.1f\n",
           frames * 1e3 / shown, errors[frames * 99 / 100],
           100 * (cpu_ms(program) - program_cpu) / span, 100 * (cpu_ms(server) - server_cpu) / span,
           resident_mib(program));
}

int main(int argc, char **argv)
{
    Display *display = argc > 4 ? XOpenDisplay(NULL) : NULL;
    int event_base, error_base;
    if (!display || !XDamageQueryExtension(display, &event_base, &error_base)) {
        fputs("usage, on a display with DAMAGE: framewatch X_SERVER_PID HZ SECONDS COMMAND "
              "[ARG...]\n",
              stderr);
        return 2;
    }
    XDamageCreate(display, DefaultRootWindow(display), XDamageReportRawRectangles);
    XSync(display, True);

    double launch = clock_ms(CLOCK_MONOTONIC);
    pid_t program = fork();
    if (program == 0) {
        execvp(argv[4], argv + 4);
        perror(argv[4]);
        _exit(127);
    }
    double first = next_damage(display, launch + GIVE_UP_MS), picture = NAN;
    if (!isnan(first)) {
        for (double at = first; !isnan(at); at = next_damage(display, first + SETTLE_MS))
            if (isnan(picture) && shows_picture(display))
                picture = at;
        printf("start_ms %.1f ", picture - launch);
        watch(display, program, atoi(argv[1]), 1e3 / atof(argv[2]), 1e3 * atof(argv[3]));
    } else {
        fputs("framewatch: the program drew nothing\n", stderr);
    }
    if (waitpid(program, NULL, WNOHANG) != 0) {
        fputs("framewatch: the program ended early\n", stderr);
        return 1;
    }
    kill(program, SIGKILL);
    waitpid(program, NULL, 0);
    return isnan(first);
}

#include "support/xserver.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifdef HAVE_XRANDR
#include <X11/extensions/Xrandr.h>
#endif

#define FORMAT_ARGUMENTS(text, format)                                 \
    do {                                                               \
        va_list arguments;                                             \
        va_start(arguments, format);                                   \
        int length = vsnprintf(text, sizeof(text), format, arguments); \
        va_end(arguments);                                             \
        REQUIRE(length < (int)sizeof(text));                           \
    } while (0)

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void nap(void)
{
    usleep(2000);
}

pid_t start_program(const char *format, ...)
{
    char given[4096], command[sizeof given + 8];
    FORMAT_ARGUMENTS(given, format);
    snprintf(command, sizeof command, "exec %s", given);
    pid_t pid = fork();
    REQUIRE(pid >= 0);
    if (pid == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    return pid;
}

int finish_program(pid_t pid, int signal)
{
    int status;
    if (signal) {
        kill(pid, signal);
        kill(pid, SIGCONT);
    }
    WAIT_UNTIL(waitpid(pid, &status, WNOHANG) == pid);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

/* openbox announces itself before it is ready to manage windows; its start-up command comes after.
 */
static pid_t start_manager(void)
{
    Path ready = scratch_path("manager-ready"), home = scratch_path("manager-home");
    remove(ready.text);
    pid_t pid = start_program("env XDG_CONFIG_HOME='%s' XDG_CACHE_HOME='%s' openbox --sm-disable "
                              "--startup 'touch %s' >/dev/null 2>&1",
                              home.text, home.text, ready.text);
    WAIT_UNTIL(access(ready.text, F_OK) == 0);
    return pid;
}

XServer start_xserver(XServerDesc desc)
{
    need_program("Xvfb");
    need_program("xdotool");
    if (desc.manager)
        need_program("openbox");
    int ends[2];
    REQUIRE(pipe2(ends, O_CLOEXEC) == 0 && fcntl(ends[1], F_SETFD, 0) == 0);
    XServer server = {.name = ":"};
    server.pid = start_program(
        "%s Xvfb -displayfd %d -noreset -nolisten tcp -extension GLX -screen 0 %dx%dx%d %s "
        "2>/dev/null",
        desc.wrapper ? desc.wrapper : "", ends[1], desc.width ? desc.width : 1024,
        desc.height ? desc.height : 768, desc.depth ? desc.depth : 24,
        desc.options ? desc.options : "");
    close(ends[1]);
    FILE *answer = fdopen(ends[0], "r");
    REQUIRE(answer);
    bool started = fgets(server.name + 1, sizeof server.name - 1, answer) != NULL;
    fclose(answer);
    if (!started)
        FAIL("Xvfb did not start");
    server.name[strcspn(server.name, "\n")] = '\0';
    setenv("DISPLAY", server.name, 1);
    server.display = XOpenDisplay(server.name);
    REQUIRE(server.display);
    if (desc.manager) {
        /* The first key changes the keyboard, at which openbox drops its bindings for a moment. */
        xdotool("key shift");
        server.manager = start_manager();
    }
    return server;
}

void stop_xserver(XServer *server)
{
    if (!server->pid)
        return;
    kill(server->pid, SIGCONT);
    if (server->manager)
        finish_program(server->manager, SIGKILL);
    XCloseDisplay(server->display);
    finish_program(server->pid, SIGTERM);
    unsetenv("DISPLAY");
    *server = (XServer){0};
}

#ifdef HAVE_XRANDR
void set_refresh_rate(const XServer *server, unsigned rate)
{
    Display *display = server->display;
    Window root = DefaultRootWindow(display);
    XRRScreenResources *resources = XRRGetScreenResources(display, root);
    char name[16];
    XRRModeInfo timing = {.width = 1024,
                          .height = 768,
                          .dotClock = rate * 1100 * 800,
                          .hTotal = 1100,
                          .vTotal = 800,
                          .name = name,
                          .nameLength = (unsigned)snprintf(name, sizeof name, "%u Hz", rate)};
    RRMode mode = XRRCreateMode(display, root, &timing);
    XRRAddOutputMode(display, resources->outputs[0], mode);
    XRRSetCrtcConfig(display, resources, resources->crtcs[0], CurrentTime, 0, 0, mode, RR_Rotate_0,
                     resources->outputs, 1);
    XRRFreeScreenResources(resources);
}
#endif

Outcome xdotool(const char *format, ...)
{
    char words[8000];
    FORMAT_ARGUMENTS(words, format);
    Outcome outcome = run_shell("timeout 30 xdotool %s", words);
    if (outcome.status != 0)
        FAIL("xdotool %s ended with status %d", words, outcome.status);
    return outcome;
}

void close_through_manager(const XServer *server, uint32_t window)
{
    Display *display = server->display;
    XEvent request = {
        .xclient = {ClientMessage, .window = window, .format = 32,
                    .message_type = XInternAtom(display, "_NET_CLOSE_WINDOW", False)}};
    XSendEvent(display, DefaultRootWindow(display), False,
               SubstructureRedirectMask | SubstructureNotifyMask, &request);
    XSync(display, False);
}

uint32_t find_window(const char *title)
{
    Outcome found;
    WAIT_UNTIL((found = run_shell("xdotool search --onlyvisible --name '%s' 2>&1", title)).status ==
               0);
    return (uint32_t)strtoul(found.output, NULL, 10);
}

static int ignore_error(Display *display, XErrorEvent *error)
{
    (void)display, (void)error;
    return 0;
}

static uint32_t channel(unsigned long pixel, unsigned long mask)
{
    return mask ? (uint32_t)(((pixel & mask) * 255 + mask / 2) / mask) : 255;
}

static XImage *grab(Display *display, Window window, XWindowAttributes *about)
{
    int x, y;
    Window child;
    if (!XGetWindowAttributes(display, window, about) ||
        !XTranslateCoordinates(display, window, about->root, 0, 0, &x, &y, &child))
        return NULL;
    int width = WidthOfScreen(about->screen) - x, height = HeightOfScreen(about->screen) - y;
    return XGetImage(display, window, 0, 0, about->width < width ? about->width : width,
                     about->height < height ? about->height : height, AllPlanes, ZPixmap);
}

Capture capture_window(const XServer *server, uint32_t window)
{
    XWindowAttributes about;
    XErrorHandler handler = XSetErrorHandler(ignore_error); /* it may go or shrink at any time */
    XImage *image = grab(server->display, window, &about);
    XSetErrorHandler(handler);
    if (!image)
        return (Capture){0};
    Capture capture = {image->width, image->height,
                       calloc((size_t)image->width * image->height, sizeof(FColor))};
    REQUIRE(capture.pixels);
    const Visual *visual = about.visual;
    unsigned long alpha_mask = about.depth == 32 ? 0xff000000 : 0, last = 0;
    FColor color = alpha_mask ? 0 : FROST_BLACK, *to = capture.pixels;
    for (int y = 0; y < capture.height; y++) {
        for (int x = 0; x < capture.width; x++) {
            unsigned long pixel = XGetPixel(image, x, y);
            if (pixel != last)
                color = channel(pixel, alpha_mask) << 24 | channel(pixel, visual->red_mask) << 16 |
                        channel(pixel, visual->green_mask) << 8 | channel(pixel, visual->blue_mask);
            last = pixel;
            *to++ = color;
        }
    }
    XDestroyImage(image);
    return capture;
}

FColor window_pixel(const XServer *server, uint32_t window, int x, int y)
{
    Capture capture = capture_window(server, window);
    bool inside = x >= 0 && y >= 0 && x < capture.width && y < capture.height;
    FColor color = inside ? capture.pixels[y * capture.width + x] : 0;
    free(capture.pixels);
    return color;
}

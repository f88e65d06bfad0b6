#include "window/rig.h"

#include <signal.h>
#include <sys/wait.h>

XServer server;
FWindow *window;
FEvent events[4096];
size_t event_count;
FInput input;

int start_bare_server(void **state)
{
    (void)state;
    server = start_xserver((XServerDesc){0});
    return 0;
}

int start_managed_server(void **state)
{
    (void)state;
    server = start_xserver((XServerDesc){.manager = true});
    return 0;
}

int close_window(void **state)
{
    (void)state;
    fr_window_close(window);
    window = NULL;
    /* The next window will have the same id, and must not get what was meant for this one. */
    if (server.manager)
        WAIT_UNTIL(!strstr(run_shell("xprop -root _NET_CLIENT_LIST").output, "0x"));
    return 0;
}

int stop_server(void **state)
{
    if (server.pid)
        kill(server.pid, SIGCONT);
    close_window(state);
    stop_xserver(&server);
    return 0;
}

uint32_t window_id(void)
{
    return frost_window_id(window);
}

bool pump(void)
{
    fr_window_pump(window);
    for (FEvent event; fr_window_next_event(window, &event);) {
        REQUIRE(fr_event_is_valid(&event) && event_count < FR_COUNT(events));
        events[event_count++] = event;
        fr_input_apply(&input, &event);
    }
    return true;
}

void catch_up(void)
{
    XSync(server.display, False);
    XSync(window->x11->display, False);
    pump();
}

void forget_events(void)
{
    event_count = 0;
    fr_input_end_tick(&input);
}

void open_window(WindowDesc desc)
{
    FError error;
    desc.width = desc.width ? desc.width : 320;
    desc.height = desc.height ? desc.height : 200;
    window = fr_window_open(&desc, &error);
    if (!window)
        FAIL("%s", error.message);
    fr_input_init(&input);
    event_count = 0;
    WAIT_UNTIL(pump() && window->x11->exposed_once &&
               (desc.options.parent || window->x11->has_focus));
    paint(window, FROST_WHITE);
    catch_up();
    forget_events();
}

size_t count_events(FEventType type)
{
    size_t count = 0;
    for (size_t i = 0; i < event_count; i++)
        count += events[i].type == type;
    return count;
}

FEvent await_event(FEventType type, size_t index)
{
    WAIT_UNTIL(pump() && count_events(type) > index);
    for (size_t i = 0;; i++)
        if (events[i].type == type && index-- == 0)
            return events[i];
}

void await_size(int width, int height)
{
    WAIT_UNTIL(pump() && fr_window_size(window).width == width &&
               fr_window_size(window).height == height);
}

uint64_t paint(FWindow *target, FColor color)
{
    WindowSize size = fr_window_size(target);
    const PixelBuffer *buffer;
    WAIT_UNTIL((buffer = fr_window_acquire(target, size.width, size.height, true)));
    for (int y = 0; y < size.height; y++)
        for (int x = 0; x < size.width; x++)
            buffer->pixels[y * buffer->stride + x] = color;
    fr_window_present(target, &(FPixelRect){0, 0, size.width, size.height}, 1);
    return buffer->id;
}

bool is_filled(uint32_t id, FColor color)
{
    Capture capture = capture_window(&server, id);
    bool filled = capture.pixels != NULL;
    for (int i = 0; filled && i < capture.width * capture.height; i++)
        filled = capture.pixels[i] == color;
    free(capture.pixels);
    return filled;
}

int run_beside(const char *command)
{
    int status;
    pid_t pid = start_program("%s", command);
    WAIT_UNTIL(pump() && waitpid(pid, &status, WNOHANG) == pid);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

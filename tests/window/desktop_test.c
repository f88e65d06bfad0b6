/* The window as the desktop sees it, on a bare server and under openbox. */
#include "support/allocations.h"
#include "window/rig.h"

#include <poll.h>
#include <signal.h>
#ifdef HAVE_XRANDR
#include <X11/extensions/Xrandr.h>
#endif
#ifdef HAVE_XCURSOR
#include <X11/extensions/Xfixes.h>
#endif

static bool has_property(const char *text)
{
    pump();
    return strstr(run_shell("LC_ALL=C.UTF-8 xprop -id %u", window_id()).output, text) != NULL;
}

static Atom atom(const char *name)
{
    return XInternAtom(server.display, name, False);
}

TEST(the_window_has_its_title_class_and_icon)
{
    need_program("xprop");
    open_window((WindowDesc){"Füße 100%s 雪", .options = {.app_id = "org.example.Game"}});
    REQUIRE(has_property("_NET_WM_NAME(UTF8_STRING) = \"Füße 100%s 雪\""));
    REQUIRE(has_property("WM_CLASS(STRING) = \"org.example.Game\"") && !has_property("BYPASS"));
    frost_window_set_title(window, "bad \xff");
    WAIT_UNTIL(has_property("\nWM_NAME(UTF8_STRING) = \"bad \xef\xbf\xbd\""));
    const FColor icon[] = {0x80ff0000, 7};
    REQUIRE(frost_window_set_icon(window, icon, 2, 1, NULL) &&
            !frost_window_set_icon(window, icon, 257, 1, NULL));
    catch_up();
    assert_contains(run_shell("xprop -id %u -f _NET_WM_ICON 32x _NET_WM_ICON", window_id()).output,
                    "0x2, 0x1, 0x80ff0000, 0x7");
}

static void send_protocol(const char *name)
{
    XEvent message = {.xclient = {ClientMessage, .window = window_id(),
                                  .message_type = atom("WM_PROTOCOLS"), .format = 32,
                                  .data.l = {(long)atom(name), 1234}}};
    XSendEvent(server.display, window_id(), False, NoEventMask, &message);
    catch_up();
}

TEST(pings_are_answered_and_closing_is_only_a_request)
{
    open_window((WindowDesc){0});
    XSelectInput(server.display, DefaultRootWindow(server.display), SubstructureNotifyMask);
    send_protocol("_NET_WM_PING");
    XEvent reply;
    WAIT_UNTIL(XCheckTypedEvent(server.display, ClientMessage, &reply) &&
               reply.xclient.data.l[1] == 1234);
    if (server.manager)
        close_through_manager(&server, window_id());
    else
        send_protocol("WM_DELETE_WINDOW");
    await_event(FROST_EVENT_CLOSE, 0);
    WAIT_UNTIL(is_filled(window_id(), FROST_WHITE));
}

TEST(a_fixed_window_goes_fullscreen_and_back_twice)
{
    open_window((WindowDesc){.options.fixed_size = true});
    for (int i = 0; i < 4; i++) {
        bool on = i % 2 == 0;
        frost_window_set_fullscreen(window, on);
        await_size(on ? 1024 : 320, on ? 768 : 200);
        WAIT_UNTIL(pump() && frost_window_is_fullscreen(window) == on);
    }
    REQUIRE(has_property("maximum size: 320 by 200"));
    close_window(NULL);
    open_window((WindowDesc){.options.fullscreen = true});
    await_size(1024, 768);
    WAIT_UNTIL(pump() && frost_window_is_fullscreen(window));
    frost_window_set_size(window, 200, 100);
    frost_window_set_fullscreen(window, false);
    await_size(200, 100);
}

TEST(limits_and_staying_on_top_are_kept)
{
    open_window((WindowDesc){.options = {.on_top = true, .limits = {100, 100, 500, 400}}});
    frost_window_set_size(window, 900, 50);
    await_size(500, 100);
    assert_int_equal(await_event(FROST_EVENT_RESIZE, 0).width, 500);
    if (!server.manager)
        return;
    xdotool("windowsize %u 20 2000", window_id());
    await_size(100, 400);
    REQUIRE(has_property("_NET_WM_STATE_ABOVE"));
    frost_window_set_on_top(window, false);
    WAIT_UNTIL(!has_property("_NET_WM_STATE_ABOVE"));
}

TEST(minimising_hides_and_restoring_brings_the_picture_back)
{
    open_window((WindowDesc){0});
    paint(window, FROST_RGB(0x123456));
    xdotool("%s %u", server.manager ? "windowminimize" : "windowunmap", window_id());
    await_event(FROST_EVENT_HIDDEN, 0);
    REQUIRE(!fr_window_visible(window));
    xdotool("%s %u", server.manager ? "windowactivate" : "windowmap", window_id());
    await_event(FROST_EVENT_SHOWN, 0);
    WAIT_UNTIL(pump() && is_filled(window_id(), FROST_RGB(0x123456)));
}

TEST(the_scale_follows_xft_dpi)
{
    static const struct {
        const char *resources;
        int width;
    } cases[] = {{"a:b\nXft.dpi:\t192\n", 640},
                 {"Xft.dpi: 144.0", 480},
                 {"Xft.dpi: 0", 320},
                 {"Xft.dpi: junk", 320},
                 {"", 320}};
    for (size_t i = 0; i < FR_COUNT(cases); i++) {
        XChangeProperty(server.display, DefaultRootWindow(server.display), XA_RESOURCE_MANAGER,
                        XA_STRING, 8, PropModeReplace, (const unsigned char *)cases[i].resources,
                        (int)strlen(cases[i].resources));
        XSync(server.display, False);
        open_window((WindowDesc){0});
        assert_int_equal(fr_window_size(window).width, cases[i].width);
        close_window(NULL);
    }
}

TEST(the_clipboard_works_both_ways_at_any_size)
{
    need_program("xclip");
    open_window((WindowDesc){0});
    assert_string_equal(frost_window_clipboard(window), "");
    static char text[3000001];
    for (size_t size = 3; size < sizeof text; size *= 1000000) {
        for (size_t i = 0; i < size; i += 3)
            memcpy(text + i, "雪", sizeof "雪");
        Path file = write_scratch("text", text, size);
        pid_t owner =
            start_program("xclip -quiet -selection clipboard '%s' >/dev/null 2>&1", file.text);
        WAIT_UNTIL(strcmp(frost_window_clipboard(window), text) == 0);
        REQUIRE(frost_window_set_clipboard(window, text, NULL));
        catch_up();
        finish_program(owner, SIGKILL);
        char command[1200];
        snprintf(command, sizeof command, "xclip -o -selection clipboard | cmp - '%s'", file.text);
        assert_int_equal(run_beside(command), 0);
    }
}

#ifdef HAVE_XCURSOR
static unsigned long hot_pixel(void)
{
    catch_up();
    XFixesCursorImage *image = XFixesGetCursorImage(server.display);
    unsigned long pixel = image->pixels[image->yhot * image->width + image->xhot] & UINT32_MAX;
    XFree(image);
    return pixel;
}

TEST(cursors_are_standard_hidden_or_pictures)
{
    open_window((WindowDesc){0});
    xdotool("mousemove --window %u 50 50", window_id());
    const FColor pixels[] = {0, 0x80ff0000};
    REQUIRE(frost_window_set_cursor_pixels(window, pixels, 2, 1, 1, 0, NULL));
    WAIT_UNTIL(hot_pixel() == 0x80800000);
    frost_window_set_cursor(window, FROST_CURSOR_HIDDEN);
    WAIT_UNTIL(hot_pixel() == 0);
    frost_window_set_cursor(window, FROST_CURSOR_TEXT);
    WAIT_UNTIL(hot_pixel() != 0);
    REQUIRE(!frost_window_set_cursor_pixels(window, pixels, 2, 1, 2, 0, NULL));
}
#endif

TEST(an_embedded_window_follows_its_parent_from_a_foreign_loop)
{
    Display *display = server.display;
    Window parent =
        XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 150, 90, 0, 0, 0);
    XMapWindow(display, parent);
    XSync(display, False);
    open_window((WindowDesc){.options.parent = parent});
    WAIT_UNTIL(pump() && is_filled(parent, FROST_WHITE));
    XResizeWindow(display, parent, 170, 95);
    XSync(display, False);
    while (fr_window_size(window).width != 170) {
        if (fr_window_may_sleep(window))
            assert_int_equal(poll(&(struct pollfd){fr_window_fd(window), POLLIN}, 1, 30000), 1);
        pump();
    }
    XDestroyWindow(display, parent);
    XSync(display, False);
    paint(window, FROST_BLACK);
    await_event(FROST_EVENT_CLOSE, 0);
    FError error;
    REQUIRE(!fr_window_open(&(WindowDesc){NULL, 9, 9, .options.parent = parent}, &error));
    assert_int_equal(error.code, FROST_ERROR_NOT_FOUND);
}

TEST(every_failed_allocation_is_an_error)
{
    bool failed = true;
    for (long successes = 0; failed; successes++) {
        fail_allocation_after(successes);
        window = fr_window_open(&(WindowDesc){NULL, 9, 9}, NULL);
        bool done = window && frost_window_set_clipboard(window, "a", NULL) &&
                    frost_window_set_icon(window, &(FColor){0}, 1, 1, NULL);
        failed = allocation_failed();
        assert_int_equal(done, !failed);
        close_window(NULL);
    }
}

TEST(a_lost_connection_is_an_error_and_every_call_stays_safe)
{
    open_window((WindowDesc){0});
    frost_window_set_text_input(window, true);
    XKillClient(server.display, window_id());
    XSync(server.display, False);
    FError error;
    for (; !fr_window_failed(window, &error); pump())
        fr_window_wait(window, FR_NO_DEADLINE);
    assert_int_equal(error.code, FROST_ERROR_DISPLAY);
    assert_contains(error.message, server.name);
    for (int i = 0; i < 2000; i++) {
        frost_window_set_title(window, "still here");
        frost_window_set_fullscreen(window, i % 2);
        frost_window_set_size(window, i, i);
        frost_window_clipboard(window);
        REQUIRE(pump() && !fr_window_acquire(window, 9, 9, true));
        fr_window_wait(window, FR_NO_DEADLINE);
    }
}

#ifdef HAVE_XRANDR
TEST(the_rate_and_fullscreen_follow_the_windows_monitor)
{
    server = start_xserver((XServerDesc){0});
    open_window((WindowDesc){0});
    Display *display = server.display;
    Window root = DefaultRootWindow(display);
    XRRScreenResources *resources = XRRGetScreenResources(display, root);
    set_refresh_rate(&server, 144);
    WAIT_UNTIL(pump() && frost_window_refresh_rate(window) == 144);

    XRRSetMonitor(display, root,
                  &(XRRMonitorInfo){atom("left"), .width = 600, .height = 768, .noutput = 1,
                                    .outputs = resources->outputs});
    XRRSetMonitor(display, root,
                  &(XRRMonitorInfo){atom("right"), .x = 600, .width = 424, .height = 500});
    XRRFreeScreenResources(resources);
    XMoveWindow(display, window_id(), 650, 0);
    catch_up();
    frost_window_set_fullscreen(window, true);
    await_size(424, 500);
    assert_near(frost_window_refresh_rate(window), 0, 0);
}
#endif

int main(void)
{
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(the_window_has_its_title_class_and_icon),
        WINDOW_TEST(pings_are_answered_and_closing_is_only_a_request),
        WINDOW_TEST(a_fixed_window_goes_fullscreen_and_back_twice),
        WINDOW_TEST(limits_and_staying_on_top_are_kept),
        WINDOW_TEST(minimising_hides_and_restoring_brings_the_picture_back),
        WINDOW_TEST(the_scale_follows_xft_dpi),
        WINDOW_TEST(the_clipboard_works_both_ways_at_any_size),
#ifdef HAVE_XCURSOR
        WINDOW_TEST(cursors_are_standard_hidden_or_pictures),
#endif
        WINDOW_TEST(an_embedded_window_follows_its_parent_from_a_foreign_loop),
        WINDOW_TEST(every_failed_allocation_is_an_error),
        WINDOW_TEST(a_lost_connection_is_an_error_and_every_call_stays_safe),
    };
    int failures = cmocka_run_group_tests_name("bare", tests, start_bare_server, stop_server) +
                   cmocka_run_group_tests_name("openbox", tests, start_managed_server, stop_server);
#ifdef HAVE_XRANDR
    const struct CMUnitTest monitors[] = {
        SERVER_TEST(the_rate_and_fullscreen_follow_the_windows_monitor)};
    failures += cmocka_run_group_tests(monitors, NULL, NULL);
#endif
    return failures;
}

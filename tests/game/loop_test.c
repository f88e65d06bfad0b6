/* The loop against the wall clock, signals and a real server. */
#include "game/probe.h"

#include <X11/Xlib.h>
#include <pthread.h>
#include <signal.h>
#include <unistd.h>

enum { CATCH_UP_TICKS = 6 }; /* at 60 a second */

static void assert_ended_in_order(void)
{
    assert_int_equal(probe->exits, 1);
    assert_contains(run_shell("cat $FROST_PREFS").output, "ended in order");
    remove(getenv("FROST_PREFS"));
}

static void await_ticks(long count)
{
    long goal = probe->ticks + count;
    WAIT_UNTIL(probe->ticks >= goal);
}

/* A loop that spins is hardly ever seen asleep. */
static void assert_does_not_spin(void)
{
    for (int glimpses = 0, asleep = 0; asleep < 5; glimpses++) {
        REQUIRE(glimpses < 2000);
        asleep = is_asleep() ? asleep + 1 : 0;
    }
}

static void send_protocol(uint32_t window, const char *name)
{
    Display *display = server.display;
    XEvent message = {.xclient = {ClientMessage, .window = window, .format = 32,
                                  .message_type = XInternAtom(display, "WM_PROTOCOLS", False),
                                  .data.l = {(long)XInternAtom(display, name, False), 1234}}};
    XSendEvent(display, window, False, NoEventMask, &message);
    XSync(display, False);
}

static void request_close(uint32_t window)
{
    if (server.manager)
        close_through_manager(&server, window);
    else
        send_protocol(window, "WM_DELETE_WINDOW");
}

static bool agree_the_second_time(FGame *game, void *user)
{
    (void)game, (void)user;
    return ++probe->marks[0] == 2;
}

TEST(a_close_request_can_be_vetoed)
{
    uint32_t window = launch((FGameDesc){.close = agree_the_second_time});
    request_close(window);
    WAIT_UNTIL(probe->marks[0] == 1);
    await_ticks(3);
    request_close(window);
    assert_int_equal(await_exit(0), 0);
    assert_ended_in_order();
}

static bool load_for_ever(FGame *game, void *user, FError *error)
{
    (void)user, (void)error;
    for (probe->frames++; !probe->stop; nap())
        frost_window_respond(frost_game_window(game));
    return true;
}

TEST(a_long_load_can_answer_pings)
{
    uint32_t window = launch((FGameDesc){.load = load_for_ever});
    XSelectInput(server.display, DefaultRootWindow(server.display), SubstructureNotifyMask);
    send_protocol(window, "_NET_WM_PING");
    XEvent reply;
    WAIT_UNTIL(XCheckTypedEvent(server.display, ClientMessage, &reply) &&
               reply.xclient.data.l[1] == 1234);
    assert_int_equal(probe->ticks, 0);
}

static void dawdle(FGame *game, void *user, double dt)
{
    usleep(50000);
    probe->marks[0] += dt != 1 / 60.0 || fabs(frost_game_time(game) * 60 - probe->ticks - 1) > 1e-6;
    probe_refresh(game, user, dt);
}

TEST(signals_end_even_a_slow_game_in_order_and_its_step_is_fixed)
{
    static const int signals[] = {SIGTERM, SIGINT, SIGHUP};
    for (int i = 0; i < 3; i++) {
        launch((FGameDesc){.refresh = dawdle});
        await_ticks(3);
        kill(child, signals[i]);
        long ticks = probe->ticks;
        assert_int_equal(await_exit(0), 0);
        REQUIRE(probe->ticks <= ticks + 2 && probe->marks[0] == 0);
        assert_ended_in_order();
    }
}

static void mark(int signal)
{
    (void)signal;
    probe->marks[0]++;
}

static bool handle_sigterm(FGame *game, void *user, FError *error)
{
    (void)game, (void)user, (void)error;
    return sigaction(SIGTERM, &(struct sigaction){.sa_handler = mark}, NULL) == 0;
}

TEST(a_programs_own_handler_is_left_alone)
{
    launch((FGameDesc){.load = handle_sigterm});
    kill(child, SIGTERM);
    WAIT_UNTIL(probe->marks[0]);
    await_ticks(3);
}

/* After a stall of half a second, no more ticks may come than the time since allows. */
static void assert_no_burst_after(pid_t stopped)
{
    WAIT_UNTIL(run_shell("grep -q '^State:.T' /proc/%d/status", (int)stopped).status == 0);
    usleep(500000);
    double start = seconds_now();
    long ticks = probe->ticks, frames = probe->frames;
    kill(stopped, SIGCONT);
    WAIT_UNTIL(probe->frames > frames + 3);
    ticks = probe->ticks - ticks;
    REQUIRE(ticks <= 2 * CATCH_UP_TICKS + 1 + (seconds_now() - start) * 60);
}

static void flash(FGame *game, void *user, double dt)
{
    frost_game_set_background(game, FROST_RGB(frost_game_ticks(game) % 256));
    probe_refresh(game, user, dt);
}

TEST(a_stopped_game_or_server_resumes_with_no_burst)
{
    launch((FGameDesc){.refresh = flash});
    kill(child, SIGSTOP);
    assert_no_burst_after(child);
    kill(server.pid, SIGSTOP);
    await_ticks(10); /* frames that are never shown hold up no tick */
    assert_no_burst_after(server.pid);
}

TEST(five_hundred_resizes_end_with_a_whole_picture)
{
    uint32_t window = launch((FGameDesc){
        .background = FROST_WHITE, .fit = FROST_FIT_EXPAND, .tick_rate = 1000, .frame_rate = 1000});
    for (unsigned i = 0; i < 500; i++, usleep(500)) {
        XResizeWindow(server.display, window, i % 7 ? 1 + i * 37 % 401 : 1,
                      i % 7 ? 1 + i % 301 : 1);
        XSync(server.display, False);
    }
    xdotool("windowsize %u 433 321", window);
    WAIT_UNTIL(window_pixel(&server, window, 432, 320) == FROST_WHITE);
    assert_int_equal(await_exit(SIGTERM), 0);
}

TEST(quick_taps_are_each_seen_once_at_five_ticks_a_second)
{
    launch((FGameDesc){.tick_rate = 5});
    for (int taps = 1; taps <= 2; taps++) {
        xdotool("key --delay 0 a");
        WAIT_UNTIL(probe->presses == taps);
    }
    await_ticks(1);
    assert_int_equal(probe->presses, 2);
    assert_does_not_spin();
}

static void note_hidden(FGame *game, void *user, const FEvent *event)
{
    (void)game, (void)user;
    probe->marks[0] += event->type == FROST_EVENT_HIDDEN;
}

TEST(a_hidden_game_ticks_without_drawing_and_sleeps_between)
{
    uint32_t window = launch((FGameDesc){.event = note_hidden, .frame_rate = 500});
    xdotool("%s %u", server.manager ? "windowminimize" : "windowunmap", window);
    WAIT_UNTIL(probe->marks[0]);
    long frames = probe->frames;
    await_ticks(20);
    assert_int_equal(probe->frames, frames);
    assert_does_not_spin();
}

TEST(a_lost_server_gives_a_message_and_status_1)
{
    for (int on_demand = 0; on_demand < 2; on_demand++) {
        server = start_xserver((XServerDesc){0});
        launch((FGameDesc){.on_demand = on_demand});
        if (on_demand)
            await_sleep();
        XServer lost = server;
        stop_xserver(&server);
        assert_int_equal(await_exit(0), 1);
        assert_contains(run_shell("cat %s", scratch_path("stderr").text).output, lost.name);
        assert_ended_in_order();
    }
}

static void *run_another(void *user)
{
    probe->marks[1] = 1 + frost_run(user);
    return NULL;
}

static void count_presses(FGame *game, void *user, double dt)
{
    (void)user, (void)dt;
    probe->marks[0] += frost_input_any_pressed(frost_game_input(game));
}

static void start_another(void)
{
    static FGameDesc desc = {"another",
                             .width = 90,
                             .height = 90,
                             .on_demand = true,
                             .background = FROST_WHITE,
                             .refresh = count_presses};
    pthread_t thread;
    pthread_create(&thread, NULL, run_another, &desc);
}

static void refresh_the_first(FGame *game, void *user, double dt)
{
    if (frost_key_pressed(frost_game_input(game), FROST_KEY_N))
        start_another();
    probe_refresh(game, user, dt);
}

static void await_the_other(void)
{
    while (!probe->marks[1])
        nap();
}

TEST(two_games_on_two_threads_have_their_own_input_and_one_signal_ends_both)
{
    before_exit = await_the_other;
    launch((FGameDesc){.on_demand = true, .refresh = refresh_the_first});
    before_exit = NULL;
    xdotool("key n");
    uint32_t another = find_window("another");
    WAIT_UNTIL(window_pixel(&server, another, 5, 5) == FROST_WHITE);
    xdotool("windowfocus --sync %u key a", another);
    WAIT_UNTIL(probe->marks[0] == 1);
    await_sleep();
    assert_int_equal(await_exit(SIGTERM), 0);
    REQUIRE(probe->presses == 1 && probe->marks[1] == 1);
}

TEST(two_games_live_in_another_programs_window_and_loop)
{
    const FColor yellow = FROST_RGB(0xffcc33), blue = FROST_RGB(0x66ddff);
    child = start_program("%s", build_path("frost-embed").text);
    uint32_t host = find_window("Frost in Xlib");
    WAIT_UNTIL(window_pixel(&server, host, 136, 136) == yellow &&
               window_pixel(&server, host, 392, 136) == blue);
    await_sleep();
    xdotool("mousemove --window %u 450 200 click 1", host);
    WAIT_UNTIL(window_pixel(&server, host, 450, 200) == blue);
    await_sleep();
    assert_int_equal(window_pixel(&server, host, 136, 136), yellow);
    request_close(host);
    assert_int_equal(await_exit(0), 0);
}

#ifdef HAVE_XRANDR
static void note_rate(FGame *game, void *user, FCanvas *canvas)
{
    probe->marks[0] = lround(frost_window_refresh_rate(frost_game_window(game)));
    probe_draw(game, user, canvas);
}

/* Load can only lose frames, so a fast monitor is shown by their number and a slow one by lack. */
TEST(frames_follow_the_monitor_and_ticks_keep_their_rate)
{
    launch((FGameDesc){.draw = note_rate});
    set_refresh_rate(&server, 144);
    WAIT_UNTIL(probe->marks[0] == 144);
    long lead = probe->frames - probe->ticks;
    WAIT_UNTIL(probe->frames - probe->ticks > lead + 20);
    set_refresh_rate(&server, 20);
    WAIT_UNTIL(probe->marks[0] == 20);
    double start = seconds_now();
    long frames = probe->frames;
    await_ticks(30);
    frames = probe->frames - frames;
    REQUIRE(frames <= 2 + (seconds_now() - start) * 20);
}
#endif

int main(void)
{
    const struct CMUnitTest desktop[] = {
        GAME_TEST(a_close_request_can_be_vetoed),
        GAME_TEST(five_hundred_resizes_end_with_a_whole_picture),
        GAME_TEST(a_hidden_game_ticks_without_drawing_and_sleeps_between),
        GAME_TEST(two_games_live_in_another_programs_window_and_loop),
    };
    const struct CMUnitTest bare[] = {
        GAME_TEST(signals_end_even_a_slow_game_in_order_and_its_step_is_fixed),
        GAME_TEST(a_long_load_can_answer_pings),
        GAME_TEST(a_programs_own_handler_is_left_alone),
        GAME_TEST(a_stopped_game_or_server_resumes_with_no_burst),
        GAME_TEST(quick_taps_are_each_seen_once_at_five_ticks_a_second),
        GAME_TEST(two_games_on_two_threads_have_their_own_input_and_one_signal_ends_both),
#ifdef HAVE_XRANDR
        GAME_TEST(frames_follow_the_monitor_and_ticks_keep_their_rate),
#endif
    };
    const struct CMUnitTest lost[] = {GAME_TEST(a_lost_server_gives_a_message_and_status_1)};
    return cmocka_run_group_tests_name("bare", desktop, start_bare_server, stop_server) +
           cmocka_run_group_tests_name("openbox", desktop, start_managed_server, stop_server) +
           cmocka_run_group_tests(bare, start_bare_server, stop_server) +
           cmocka_run_group_tests(lost, NULL, stop_server);
}

/* Pixels reach the window, whatever the server. */
#include "window/rig.h"

#include <sched.h>
#include <signal.h>
#include <sys/shm.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

static bool refuse_segments;

/* Takes the place of the C library's. */
int shmget(key_t key, size_t size, int shmflg)
{
    return refuse_segments ? -1 : (int)syscall(SYS_shmget, key, size, shmflg);
}

/* Mid grey and orange come first: primaries hide a wrong conversion. */
static FColor pattern(int x, int y, int seed)
{
    if (x < 2)
        return FROST_RGB(x ? 0xff8000 : 0x808080);
    return FROST_RGB((x * 7 + seed) << 16 ^ (y * 5 + seed) << 8 ^ (x + y * 3));
}

static bool is_close(FColor a, FColor b, int tolerance)
{
    for (int shift = 0; shift < 32; shift += 8)
        if (abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)) > tolerance)
            return false;
    return true;
}

static const FPixelRect patches[] = {{5, 7, 30, 3}, {101, 50, 1, 1}, {300, 190, 33, 11}};

static FColor patched(int x, int y, int seed)
{
    for (size_t i = 0; i < FR_COUNT(patches); i++)
        if ((unsigned)(x - patches[i].x) < (unsigned)patches[i].width &&
            (unsigned)(y - patches[i].y) < (unsigned)patches[i].height)
            return pattern(x, y, seed);
    return pattern(x, y, 0);
}

static bool shows_pattern(int seed, int tolerance)
{
    Capture capture = capture_window(&server, window_id());
    bool same = capture.pixels && capture.width == fr_window_size(window).width;
    for (int i = 0; same && i < capture.width * capture.height; i++)
        same = is_close(capture.pixels[i], patched(i % capture.width, i / capture.width, seed),
                        tolerance);
    free(capture.pixels);
    return same;
}

static void present_pattern(int seed)
{
    WindowSize size = fr_window_size(window);
    const PixelBuffer *buffer = fr_window_acquire(window, size.width, size.height, true);
    REQUIRE(buffer && (uintptr_t)buffer->pixels % 64 == 0);
    for (int y = 0; y < size.height; y++)
        for (int x = 0; x < size.width; x++)
            buffer->pixels[y * buffer->stride + x] = patched(x, y, seed) & 0x40ffffff;
    if (seed)
        fr_window_present(window, patches, FR_COUNT(patches));
    else
        fr_window_present(window, &(FPixelRect){0, 0, size.width, size.height}, 1);
}

/* A whole frame, some changes, and the repair of an exposure. */
static void check_pictures(FWindowOptions options, int tolerance, Sharing sharing)
{
    open_window((WindowDesc){.width = 333, .height = 201, .options = options});
    for (int seed = 0; seed < 200; seed += 60) {
        present_pattern(seed);
        WAIT_UNTIL(pump() && shows_pattern(seed, tolerance));
    }
    XClearArea(server.display, window_id(), 3, 3, 200, 100, True);
    REQUIRE(!shows_pattern(180, tolerance));
    WAIT_UNTIL(pump() && shows_pattern(180, tolerance));
    assert_int_equal(window->x11->frames.sharing, sharing);
    close_window(NULL);
}

static void check_both_ways(FWindowOptions options, int tolerance)
{
    check_pictures(options, tolerance, SHARING_WORKS);
    setenv("FROST_SHM", "0", 1);
    check_pictures(options, tolerance, SHARING_OFF);
    unsetenv("FROST_SHM");
}

TEST(colours_are_right_at_depths_16_24_and_30)
{
    for (int depth = 16; depth <= 30; depth += depth == 16 ? 8 : 6) {
        server = start_xserver((XServerDesc){.depth = depth});
        check_both_ways((FWindowOptions){0}, depth == 16 ? 8 : 0);
        stop_xserver(&server);
    }
}

TEST(a_window_of_depth_32_is_opaque)
{
    server = start_xserver((XServerDesc){0});
    Display *display = server.display;
    Window root = DefaultRootWindow(display);
    XVisualInfo deep;
    REQUIRE(XMatchVisualInfo(display, 0, 32, TrueColor, &deep));
    XSetWindowAttributes attributes = {.colormap =
                                           XCreateColormap(display, root, deep.visual, AllocNone)};
    Window parent = XCreateWindow(display, root, 0, 0, 333, 201, 0, 32, InputOutput, deep.visual,
                                  CWColormap | CWBorderPixel, &attributes);
    XMapWindow(display, parent);
    XSync(display, False);
    check_both_ways((FWindowOptions){.parent = parent}, 0);
}

TEST(a_server_without_the_extension_gets_the_same_pixels_even_at_4k)
{
    server = start_xserver((XServerDesc){3840, 2160, .options = "-extension MIT-SHM"});
    check_pictures((FWindowOptions){0}, 0, SHARING_OFF);
    open_window((WindowDesc){.width = 3840, .height = 2160});
    present_pattern(0);
    WAIT_UNTIL(pump() && shows_pattern(0, 0));
}

TEST(failing_shmget_gives_the_same_pixels)
{
    server = start_xserver((XServerDesc){0});
    refuse_segments = true;
    check_pictures((FWindowOptions){0}, 0, SHARING_UNPROVEN);
    refuse_segments = false;
}

TEST(a_server_in_another_ipc_namespace_gets_the_same_pixels)
{
    if (run_shell("unshare --ipc true 2>&1").status != 0)
        skip();
    server = start_xserver((XServerDesc){.wrapper = "unshare --ipc"});
    check_pictures((FWindowOptions){0}, 0, SHARING_OFF);
}

/* In two fresh namespaces, the first segments have the same number. */
TEST(a_strangers_segment_of_the_same_number_is_never_shown)
{
    if (run_shell("unshare --ipc ipcmk -M 1 2>&1").status != 0)
        skip();
    server = start_xserver((XServerDesc){
        .wrapper = "unshare --ipc sh -c 'ipcmk -M 4000000 >/dev/null && exec \"$@\"' sh"});
    REQUIRE(unshare(CLONE_NEWIPC) == 0);
    check_pictures((FWindowOptions){0}, 0, SHARING_OFF);
}

TEST(a_put_that_fails_later_falls_back)
{
    server = start_xserver((XServerDesc){0});
    open_window((WindowDesc){.width = 333, .height = 201});
    Frames *frames = &window->x11->frames;
    XShmDetach(window->x11->display, &frames->buffers[frames->shown].segment);
    present_pattern(0);
    WAIT_UNTIL(pump() && shows_pattern(0, 0));
    assert_int_equal(frames->sharing, SHARING_OFF);
}

/* Counts those that `pid` made, each of which must be private and already marked for removal. */
static int count_segments(pid_t pid)
{
    struct shm_info all;
    int count = 0, highest = shmctl(0, SHM_INFO, (struct shmid_ds *)&all);
    for (int i = 0; i <= highest; i++) {
        struct shmid_ds status;
        if (shmctl(i, SHM_STAT, &status) >= 0 && status.shm_cpid == pid) {
            assert_int_equal(status.shm_perm.mode, SHM_DEST | 0600);
            count++;
        }
    }
    return count;
}

TEST(segments_are_private_and_go_with_a_killed_game)
{
    server = start_xserver((XServerDesc){0});
    pid_t child = fork();
    if (child == 0) {
        window = fr_window_open(&(WindowDesc){"doomed", 64, 64}, NULL);
        paint(window, FROST_WHITE);
        sleep(60);
        _exit(0);
    }
    uint32_t id = find_window("doomed");
    WAIT_UNTIL(is_filled(id, FROST_WHITE));
    assert_int_equal(count_segments(child), 1);
    finish_program(child, SIGKILL);
    WAIT_UNTIL(count_segments(child) == 0);
}

/* Counts the segments of `pid` that hold memory, and removes empty ones. A kill just after shmget
 * leaves one of those, since no call makes a segment that is already marked for removal. */
static int count_filled_leftovers(pid_t pid)
{
    Outcome left =
        run_shell("awk '$5 == %d && $3 == 600 && $15 == 0 {system(\"ipcrm -m \" $2)} $5 == %d && "
                  "$15 > 0 {n++} END {print n + 0}' /proc/sysvipc/shm",
                  (int)pid, (int)pid);
    REQUIRE(left.status == 0);
    return (int)strtol(left.output, NULL, 10);
}

TEST(a_kill_at_any_time_leaves_no_memory_behind)
{
    server = start_xserver((XServerDesc){0});
    FRandom random = {1};
    for (int round = 0; round < 25; round++) {
        pid_t child = fork();
        if (child == 0) {
            window = fr_window_open(&(WindowDesc){"doomed", 300, 300}, NULL);
            for (int i = 0; window && i < 100000; i++)
                if (fr_window_acquire(window, 200 + i % 100, 300, true))
                    fr_window_present(window, &(FPixelRect){0, 0, 200, 300}, 1);
            _exit(0);
        }
        usleep(frost_random_int(&random, 0, 30000));
        assert_int_equal(finish_program(child, SIGKILL), 128 + SIGKILL);
        WAIT_UNTIL(count_filled_leftovers(child) == 0);
    }
}

TEST(a_stopped_server_holds_both_buffers_and_blocks_nothing)
{
    server = start_xserver((XServerDesc){0});
    open_window((WindowDesc){0});
    uint64_t first = paint(window, FROST_BLACK);
    catch_up();
    assert_int_equal(paint(window, FROST_WHITE), first);
    catch_up();
    assert_int_equal(count_segments(getpid()), 1);

    kill(server.pid, SIGSTOP);
    REQUIRE(waitpid(server.pid, NULL, WUNTRACED) == server.pid);
    assert_int_equal(paint(window, FROST_RGB(0x112233)), first);
    assert_int_not_equal(paint(window, FROST_RGB(0x445566)), first);
    for (int i = 0; i < 1000; i++)
        REQUIRE(pump() && !fr_window_acquire(window, 320, 200, false));
    kill(server.pid, SIGCONT);
    WAIT_UNTIL(is_filled(window_id(), FROST_RGB(0x445566)));
    paint(window, FROST_RGB(0x778899));
    WAIT_UNTIL(is_filled(window_id(), FROST_RGB(0x778899)));
    assert_int_equal(window->x11->frames.sharing, SHARING_WORKS);
}

TEST(an_unchanged_frame_sends_nothing)
{
    server = start_xserver((XServerDesc){0});
    open_window((WindowDesc){0});
    catch_up();
    unsigned long before = NextRequest(window->x11->display);
    for (int i = 0; i < 10; i++) {
        REQUIRE(pump() && fr_window_acquire(window, 320, 200, false));
        fr_window_present(window, NULL, 0);
        fr_window_may_sleep(window);
    }
    assert_int_equal(NextRequest(window->x11->display), before);
}

static void resize_at_random(FRandom *random)
{
    bool tiny = frost_random_int(random, 0, 9) == 0;
    XResizeWindow(server.display, window_id(), tiny ? 1 : frost_random_int(random, 1, 400),
                  tiny ? 1 : frost_random_int(random, 1, 300));
    XSync(server.display, False);
}

TEST(five_hundred_resizes_leak_no_segment)
{
    for (int managed = 0; managed < 2; managed++) {
        server = start_xserver((XServerDesc){.manager = managed});
        open_window((WindowDesc){0});
        FRandom random = {1};
        for (int i = 0; i < 500; i++) {
            resize_at_random(&random);
            pump();
            paint(window, FROST_RGB(i));
        }
        XResizeWindow(server.display, window_id(), 433, 301);
        XSync(server.display, False);
        await_size(433, 301);
        present_pattern(0);
        WAIT_UNTIL(pump() && shows_pattern(0, 0));
        assert_in_range(count_segments(getpid()), 1, 2);
        assert_int_equal(window->x11->frames.sharing, SHARING_WORKS);
        stop_server(NULL);
    }
}

/* The game runs flat out in a child, a colour to a frame. */
static void check_flicker(bool resizing)
{
    pid_t child = fork();
    if (child == 0) {
        alarm(60);
        window = fr_window_open(&(WindowDesc){"flicker", 400, 300}, NULL);
        for (uint32_t frame = 1;; frame++, usleep(500)) {
            for (FEvent event; fr_window_next_event(window, &event);)
                continue;
            fr_window_pump(window);
            paint(window, FROST_RGB(frame << 8 | fr_window_size(window).width % 251));
        }
    }
    uint32_t id = find_window("flicker");
    FRandom random = {2};
    FColor last = 0;
    int torn = 0;
    for (int colors = 0; colors < 100; nap()) {
        int width = resizing ? frost_random_int(&random, 2, 250) : 400;
        XResizeWindow(server.display, id, width,
                      resizing ? frost_random_int(&random, 1, 300) : 300);
        Capture capture = capture_window(&server, id);
        REQUIRE(capture.pixels);
        size_t others = (size_t)capture.width * capture.height - 1;
        /* The guard around a frame and its margin begins once the game has seen a resize. */
        if (colors > 0 && memcmp(capture.pixels, capture.pixels + 1, others * sizeof last) != 0)
            torn++;
        bool started = colors > 0 || (capture.pixels[0] != FROST_BLACK &&
                                      (!resizing || (capture.pixels[0] & 0xff) != 400 % 251));
        colors += started && capture.pixels[0] != last;
        last = capture.pixels[0];
        free(capture.pixels);
    }
    finish_program(child, SIGKILL);
    assert_int_equal(torn, 0);
    WAIT_UNTIL(!window_pixel(&server, id, 0, 0));
}

TEST(every_capture_of_solid_frames_is_uniform)
{
    server = start_xserver((XServerDesc){0});
    for (int i = 0; i < 4; i++) {
        setenv("FROST_SHM", i / 2 ? "0" : "1", 1);
        check_flicker(i % 2);
    }
    unsetenv("FROST_SHM");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SERVER_TEST(colours_are_right_at_depths_16_24_and_30),
        SERVER_TEST(a_window_of_depth_32_is_opaque),
        SERVER_TEST(a_server_without_the_extension_gets_the_same_pixels_even_at_4k),
        SERVER_TEST(failing_shmget_gives_the_same_pixels),
        SERVER_TEST(a_server_in_another_ipc_namespace_gets_the_same_pixels),
        SERVER_TEST(a_put_that_fails_later_falls_back),
        SERVER_TEST(segments_are_private_and_go_with_a_killed_game),
        SERVER_TEST(a_kill_at_any_time_leaves_no_memory_behind),
        SERVER_TEST(a_stopped_server_holds_both_buffers_and_blocks_nothing),
        SERVER_TEST(an_unchanged_frame_sends_nothing),
        SERVER_TEST(five_hundred_resizes_leak_no_segment),
        SERVER_TEST(every_capture_of_solid_frames_is_uniform),
        SERVER_TEST(a_strangers_segment_of_the_same_number_is_never_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Games played in a window, and replayed. */
#include "game/probe.h"

#include <signal.h>

static void assert_same_file(const Path *a, const Path *b)
{
    assert_int_equal(run_shell("cmp %s %s", a->text, b->text).status, 0);
}

static bool shows_panel(uint32_t window)
{
    return window_pixel(&server, window, 90, 400) == FROST_RGB(0xbfe9ff);
}

TEST(flap_played_with_xdotool_replays_to_an_identical_screenshot)
{
    Path flap = build_path("frost-flap"), recording = scratch_path("flap.rec");
    Path played = scratch_path("played.png"), replayed = scratch_path("replayed.png");
    child = start_program("env FROST_RECORD=%s FROST_SCREENSHOT=%s %s", recording.text, played.text,
                          flap.text);
    uint32_t window = find_window("Frost Flap");
    WAIT_UNTIL(shows_panel(window));
    WAIT_UNTIL(xdotool("key space").status == 0 && !shows_panel(window));
    xdotool("mousemove --window %u 50 50 click --repeat 2 --delay 300 1 windowsize %u 533 401 "
            "key --delay 250 space space m",
            window, window);
    assert_int_equal(await_exit(SIGTERM), 0);

    const char *const ways[] = {"FROST_HEADLESS=1 FROST_SIMD=baseline FROST_THREADS=1",
                                "FROST_HEADLESS=1 FROST_SIMD=avx2 FROST_THREADS=3 FROST_SCALE=2",
                                "FROST_HEADLESS=1 FROST_SEED=5", ""};
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        remove(replayed.text);
        child = start_program("env %s FROST_REPLAY=%s FROST_SCREENSHOT=%s %s", ways[i],
                              recording.text, replayed.text, flap.text);
        assert_int_equal(await_exit(0), 0);
        assert_same_file(&played, &replayed);
    }
}

/* All that a game can learn from outside goes into one number, which it shows. */
static uint32_t digest;

static void absorb(const char *text, double number)
{
    for (digest = digest * 31 + (uint32_t)(number * 16); *text; text++)
        digest = digest * 31 + (uint8_t)*text;
}

static void ask_everything(FGame *game, void *user, double dt)
{
    FWindow *window = frost_game_window(game);
    const FInput *input = frost_game_input(game);
    if (frost_key_pressed(input, FROST_KEY_SPACE)) {
        probe->marks[0] = strcmp(frost_window_clipboard(window), "from outside") == 0;
        absorb(frost_window_clipboard(window), frost_game_stats(game).fps);
        frost_window_set_clipboard(window, "from inside", NULL);
        absorb(frost_window_clipboard(window), frost_window_is_fullscreen(window));
        frost_window_set_fullscreen(window, true);
    }
    probe->marks[1] = frost_window_is_fullscreen(window);
    absorb(frost_window_pad_name(window, 0), frost_window_is_fullscreen(window));
    absorb("", frost_game_time(game) + frost_game_random(game, 0, 99));
    absorb("", frost_pointer_position(input).x + frost_window_refresh_rate(window));
    probe_refresh(game, user, dt);
}

static void show_digest(FGame *game, void *user, FCanvas *canvas)
{
    probe_draw(game, user, canvas);
    frost_canvas_draw_text(canvas, frost_window_key_label(frost_game_window(game), FROST_KEY_W), 9,
                           30);
    if (probe->stop) {
        frost_canvas_set_color(canvas, FROST_RGB(digest & 0xffffff));
        frost_canvas_fill_rect(canvas, (FRect){0, 0, 8, 8});
    }
}

TEST(sleeps_the_clipboard_the_layout_and_fullscreen_are_replayed)
{
    need_program("xclip");
    need_program("setxkbmap");
    Path recording = scratch_path("all.rec"), played = scratch_path("all.png");
    Path text = write_scratch("text", "from outside", 12);
    pid_t owner = start_program("xclip -quiet -selection clipboard %s 2>/dev/null", text.text);
    WAIT_UNTIL(run_shell("xclip -o -selection clipboard 2>/dev/null").status == 0);
    FGameDesc desc = {.on_demand = true,
                      .frame_rate = 100,
                      .window.scale = 1.5,
                      .refresh = ask_everything,
                      .draw = show_digest,
                      .record = recording.text};
    setenv("FROST_SCREENSHOT", played.text, 1);
    uint32_t window = launch(desc);
    unsetenv("FROST_SCREENSHOT");
    await_sleep();
    xdotool("mousemove --window %u 40 50 key space", window);
    WAIT_UNTIL(probe->marks[0] && probe->marks[1]);
    REQUIRE(run_shell("setxkbmap fr").status == 0);
    await_sleep();
    probe->stop = true;
    assert_int_equal(await_exit(SIGINT), 0);
    finish_program(owner, SIGKILL);
    long refreshes = probe->refreshes;
    REQUIRE(refreshes < probe->ticks);

    for (int headless = 0; headless < 2; headless++) {
        FError error;
        memset(probe, 0, sizeof *probe);
        digest = 0;
        FGame *game = frost_game_create(&(FGameDesc){.headless = headless,
                                                     .refresh = ask_everything,
                                                     .draw = show_digest,
                                                     .replay = recording.text},
                                        &error);
        REQUIRE(game && frost_game_run(game) == 0);
        assert_int_equal(probe->refreshes, refreshes);
        probe->stop = true;
        if (!frost_game_matches(game, played.text, 0, &error))
            FAIL("%s", error.message);
        frost_game_destroy(game);
    }
}

int main(void)
{
    const struct CMUnitTest bare[] = {
        GAME_TEST(flap_played_with_xdotool_replays_to_an_identical_screenshot)};
    const struct CMUnitTest managed[] = {
        GAME_TEST(sleeps_the_clipboard_the_layout_and_fullscreen_are_replayed)};
    return cmocka_run_group_tests(bare, start_bare_server, stop_server) +
           cmocka_run_group_tests(managed, start_managed_server, stop_server);
}

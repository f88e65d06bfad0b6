/* Real games in a real window. */
#include "support/xserver.h"

#include <pthread.h>
#include <stdatomic.h>

static XServer server;

/* By the two sides of its border. */
static bool shows_panel(uint32_t window)
{
    return window_pixel(&server, window, 90, 400) == FROST_RGB(0xbfe9ff) &&
           window_pixel(&server, window, 389, 400) == FROST_RGB(0xbfe9ff);
}

static double loudest_sample(const char *path)
{
    FSound *sound = frost_sound_load(path, NULL);
    REQUIRE(sound);
    float frame[2], loudest = 0;
    for (uint64_t i = 0; frost_sound_read(sound, i, frame, 1); i++)
        loudest = fmaxf(loudest, fabsf(frame[0]));
    frost_sound_release(sound);
    return loudest;
}

TEST(flap_is_played_heard_and_remembers_being_muted)
{
    server = start_xserver((XServerDesc){0});
    Path prefs = scratch_path("flap.xml"), audio = scratch_path("flap.wav");
    for (int muted = 0; muted < 2; muted++) {
        pid_t flap = start_program("env FROST_PREFS=%s FROST_AUDIO=%s %s", prefs.text, audio.text,
                                   build_path("frost-flap").text);
        uint32_t window = find_window("Frost Flap");
        WAIT_UNTIL(shows_panel(window));
        xdotool("key space");
        WAIT_UNTIL(!shows_panel(window));
        WAIT_UNTIL(shows_panel(window)); /* it has fallen */
        xdotool("key %s Escape", muted ? "" : "m");
        assert_int_equal(finish_program(flap, 0), 0);
        assert_int_equal(loudest_sample(audio.text) > 0.05, !muted);
    }
    stop_xserver(&server);
}

static atomic_bool finished;

static void flash(FGame *game, void *user, FCanvas *canvas)
{
    (void)user;
    FVec2 size = frost_game_size(game);
    frost_canvas_set_color(canvas, FROST_RGB(0x404000 + frost_game_ticks(game) % 256));
    frost_canvas_fill_rect(canvas, (FRect){0, 0, size.x, size.y});
    if (finished)
        frost_game_stop(game);
}

static void *run_game(void *game)
{
    frost_game_run(game);
    return NULL;
}

TEST(every_capture_of_a_flashing_game_is_uniform)
{
    server = start_xserver((XServerDesc){0});
    FGame *game = frost_game_create(
        &(FGameDesc){
            .width = 400, .height = 300, .tick_rate = 240, .frame_rate = 240, .draw = flash},
        NULL);
    REQUIRE(game);
    uint32_t window = frost_window_id(frost_game_window(game));
    pthread_t thread;
    REQUIRE(pthread_create(&thread, NULL, run_game, game) == 0);
    WAIT_UNTIL((window_pixel(&server, window, 0, 0) & 0xffff00) == 0x404000);
    int torn = 0, changes = 0;
    FColor last = 0;
    for (double give_up = seconds_now() + 30; changes < 100 && seconds_now() < give_up;) {
        Capture capture = capture_window(&server, window);
        REQUIRE(capture.pixels && capture.width >= 400 && capture.height >= 300);
        /* What a resize has just uncovered cannot have been painted yet. */
        for (int y = 0; y < 300; y++)
            for (int x = 0; x < 400; x++)
                torn += capture.pixels[y * capture.width + x] != capture.pixels[0];
        torn += (capture.pixels[0] & 0xffff00) != 0x404000;
        if (capture.pixels[0] != last && ++changes % 10 == 0)
            xdotool("windowsize %u %d %d", window, 400 + changes * 7 % 90, 300 + changes % 30);
        last = capture.pixels[0];
        free(capture.pixels);
    }
    finished = true;
    pthread_join(thread, NULL);
    frost_game_destroy(game);
    stop_xserver(&server);
    assert_int_equal(changes, 100);
    assert_int_equal(torn, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flap_is_played_heard_and_remembers_being_muted),
        cmocka_unit_test(every_capture_of_a_flashing_game_is_uniform),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

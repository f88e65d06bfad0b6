#include "stage/stage.h"
#include "support/games.h"
#include "support/scratch.h"

#include <signal.h>

typedef struct {
    int refreshes, pauses, frames, exits, presses;
} Counts;

static void on_refresh(FGame *game, void *user, double dt)
{
    Counts *counts = user;
    assert_near(dt, 1 / frost_game_tick_rate(game), 0);
    counts->presses += frost_key_pressed(frost_game_input(game), FROST_KEY_A);
    if (++counts->refreshes == 61)
        frost_game_stop(game);
}

static void on_paused(FGame *game, void *user)
{
    (void)game;
    ((Counts *)user)->pauses++;
}

static void on_draw(FGame *game, void *user, FCanvas *canvas)
{
    (void)game, (void)canvas;
    ((Counts *)user)->frames++;
}

static void on_exit_loop(FGame *game, void *user)
{
    (void)game;
    ((Counts *)user)->exits++;
}

static FGame *start_counting(FGameDesc desc, Counts *counts)
{
    desc.refresh = on_refresh;
    desc.paused = on_paused;
    desc.draw = on_draw;
    desc.exit = on_exit_loop;
    desc.user = counts;
    return start_game(desc);
}

TEST(frames_and_ticks_keep_their_own_rates)
{
    Counts counts = {0};
    FGame *game = start_counting((FGameDesc){.tick_rate = 30, .frame_rate = 144}, &counts);
    frost_game_inject(game, &(FEvent){.type = FROST_EVENT_KEY_DOWN, .key = FROST_KEY_A});
    frost_game_inject(game, &(FEvent){.type = FROST_EVENT_KEY_UP, .key = FROST_KEY_A});
    assert_int_equal(frost_game_run(game), 0);
    frost_game_destroy(game);
    assert_memory_equal(&counts, (&(Counts){61, 0, 288, 1, 1}), sizeof counts);
}

TEST(losing_the_focus_pauses_if_asked)
{
    Counts counts = {0};
    FGame *game = start_counting((FGameDesc){.pause_on_focus_loss = true}, &counts);
    frost_game_inject(game, &(FEvent){.type = FROST_EVENT_FOCUS_LOST});
    run_ticks(game, 4);
    frost_game_inject(game, &(FEvent){.type = FROST_EVENT_FOCUS_GAINED});
    run_ticks(game, 3);
    assert_int_equal(counts.pauses, 4);
    assert_int_equal(counts.refreshes, 3);
    frost_game_inject(game, &(FEvent){.type = FROST_EVENT_CLOSE});
    assert_false(frost_game_step(game));
    frost_game_destroy(game);
    assert_int_equal(counts.exits, 1);
}

TEST(a_letterboxed_game_keeps_its_size_and_maps_the_pointer)
{
    FGame *game = start_game((FGameDesc){.fit = FROST_FIT_PIXELS, .background = FROST_WHITE});
    frost_game_inject(game, &(FEvent){.type = FROST_EVENT_RESIZE, .width = 200, .height = 150});
    fr_queue_post(game, &(Arrival){.event = {FROST_EVENT_POINTER_MOVE, .position = {46, 11}}});
    run_ticks(game, 1);
    assert_near(frost_game_size(game).x, 64, 0);
    assert_near(frost_pointer_position(frost_game_input(game)).x, 5, 0);
    assert_int_equal(game_pixel(game, 35, 11), FROST_BLACK);
    assert_int_equal(game_pixel(game, 36, 11), FROST_WHITE);
    frost_game_destroy(game);
}

static void note(FGame *game, void *state, uint64_t token)
{
    *(uint64_t *)state = *(uint64_t *)state * 100 + token * 10 + game->ticks;
}

TEST(the_queue_delivers_each_arrival_in_its_tick)
{
    static const PartClass Noter = {.size = sizeof(uint64_t), .notice = note};
    FGame *game = start_game((FGameDesc){0});
    const uint64_t *notes = fr_part(game, &Noter);
    const uint64_t ticks[] = {3, 0, 3, 2};
    for (int i = 0; i < 4; i++)
        fr_queue_post(game, &(Arrival){ticks[i], ARRIVAL_NOTICE, .part = &Noter, .token = i + 1});
    run_ticks(game, 5);
    assert_int_equal(*notes, 21421333);
    frost_game_destroy(game);
}

static void win_and_be_ended(FGame *game, void *user)
{
    (void)user;
    frost_prefs_set_int(frost_game_prefs(game), "best", 9);
    raise(SIGTERM);
}

TEST(a_signal_ends_the_loop_and_settings_are_saved_unless_headless)
{
    Path file = scratch_path("own.xml"), home = scratch_path("home");
    setenv("XDG_CONFIG_HOME", home.text, 1);
    for (int named = 0; named < 2; named++) {
        setenv("FROST_PREFS", named ? file.text : "", 1);
        FGame *game = start_game((FGameDesc){0});
        frost_game_after(game, 1, win_and_be_ended, NULL);
        assert_int_equal(frost_game_run(game), 0);
        assert_int_equal(run_shell("grep -rqs best %s %s", file.text, home.text).status == 0,
                         named);
        frost_game_destroy(game);
    }
    unsetenv("FROST_PREFS");
}

TEST(assets_are_cached_and_a_missing_one_fails_the_game)
{
    Path folder = source_path("demos/assets");
    FGame *game = start_game((FGameDesc){.assets = folder.text});
    FImage *bird = frost_game_image(game, "flap/bird.png", NULL);
    assert_int_equal(frost_image_height(bird), 56);
    assert_ptr_equal(frost_game_image(game, "flap/bird.png", NULL), bird);
    Path beep = scratch_path("beep.wav");
    FMixer *recorder = frost_mixer_create(&(FMixerDesc){FROST_OUTPUT_FILE, beep.text}, NULL);
    frost_mixer_update(recorder, 0.105);
    frost_mixer_destroy(recorder);
    FVoice voice = frost_game_play(game, beep.text, NULL);
    frost_game_forget(game, NULL);
    run_ticks(game, 6);
    assert_true(frost_voice_is_alive(voice));
    run_ticks(game, 1);
    assert_false(frost_voice_is_alive(voice));
    assert_null(frost_game_image(game, "nothing.png", NULL));
    assert_int_equal(frost_game_run(game), 1);
    assert_contains(frost_game_error(game)->message, "cannot find nothing.png");
    frost_game_destroy(game);
}

TEST(programs_obey_the_variables_from_any_folder)
{
    Path flap = build_path("frost-flap"), shot = scratch_path("shot.png");
    Outcome outcome = run_shell(
        "cd / && FROST_HEADLESS=1 FROST_TICKS=5 FROST_DEBUG=1 FROST_SCREENSHOT=%s %s 2>&1",
        shot.text, flap.text);
    assert_string_equal(outcome.output, "");
    Path copy = scratch_path("copy.png");
    assert_int_equal(run_shell("%s %s --output %s && cmp %s %s", build_path("frost-view").text,
                               shot.text, copy.text, shot.text, copy.text)
                         .status,
                     0);
    outcome = run_shell("FROST_HEADLESS=1 FROST_TICKS=-3 %s 2>&1", flap.text);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.output, "FROST_TICKS is \"-3\"");
    assert_int_equal(
        run_shell("FROST_HEADLESS=1 FROST_TICKS=40 %s", build_path("frost-sprites").text).status,
        0);
    setenv("FROST_SEED", "42", 1);
    FGame *game = start_game((FGameDesc){.seed = 7});
    unsetenv("FROST_SEED");
    assert_near(frost_game_random(game, 0, 1), frost_random_range(&(FRandom){42}, 0, 1), 0);
    frost_game_destroy(game);
}

static void destroy_in_exit(FGame *game, void *user)
{
    (void)user;
    frost_game_destroy(game);
    assert_int_equal(frost_game_size(game).x, 800);
}

static void destroy_in_tick(FGame *game, void *user, double dt)
{
    (void)dt;
    assert_int_equal(frost_game_ticks(game), 1);
    destroy_in_exit(game, user);
}

static bool destroy_in_load(FGame *game, void *user, FError *error)
{
    (void)error;
    destroy_in_exit(game, user);
    return true;
}

TEST(destroying_a_game_from_its_own_hook_only_stops_it)
{
    assert_int_equal(frost_run(&(FGameDesc){
                         .headless = true, .refresh = destroy_in_tick, .exit = destroy_in_exit}),
                     0);
    assert_int_equal(frost_run(&(FGameDesc){.headless = true, .load = destroy_in_load}), 0);
}

TEST(a_game_that_could_not_be_created_ends_any_loop_at_once)
{
    FGame *game = frost_game_create(&(FGameDesc){.name = "a/b"}, NULL);
    assert_null(game);
    assert_int_equal(frost_game_run(game), 1);
    assert_false(frost_game_step(game) || frost_game_dispatch(game));
    frost_game_render(game, 1);
    assert_int_equal(frost_game_fd(game), -1);
    assert_int_equal(frost_game_timeout(game), 0);
}

TEST(music_is_found_like_any_asset_and_loops)
{
    Path folder = scratch_path(""), tune = scratch_path("tune.wav");
    FMixer *recorder = frost_mixer_create(&(FMixerDesc){FROST_OUTPUT_FILE, tune.text}, NULL);
    frost_mixer_update(recorder, 0.1);
    frost_mixer_destroy(recorder);
    FGame *game = start_game((FGameDesc){.assets = folder.text});
    FVoice voice = frost_game_play_music(game, "tune.wav", 0);
    run_ticks(game, 30);
    assert_true(frost_voice_is_alive(voice));
    frost_game_play_music(game, "missing.wav", 0);
    REQUIRE(frost_game_error(game));
    assert_contains(frost_game_error(game)->message, "cannot find missing.wav");
    frost_game_destroy(game);
}

TEST(words_for_off_are_not_taken_for_on_or_for_a_file)
{
    Path flap = build_path("frost-flap"), play = build_path("frost-play"), here = scratch_path("");
    assert_contains(run_shell("FROST_HEADLESS=False FROST_TICKS=1 %s 2>&1", flap.text).output,
                    "DISPLAY is not set");
    Outcome outcome = run_shell("cd %s && FROST_HEADLESS=1 FROST_TICKS=2 FROST_AUDIO=off %s 2>&1",
                                here.text, flap.text);
    assert_contains(outcome.output, "FROST_AUDIO is \"off\"");
    assert_contains(run_shell("FROST_AUDIO=off %s a.wav 2>&1", play.text).output, "not \"off\"");
    assert_contains(run_shell("%s a.wav -o b.MP3 2>&1", play.text).output, "name it FILE.wav");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_and_ticks_keep_their_own_rates),
        cmocka_unit_test(losing_the_focus_pauses_if_asked),
        cmocka_unit_test(a_letterboxed_game_keeps_its_size_and_maps_the_pointer),
        cmocka_unit_test(the_queue_delivers_each_arrival_in_its_tick),
        cmocka_unit_test(a_signal_ends_the_loop_and_settings_are_saved_unless_headless),
        cmocka_unit_test(assets_are_cached_and_a_missing_one_fails_the_game),
        cmocka_unit_test(programs_obey_the_variables_from_any_folder),
        cmocka_unit_test(destroying_a_game_from_its_own_hook_only_stops_it),
        cmocka_unit_test(a_game_that_could_not_be_created_ends_any_loop_at_once),
        cmocka_unit_test(music_is_found_like_any_asset_and_loops),
        cmocka_unit_test(words_for_off_are_not_taken_for_on_or_for_a_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

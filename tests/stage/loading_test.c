#include "support/allocations.h"
#include "support/games.h"
#include "support/scratch.h"

#include <sched.h>
#include <stdatomic.h>
#include <unistd.h>

enum { PATIENCE = 120, PICTURES = 40 };

static Path picture_name(int index)
{
    Path name;
    snprintf(name.text, sizeof name.text, "%d.png", index);
    return name;
}

static int write_files(void **state)
{
    (void)state;
    static const char wav[] =
        "RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1f\0\0\x40\x1f\0\0\1\0\x08\0"
        "data\4\0\0\0\x80\x90\x80\x70";
    static const char atlas[] = "<TextureAtlas imagePath='9.png'>"
                                "<sprite n='a' x='0' y='0' w='3' h='1' r='y'/></TextureAtlas>";
    write_scratch("tick.wav", wav, sizeof wav - 1);
    write_scratch("atlas.xml", atlas, sizeof atlas - 1);
    for (int i = 0; i < PICTURES; i++) {
        FImage *image = frost_image_create(i + 1, 1, NULL);
        frost_image_save(image, scratch_path(picture_name(i).text).text, NULL);
        frost_image_release(image);
    }
    alarm(PATIENCE);
    return 0;
}

static FGame *start(void)
{
    return start_game((FGameDesc){.assets = scratch_path(".").text});
}

static void finish_loading(FGame *game)
{
    while (frost_game_load_progress(game).loading && frost_game_step(game))
        sched_yield();
}

TEST(preloaded_assets_arrive_in_order_and_are_then_cached)
{
    FGame *game = start();
    assert_near(frost_game_load_progress(game).fraction, 1, 0);
    for (int i = 0; i < 2 * PICTURES; i++)
        frost_game_preload_image(game, picture_name(i % PICTURES).text);
    frost_game_preload_sound(game, "tick.wav");
    frost_game_preload_sheet(game, "atlas.xml");
    for (int i = 0; i < PICTURES + 2; i++, run_ticks(game, 1)) {
        FLoadProgress progress = frost_game_load_progress(game);
        assert_true(progress.loading);
        assert_int_equal(progress.done, i);
        assert_near(progress.fraction, i / (PICTURES + 2.0), 1e-12);
    }
    assert_null(frost_game_load_progress(game).error);
    long before = allocation_count();
    for (int i = 0; i < PICTURES; i++)
        assert_int_equal(frost_image_width(frost_game_image(game, picture_name(i).text, NULL)),
                         i + 1);
    assert_int_equal(frost_sound_info(frost_game_sound(game, "tick.wav", NULL)).frames, 4);
    assert_int_equal(
        frost_image_height(frost_sheet_find(frost_game_sheet(game, "atlas.xml", NULL), "a")), 3);
    frost_game_preload_image(game, "0.png");
    assert_int_equal(allocation_count(), before);
    assert_false(frost_game_load_progress(game).loading);
    frost_game_destroy(game);
}

TEST(a_font_loaded_on_another_thread_measures_the_same)
{
    const char *path = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
    FFont *direct = frost_font_load(path, NULL);
    if (!direct)
        skip();
    FGame *game = start();
    frost_game_preload_font(game, path);
    double width = frost_text_width("Frost", direct, 20);
    finish_loading(game);
    assert_null(frost_game_load_progress(game).error);
    assert_near(frost_text_width("Frost", frost_game_font(game, path, NULL), 20), width, 0);
    frost_font_release(direct);
    frost_game_destroy(game);
}

TEST(the_first_failure_stays_until_the_next_round)
{
    FGame *game = start();
    frost_game_preload_image(game, "late.png");
    frost_game_preload_image(game, "tick.wav");
    frost_game_preload_image(game, "1.png");
    finish_loading(game);
    FLoadProgress progress = frost_game_load_progress(game);
    assert_int_equal(progress.done, 3);
    REQUIRE(progress.error);
    assert_contains(progress.error->message, "cannot find late.png");
    assert_null(frost_game_error(game));

    REQUIRE(symlink("2.png", scratch_path("late.png").text) == 0);
    frost_game_preload_image(game, "late.png");
    assert_int_equal(frost_game_load_progress(game).total, 1);
    finish_loading(game);
    assert_null(frost_game_load_progress(game).error);
    assert_null(frost_game_image(game, "tick.wav", NULL));
    assert_non_null(frost_game_error(game));
    frost_game_destroy(game);
}

TEST(an_asset_may_be_used_forgotten_or_abandoned_on_its_way)
{
    FGame *game = start();
    for (int i = 0; i < PICTURES; i++)
        frost_game_preload_image(game, picture_name(i).text);
    FImage *early = frost_game_image(game, "0.png", NULL);
    frost_game_forget(game, "1.png");
    run_ticks(game, 2);
    assert_ptr_equal(frost_game_image(game, "0.png", NULL), early);
    assert_int_equal(frost_image_width(frost_game_image(game, "1.png", NULL)), 2);
    frost_game_destroy(game);
}

typedef struct {
    atomic_bool started, may_end;
    int calls;
    FErrorCode code;
    FGame *follow_up; /* where its end starts another load */
} Errand;

static bool work(const FJob *job, void *user, FError *error)
{
    Errand *errand = user;
    errand->started = true;
    while (!errand->may_end && !frost_job_is_cancelled(job))
        sched_yield();
    return errand->may_end || frost_error_set(error, FROST_ERROR_IO, "gave up");
}

static void done(FGame *game, void *user, const FError *error)
{
    Errand *errand = user;
    errand->calls++;
    errand->code = error ? error->code : FROST_OK;
    if (errand->follow_up)
        frost_game_preload_image(game, "3.png");
}

TEST(each_job_is_done_once_whether_it_ends_is_cancelled_or_outlives_the_game)
{
    FGame *game = start();
    Errand errands[3] = {{.follow_up = game}, {0}, {.follow_up = game}};
    FJobId ids[3];
    for (int i = 0; i < 3; i++)
        ids[i] = frost_game_start_job(
            game, &(FJobDesc){work, done, &errands[i], .waits = true, .uncounted = i > 0});
    while (!errands[0].started || !errands[1].started || !errands[2].started)
        run_ticks(game, 1);
    assert_int_equal(frost_game_load_progress(game).done, 0);
    errands[0].may_end = true;
    finish_loading(game);
    assert_int_equal(frost_game_load_progress(game).done, 2);
    frost_game_cancel_job(game, ids[0]);
    frost_game_cancel_job(game, ids[1]);
    frost_game_cancel_job(game, 999);
    while (errands[1].calls == 0)
        run_ticks(game, 1);
    assert_int_equal(errands[2].calls, 0);
    frost_game_destroy(game);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(errands[i].calls, 1);
        assert_int_equal(errands[i].code, i == 0 ? FROST_OK : FROST_ERROR_CANCELLED);
    }
}

static bool dawdle(const FJob *job, void *microseconds, FError *error)
{
    (void)job, (void)error;
    return usleep(*(unsigned *)microseconds) == 0;
}

/* A job with a gate may end only after the 25th tick. */
static uint64_t tick_of_arrival(const char *variable, FJobDesc job, Errand *gate)
{
    setenv(variable, scratch_path("tape").text, 1);
    FGame *game = start();
    unsetenv(variable);
    frost_game_start_job(game, &job);
    while (frost_game_load_progress(game).loading) {
        if (gate && frost_game_ticks(game) == 25)
            gate->may_end = true;
        frost_game_step(game);
        if (gate || frost_game_ticks(game) < 25)
            usleep(1000);
    }
    uint64_t tick = frost_game_ticks(game);
    frost_game_destroy(game);
    return tick;
}

TEST(a_replay_sees_a_job_end_in_the_recorded_tick_however_long_it_takes)
{
    Errand gate = {0};
    uint64_t tick = tick_of_arrival("FROST_RECORD", (FJobDesc){work, NULL, &gate, true}, &gate);
    assert_true(tick > 25);
    for (unsigned delay = 0; delay <= 300000; delay += 300000)
        assert_int_equal(
            tick_of_arrival("FROST_REPLAY", (FJobDesc){dawdle, NULL, &delay, true}, NULL), tick);
}

TEST(each_failed_allocation_is_an_error)
{
    for (long allowed = 0;; allowed++) {
        FGame *game = start();
        fail_allocation_after(allowed);
        frost_game_preload_sheet(game, "atlas.xml");
        finish_loading(game);
        bool reported = frost_game_error(game) || frost_game_load_progress(game).error;
        frost_game_destroy(game);
        assert_int_equal(allocation_failed(), reported);
        if (!reported)
            break;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(preloaded_assets_arrive_in_order_and_are_then_cached),
        cmocka_unit_test(a_font_loaded_on_another_thread_measures_the_same),
        cmocka_unit_test(the_first_failure_stays_until_the_next_round),
        cmocka_unit_test(an_asset_may_be_used_forgotten_or_abandoned_on_its_way),
        cmocka_unit_test(each_job_is_done_once_whether_it_ends_is_cancelled_or_outlives_the_game),
        cmocka_unit_test(a_replay_sees_a_job_end_in_the_recorded_tick_however_long_it_takes),
        cmocka_unit_test(each_failed_allocation_is_an_error),
    };
    return cmocka_run_group_tests(tests, write_files, NULL);
}

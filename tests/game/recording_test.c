/* Recordings as files, with no display. */
#include "game/tape.h"
#include "support/allocations.h"
#include "support/games.h"
#include "support/scratch.h"

#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static FEvent seen[512];
static int seen_count;
static uint64_t seen_ticks;

static void note(FGame *game, void *user, const FEvent *event)
{
    (void)user;
    seen[seen_count++ % 512] = *event;
    seen_ticks = seen_ticks * 31 + frost_game_ticks(game);
}

static FGame *try_game(FGameDesc desc, FError *error)
{
    desc.headless = desc.quiet = true;
    desc.width = desc.height = 16;
    desc.event = desc.event ? desc.event : note;
    seen_count = 0;
    seen_ticks = 0;
    return frost_game_create(&desc, error);
}

static FEvent random_event(FRandom *random)
{
#define ANY(count) frost_random_int(random, 0, (count)-1)
    return (FEvent){.type = 1 + ANY(FROST_EVENT_CLOSE - 1),
                    .key = ANY(FROST_KEY_COUNT),
                    .label = ANY(FROST_KEY_COUNT),
                    .modifiers = ANY(16),
                    .repeat = ANY(2),
                    .character = 0x400 + ANY(99),
                    .button = ANY(FROST_BUTTON_COUNT),
                    .clicks = ANY(4),
                    .position = {frost_random_range(random, -1e9, 1e9), ANY(999)},
                    .delta = {-ANY(9), frost_random_range(random, -1, 1)},
                    .pad = ANY(FROST_MAX_PADS),
                    .pad_button = ANY(FROST_PAD_BUTTON_COUNT),
                    .axis = ANY(FROST_AXIS_COUNT),
                    .value = frost_random_range(random, -1, 1),
                    .width = 1 + ANY(99),
                    .height = 1 + ANY(99)};
}

static Path record_events(int count)
{
    Path path = scratch_path("events.rec");
    FRandom random = {7};
    FGame *game = try_game((FGameDesc){.record = path.text, .name = "events"}, NULL);
    for (int i = 0; i < count; i++) {
        FEvent event = random_event(&random);
        REQUIRE(frost_game_inject(game, &event));
        run_ticks(game, frost_random_int(&random, 0, 90));
    }
    run_ticks(game, 1);
    frost_game_destroy(game);
    return path;
}

TEST(every_field_of_every_event_comes_back_in_its_tick)
{
    Path path = record_events(300);
    uint64_t ticks = seen_ticks;
    FGame *game = try_game((FGameDesc){.replay = path.text}, NULL);
    frost_game_inject_tap(game, FROST_KEY_A); /* a replay takes no other input */
    frost_game_run_ticks(game, UINT64_MAX);
    frost_game_destroy(game);
    assert_int_equal(seen_count, 300);
    assert_int_equal(seen_ticks, ticks);
    FRandom random = {7};
    for (int i = 0; i < 300; i++) {
        FEvent a = random_event(&random), b = seen[i];
        frost_random_int(&random, 0, 90);
        REQUIRE(a.type == b.type && a.key == b.key && a.label == b.label && a.repeat == b.repeat &&
                a.modifiers == b.modifiers && a.character == b.character && a.button == b.button &&
                a.clicks == b.clicks && a.position.x == b.position.x &&
                a.position.y == b.position.y && a.delta.x == b.delta.x && a.delta.y == b.delta.y &&
                a.pad == b.pad && a.pad_button == b.pad_button && a.axis == b.axis &&
                a.value == b.value && a.width == b.width && a.height == b.height);
    }
    struct stat status;
    REQUIRE(stat(path.text, &status) == 0 && (status.st_mode & 077) == 0);
}

/* Made from docs/replay.md by another program: seed 42, 16 x 16, Space down in tick 3, the end in
 * tick 5. Users keep such files, so it must always play. */
TEST(a_file_of_version_1_plays)
{
    static const char bytes[] = "FROSTREC\1"
                                "\x09\xf6\x00\x00\x0f\x2a\x10\x10\xbf\xe0\x03\x1e\x5e"
                                "\x06\xf9\x01\x03\x61\x01\x20\x20\xe1\x4c"
                                "\x03\xfc\x07\x02\x00\xfb\x5d";
    Path path = write_scratch("old.rec", bytes, sizeof bytes - 1);
    FGame *game = try_game((FGameDesc){.replay = path.text}, NULL);
    REQUIRE(game && frost_game_run(game) == 0);
    REQUIRE(frost_game_seed(game) == 42 && frost_game_ticks(game) == 5 && seen_ticks == 3);
    REQUIRE(frost_key_down(frost_game_input(game), FROST_KEY_SPACE));
    frost_game_destroy(game);
}

static void expect_refusal(FGameDesc desc, FErrorCode code, const char *cause)
{
    FError error;
    REQUIRE(!try_game(desc, &error));
    assert_contains(error.message, cause);
    assert_int_equal(error.code, code);
}

TEST(any_changed_bit_is_reported_and_any_cut_plays_up_to_it)
{
    Bytes bytes = {0};
    REQUIRE(fr_file_read(record_events(3).text, 9999, &bytes, NULL));
    for (size_t bit = 8 * (size_t)TAPE_HEADER_SIZE; bit < 8 * bytes.count; bit++) {
        bytes.items[bit / 8] ^= 1 << bit % 8;
        Path path = write_scratch("bad.rec", bytes.items, bytes.count);
        expect_refusal((FGameDesc){.replay = path.text}, FROST_ERROR_FORMAT, "is damaged at byte");
        bytes.items[bit / 8] ^= 1 << bit % 8;
    }
    int events = -1;
    for (size_t size = 0; size <= bytes.count; size++) {
        Path path = write_scratch("cut.rec", bytes.items, size);
        FGame *game = try_game((FGameDesc){.replay = path.text}, NULL);
        REQUIRE(game || events < 0);
        if (game) {
            frost_game_run_ticks(game, UINT64_MAX);
            REQUIRE(seen_count >= events && !frost_game_error(game));
            events = seen_count;
        }
        frost_game_destroy(game);
    }
    assert_int_equal(events, 3);
    FR_ARRAY_FREE(&bytes);
}

TEST(unusable_files_are_explained)
{
    Path good = record_events(1), none = scratch_path("none/x.rec");
    expect_refusal((FGameDesc){.replay = none.text}, FROST_ERROR_NOT_FOUND, "none/x.rec");
    expect_refusal((FGameDesc){.record = none.text}, FROST_ERROR_NOT_FOUND, "cannot record to");
    expect_refusal((FGameDesc){.replay = write_scratch("x", "hello, world", 12).text},
                   FROST_ERROR_FORMAT, "not a Frost recording");
    expect_refusal((FGameDesc){.replay = write_scratch("x", "FROSTREC\2", 9).text},
                   FROST_ERROR_UNSUPPORTED, "version 2");
    expect_refusal((FGameDesc){.replay = good.text, .name = "other"}, FROST_ERROR_FORMAT,
                   "of events, not of other");
    expect_refusal((FGameDesc){.replay = good.text, .record = good.text}, FROST_ERROR_ARGUMENT,
                   "while replaying");
    FGame *first = try_game((FGameDesc){.record = good.text}, NULL);
    expect_refusal((FGameDesc){.record = good.text}, FROST_ERROR_IO, "another game");
    frost_game_destroy(first);
}

static void crash_in_tick_500(FGame *game, void *user, double dt)
{
    (void)dt;
    if (frost_key_down(frost_game_input(game), FROST_KEY_A) && frost_game_ticks(game) == 500) {
        if (user)
            *(bool *)user = true;
        else
            raise(SIGKILL);
    }
}

TEST(a_recording_reaches_the_tick_that_crashed_and_then_ends)
{
    Path path = scratch_path("crash.rec");
    pid_t pid = fork();
    if (pid == 0) {
        FGame *game =
            try_game((FGameDesc){.record = path.text, .refresh = crash_in_tick_500}, NULL);
        frost_game_inject_key(game, FROST_KEY_A, true);
        _exit(frost_game_run_ticks(game, 1000));
    }
    int status;
    REQUIRE(waitpid(pid, &status, 0) == pid && WIFSIGNALED(status));
    bool reached = false;
    FGame *game = try_game(
        (FGameDesc){.replay = path.text, .refresh = crash_in_tick_500, .user = &reached}, NULL);
    REQUIRE(frost_game_run(game) == 0 && reached && frost_game_ticks(game) <= 560);
    frost_game_destroy(game);
}

static int count_a_run(FGameDesc desc)
{
    FGame *game = try_game(desc, NULL);
    FPrefs *prefs = frost_game_prefs(game);
    int runs = frost_prefs_get_int(prefs, "runs", 0) + 1;
    frost_prefs_set_int(prefs, "runs", runs);
    frost_game_destroy(game);
    return runs;
}

TEST(a_replay_has_the_recorded_settings_and_leaves_the_players_alone)
{
    Path path = scratch_path("runs.rec");
    setenv("FROST_PREFS", scratch_path("runs.xml").text, 1);
    count_a_run((FGameDesc){0});
    assert_int_equal(count_a_run((FGameDesc){.record = path.text}), 2);
    count_a_run((FGameDesc){0});
    assert_int_equal(count_a_run((FGameDesc){.replay = path.text}), 2);
    assert_int_equal(count_a_run((FGameDesc){0}), 4);
    unsetenv("FROST_PREFS");
}

static bool wait_for_flag(const FJob *job, void *user, FError *error)
{
    (void)job, (void)error;
    while (user && !__atomic_load_n((bool *)user, __ATOMIC_ACQUIRE))
        usleep(100);
    return true;
}

static void note_done(FGame *game, void *user, const FError *error)
{
    (void)user, (void)error;
    seen_ticks = frost_game_ticks(game);
}

TEST(a_background_job_ends_in_its_recorded_tick)
{
    Path path = scratch_path("job.rec");
    bool released = false;
    FJobDesc job = {.work = wait_for_flag, .done = note_done, .user = &released, .waits = true};
    FGame *game = try_game((FGameDesc){.record = path.text}, NULL);
    frost_game_start_job(game, &job);
    run_ticks(game, 100);
    __atomic_store_n(&released, true, __ATOMIC_RELEASE);
    for (; !seen_ticks; usleep(100))
        run_ticks(game, 1);
    uint64_t tick = seen_ticks;
    frost_game_destroy(game);

    game = try_game((FGameDesc){.replay = path.text}, NULL);
    frost_game_start_job(game, &job);
    usleep(10000);
    frost_game_run_ticks(game, UINT64_MAX);
    assert_int_equal(seen_ticks, tick);
    frost_game_destroy(game);
}

TEST(every_failed_allocation_is_an_error)
{
    Path played = record_events(2), made = scratch_path("made.rec");
    for (int replay = 0; replay < 2; replay++) {
        bool failed = true;
        for (long successes = 0; failed; successes++) {
            fail_allocation_after(successes);
            FGame *game = try_game(replay ? (FGameDesc){.replay = played.text}
                                          : (FGameDesc){.record = made.text},
                                   NULL);
            if (game && frost_game_inject_text(game, "é"))
                frost_game_run_ticks(game, 3);
            failed = allocation_failed();
            assert_int_equal(!game || frost_game_error(game), failed);
            frost_game_destroy(game);
        }
    }
}

TEST(a_frame_is_compared_within_a_tolerance)
{
    Path path = scratch_path("frame.png");
    FError error;
    FGame *game = start_game((FGameDesc){.background = FROST_RGB(0x808080)});
    FImage *image = frost_game_screenshot(game, NULL);
    frost_image_set_pixel(image, 5, 7, FROST_RGB(0x808380));
    REQUIRE(frost_image_save(image, path.text, NULL));
    frost_image_release(image);
    REQUIRE(frost_game_matches(game, path.text, 3, NULL));
    REQUIRE(!frost_game_matches(game, path.text, 2, &error));
    assert_contains(error.message, "in 1 pixel, by up to 3 at (5, 7)");
    frost_window_set_size(frost_game_window(game), 9, 9);
    REQUIRE(frost_game_inject_click(game, FROST_BUTTON_RIGHT, 3, 4) && frost_game_step(game));
    REQUIRE(frost_pointer_position(frost_game_input(game)).y == 4);
    REQUIRE(!frost_game_matches(game, path.text, 255, &error));
    assert_contains(error.message, "the frame is 9 x 9");
    frost_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_field_of_every_event_comes_back_in_its_tick),
        cmocka_unit_test(a_file_of_version_1_plays),
        cmocka_unit_test(any_changed_bit_is_reported_and_any_cut_plays_up_to_it),
        cmocka_unit_test(unusable_files_are_explained),
        cmocka_unit_test(a_recording_reaches_the_tick_that_crashed_and_then_ends),
        cmocka_unit_test(a_replay_has_the_recorded_settings_and_leaves_the_players_alone),
        cmocka_unit_test(a_background_job_ends_in_its_recorded_tick),
        cmocka_unit_test(every_failed_allocation_is_an_error),
        cmocka_unit_test(a_frame_is_compared_within_a_tolerance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

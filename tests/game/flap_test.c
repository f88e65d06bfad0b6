/* A bot plays frost-flap through injected keys. */
#include "support/games.h"
#include "support/scratch.h"

int flap_main(int argc, char **argv);
#define main flap_main
#include "../../demos/flap.c" /* NOLINT(bugprone-suspicious-include): the bot must see the gates */
#undef main

static void steer(FGame *game)
{
    FObject gate = frost_object_first_child(flap.gates);
    if (frost_object_position(gate).x < BIRD_X - 56)
        gate = frost_object_next_sibling(gate);
    double aim = frost_object_exists(gate) ? frost_object_position(gate).y + 36 : 300;
    if (flap.state == READY || frost_object_position(flap.bird).y > aim)
        frost_game_inject_tap(game, FROST_KEY_SPACE);
}

static FGame *start_flap(const char *record, const char *replay)
{
    setenv("FROST_PREFS", scratch_path("flap.xml").text, 1);
    memset(&flap, 0, sizeof flap);
    return start_game((FGameDesc){.width = WIDTH,
                                  .height = HEIGHT,
                                  .seed = replay ? 0 : 1,
                                  .assets = source_path("demos/assets").text,
                                  .record = record,
                                  .replay = replay,
                                  .load = load,
                                  .refresh = refresh});
}

static void score_and_fall(FGame *game, int score)
{
    for (int tick = 0; tick < 2000 && flap.state != OVER; tick++) {
        if (flap.score < score)
            steer(game);
        run_ticks(game, 1);
    }
    assert_int_equal(flap.state, OVER);
}

TEST(the_best_score_is_shown_in_the_next_run)
{
    FGame *game = start_flap(NULL, NULL);
    score_and_fall(game, 5);
    assert_string_equal(frost_object_text(flap.score_label), "5");
    frost_game_destroy(game);
    game = start_flap(NULL, NULL);
    assert_contains(frost_object_text(flap.message), "Best 5\n");
    frost_game_destroy(game);
}

TEST(the_bots_game_replays_without_it_to_the_same_picture)
{
    Path recording = scratch_path("bot.rec"), picture = scratch_path("bot.png");
    FGame *game = start_flap(recording.text, NULL);
    score_and_fall(game, 2);
    REQUIRE(frost_game_save_screenshot(game, picture.text, NULL));
    uint64_t ticks = frost_game_ticks(game);
    frost_game_destroy(game);

    FError error;
    game = start_flap(NULL, recording.text);
    REQUIRE(frost_game_run_ticks(game, ticks / 2));
    REQUIRE(!frost_game_matches(game, picture.text, 0, &error));
    assert_contains(error.message, "the frame differs from");
    REQUIRE(!frost_game_run_ticks(game, ticks));
    assert_int_equal(frost_game_ticks(game), ticks);
    if (!frost_game_matches(game, picture.text, 0, &error))
        FAIL("%s", error.message);
    frost_game_destroy(game);
}

TEST(a_pillar_ends_the_flight_and_stops_the_scenery)
{
    FGame *game = start_flap(NULL, NULL);
    for (int tick = 0; tick < 600 && flap.state != FALLEN; tick++) {
        frost_game_inject_tap(game, FROST_KEY_SPACE);
        run_ticks(game, 1);
    }
    assert_int_equal(flap.state, FALLEN);
    assert_true(frost_object_position(flap.bird).y < 50);
    run_ticks(game, 300);
    FObject gate = frost_object_first_child(flap.gates);
    assert_near(frost_object_position(gate).x, BIRD_X + 16 + 38, 4);
    assert_int_equal(flap.score, 0);
    frost_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_best_score_is_shown_in_the_next_run),
        cmocka_unit_test(the_bots_game_replays_without_it_to_the_same_picture),
        cmocka_unit_test(a_pillar_ends_the_flight_and_stops_the_scenery),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

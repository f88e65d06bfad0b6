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
    if (flap.state == READY || frost_object_position(flap.bird).y > aim) {
        frost_game_inject(game, &(FEvent){.type = FROST_EVENT_KEY_DOWN, .key = FROST_KEY_SPACE});
        frost_game_inject(game, &(FEvent){.type = FROST_EVENT_KEY_UP, .key = FROST_KEY_SPACE});
    }
}

TEST(the_best_score_is_shown_in_the_next_run)
{
    Path assets = source_path("demos/assets");
    setenv("FROST_PREFS", scratch_path("flap.xml").text, 1);
    FGameDesc desc = {.width = WIDTH,
                      .height = HEIGHT,
                      .seed = 1,
                      .assets = assets.text,
                      .load = load,
                      .refresh = refresh,
                      .draw_background = draw_scenery,
                      .draw = draw_ground};
    FGame *game = start_game(desc);
    for (int tick = 0; tick < 2000 && flap.state != OVER; tick++) {
        if (flap.score < 5)
            steer(game);
        run_ticks(game, 1);
    }
    assert_int_equal(flap.state, OVER);
    assert_string_equal(frost_object_text(flap.score_label), "5");
    frost_game_destroy(game);
    game = start_game(desc);
    assert_contains(frost_object_text(flap.message), "Best 5\n");
    frost_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_best_score_is_shown_in_the_next_run)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

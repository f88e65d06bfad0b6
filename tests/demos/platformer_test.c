/* A bot plays frost-platformer through injected keys. */
#include "support/games.h"
#include "support/scratch.h"

int platformer_main(int argc, char **argv);
#define main platformer_main
#include "../../demos/platformer.c" /* NOLINT(bugprone-suspicious-include): the bot must see Play */
#undef main

static FGame *start_platformer(Play *play)
{
    setenv("FROST_PREFS", scratch_path("platformer.xml").text, 1);
    Path assets = source_path("demos/assets");
    FGameDesc desc = describe_game(play);
    desc.assets = assets.text;
    desc.seed = 1;
    return start_game(desc);
}

/* A wall, an edge, or something low on the ground. */
static bool must_jump(FGame *game, const Play *play)
{
    FVec2 at = frost_object_position(play->hero);
    FHitFilter solids = {.mask = GROUND}, all = {.mask = GROUND, .sensors = true};
    FHit ahead;
    if (frost_game_cast_ray(game, (FVec2){at.x, at.y - 2}, (FVec2){at.x + 50, at.y - 2}, &all,
                            &ahead) &&
        ahead.normal.x < -0.9)
        return true;
    return !frost_game_cast_ray(game, (FVec2){at.x + 8, at.y - 20}, (FVec2){at.x + 8, HEIGHT},
                                &solids, NULL);
}

TEST(a_bot_reaches_the_flag_and_its_gems_are_remembered)
{
    Play play = {0};
    FGame *game = start_platformer(&play);
    frost_game_inject_key(game, FROST_KEY_RIGHT, true);
    for (int tick = 0; tick < 3600 && !play.won; tick++) {
        bool leaps = play.mover.on_floor ? must_jump(game, &play) : play.mover.velocity.y < 0;
        frost_game_inject_key(game, FROST_KEY_SPACE, leaps);
        run_ticks(game, 1);
    }
    REQUIRE(play.won);
    int gems = play.gems;
    assert_in_range(gems, 5, play.gem_total - 1);
    assert_contains(frost_object_text(play.banner), "of 24 gems");

    frost_game_inject_tap(game, FROST_KEY_ENTER);
    run_ticks(game, 1);
    assert_contains(frost_object_text(play.status), "Gems 0/24");
    assert_near(frost_object_position(play.hero).x, 112, 2);
    frost_game_destroy(game);

    game = start_platformer(&play);
    assert_int_equal(frost_prefs_get_int(frost_game_prefs(game), "most_gems", 0), gems);
    frost_game_destroy(game);
}

TEST(spikes_send_back_a_player_who_never_jumps)
{
    Play play = {0};
    FGame *game = start_platformer(&play);
    frost_game_inject_key(game, FROST_KEY_RIGHT, true);
    double furthest = 0;
    for (int tick = 0; tick < 600 && !play.falls; tick++) {
        furthest = frost_object_position(play.hero).x;
        run_ticks(game, 1);
    }
    assert_near(furthest, 25 * 32, 16);
    assert_near(frost_object_position(play.hero).x, 112, 0);
    frost_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bot_reaches_the_flag_and_its_gems_are_remembered),
        cmocka_unit_test(spikes_send_back_a_player_who_never_jumps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

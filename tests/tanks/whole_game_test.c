/* Whole games: one recorded and replayed, and autoplay for minutes on end. */
#include "session.h"

#include "../../demos/tanks/records.h"

#include <malloc.h>

enum { MINUTE = 60 * TICKS_PER_SECOND, MAX_MOVES = 5 * MINUTE };

typedef struct {
    FKey drive;
    bool fire;
} Move;

static Move moves[MAX_MOVES];
static int move_count;

/* Runs a tick, and gives the keys that would have done what the autopilot did in it. */
static Move watch_move(void)
{
    static const FKey keys[DIRECTIONS] = {FROST_KEY_W, FROST_KEY_D, FROST_KEY_S, FROST_KEY_A};
    const Battle *battle = play_battle(game);
    Direction facing = battle ? battle->tanks[0].facing : UP;
    run_ticks(game, 1);
    Controller wish = battle ? battle->tanks[0].controller : (Controller){0};
    Direction heading = wish.turn ? wish.direction : facing;
    return (Move){wish.forward || heading != facing ? keys[heading] : FROST_KEY_NONE, wish.fire};
}

static bool watch_autopilot_win(uint64_t seed)
{
    launch_with((Launch){.autoplay = true}, (FGameDesc){.seed = seed});
    for (move_count = 0; move_count < MAX_MOVES && (is_on("curtain") || is_on("play"));)
        moves[move_count++] = watch_move();
    bool won = app.campaign.outcome == BATTLE_WON;
    assert_int_equal(records_stages_reached(game), 1); /* a bot's progress is not the player's */
    quit();
    return won;
}

/* The recording is made here, so that it never falls behind the rules. */
TEST(a_game_that_clears_a_stage_by_keys_replays)
{
    setenv("FROST_PREFS", scratch_path("replay.xml").text, 1);
    Path recording = scratch_path("stage.rec"), picture = scratch_path("end.png");
    uint64_t seed = 1;
    while (!watch_autopilot_win(seed))
        REQUIRE(++seed < 10);

    launch_with((Launch){.stage = 1}, (FGameDesc){.seed = seed, .record = recording.text});
    for (const Move *move = moves; move < moves + move_count; move++) {
        if (move->drive != FROST_KEY_NONE)
            frost_game_inject_tap(game, move->drive);
        if (move->fire)
            frost_game_inject_tap(game, FROST_KEY_J);
        run_ticks(game, 1);
    }
    assert_on("tally");
    RUN_UNTIL(play_battle(game) && play_battle(game)->tick == 200);
    int score = play_battle(game)->players[0].record.score;
    uint64_t ticks = frost_game_ticks(game);
    assert_true(score >= 2000);
    REQUIRE(frost_game_save_screenshot(game, picture.text, NULL));
    quit();

    launch_with((Launch){.stage = 1}, (FGameDesc){.replay = recording.text});
    frost_game_run_ticks(game, ticks);
    assert_int_equal(app.campaign.stage_index, 1);
    assert_int_equal(play_battle(game)->players[0].record.score, score);
    assert_true(frost_game_matches(game, picture.text, 0, NULL));
    quit();

    launch("replay.xml", (Launch){0});
    tap(FROST_KEY_DOWN);
    tap(FROST_KEY_DOWN);
    tap(FROST_KEY_ENTER); /* Continue */
    assert_on("curtain");
    assert_int_equal(app.campaign.stage_index, 1);
    quit();
}

#if defined __SANITIZE_ADDRESS__ || defined __SANITIZE_THREAD__
/* NOLINTNEXTLINE(bugprone-reserved-identifier): the sanitizers' own name */
size_t __sanitizer_get_current_allocated_bytes(void);
#define HEAP_IN_USE() __sanitizer_get_current_allocated_bytes()
#else
#define HEAP_IN_USE() (mallinfo2().uordblks + mallinfo2().hblkhd)
#endif

static bool is_over(void)
{
    return is_on("game-over") || is_on("victory");
}

/* A tick, with a frame once a second. */
static void run_on(void)
{
    run_ticks(game, 1);
    if (frost_game_ticks(game) % TICKS_PER_SECOND == 0)
        frost_game_render(game, 1);
    assert_int_equal(frost_screen_count(game), 2);
}

/* Once pools and caches have grown to fit a game, playing it again needs no more. */
TEST(autoplay_goes_on_game_after_game_in_flat_memory)
{
    launch("again.xml", (Launch){.autoplay = true});
    size_t heap[20];
    for (int round = 0; round < 20; round++) {
        app.campaign = campaign_new(CAMPAIGN_AUTOPLAY, NULL, BUILTIN_STAGES - 1, 1);
        frost_game_generator(game)->state = 1;
        while (frost_game_ticks(game) < 60L * MINUTE && !is_over())
            run_on();
        for (int tick = 0; tick < MINUTE && is_over(); tick++)
            run_on();
        assert_on("curtain");
        heap[round] = HEAP_IN_USE();
    }
    assert_in_range(heap[19], 0, heap[11] + 16384);
    assert_int_equal(records_score(game, 0).points, 0);
    quit();
}

/* A quarter's floor is the least heap that it has in use, which leaves out the sounds and screens
 * that come and go. Pools still grow by some kilobytes to fit a stage that is new to them. */
TEST(an_hour_of_autoplay_levels_off)
{
    launch("soak.xml", (Launch){.autoplay = true});
    size_t floors[4];
    for (int quarter = 0; quarter < 4; quarter++) {
        floors[quarter] = SIZE_MAX;
        for (int tick = 0; tick < 15 * MINUTE; tick++) {
            run_on();
            if (tick % TICKS_PER_SECOND == 0 && HEAP_IN_USE() < floors[quarter])
                floors[quarter] = HEAP_IN_USE();
        }
    }
    print_message("Heap floors: %zu, %zu, %zu and %zu bytes\n", floors[0], floors[1], floors[2],
                  floors[3]);
    assert_in_range(floors[3], 0, floors[2] + 65536);
    quit();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_that_clears_a_stage_by_keys_replays),
        cmocka_unit_test(autoplay_goes_on_game_after_game_in_flat_memory),
    };
    const struct CMUnitTest soak[] = {cmocka_unit_test(an_hour_of_autoplay_levels_off)};
    return getenv("FROST_SOAK") ? cmocka_run_group_tests(soak, NULL, NULL)
                                : cmocka_run_group_tests(tests, NULL, NULL);
}

#include "support/games.h"
#include "time/clock.h"

static void count(FGame *game, void *user)
{
    (void)game;
    ++*(int *)user;
}

TEST(an_hour_has_216000_ticks_and_a_stall_gives_no_burst)
{
    const int64_t hour = 3600LL * NANOSECONDS_PER_SECOND;
    Pacer pacer = fr_pacer_start(0, 60);
    int ticks = 0;
    for (int64_t now = 0; now < hour; now = fr_pacer_deadline(&pacer))
        ticks += fr_pacer_take(&pacer, now, 6);
    assert_int_equal(ticks, 216000);
    assert_int_equal(fr_pacer_take(&pacer, 2 * hour, 6), 6);
    assert_int_equal(fr_pacer_take(&pacer, 2 * hour + 1000, 6), 0);
    fr_pacer_set_rate(&pacer, 10);
    assert_int_equal(fr_pacer_deadline(&pacer), 2 * hour + 100000000);
}

TEST(timers_do_not_drift)
{
    FGame *game = start_game((FGameDesc){0});
    int calls[5] = {0};
    frost_game_every(game, 0.025, count, &calls[0]);
    frost_game_every(game, 0.001, count, &calls[1]);
    frost_game_every(game, 0, count, &calls[2]);
    frost_game_after(game, 60, count, &calls[3]);
    frost_game_timer(game,
                     &(FTimerDesc){.period = 1, .times = 7, .callback = count, .user = &calls[4]});
    run_ticks(game, 3599);
    assert_int_equal(calls[3], 0);
    run_ticks(game, 1);
    assert_memory_equal(calls, ((int[]){2400, 60000, 3600, 1, 7}), sizeof calls);
    frost_game_destroy(game);
}

TEST(only_real_time_timers_ignore_pause_and_time_scale)
{
    FGame *game = start_game((FGameDesc){0});
    int in_game = 0, real = 0;
    FTimer timer = frost_game_every(game, 0.1, count, &in_game);
    frost_game_timer(game, &(FTimerDesc){.period = 0.1,
                                         .times = FROST_FOREVER,
                                         .real_time = true,
                                         .callback = count,
                                         .user = &real});
    frost_game_pause(game);
    run_ticks(game, 60);
    frost_game_resume(game);
    frost_game_set_time_scale(game, 0.25);
    run_ticks(game, 60);
    assert_int_equal(in_game, 2);
    assert_int_equal(real, 20);
    frost_timer_pause(timer);
    run_ticks(game, 100);
    frost_timer_resume(timer);
    assert_near(frost_timer_remaining(timer), 0.05, 1e-9);
    run_ticks(game, 12);
    assert_int_equal(in_game, 3);
    frost_game_destroy(game);
}

typedef struct {
    FTimer timer;
    uint64_t due; /* the tick; 0 when it must not fire */
} Promise;

static Promise promises[300];
static int kept;

static void meddle(FGame *game, void *user)
{
    Promise *own = user;
    if (own) {
        assert_int_equal(own->due, frost_game_ticks(game));
        own->due = 0;
        kept++;
    }
    for (int i = 0; i < 3; i++) {
        Promise *other = &promises[frost_game_random_int(game, 0, 299)];
        int ticks = frost_game_random_int(game, 0, 40);
        assert_int_equal(frost_timer_exists(other->timer), other->due != 0);
        frost_timer_cancel(other->timer);
        *other = (Promise){frost_game_after(game, ticks / 60.0, meddle, other),
                           frost_game_ticks(game) + (ticks ? ticks : 1)};
    }
}

TEST(timers_added_and_cancelled_in_callbacks_fire_on_their_tick)
{
    FGame *game = start_game((FGameDesc){.seed = 1});
    meddle(game, NULL);
    run_ticks(game, 2000);
    for (int i = 0; i < 300; i++)
        assert_true(promises[i].due == 0 || promises[i].due > 2000);
    assert_true(kept > 5000);
    frost_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_hour_has_216000_ticks_and_a_stall_gives_no_burst),
        cmocka_unit_test(timers_do_not_drift),
        cmocka_unit_test(only_real_time_timers_ignore_pause_and_time_scale),
        cmocka_unit_test(timers_added_and_cancelled_in_callbacks_fire_on_their_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

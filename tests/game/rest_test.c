/* Games on demand. */
#include "game/probe.h"

#include <signal.h>
#include <unistd.h>

static FObject box;

static bool load_box(FGame *game, void *user, FError *error)
{
    (void)user, (void)error;
    box = frost_add_rect(frost_game_world(game), 10, 10, NULL);
    return frost_game_mixer(game) != NULL;
}

TEST(a_game_at_rest_never_wakes_and_its_time_goes_on)
{
    launch((FGameDesc){.on_demand = true, .load = load_box, .frame_rate = 144});
    await_sleep();
    long wakeups = count_wakeups(), ticks = probe->ticks, refreshes = probe->refreshes;
    double start = seconds_now();
    usleep(500000);
    assert_int_equal(count_wakeups(), wakeups);
    double slept = seconds_now() - start;
    xdotool("key --delay 0 a");
    WAIT_UNTIL(probe->presses == 1);
    await_sleep();
    REQUIRE((probe->ticks - ticks) - (probe->refreshes - refreshes) >= slept * 60 - 1);
    assert_int_equal(await_exit(SIGTERM), 0);
    assert_int_equal(probe->exits, 1);
}

static void on_voice_end(FVoice voice, void *game)
{
    (void)voice;
    probe->marks[1] = (long)frost_game_ticks(game);
}

static void on_timer(FGame *game, void *user)
{
    (void)user;
    probe->marks[0] = (long)frost_game_ticks(game);
    frost_mixer_play_tone(frost_game_mixer(game), &(FTone){.seconds = 0.5},
                          &(FPlayDesc){.on_end = on_voice_end, .user = game});
}

static bool load_timer(FGame *game, void *user, FError *error)
{
    (void)user, (void)error;
    frost_game_set_time_scale(game, 2);
    frost_game_after(game, 1.5, on_timer, NULL);
    return true;
}

TEST(timers_and_voices_end_in_the_same_tick_as_in_a_game_that_never_sleeps)
{
    FGame *game = frost_game_create(&(FGameDesc){.headless = true, .load = load_timer}, NULL);
    for (probe->marks[1] = 0; !probe->marks[1];)
        frost_game_step(game);
    frost_game_destroy(game);
    long timer = probe->marks[0], voice = probe->marks[1];
    assert_int_equal(timer, 45);

    launch((FGameDesc){.on_demand = true, .load = load_timer});
    WAIT_UNTIL(probe->marks[1]);
    assert_int_equal(probe->marks[0], timer);
    assert_int_equal(probe->marks[1], voice);
    await_sleep();
    REQUIRE(probe->refreshes < probe->ticks);
}

/* Unseen, so that no picture keeps it awake. */
static void slide(FGame *game, void *user, double dt)
{
    frost_object_set_visible(box, false);
    frost_object_set_velocity(box, frost_object_position(box).x < 30 ? 60 : 0, 0);
    probe->marks[0] = lround(frost_object_position(box).x);
    probe_refresh(game, user, dt);
}

TEST(a_moving_object_keeps_the_game_awake_until_it_stops)
{
    launch((FGameDesc){.on_demand = true, .load = load_box, .refresh = slide});
    WAIT_UNTIL(probe->marks[0] >= 30);
    await_sleep();
}

static void fade(FGame *game, void *user, double dt)
{
    probe->marks[0] += probe->marks[0] < 30;
    frost_game_set_background(game, FROST_RGB(probe->marks[0]));
    probe_refresh(game, user, dt);
}

TEST(a_changing_picture_keeps_the_game_awake_until_it_stands)
{
    uint32_t window = launch((FGameDesc){.on_demand = true, .refresh = fade});
    WAIT_UNTIL(window_pixel(&server, window, 50, 50) == FROST_RGB(30));
    await_sleep();
}

static void count_down(FObject self, void *data, double dt)
{
    double *waited = data;
    *waited += dt;
    if (*waited < 4 - 1e-9)
        frost_game_wake_in(self.game, 4 - *waited);
    else if (!probe->marks[0])
        probe->marks[0] = (long)frost_game_ticks(self.game);
}

static bool load_waiter(FGame *game, void *user, FError *error)
{
    (void)user, (void)error;
    static const FObjectClass Waiter = {"Waiter", .data_size = sizeof(double),
                                        .update = count_down};
    frost_object_set_time_scale(frost_add(frost_game_world(game), &(FObjectDesc){.cls = &Waiter}),
                                4);
    return true;
}

TEST(a_hook_that_asks_loses_no_tick)
{
    launch((FGameDesc){.on_demand = true, .load = load_waiter});
    WAIT_UNTIL(probe->marks[0]);
    assert_int_equal(probe->marks[0], 60);
    REQUIRE(probe->frames < 60);
    await_sleep();
}

TEST(a_held_key_keeps_the_game_awake)
{
    launch((FGameDesc){.on_demand = true});
    await_sleep();
    long refreshes = probe->refreshes;
    xdotool("keydown shift"); /* it does not repeat */
    WAIT_UNTIL(probe->refreshes > refreshes + 15);
    xdotool("keyup shift");
    await_sleep();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_game_at_rest_never_wakes_and_its_time_goes_on),
        GAME_TEST(timers_and_voices_end_in_the_same_tick_as_in_a_game_that_never_sleeps),
        GAME_TEST(a_moving_object_keeps_the_game_awake_until_it_stops),
        GAME_TEST(a_changing_picture_keeps_the_game_awake_until_it_stands),
        GAME_TEST(a_hook_that_asks_loses_no_tick),
        GAME_TEST(a_held_key_keeps_the_game_awake),
    };
    return cmocka_run_group_tests(tests, start_bare_server, stop_server);
}

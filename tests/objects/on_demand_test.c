/* Components keep a game on demand awake just as long as they need. */
#include "game/probe.h"

#include <unistd.h>

enum { ANIMATION, TYPING, TIMER, JOB };

static void note_tick(FObject object, void *mark)
{
    *(atomic_long *)mark = (long)frost_game_ticks(object.game);
}

/* Nothing shows, so no change of the picture can be what wakes the game. */
static bool load_components(FGame *game, void *user, FError *error)
{
    (void)user;
    FObject group = frost_add(frost_game_world(game), &(FObjectDesc){.hidden = true});
    FAnimationDesc frames = {.images = (FImage *[]){NULL, NULL},
                             .count = 2,
                             .frame_time = 0.25,
                             .mode = FROST_ANIMATION_ONCE};
    FAnimation *animation = frost_animation_create(&frames, error);
    frost_object_on_animation_end(frost_add_animation(group, animation, NULL), note_tick,
                                  &probe->marks[ANIMATION]);
    frost_object_set_animation_speed(frost_add_animation(group, animation, NULL), 0);
    frost_animation_release(animation);
    frost_add_typewriter(group, "Hi", NULL,
                         &(FTyping){2, .done = note_tick, .user = &probe->marks[TYPING]}, NULL);
    frost_add_timer(group, &(FTimerObjectDesc){0.75, .times = 2, note_tick, &probe->marks[TIMER]},
                    NULL);
    return animation != NULL;
}

TEST(each_ends_in_its_tick_and_then_the_game_sleeps)
{
    launch((FGameDesc){.on_demand = true, .load = load_components});
    WAIT_UNTIL(probe->marks[TIMER] > 45);
    assert_int_equal(probe->marks[ANIMATION], 30);
    assert_int_equal(probe->marks[TYPING], 60);
    assert_int_equal(probe->marks[TIMER], 90);
    await_sleep();
}

static bool wait_for_the_test(const FJob *job, void *user, FError *error)
{
    (void)job, (void)error;
    char byte;
    return read(*(int *)user, &byte, 1) == 1;
}

static void note_job(FGame *game, void *user, const FError *error)
{
    (void)user;
    probe->marks[JOB] = error ? -1 : (long)frost_game_ticks(game);
}

static int gate[2];

static bool load_job(FGame *game, void *user, FError *error)
{
    (void)user, (void)error;
    return frost_game_start_job(game, &(FJobDesc){wait_for_the_test, note_job, gate}) != 0;
}

TEST(a_game_sleeps_during_a_job_and_wakes_at_its_end)
{
    REQUIRE(pipe(gate) == 0);
    launch((FGameDesc){.on_demand = true, .load = load_job});
    await_sleep();
    assert_int_equal(probe->marks[JOB], 0);
    REQUIRE(write(gate[1], "", 1) == 1);
    WAIT_UNTIL(probe->marks[JOB] > 0);
    await_sleep();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(each_ends_in_its_tick_and_then_the_game_sleeps),
        GAME_TEST(a_game_sleeps_during_a_job_and_wakes_at_its_end),
    };
    return cmocka_run_group_tests(tests, start_bare_server, stop_server);
}

#include "support/allocations.h"
#include "support/games.h"

static FGame *game;
static FObject actor;
static char story[512];

static void note(const char *word)
{
    size_t length = strlen(story);
    snprintf(story + length, sizeof story - length, "%s@%d ", word, (int)frost_game_ticks(game));
}

static int set_up(void **state)
{
    (void)state;
    game = start_game((FGameDesc){.tick_rate = 10});
    actor = frost_add(frost_game_world(game), NULL);
    story[0] = 0;
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    frost_game_destroy(game);
    return 0;
}

typedef struct {
    const char *name;
    double seconds;
} Nap;

static void tidy(FObject self, void *data)
{
    REQUIRE(frost_object_exists(self));
    note(((Nap *)data)->name);
}

static void nap(FTask task, FObject self, void *data)
{
    (void)self;
    FROST_TASK_BEGIN(task);
    frost_task_defer(task, tidy);
    FROST_WAIT(task, ((Nap *)data)->seconds);
    note("woke");
    FROST_TASK_END;
}

static FTask start_nap(FObject object, const char *name, double seconds)
{
    return frost_task_start(object, nap, FROST_STATE(Nap, name, seconds));
}

static void say(FObject self, void *user)
{
    (void)self;
    note(user);
}

TEST(a_task_sleeps_cleans_up_and_completes)
{
    FTask task = frost_task_then(start_nap(actor, "a", 0.3), say, (char *)"then");
    run_ticks(game, 2);
    REQUIRE(frost_task_exists(task));
    run_ticks(game, 5);
    assert_string_equal(story, "woke@3 a@3 then@3 ");
    REQUIRE(!frost_task_exists(task));
    FTask next = start_nap(actor, "b", 1);
    frost_task_cancel(task);
    REQUIRE(frost_task_exists(next));
}

TEST(a_task_follows_pause_time_scale_and_detaching)
{
    FObject child = frost_add(actor, NULL);
    start_nap(child, "a", 1);
    run_ticks(game, 2);
    frost_object_set_paused(actor, true);
    run_ticks(game, 20);
    frost_object_set_paused(actor, false);
    frost_object_set_time_scale(actor, 2);
    run_ticks(game, 2); /* 0.6 s have passed */
    frost_object_detach(actor);
    run_ticks(game, 10);
    frost_game_pause(game);
    frost_object_attach(actor, frost_game_world(game));
    run_ticks(game, 6);
    frost_object_attach(child, frost_game_hud(game));
    run_ticks(game, 10);
    assert_string_equal(story, "woke@44 a@44 ");
}

TEST(destroying_the_object_or_the_game_runs_the_clean_up)
{
    frost_task_then(start_nap(frost_add(actor, NULL), "child", 9), say, (char *)"never");
    start_nap(actor, "actor", 9);
    start_nap(frost_game_world(game), "world", 9);
    run_ticks(game, 1);
    frost_object_destroy(actor);
    assert_string_equal(story, "actor@1 child@1 ");
    REQUIRE(!frost_task_exists(start_nap(actor, "late", 1)));
    frost_game_destroy(game);
    game = NULL;
    assert_string_equal(story, "actor@1 child@1 world@1 ");
}

typedef struct {
    double period;
    long beats;
    bool nested;
} Drum;

static void drum(FTask task, FObject self, void *data)
{
    Drum *own = data;
    FROST_TASK_BEGIN(task);
    for (;; own->beats++) {
        if (own->nested)
            FROST_AWAIT(task, frost_task_delay(self, own->period));
        else
            FROST_WAIT(task, own->period);
    }
    FROST_TASK_END;
}

TEST(waits_never_drift_nor_allocate)
{
    Drum drums[] = {{0.1}, {0.25}, {0.004}, {0.25, .nested = true}, {0}};
    const long beats[] = {20000, 8000, 500000, 8000, 20000};
    for (int i = 0; i < 5; i++)
        frost_task_start(actor, drum, &drums[i], 0);
    run_ticks(game, 100);
    long allocations = allocation_count();
    run_ticks(game, 19900);
    assert_int_equal(allocation_count(), allocations);
    for (int i = 0; i < 5; i++)
        assert_int_equal(drums[i].beats, beats[i]);
}

static void contest(FTask task, FObject self, void *data)
{
    (void)data;
    FROST_TASK_BEGIN(task);
    FROST_AWAIT(task, start_nap(self, "a", 0.2), start_nap(self, "b", 0.1));
    note(frost_task_succeeded(task) ? "joined" : "failed");
    FROST_RACE(task, start_nap(self, "c", 5), frost_task_delay(self, 0.2));
    note(frost_task_winner(task) == 1 ? "second" : "first");
    FROST_RACE(task, start_nap(self, "d", 5), (FTask){0});
    note(frost_task_succeeded(task) ? "won" : "void");
    FROST_AWAIT(task, start_nap(self, "own", 5), start_nap(frost_object_parent(self), "other", 1));
    FROST_TASK_END;
}

TEST(tasks_join_race_and_take_their_own_with_them)
{
    FTask task = frost_task_start(actor, contest, NULL, 0);
    run_ticks(game, 5);
    frost_task_cancel(task);
    run_ticks(game, 10);
    assert_string_equal(story, "woke@1 b@1 woke@2 a@2 joined@2 c@4 second@4 d@4 void@4 own@5 "
                               "woke@14 other@14 ");
}

static void watch(FTask task, FObject self, void *data)
{
    (void)self;
    FROST_TASK_BEGIN(task);
    FROST_WAIT_UNTIL(task, *(bool *)data);
    note("true");
    FROST_WAIT_INPUT(task, frost_key_pressed(frost_game_input(game), FROST_KEY_SPACE));
    note("key");
    do {
        FROST_WAIT_SIGNAL(task, actor, 7);
        note(frost_task_succeeded(task) ? "signal" : "gone");
    } while (frost_task_succeeded(task));
    FROST_TASK_END;
}

TEST(a_task_waits_for_a_condition_input_and_signals)
{
    bool flag = false;
    frost_task_start(frost_game_world(game), watch, &flag, 0);
    run_ticks(game, 3);
    flag = true;
    run_ticks(game, 2);
    frost_game_inject(game, &(FEvent){.type = FROST_EVENT_KEY_DOWN, .key = FROST_KEY_A});
    run_ticks(game, 2);
    frost_game_inject(game, &(FEvent){.type = FROST_EVENT_KEY_DOWN, .key = FROST_KEY_SPACE});
    run_ticks(game, 2);
    frost_object_signal(actor, 6);
    run_ticks(game, 2);
    frost_object_signal(actor, 7);
    run_ticks(game, 2);
    frost_object_destroy(actor);
    run_ticks(game, 2);
    assert_string_equal(story, "true@4 key@8 signal@12 gone@14 ");
}

static void echo(FTask task, FObject self, void *data)
{
    FROST_TASK_BEGIN(task);
    for (;;) {
        frost_object_signal(self, 1);
        FROST_WAIT_SIGNAL(task, self, 1);
        ++*(int *)data;
    }
    FROST_TASK_END;
}

TEST(tasks_that_wake_each_other_let_the_tick_end)
{
    int echoes = 0;
    frost_task_start(actor, echo, &echoes, 0);
    frost_task_start(actor, echo, &echoes, 0);
    run_ticks(game, 2);
    assert_int_equal(echoes, 256);
}

static void switcher(FTask task, FObject self, void *data)
{
    (void)self;
    FROST_TASK_BEGIN(task);
    switch (*(int *)data) {
    default:
        FROST_WAIT(task, 0);
    }
    FROST_TASK_END;
}

TEST(a_wait_inside_a_switch_is_named)
{
    frost_task_start(actor, switcher, NULL, sizeof(int));
    REQUIRE(!frost_game_step(game));
    assert_contains(frost_game_error(game)->message, "out of its switch");
}

/* Tasks and clean-ups do anything to any of a few objects and tasks. */
static struct {
    FRandom random;
    FObject objects[8];
    FTask tasks[16];
    long begun, cleaned;
    int depth;
} riot;

static void rioter(FTask task, FObject self, void *data);

static FTask *any_task(void)
{
    return &riot.tasks[frost_random_int(&riot.random, 0, 15)];
}

static void mischief(void)
{
    FObject *object = &riot.objects[frost_random_int(&riot.random, 0, 7)];
    int choice = riot.depth++ < 5 ? frost_random_int(&riot.random, 0, 15) : -1;
    if (!frost_object_exists(*object))
        *object = frost_add(actor, NULL);
    if (choice == 0)
        frost_object_destroy(*object);
    else if (choice == 1)
        frost_task_cancel(*any_task());
    else if (choice == 2)
        frost_object_cancel_tasks(*object);
    else if (choice == 3)
        frost_object_set_paused(*object, !frost_object_is_paused(*object));
    else if (choice == 4)
        frost_object_signal(*object, 1);
    else if (choice == 5)
        frost_object_set_time_scale(*object, frost_random_int(&riot.random, 0, 3));
    else if (choice > 8)
        *any_task() = frost_task_start(*object, rioter, NULL, (size_t)choice * 8);
    riot.depth--;
}

static void calm(FObject self, void *data)
{
    (void)data;
    REQUIRE(frost_object_exists(self));
    riot.cleaned++;
    mischief();
}

static void rioter(FTask task, FObject self, void *data)
{
    (void)data;
    FROST_TASK_BEGIN(task);
    riot.begun++;
    frost_task_defer(task, calm);
    mischief();
    FROST_RACE(task, *any_task(), frost_task_listen(self, 1), frost_task_delay(self, 0.35));
    mischief();
    FROST_AWAIT(task, *any_task(), *any_task());
    mischief();
    FROST_WAIT(task, 0.15);
    FROST_TASK_END;
}

TEST(every_task_is_cleaned_up_once_whatever_happens)
{
    for (int i = 0; i < 30000; i++) {
        mischief();
        run_ticks(game, i % 4 == 0);
    }
    frost_object_destroy(actor);
    REQUIRE(riot.begun > 3000);
    assert_int_equal(riot.cleaned, riot.begun);
}

TEST(running_out_of_memory_fails_the_game)
{
    for (long successes = 0;; successes++) {
        tear_down(NULL);
        set_up(NULL);
        fail_allocation_after(successes);
        frost_task_start(actor, contest, NULL, 0);
        for (int i = 0; i < 6; i++)
            frost_game_step(game);
        if (!allocation_failed())
            break;
        assert_int_equal(frost_game_error(game)->code, FROST_ERROR_MEMORY);
    }
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_task_sleeps_cleans_up_and_completes),
        CASE(a_task_follows_pause_time_scale_and_detaching),
        CASE(destroying_the_object_or_the_game_runs_the_clean_up),
        CASE(waits_never_drift_nor_allocate),
        CASE(tasks_join_race_and_take_their_own_with_them),
        CASE(a_task_waits_for_a_condition_input_and_signals),
        CASE(tasks_that_wake_each_other_let_the_tick_end),
        CASE(a_wait_inside_a_switch_is_named),
        CASE(every_task_is_cleaned_up_once_whatever_happens),
        CASE(running_out_of_memory_fails_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "stage/stage.h"
#include "support/allocations.h"
#include "support/games.h"

static FGame *game;
static FObject actor;

static int set_up(void **state)
{
    (void)state;
    game = start_game((FGameDesc){.tick_rate = 10});
    actor = frost_add(frost_game_world(game), NULL);
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    frost_game_destroy(game);
    return 0;
}

#define assert_at(object, want_x, want_y, tolerance)                     \
    do {                                                                 \
        assert_near(frost_object_position(object).x, want_x, tolerance); \
        assert_near(frost_object_position(object).y, want_y, tolerance); \
    } while (0)

static void count(FObject self, void *user)
{
    (void)self;
    ++*(int *)user;
}

TEST(curves_are_smooth_and_match_the_published_ones)
{
    for (FEase ease = FROST_LINEAR; ease <= FROST_IN_OUT_BOUNCE; ease++) {
        REQUIRE(frost_ease(ease, 0) == 0 && frost_ease(ease, 1) == 1 && frost_ease(ease, NAN) == 0);
        for (int i = 0; i < 10000; i++)
            assert_near(frost_ease(ease, i / 1e4), frost_ease(ease, (i + 1) / 1e4), 0.015);
    }
    assert_near(frost_ease(FROST_OUT_QUAD, 0.25), 0.4375, 1e-12);
    assert_near(frost_ease(FROST_IN_OUT_CUBIC, 0.75), 0.9375, 1e-12);
    assert_near(frost_ease(FROST_IN_OUT_SINE, 0.25), 0.146447, 1e-6);
    assert_near(frost_ease(FROST_OUT_BACK, 0.5), 1.087697, 1e-6);
    assert_near(frost_ease(FROST_OUT_BOUNCE, 0.5), 0.765625, 1e-12);
    assert_near(frost_ease(FROST_OUT_BOUNCE, 0.2), 0.3025, 1e-12);
    assert_near(frost_ease(FROST_OUT_ELASTIC, 0.15), 1.353553, 1e-3);
}

TEST(each_short_form_passes_the_middle_and_ends_exactly)
{
    double number = 0.1;
    int done = 0;
    frost_object_set_color(actor, FROST_BLACK);
    frost_task_then(frost_object_move_to(actor, 0.3, 40, 1, FROST_IN_QUAD), count, &done);
    frost_object_rotate_to(actor, 3, 1, FROST_LINEAR);
    frost_object_scale_to(actor, 0, 1, FROST_LINEAR);
    frost_object_color_to(actor, FROST_RGB(0xc86400), 1);
    frost_object_fade_in(actor, 1);
    frost_object_tween(actor, &number, 0.7, 1, FROST_LINEAR);
    REQUIRE(frost_object_opacity(actor) == 0);
    run_ticks(game, 5);
    assert_at(actor, 0.075, 10, 1e-9);
    assert_near(frost_object_rotation(actor) + frost_object_scale(actor).y, 2, 1e-9);
    assert_near(frost_object_opacity(actor) + number, 0.9, 1e-9);
    assert_int_equal(frost_object_color(actor), FROST_RGB(0x643200));
    run_ticks(game, 5);
    assert_at(actor, 0.3, 40, 0);
    REQUIRE(done == 1 && number == 0.7 && frost_object_opacity(actor) == 1);
    frost_task_then(frost_object_fade_away(actor, 0.2), count, &done);
    run_ticks(game, 2);
    REQUIRE(done == 2 && !frost_object_exists(actor));
}

TEST(relative_moves_add_up_and_a_new_goal_replaces_the_old)
{
    frost_object_set_velocity(actor, 1, 0);
    frost_object_move_by(actor, 10, 0, 1, FROST_OUT_BACK);
    frost_object_move_by(actor, 100, 5, 0.5, FROST_LINEAR);
    FTask first = frost_object_rotate_to(actor, 9, 2, FROST_LINEAR);
    frost_object_rotate_to(actor, 1, 0.5, FROST_LINEAR);
    REQUIRE(!frost_task_exists(first));
    run_ticks(game, 30);
    assert_at(actor, 113, 5, 1e-9);
    REQUIRE(frost_object_rotation(actor) == 1);
}

TEST(effects_follow_their_objects_time_and_end_with_it)
{
    int done = 0;
    FObject child = frost_add(actor, NULL), label = frost_add(frost_game_hud(game), NULL);
    FTask task = frost_task_then(frost_object_move_to(child, 100, 0, 10, 0), count, &done);
    frost_object_move_to(label, 100, 0, 10, 0);
    frost_object_set_time_scale(actor, 3);
    run_ticks(game, 2);
    frost_object_set_paused(actor, true);
    run_ticks(game, 2);
    frost_object_set_paused(actor, false);
    frost_game_pause(game);
    run_ticks(game, 2);
    frost_game_resume(game);
    frost_game_set_time_scale(game, 0.5);
    run_ticks(game, 2);
    assert_at(child, 9, 0, 1e-9);
    assert_at(label, 8, 0, 1e-9);
    frost_object_destroy(actor);
    run_ticks(game, 200);
    REQUIRE(!frost_task_exists(task) && done == 0);
}

/* The model: an effect's length, and how far it has moved an object at any time. */
static double length_of(const FEffect *effect);
static double reach_at(const FEffect *effect, double time);

static double pass_length(const FEffect *effect)
{
    double length = effect->duration;
    for (size_t i = 0; i < effect->step_count; i++)
        length = effect->kind == FROST_SEQUENCE ? length + length_of(&effect->steps[i])
                                                : fmax(length, length_of(&effect->steps[i]));
    return length;
}

static double length_of(const FEffect *effect)
{
    return effect->delay + pass_length(effect) * effect->times * (1 + effect->alternate);
}

static double reach_in_pass(const FEffect *effect, double time)
{
    if (effect->step_count == 0)
        return effect->to.x * frost_ease(effect->ease, time / effect->duration);
    double reach = 0;
    for (size_t i = 0; i < effect->step_count; i++) {
        reach += reach_at(&effect->steps[i], time);
        time -= effect->kind == FROST_SEQUENCE ? length_of(&effect->steps[i]) : 0;
    }
    return reach;
}

static double reach_at(const FEffect *effect, double time)
{
    double pass = pass_length(effect);
    time = fmax(fmin(time, length_of(effect)) - effect->delay, 0);
    if (effect->alternate)
        return reach_in_pass(effect, pass - fabs(fmod(time, 2 * pass) - pass));
    double whole = floor(time / pass);
    return whole * reach_in_pass(effect, pass) + reach_in_pass(effect, time - whole * pass);
}

static FEffect *invent(FRandom *random, FEffect *effect, FEffect *unused, int depth)
{
    *effect = (FEffect){FROST_MOVE_BY, (FEase)frost_random_int(random, 0, FROST_IN_OUT_SINE)};
    effect->delay = fmax(frost_random_range(random, -0.3, 0.3), 0);
    effect->times = frost_random_int(random, 1, 2);
    effect->alternate = frost_random_int(random, 0, 2) == 0;
    if (frost_random_int(random, 0, depth) == 0) {
        effect->duration = frost_random_range(random, 0.01, 0.4);
        effect->to.x = frost_random_range(random, -50, 50);
        return unused;
    }
    FEffect *steps = unused;
    effect->kind = frost_random_int(random, 0, 1) ? FROST_SEQUENCE : FROST_PARALLEL;
    effect->steps = steps;
    effect->step_count = (size_t)frost_random_int(random, 1, 3);
    unused += effect->step_count;
    for (size_t i = 0; i < effect->step_count; i++)
        unused = invent(random, &steps[i], unused, depth - 1);
    return unused;
}

TEST(any_tree_of_steps_matches_a_plain_model)
{
    FRandom random = {6};
    for (int round = 0; round < 300; round++) {
        FEffect tree[40];
        invent(&random, tree, tree + 1, 3);
        frost_object_set_position(actor, 0, 0);
        FTask task = frost_object_play(actor, tree);
        int ticks = 0;
        while (frost_task_exists(task)) {
            run_ticks(game, 1);
            ticks++;
            assert_at(actor, reach_at(tree, ticks / 10.0), 0, 1e-3);
        }
        assert_int_equal(ticks, (int)ceil(length_of(tree) * 10));
    }
}

static void pace(FTask task, FObject self, void *data)
{
    (void)data;
    FROST_TASK_BEGIN(task);
    for (;;)
        FROST_AWAIT(task, frost_object_move_by(self, 1, 0, 0.13, FROST_LINEAR));
    FROST_TASK_END;
}

static void again(FObject self, void *user)
{
    frost_task_then(frost_object_move_by(self, 1, 0, *(double *)user, FROST_LINEAR), again, user);
}

TEST(long_runs_neither_drift_nor_allocate)
{
    FObject others[3];
    for (int i = 0; i < 3; i++)
        others[i] = frost_add(frost_game_world(game), &(FObjectDesc){.position = {0, 0.1}});
    double seconds = 0.13;
    frost_object_play(actor, &(FEffect){FROST_STEPS({FROST_MOVE_BY, .to = {1}, .duration = 0.03},
                                                    {FROST_REST, .duration = 0.1}),
                                        .times = FROST_FOREVER});
    frost_task_start(others[0], pace, NULL, 0);
    again(others[1], &seconds);
    frost_object_play(others[2], &(FEffect){FROST_MOVE_BY, .to = {0, 0.7}, .duration = 0.13,
                                            .alternate = true, .times = 20000});
    run_ticks(game, 100);
    long allocations = allocation_count();
    run_ticks(game, 129900);
    assert_int_equal(allocation_count(), allocations);
    assert_at(actor, 100000, 0, 1e-4);
    assert_at(others[0], 100000, 0.1, 1e-4);
    assert_at(others[1], 100000, 0.1, 1e-4);
    assert_at(others[2], 0, 0.1, 0);
}

TEST(endless_effects_of_no_length_go_once_a_tick)
{
    int calls = 0;
    double seconds = 0;
    frost_object_play(actor,
                      &(FEffect){FROST_STEPS({FROST_REST, .on_complete = count, .user = &calls}),
                                 .times = FROST_FOREVER});
    again(actor, &seconds);
    run_ticks(game, 7);
    assert_int_equal(calls, 7);
    assert_at(actor, 7, 0, 0);
}

TEST(a_path_is_followed_at_its_speed_there_and_back)
{
    FPath *path = frost_path_from_svg("M0 0h30v10", NULL);
    frost_object_play(actor, &(FEffect){FROST_FOLLOW, .path = path, .to = {1, 2}, .speed = 50,
                                        .orient = true, .alternate = true});
    frost_path_destroy(path);
    run_ticks(game, 7);
    assert_at(actor, 31, 7, 1e-9);
    assert_near(frost_object_rotation(actor), FROST_PI / 2, 1e-9);
    run_ticks(game, 2);
    assert_near(frost_object_rotation(actor), -FROST_PI / 2, 1e-9);
    run_ticks(game, 20);
    assert_at(actor, 1, 2, 0);
}

TEST(objects_accelerate_chase_and_approach)
{
    int caught = 0;
    FObject world = frost_game_world(game), rocket = frost_add(world, NULL);
    FObject group = frost_add(world, &(FObjectDesc){.position = {30, 0}});
    FObject prey = frost_add(group, &(FObjectDesc){.position = {0, 40}});
    FObject pet = frost_add(world, NULL);
    frost_object_play(rocket, &(FEffect){FROST_ACCELERATE, .to = {6, 8}, .speed = 20});
    frost_object_play(actor, &(FEffect){FROST_CHASE, .target = prey, .speed = 10, .value = 20,
                                        .on_complete = count, .user = &caught});
    FTask task = frost_object_play(
        pet, &(FEffect){FROST_APPROACH, .target = prey, .speed = 2, .times = FROST_FOREVER});
    run_ticks(game, 10);
    assert_near(frost_object_velocity(rocket).y, 8, 1e-9);
    assert_at(actor, 6, 8, 1e-9);
    assert_at(pet, 30 * (1 - exp(-2)), 40 * (1 - exp(-2)), 1e-9);
    run_ticks(game, 90);
    assert_near(frost_object_velocity(rocket).y, 16, 1e-9);
    assert_at(actor, 18, 24, 1e-9);
    assert_at(pet, 30, 40, 0);
    REQUIRE(caught == 1 && frost_task_exists(task));
    frost_object_destroy(prey);
    run_ticks(game, 1);
    REQUIRE(!frost_task_exists(task));
}

static void swarm(FObject self, double value, void *user)
{
    *(double *)user = value;
    for (int i = 0; i < 100; i++)
        frost_object_move_by(frost_object_parent(self), 0, 0, 1, FROST_LINEAR);
    if (value > 5)
        frost_object_destroy(self);
}

TEST(callbacks_may_start_effects_and_destroy_their_object)
{
    double seen = 0;
    float number = 4;
    frost_object_play(actor,
                      &(FEffect){FROST_TWEEN, .float_variable = &number, .value = 8, .curve = sqrt,
                                 .duration = 4, .on_progress = swarm, .user = &seen});
    run_ticks(game, 50);
    assert_near(seen, 4 + 4 * sqrt(0.3 / 4), 1e-9);
    assert_near(number, seen, 1e-6);
}

/* How long a game on demand could sleep after its next tick. */
static double sleep_after_tick(void)
{
    run_ticks(game, 1);
    double need = game->wake_in;
    for (Part *part = game->parts; part; part = part->next)
        if (part->cls->next_need)
            need = fmin(need, part->cls->next_need(game, part->state));
    return need;
}

static void dawdle(FTask task, FObject self, void *data)
{
    (void)data;
    FROST_TASK_BEGIN(task);
    FROST_WAIT(task, 1);
    FROST_WAIT_UNTIL(task, !frost_object_is_visible(self));
    FROST_WAIT_INPUT(task, false);
    FROST_TASK_END;
}

TEST(a_game_on_demand_is_kept_awake_no_longer_than_needed)
{
    frost_object_set_time_scale(actor, 2);
    frost_object_play(actor, &(FEffect){FROST_FADE_TO, .delay = 1, .duration = 0.6});
    assert_near(sleep_after_tick(), 0.4, 1e-6);
    run_ticks(game, 3);
    REQUIRE(sleep_after_tick() == 0);
    frost_object_set_paused(actor, true);
    REQUIRE(isinf(sleep_after_tick()));
    frost_object_set_paused(actor, false);
    run_ticks(game, 1);
    REQUIRE(sleep_after_tick() == 0);
    REQUIRE(isinf(sleep_after_tick()));

    frost_task_start(actor, dawdle, NULL, 0);
    assert_near(sleep_after_tick(), 0.4, 1e-6);
    run_ticks(game, 3);
    REQUIRE(sleep_after_tick() == 0);
    frost_object_set_visible(actor, false);
    REQUIRE(isinf(sleep_after_tick()));

    frost_object_set_time_scale(actor, 1);
    FObject emitter =
        frost_add_emitter(frost_game_world(game), &(FEmitterDesc){.rate = 2, .life = {0.15}}, NULL);
    assert_near(sleep_after_tick(), 0.4, 1e-6);
    run_ticks(game, 3);
    REQUIRE(sleep_after_tick() == 0);
    frost_emitter_set_rate(emitter, 0);
    run_ticks(game, 1);
    REQUIRE(isinf(sleep_after_tick()));
}

TEST(an_effect_that_holds_itself_is_refused)
{
    FEffect loop = {.steps = &loop, .step_count = 1};
    REQUIRE(!frost_task_exists(frost_object_play(actor, &loop)));
    assert_int_equal(frost_game_error(game)->code, FROST_ERROR_LIMIT);
}

TEST(running_out_of_memory_fails_the_game)
{
    FPath *path = frost_path_from_svg("M0 0h30v10", NULL);
    for (long successes = 0;; successes++) {
        tear_down(NULL);
        set_up(NULL);
        fail_allocation_after(successes);
        frost_object_play(
            actor,
            &(FEffect){FROST_PARALLEL, FROST_STEPS({FROST_FOLLOW, .path = path}, {FROST_FADE_TO})});
        frost_game_step(game);
        if (!allocation_failed())
            break;
        REQUIRE(frost_game_error(game));
    }
    frost_path_destroy(path);
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(curves_are_smooth_and_match_the_published_ones),
        CASE(each_short_form_passes_the_middle_and_ends_exactly),
        CASE(relative_moves_add_up_and_a_new_goal_replaces_the_old),
        CASE(effects_follow_their_objects_time_and_end_with_it),
        CASE(any_tree_of_steps_matches_a_plain_model),
        CASE(long_runs_neither_drift_nor_allocate),
        CASE(endless_effects_of_no_length_go_once_a_tick),
        CASE(a_path_is_followed_at_its_speed_there_and_back),
        CASE(objects_accelerate_chase_and_approach),
        CASE(callbacks_may_start_effects_and_destroy_their_object),
        CASE(a_game_on_demand_is_kept_awake_no_longer_than_needed),
        CASE(an_effect_that_holds_itself_is_refused),
        CASE(running_out_of_memory_fails_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "input/control.h"
#include "support/allocations.h"
#include "support/games.h"
#include "support/scratch.h"

static FGame *game;
static int presses, releases, events;

static void count(FGame *counted, void *user, double dt)
{
    (void)user, (void)dt;
    presses += frost_action_pressed(counted, "jump");
    releases += frost_action_released(counted, "jump");
}

static void count_event(FGame *counted, void *user, const FEvent *event)
{
    (void)counted, (void)user;
    events += event->type == FROST_EVENT_KEY_DOWN;
}

static bool define(FGame *loading, void *user, FError *error)
{
    (void)user;
    return frost_action_define(loading, "jump", "Space | mouse LEFT|Pad South | Wheel Up", error) &&
           frost_action_define(loading, "left", "A | Left Stick Left", error) &&
           frost_action_define(loading, "right", "D | Left Stick Right", error) &&
           frost_action_define(loading, "brake", "Left Trigger", error) &&
           frost_action_define_axis(loading, "x", "left", "right", error);
}

static void restart(void)
{
    frost_game_destroy(game);
    game = start_game((FGameDesc){.load = define, .refresh = count, .event = count_event});
    presses = releases = events = 0;
}

static int start(void **state)
{
    (void)state;
    frost_game_destroy(game);
    game = NULL;
    setenv("FROST_PREFS", scratch_path("actions.xml").text, 1);
    remove(scratch_path("actions.xml").text);
    restart();
    return 0;
}

static void deliver(FEvent event)
{
    REQUIRE(frost_game_inject(game, &event));
    run_ticks(game, 1);
}

static void key(FKey which, bool down)
{
    frost_game_inject_key(game, which, down);
    run_ticks(game, 1);
}

static void lean(int pad, FPadAxis axis, double value)
{
    deliver((FEvent){FROST_EVENT_PAD_AXIS, .pad = pad, .axis = axis, .value = value});
}

TEST(every_control_has_a_name_of_its_own)
{
    int named = 0;
    for (int control = 1; control < CONTROL_COUNT; control++) {
        const char *name = fr_control_name((Control)control);
        REQUIRE(!strchr(name, '|') && (*name || control < FROST_KEY_ESCAPE));
        assert_int_equal(fr_control_from_name(name, strlen(name)), *name ? control : 0);
        named += *name != '\0';
    }
    REQUIRE(named > 130);
    assert_string_equal(fr_control_name(CONTROL_PAD + FROST_PAD_DOWN), "Pad Down");
    assert_string_equal(fr_control_name(CONTROL_COUNT - 1), "Right Stick Down");
}

TEST(each_tap_is_one_press_and_a_second_control_adds_none)
{
    frost_game_inject_tap(game, FROST_KEY_SPACE);
    run_ticks(game, 3);
    frost_game_inject_click(game, FROST_BUTTON_LEFT, 1, 1);
    run_ticks(game, 1);
    deliver((FEvent){FROST_EVENT_WHEEL, .delta = {0, -1}});
    deliver((FEvent){FROST_EVENT_WHEEL, .delta = {0, 1}});
    REQUIRE(presses == 3 && releases == 3 && !frost_action_down(game, "jump"));

    key(FROST_KEY_SPACE, true);
    deliver((FEvent){FROST_EVENT_PAD_DOWN, .pad = 3, .pad_button = FROST_PAD_SOUTH});
    key(FROST_KEY_SPACE, false);
    REQUIRE(presses == 4 && releases == 3 && frost_action_down(game, "jump"));
    deliver((FEvent){FROST_EVENT_FOCUS_LOST});
    REQUIRE(presses == 4 && releases == 4);

    key(FROST_KEY_SPACE, true);
    frost_game_inject_key(game, FROST_KEY_SPACE, false);
    key(FROST_KEY_SPACE, true);
    REQUIRE(presses == 6 && releases == 5 && !frost_action_down(game, "no such action"));
}

TEST(axes_join_keys_and_sticks_and_each_player_has_a_pad)
{
    lean(1, FROST_AXIS_LEFT_X, -0.8);
    assert_near(frost_action_value(game, "x"), -0.75, 1e-12);
    lean(1, FROST_AXIS_LEFT_X, -0.56);
    REQUIRE(frost_action_down(game, "left"));
    key(FROST_KEY_D, true);
    assert_near(frost_action_value(game, "x"), 0.55, 1e-12);
    frost_action_set_pad(game, "left", 0);
    lean(0, FROST_AXIS_LEFT_TRIGGER, 0.525);
    assert_near(frost_action_value(game, "brake"), 0.5, 1e-12);
    assert_near(frost_action_vector(game, "x", "x").y, sqrt(0.5), 1e-12);
}

TEST(bindings_are_saved_and_reset)
{
    REQUIRE(frost_action_bind(game, "jump", " , | | d ", NULL));
    restart();
    assert_string_equal(frost_prefs_get_string(frost_game_prefs(game), "action.jump", ""),
                        ", |  | D");
    assert_string_equal(frost_action_label(game, "jump", 2), "D");
    assert_string_equal(frost_action_conflict(game, "jump", 2), "right");
    REQUIRE(!frost_action_conflict(game, "jump", 0) && !frost_action_conflict(game, "jump", 1));
    key(FROST_KEY_SPACE, true);
    key(FROST_KEY_COMMA, true);
    assert_int_equal(presses, 1);
    frost_action_reset(game, NULL);
    assert_int_equal(frost_prefs_count(frost_game_prefs(game)), 0);
    frost_prefs_set_string(frost_game_prefs(game), "action.jump", "W | Spcae");
    restart();
    assert_string_equal(frost_action_binding(game, "jump", 0), "Space");
    assert_string_equal(frost_action_name(game, 3), "brake");
    assert_null(frost_action_name(game, 4));
}

TEST(the_next_press_is_bound_and_nothing_else_sees_it)
{
    frost_action_listen(game, "jump", 0);
    deliver((FEvent){FROST_EVENT_KEY_DOWN, .key = FROST_KEY_ENTER, .repeat = true});
    assert_string_equal(frost_action_listening(game), "jump");
    key(FROST_KEY_J, true);
    deliver((FEvent){FROST_EVENT_KEY_DOWN, .key = FROST_KEY_J, .repeat = true});
    key(FROST_KEY_J, false);
    REQUIRE(!frost_action_listening(game) && presses == 0 && events == 1);
    key(FROST_KEY_J, true);
    assert_int_equal(presses, 1);
    key(FROST_KEY_J, false);

    frost_action_listen(game, "jump", 0);
    key(FROST_KEY_ESCAPE, true);
    REQUIRE(!frost_action_listening(game) && events == 2);

    frost_action_listen(game, "jump", 7);
    lean(0, FROST_AXIS_RIGHT_Y, 0.2);
    lean(0, FROST_AXIS_RIGHT_Y, -0.7);
    lean(0, FROST_AXIS_RIGHT_Y, -1);
    lean(0, FROST_AXIS_RIGHT_Y, 0.01);
    assert_int_equal(presses, 1);
    lean(0, FROST_AXIS_RIGHT_Y, -1);
    assert_int_equal(presses, 2);
    restart();
    assert_string_equal(frost_action_binding(game, "jump", 0), "J");
    assert_string_equal(frost_action_binding(game, "jump", 7), "Right Stick Up");
}

TEST(mistakes_are_named)
{
    FError error;
    REQUIRE(!frost_action_define(game, "fire", "X | Pad Suoth", &error));
    assert_contains(error.message, "\"Pad Suoth\"");
    REQUIRE(!frost_action_define(game, "jump", "X", &error));
    assert_contains(error.message, "a new name");
    REQUIRE(!frost_action_bind(game, "jump", "1|2|3|4|5|6|7|8|9", &error));
    assert_int_equal(error.code, FROST_ERROR_LIMIT);
    REQUIRE(!frost_game_error(game) && !frost_action_define_axis(game, "y", "left", "down", NULL));
    assert_contains(frost_game_error(game)->message, "\"down\"");
}

TEST(every_failed_allocation_is_an_error)
{
    bool failed = true;
    frost_game_destroy(game);
    unsetenv("FROST_PREFS");
    for (long successes = 0; failed; successes++) {
        fail_allocation_after(successes);
        game = frost_game_create(&(FGameDesc){.headless = true, .load = define}, NULL);
        if (game)
            frost_action_bind(game, "jump", "J", NULL);
        failed = allocation_failed();
        assert_int_equal(!game || frost_game_error(game), failed);
        frost_game_destroy(game);
        game = NULL;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_control_has_a_name_of_its_own),
        cmocka_unit_test_setup(each_tap_is_one_press_and_a_second_control_adds_none, start),
        cmocka_unit_test_setup(axes_join_keys_and_sticks_and_each_player_has_a_pad, start),
        cmocka_unit_test_setup(bindings_are_saved_and_reset, start),
        cmocka_unit_test_setup(the_next_press_is_bound_and_nothing_else_sees_it, start),
        cmocka_unit_test_setup(mistakes_are_named, start),
        cmocka_unit_test_setup(every_failed_allocation_is_an_error, start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

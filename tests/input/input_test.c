#include "input/input.h"
#include "support/test.h"

static FInput input;

static int start(void **state)
{
    (void)state;
    fr_input_init(&input);
    return 0;
}

static void send(FEvent event)
{
    fr_input_apply(&input, &event);
}

TEST(edges_match_a_count_of_the_events_in_each_tick)
{
    FRandom random = {7};
    bool down = false;
    for (int tick = 0; tick < 2000; tick++) {
        int presses = 0, repeats = 0, releases = 0;
        for (int i = frost_random_int(&random, 0, 3); i > 0; i--) {
            bool press = frost_random_int(&random, 0, 1);
            presses += press && !down;
            repeats += press;
            releases += !press && down;
            down = press;
            send((FEvent){press ? FROST_EVENT_KEY_DOWN : FROST_EVENT_KEY_UP, .key = FROST_KEY_D});
        }
        assert_int_equal(frost_key_down(&input, FROST_KEY_D), down);
        assert_int_equal(frost_key_pressed(&input, FROST_KEY_D), presses > 0);
        assert_int_equal(frost_key_repeated(&input, FROST_KEY_D), repeats > 0);
        assert_int_equal(frost_key_released(&input, FROST_KEY_D), releases > 0);
        assert_int_equal(frost_input_any_pressed(&input), presses > 0);
        assert_int_equal(frost_key_axis(&input, FROST_KEY_A, FROST_KEY_D), down || presses > 0);
        fr_input_end_tick(&input);
    }
}

TEST(losing_the_focus_releases_everything)
{
    send((FEvent){FROST_EVENT_KEY_DOWN, .key = FROST_KEY_RIGHT_CONTROL});
    send((FEvent){FROST_EVENT_BUTTON_DOWN, .button = FROST_BUTTON_RIGHT});
    send((FEvent){FROST_EVENT_PAD_DOWN, .pad = 3, .pad_button = FROST_PAD_START});
    send((FEvent){FROST_EVENT_PAD_AXIS, .pad = 3, .value = 1});
    fr_input_end_tick(&input);
    assert_int_equal(frost_input_modifiers(&input), FROST_MOD_CONTROL);
    REQUIRE(frost_pad_down(&input, FROST_ANY_PAD, FROST_PAD_START));
    REQUIRE(!frost_pad_down(&input, 0, FROST_PAD_START));
    send((FEvent){FROST_EVENT_FOCUS_LOST});
    REQUIRE(!frost_input_focused(&input) && frost_input_modifiers(&input) == 0);
    REQUIRE(frost_button_released(&input, FROST_BUTTON_RIGHT));
    REQUIRE(frost_pad_released(&input, 3, FROST_PAD_START) && frost_pad_connected(&input, 3));
    assert_near(frost_pad_axis(&input, 3, FROST_AXIS_LEFT_X), 0, 0);
}

TEST(text_and_movement_last_one_tick)
{
    for (int i = 0; i < 1000; i++) {
        send((FEvent){FROST_EVENT_TEXT, .character = 0x20ac});
        send((FEvent){FROST_EVENT_POINTER_MOVE, .position = {i, 5}, .delta = {1, 0}});
    }
    assert_memory_equal(frost_input_text(&input), "€€", 6);
    assert_int_equal(strlen(frost_input_text(&input)) % 3, 0);
    assert_near(frost_pointer_delta(&input).x, 1000, 0);
    fr_input_end_tick(&input);
    assert_string_equal(frost_input_text(&input), "");
    assert_near(frost_pointer_delta(&input).x, 0, 0);
    assert_near(frost_pointer_position(&input).x, 999, 0);
}

static FVec2 stick_at(double x, double y)
{
    send((FEvent){FROST_EVENT_PAD_AXIS, .axis = FROST_AXIS_RIGHT_X, .value = x});
    send((FEvent){FROST_EVENT_PAD_AXIS, .axis = FROST_AXIS_RIGHT_Y, .value = y});
    return (FVec2){frost_pad_axis(&input, 0, FROST_AXIS_RIGHT_X),
                   frost_pad_axis(&input, FROST_ANY_PAD, FROST_AXIS_RIGHT_Y)};
}

TEST(the_dead_zone_is_round)
{
    assert_near(stick_at(0.14, -0.14).x, 0, 0);
    assert_near(stick_at(0.6, 0).x, 0.5, 1e-12);
    assert_near(stick_at(0.36, -0.48).y, -0.4, 1e-12);
    assert_near(stick_at(1, 1).x, sqrt(0.5), 1e-12);
    frost_pad_set_dead_zone(&input, 0);
    assert_near(stick_at(0.1, 0).x, 0.1, 1e-12);
}

TEST(events_and_questions_out_of_range_do_nothing)
{
    send((FEvent){FROST_EVENT_KEY_DOWN, .key = FROST_KEY_COUNT});
    send((FEvent){FROST_EVENT_BUTTON_DOWN, .button = FROST_BUTTON_COUNT});
    send((FEvent){FROST_EVENT_PAD_DOWN, .pad = -1});
    send((FEvent){FROST_EVENT_PAD_AXIS, .value = NAN});
    send((FEvent){FROST_EVENT_POINTER_MOVE, .position = {INFINITY, 0}});
    send((FEvent){FROST_EVENT_TEXT, .character = 0xd800});
    send((FEvent){FROST_EVENT_TYPE_COUNT});
    REQUIRE(!input.changed);
    REQUIRE(!frost_key_down(&input, FROST_KEY_COUNT) && !frost_pad_connected(&input, 99));
}

TEST(key_names_go_both_ways)
{
    assert_string_equal(frost_key_name(FROST_KEY_9), "9");
    assert_string_equal(frost_key_name(FROST_KEY_RIGHT_SUPER), "Right Super");
    assert_string_equal(frost_key_name(FROST_KEY_KP_ENTER), "Keypad Enter");
    assert_int_equal(frost_key_from_name("page up"), FROST_KEY_PAGE_UP);
    assert_int_equal(frost_key_from_name(""), FROST_KEY_NONE);
    for (FKey key = 0; key < FROST_KEY_COUNT; key++)
        if (key >= FROST_KEY_ESCAPE || *frost_key_name(key))
            assert_int_equal(frost_key_from_name(frost_key_name(key)), key);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(edges_match_a_count_of_the_events_in_each_tick, start),
        cmocka_unit_test_setup(losing_the_focus_releases_everything, start),
        cmocka_unit_test_setup(text_and_movement_last_one_tick, start),
        cmocka_unit_test_setup(the_dead_zone_is_round, start),
        cmocka_unit_test_setup(events_and_questions_out_of_range_do_nothing, start),
        cmocka_unit_test(key_names_go_both_ways),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

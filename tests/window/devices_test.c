/* Keyboard and pointer, on a bare server and under openbox. */
#include "window/rig.h"

#include <locale.h>

static void act(const char *words)
{
    forget_events();
    xdotool("%s", words);
    catch_up();
}

static void use_layout(const char *layout)
{
    need_program("setxkbmap");
    REQUIRE(run_shell("setxkbmap %s", layout).status == 0);
    catch_up();
}

static void point_at(int x, int y)
{
    xdotool("mousemove --window %u %d %d", window_id(), x, y);
    WAIT_UNTIL(pump() && input.position.x == x && input.position.y == y);
}

TEST(quick_taps_arrive_with_the_pointer_outside)
{
    xdotool("mousemove 1020 760");
    open_window((WindowDesc){0});
    act("key --delay 0 space space F12 KP_Enter Left ctrl+c");
    const FKey expected[] = {FROST_KEY_SPACE,    FROST_KEY_SPACE, FROST_KEY_F12,
                             FROST_KEY_KP_ENTER, FROST_KEY_LEFT,  FROST_KEY_LEFT_CONTROL,
                             FROST_KEY_C};
    await_event(FROST_EVENT_KEY_UP, FR_COUNT(expected) - 1);
    for (size_t i = 0; i < FR_COUNT(expected); i++) {
        FEvent event = await_event(FROST_EVENT_KEY_DOWN, i);
        assert_int_equal(event.key, expected[i]);
        assert_int_equal(event.modifiers, event.key == FROST_KEY_C ? FROST_MOD_CONTROL : 0);
    }
    REQUIRE(frost_key_pressed(&input, FROST_KEY_SPACE) && !frost_key_down(&input, FROST_KEY_SPACE));
    assert_int_equal(count_events(FROST_EVENT_TEXT), 0);
}

TEST(a_held_key_gives_one_press_marked_repeats_and_one_release)
{
    open_window((WindowDesc){0});
    act("keydown a");
    REQUIRE(await_event(FROST_EVENT_KEY_DOWN, 2).repeat &&
            !await_event(FROST_EVENT_KEY_DOWN, 0).repeat);
    xdotool("keyup a");
    catch_up();
    assert_int_equal(count_events(FROST_EVENT_KEY_UP), 1);
}

TEST(keys_keep_their_place_and_change_their_label_with_the_layout)
{
    static const struct {
        const char *layout, *printed;
        FKey label;
    } cases[] = {{"fr", "Z", FROST_KEY_Z}, {"ru", "Ц", FROST_KEY_W}, {"us", "W", FROST_KEY_W}};
    open_window((WindowDesc){0});
    for (size_t i = 0; i < FR_COUNT(cases); i++) {
        use_layout(cases[i].layout);
        act("key 25 keydown 50 key 25 keyup 50 key 11");
        await_event(FROST_EVENT_KEY_UP, 3);
        for (size_t press = 0; press <= 2; press += 2) {
            assert_int_equal(await_event(FROST_EVENT_KEY_DOWN, press).key, FROST_KEY_W);
            assert_int_equal(await_event(FROST_EVENT_KEY_DOWN, press).label, cases[i].label);
        }
        assert_int_equal(await_event(FROST_EVENT_KEY_UP, 3).label, FROST_KEY_2);
        assert_string_equal(frost_window_key_label(window, FROST_KEY_W), cases[i].printed);
    }
}

TEST(dead_keys_compose_in_any_locale_and_only_while_text_is_on)
{
    static const char *const settings[][2] = {{"C.UTF-8", ""}, {"C", "@im=absent"}, {"xx_XX", ""}};
    for (size_t i = 0; i < FR_COUNT(settings); i++) {
        setenv("LC_ALL", settings[i][0], 1);
        setenv("XMODIFIERS", settings[i][1], 1);
        open_window((WindowDesc){0});
        use_layout("de");
        frost_window_set_text_input(window, true);
        frost_window_set_caret(window, 10, 20);
        unsetenv("LC_ALL");
        assert_string_equal(setlocale(LC_ALL, NULL), "C");
        act("key --delay 0 21 26 20 36 ctrl+a 21"); /* acute, e, sharp s, Enter; acute again */
        assert_string_equal(frost_input_text(&input), "éß");
        REQUIRE(frost_key_pressed(&input, FROST_KEY_ENTER) &&
                !frost_key_down(&input, FROST_KEY_ENTER));
        frost_window_set_text_input(window, false);
        act("key --delay 0 26");
        REQUIRE(frost_key_pressed(&input, FROST_KEY_E) && !*frost_input_text(&input));
        frost_window_set_text_input(window, true);
        act("key --delay 0 26");
        assert_string_equal(frost_input_text(&input), "e");
        use_layout("us");
        close_window(NULL);
    }
}

TEST(losing_the_focus_releases_keys_and_each_window_has_its_own)
{
    open_window((WindowDesc){0});
    act("keydown w");
    REQUIRE(frost_key_down(&input, FROST_KEY_W));
    FWindow *other = fr_window_open(&(WindowDesc){"other", 50, 50}, NULL);
    REQUIRE(other);
    WAIT_UNTIL((fr_window_pump(other), pump()) && count_events(FROST_EVENT_FOCUS_LOST) == 1);
    assert_int_equal(count_events(FROST_EVENT_KEY_UP), 1);
    act("keyup w key x");
    assert_int_equal(count_events(FROST_EVENT_KEY_DOWN), 0);
    FEvent event;
    WAIT_UNTIL((fr_window_pump(other), fr_window_next_event(other, &event)) &&
               event.key == FROST_KEY_X);
    fr_window_close(other);
    xdotool("windowfocus %u", window_id());
    await_event(FROST_EVENT_FOCUS_GAINED, 0);
    REQUIRE(!frost_key_down(&input, FROST_KEY_W));
}

TEST(a_grab_neither_sticks_a_key_nor_loses_one)
{
    open_window((WindowDesc){0});
    act("keydown 50 keydown 37"); /* Shift and Control, which do not repeat */
    XGrabKeyboard(server.display, DefaultRootWindow(server.display), False, GrabModeAsync,
                  GrabModeAsync, CurrentTime);
    act("keyup 37");
    XUngrabKeyboard(server.display, CurrentTime);
    catch_up();
    REQUIRE(frost_key_down(&input, FROST_KEY_LEFT_SHIFT) &&
            !frost_key_down(&input, FROST_KEY_LEFT_CONTROL));
    REQUIRE(frost_input_focused(&input));
    act("keyup 50");
}

TEST(buttons_and_the_wheel_are_told_apart)
{
    open_window((WindowDesc){0});
    point_at(30, 40);
    forget_events();
    /* One at a time: openbox can swallow a second click, whatever the program. */
    const int numbers[FROST_BUTTON_COUNT] = {1, 2, 3, 8, 9};
    for (FButton button = 0; button < FROST_BUTTON_COUNT; button++) {
        xdotool("click --delay 0 %d", numbers[button]);
        assert_int_equal(await_event(FROST_EVENT_BUTTON_UP, button).button, button);
        REQUIRE(frost_button_pressed(&input, button) && !frost_button_down(&input, button));
    }
    xdotool("click --repeat 2 --delay 0 5 click --delay 0 6");
    await_event(FROST_EVENT_WHEEL, 2);
    assert_int_equal(count_events(FROST_EVENT_BUTTON_DOWN), FROST_BUTTON_COUNT);
    REQUIRE(input.wheel.x == -1 && input.wheel.y == 2 && input.position.y == 40 && input.inside);
    assert_int_equal(count_events(FROST_EVENT_POINTER_LEAVE), 0);
    act("mousemove 1020 760");
    await_event(FROST_EVENT_POINTER_LEAVE, 0);
}

/* As the server sends a touch: a press far from the last position, with its own time. */
TEST(a_press_carries_its_own_position_and_counts_clicks)
{
    const Time times[] = {1000, 1200, 5000};
    open_window((WindowDesc){0});
    for (size_t i = 0; i < FR_COUNT(times); i++) {
        XEvent press = {.xbutton = {ButtonPress, .window = window_id(), .time = times[i], .x = 77,
                                    .y = 88, .button = Button1}};
        XSendEvent(server.display, window_id(), False, ButtonPressMask, &press);
        catch_up();
        assert_int_equal(await_event(FROST_EVENT_BUTTON_DOWN, i).clicks, i == 1 ? 2 : 1);
        REQUIRE(input.position.x == 77 && input.position.y == 88);
    }
}

TEST(a_captured_pointer_moves_without_bounds)
{
    open_window((WindowDesc){0});
    point_at(20, 30);
    frost_window_capture_pointer(window, true);
    catch_up();
    forget_events();
    for (int i = 1; i <= 12; i++) {
        xdotool("mousemove_relative -- 100 -50");
        WAIT_UNTIL(pump() && input.delta.x == i * 100 && input.delta.y == i * -50);
        catch_up();
    }
    REQUIRE(input.position.x == 20 && input.position.y == 30);
    frost_window_capture_pointer(window, false);
    catch_up();
    act("mousemove_relative 1 1");
    WAIT_UNTIL(pump() && input.position.x == 21 && input.position.y == 31 && input.delta.x == 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(quick_taps_arrive_with_the_pointer_outside),
        WINDOW_TEST(a_held_key_gives_one_press_marked_repeats_and_one_release),
        WINDOW_TEST(keys_keep_their_place_and_change_their_label_with_the_layout),
        WINDOW_TEST(dead_keys_compose_in_any_locale_and_only_while_text_is_on),
        WINDOW_TEST(losing_the_focus_releases_keys_and_each_window_has_its_own),
        WINDOW_TEST(a_grab_neither_sticks_a_key_nor_loses_one),
        WINDOW_TEST(buttons_and_the_wheel_are_told_apart),
        WINDOW_TEST(a_press_carries_its_own_position_and_counts_clicks),
        WINDOW_TEST(a_captured_pointer_moves_without_bounds),
    };
    return cmocka_run_group_tests_name("bare", tests, start_bare_server, stop_server) +
           cmocka_run_group_tests_name("openbox", tests, start_managed_server, stop_server);
}

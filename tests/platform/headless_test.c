#include "platform/window.h"
#include "support/allocations.h"
#include "support/test.h"

TEST(no_display_and_bad_sizes_are_explained)
{
    FError error;
    unsetenv("DISPLAY");
    REQUIRE(!fr_window_open(&(WindowDesc){NULL, 9, 9}, &error));
    assert_int_equal(error.code, FROST_ERROR_DISPLAY);
    assert_contains(error.message, "DISPLAY is not set");
    REQUIRE(!fr_window_open(&(WindowDesc){NULL, 9, 20000, .headless = true}, &error));
    assert_contains(error.message, "9 x 20000");
}

TEST(a_headless_window_keeps_its_state)
{
    FWindow *window = fr_window_open(&(WindowDesc){NULL, 30, 20, true, {.scale = 2}}, NULL);
    REQUIRE(window);
    assert_int_equal(fr_window_size(window).width, 60);
    frost_window_set_size(window, 100, 100);
    frost_window_set_size_limits(window, (FSizeLimits){.max_height = 70});
    FEvent event;
    REQUIRE(fr_window_next_event(window, &event) && event.width == 200 && event.height == 140);
    REQUIRE(!fr_window_next_event(window, &event));
    frost_window_set_fullscreen(window, true);
    REQUIRE(frost_window_is_fullscreen(window));
    REQUIRE(frost_window_set_clipboard(window, "a\xff", NULL));
    assert_string_equal(frost_window_clipboard(window), "a\xef\xbf\xbd");
    assert_string_equal(frost_window_key_label(window, FROST_KEY_W), "W");

    uint64_t id = fr_window_acquire(window, 33, 7, false)->id;
    assert_int_equal(fr_window_acquire(window, 33, 7, false)->id, id);
    fail_allocation_after(0);
    REQUIRE(!fr_window_acquire(window, 34, 7, false) && fr_window_failed(window, NULL));
    fr_window_close(window);
}

TEST(a_wait_lasts_until_its_deadline_or_a_wake)
{
    FWindow *window = fr_window_open(&(WindowDesc){NULL, 9, 9, .headless = true}, NULL);
    REQUIRE(window);
    fr_window_wake(window);
    fr_window_wait(window, FR_NO_DEADLINE);
    fr_window_pump(window);
    for (int64_t length = 1000000; length < 40000000; length *= 30) {
        int64_t deadline = fr_monotonic_now() + length;
        fr_window_wait(window, deadline);
        REQUIRE(fr_monotonic_now() >= deadline);
    }
    fr_window_close(window);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_display_and_bad_sizes_are_explained),
        cmocka_unit_test(a_headless_window_keeps_its_state),
        cmocka_unit_test(a_wait_lasts_until_its_deadline_or_a_wake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

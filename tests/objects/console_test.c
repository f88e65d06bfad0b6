#include "base/utf8.h"
#include "support/allocations.h"
#include "support/games.h"

#include <limits.h>

#define RED FROST_RGB(0xff0000)
#define BLUE FROST_RGB(0x0000ff)

static FObject start_console(int columns, int rows)
{
    FGame *game = start_game((FGameDesc){.width = 128, .height = 128});
    return frost_add_console(frost_game_world(game), &(FConsoleDesc){columns, rows}, NULL);
}

/* Each row is followed by a slash. Leaves the console blank. */
static void expect(FObject console, const char *rows)
{
    char text[1024] = "", *at = text;
    FPixelRect area = frost_console_area(console);
    for (int y = 0; y < area.height; y++, *at++ = '/')
        for (int x = 0; x < area.width; x++)
            at += fr_utf8_encode(frost_console_get(console, x, y).character, at);
    assert_string_equal(text, rows);
    frost_console_clear(console);
}

TEST(printing_aligns_wraps_and_is_cut_off)
{
    FObject console = start_console(7, 3);
    assert_int_equal(frost_console_print(console, -1, 0, NULL, "a%s\r\n\n\t☺123456789", "é"), 3);
    expect(console, "é      /       /☺123456/");
    frost_console_print(console, 3, 0, &(FConsoleStyle){.align = FROST_TEXT_CENTER}, "abc\nd");
    frost_console_print(console, 6, 2, &(FConsoleStyle){.align = FROST_TEXT_RIGHT}, "%d", 42);
    expect(console, "  abc  /   d   /     42/");
    FConsoleStyle narrow = {.wrap_width = 5};
    assert_int_equal(frost_console_print(console, 0, 0, &narrow, "ab cd  efghijk"), 3);
    expect(console, "ab cd  /efghi  /jk     /");
    assert_int_equal(frost_console_print(console, 1, 0, &narrow, "abcde \nab cde"), 3);
    expect(console, " abcde / ab    / cde   /");
    frost_console_print(console, -999, 1, NULL, "%1000sb\xff", "a");
    frost_console_print(console, INT_MAX, INT_MAX, NULL, "far\naway");
    expect(console, "       /ab\xef\xbf\xbd    /       /");
    frost_game_destroy(console.game);
}

TEST(boxes_fills_and_scrolling_stay_inside)
{
    FObject console = start_console(5, 3);
    frost_console_fill(console, (FPixelRect){-5, 1, INT_MAX, INT_MAX}, (FConsoleCell){'#'});
    frost_console_box(console, (FPixelRect){0, 0, 4, 3}, NULL);
    expect(console, "┌──┐ /│  │#/└──┘#/");
    frost_console_box(console, (FPixelRect){2, 1, INT_MAX, 9}, &(FConsoleStyle){.double_lines = 1});
    frost_console_scroll(console, 1);
    expect(console, "  ╔══/  ║  /     /");
    frost_console_print(console, 0, 0, NULL, "a\nb\nc");
    frost_console_scroll(console, -2);
    expect(console, "     /     /a    /");
    frost_console_print(console, 0, 0, NULL, "a");
    frost_console_scroll(console, INT_MIN);
    expect(console, "     /     /     /");
    frost_game_destroy(console.game);
}

TEST(a_field_of_zero_is_left_as_it_is)
{
    FObject console = start_console(2, 1);
    frost_console_put(console, 1, 0, (FConsoleCell){'@', RED, BLUE});
    frost_console_put(console, 1, 0, (FConsoleCell){.background = RED});
    frost_console_print(console, 1, 0, NULL, "x");
    FConsoleCell cell = frost_console_get(console, 1, 0);
    assert_memory_equal(&cell, (&(FConsoleCell){'x', RED, RED}), sizeof cell);
    assert_int_equal(frost_console_get(console, 2, 0).character, 0);
    frost_game_destroy(console.game);
}

static void draw_as_text(FGame *game, void *user, FCanvas *canvas)
{
    (void)game;
    FTextStyle style = {frost_font_builtin_fixed(), .color = RED, .anchor = FROST_TEXT_TOP};
    frost_canvas_draw_styled_text(canvas, user, 0, 0, &style);
}

TEST(it_looks_like_text_in_the_fixed_font)
{
    char text[] = "Hi, @ ☺ gy\n╔═╦╗░▒▓█▄│";
    FObject console = start_console(16, 8);
    frost_console_print(console, 0, 0, &(FConsoleStyle){RED}, "%s", text);
    FGame *plain =
        start_game((FGameDesc){.width = 128, .height = 128, .user = text, .draw = draw_as_text});
    FImage *got = frost_game_screenshot(console.game, NULL);
    FImage *wanted = frost_game_screenshot(plain, NULL);
    for (int i = 0; i < 128 * 128; i++)
        assert_int_equal(frost_image_pixel(got, i % 128, i / 128),
                         frost_image_pixel(wanted, i % 128, i / 128));
    assert_int_equal(frost_image_pixel(got, 60, 24), RED);
    frost_image_release(got);
    frost_image_release(wanted);
    frost_game_destroy(plain);
    frost_game_destroy(console.game);
}

TEST(backgrounds_and_blocks_leave_no_seam_at_any_scale)
{
    FGame *game = start_game((FGameDesc){0});
    FObject console = frost_add_console(frost_game_world(game),
                                        &(FConsoleDesc){20, 20, .cell_size = {12, 14}}, NULL);
    FRandom random = {1};
    for (int round = 0; round < 60; round++) {
        for (int i = 0; i < 400; i++)
            frost_console_put(console, i % 20, i / 20,
                              round % 2 ? (FConsoleCell){U'█', RED, FROST_BLACK}
                                        : (FConsoleCell){' ', 0, i % 3 ? RED : BLUE});
        double scale = frost_random_range(&random, 0.4, 3);
        frost_object_set_scale(console, scale, scale);
        frost_object_teleport(console, frost_random_range(&random, -9, 0), -scale);
        FImage *picture = frost_game_screenshot(game, NULL);
        for (int i = 0; i < 64 * 64; i++) {
            FColor color = frost_image_pixel(picture, i % 64, i / 64);
            if (color != RED && color != BLUE)
                FAIL("round %d, scale %g: (%d, %d) is %08x", round, scale, i % 64, i / 64, color);
        }
        frost_image_release(picture);
    }
    frost_game_destroy(game);
}

TEST(a_point_finds_the_cell_that_is_drawn_there)
{
    FGame *game = start_game((FGameDesc){0});
    FObject console = frost_add_console(
        frost_game_world(game), &(FConsoleDesc){4, 2},
        &(FObjectDesc){.position = {32, 32}, .size = {40, 20}, .anchor = {0.5, 0.5}});
    FCell cell;
    REQUIRE(frost_console_cell_at(console, (FVec2){45, 23}, &cell) && cell.x == 3 && cell.y == 0);
    frost_console_put(console, 3, 0, (FConsoleCell){.background = BLUE});
    assert_int_equal(game_pixel(game, 45, 23), BLUE);
    assert_false(frost_console_cell_at(console, (FVec2){11.5, 23}, &cell));
    frost_object_destroy(console);
    assert_false(frost_console_cell_at(console, (FVec2){45, 23}, &cell));
    frost_console_clear(console);
    assert_int_equal(frost_console_print(console, 0, 0, NULL, "gone"), 0);
    frost_game_destroy(game);
}

TEST(a_failure_to_create_one_is_reported)
{
    FGame *game = start_game((FGameDesc){0});
    FObject world = frost_game_world(game);
    FError error;
    FObjectDesc desc = {.error = &error};
    assert_false(frost_object_exists(frost_add_console(world, &(FConsoleDesc){5000}, &desc)));
    assert_contains(error.message, "5000 x 25");
    for (long successes = 0, failed = true; failed; successes++) {
        fail_allocation_after(successes);
        bool made = frost_object_exists(frost_add_console(world, NULL, &desc));
        failed = allocation_failed();
        assert_int_equal(made, !failed);
    }
    frost_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(printing_aligns_wraps_and_is_cut_off),
        cmocka_unit_test(boxes_fills_and_scrolling_stay_inside),
        cmocka_unit_test(a_field_of_zero_is_left_as_it_is),
        cmocka_unit_test(it_looks_like_text_in_the_fixed_font),
        cmocka_unit_test(backgrounds_and_blocks_leave_no_seam_at_any_scale),
        cmocka_unit_test(a_point_finds_the_cell_that_is_drawn_there),
        cmocka_unit_test(a_failure_to_create_one_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

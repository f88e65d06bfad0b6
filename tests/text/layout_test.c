/* Lines, alignment and carets, in the fixed-width font, where every character is 8 x 16. */
#include "support/allocations.h"
#include "support/test.h"

static FTextLayout *lay_out(const char *text, FTextStyle style)
{
    style.font = frost_font_builtin_fixed();
    FTextLayout *layout = frost_text_layout_create(text, &style, NULL);
    REQUIRE(layout);
    return layout;
}

/* `expected` has a bar after each line. */
static void assert_lines(const char *text, int columns, const char *expected)
{
    FTextLayout *layout = lay_out(text, (FTextStyle){.wrap_width = 8 * columns});
    char lines[1024] = "", *at = lines;
    for (size_t i = 0; i < frost_text_layout_line_count(layout); i++) {
        FTextLine line = frost_text_layout_line(layout, i);
        at += sprintf(at, "%.*s|", (int)(line.end - line.start), text + line.start);
    }
    frost_text_layout_destroy(layout);
    assert_string_equal(lines, expected);
}

static void assert_rect(FRect rect, double x, double y, double width, double height)
{
    assert_near(rect.x, x, 0);
    assert_near(rect.y, y, 0);
    assert_near(rect.width, width, 0);
    assert_near(rect.height, height, 0);
}

TEST(every_kind_of_line_end_ends_a_line)
{
    assert_lines("a\nb\r\nc\rd\n\ne\n", 0, "a|b|c|d||e||");
    assert_lines("", 0, "|");
}

TEST(lines_wrap_at_spaces_and_hyphens)
{
    assert_lines("one two   three four", 7, "one two|three|four|");
    assert_lines("a well-known -12", 8, "a well-|known|-12|");
    assert_lines("to 10\u00a0km", 6, "to|10\u00a0km|");
    assert_lines("a abcdefgh", 3, "a|abc|def|gh|");
    assert_lines("  ab ", 9, "  ab |");
    assert_lines("abc   ", 3, "abc|");
}

TEST(chinese_and_japanese_wrap_between_characters_but_keep_their_punctuation)
{
    assert_lines("冒险游戏真好玩", 3, "冒险游|戏真好|玩|");
    assert_lines("冒险游。戏「真好」", 3, "冒险|游。戏|「真|好」|");
    assert_lines("新ゲーム", 2, "新|ゲー|ム|");
}

TEST(wrapping_agrees_with_a_word_by_word_model)
{
    FRandom random = {7};
    for (int round = 0; round < 300; round++) {
        int columns = frost_random_int(&random, 8, 30), used = 0;
        char text[400], expected[400];
        size_t length = 0;
        for (int words = frost_random_int(&random, 1, 40); words > 0; words--) {
            int letters = frost_random_int(&random, 1, 8);
            if (length > 0) {
                bool fits = used + 1 + letters <= columns;
                text[length] = ' ';
                expected[length++] = fits ? ' ' : '|';
                used = fits ? used + 1 : 0;
            }
            for (used += letters; letters > 0; letters--, length++)
                text[length] = expected[length] = (char)('a' + letters);
        }
        text[length] = 0;
        memcpy(expected + length, "|", 2);
        assert_lines(text, columns, expected);
    }
}

TEST(text_fits_the_width_that_was_measured_for_it)
{
    for (int i = 1; i < 200; i++) {
        FTextStyle style = {.size = i * 0.37};
        FRect free = frost_text_bounds("Game over, man", &style);
        style.wrap_width = free.width;
        assert_near(frost_text_bounds("Game over, man", &style).height, free.height, 0);
    }
}

TEST(bounds_follow_alignment_anchor_and_spacing)
{
    FTextStyle style = {.font = frost_font_builtin_fixed()};
    assert_rect(frost_text_bounds("ab\nabcd", &style), 0, -12, 32, 32);
    assert_rect(frost_text_bounds(NULL, &style), 0, -12, 0, 16);
    assert_rect(frost_text_bounds("a\tb\tc", &style), 0, -12, 72, 16);
    style.align = FROST_TEXT_CENTER;
    style.anchor = FROST_TEXT_MIDDLE;
    style.line_spacing = 1.5;
    assert_rect(frost_text_bounds("ab\nabcd", &style), -16, -20, 32, 40);
    style.align = FROST_TEXT_RIGHT;
    style.anchor = FROST_TEXT_BOTTOM;
    style.size = 32;
    FTextLayout *layout = lay_out("ab\nabcd", style);
    assert_rect(frost_text_layout_bounds(layout), -64, -80, 64, 80);
    assert_rect(frost_text_layout_line(layout, 0).bounds, -32, -80, 32, 32);
    assert_near(frost_text_layout_line(layout, 1).baseline, -8, 0);
    frost_text_layout_destroy(layout);
}

TEST(carets_go_to_places_and_back)
{
    FTextLayout *layout =
        lay_out("aé cd\r\nx\x80z", (FTextStyle){.wrap_width = 24, .anchor = FROST_TEXT_TOP});
    const int stops[][3] = {{0, 0, 0}, {1, 1, 0}, {3, 2, 0}, {4, 0, 1},  {5, 1, 1},
                            {6, 2, 1}, {8, 0, 2}, {9, 1, 2}, {10, 2, 2}, {11, 3, 2}};
    for (int i = 0; i < 10; i++) {
        size_t offset = (size_t)stops[i][0];
        double x = 8 * stops[i][1], y = 16 * stops[i][2];
        assert_rect(frost_text_layout_caret(layout, offset), x, y, 0, 16);
        assert_int_equal(frost_text_layout_offset_at(layout, (FVec2){x - 3, y + 1}), offset);
        assert_int_equal(frost_text_layout_offset_at(layout, (FVec2){x + 3, y + 15}), offset);
        assert_int_equal(frost_text_layout_next(layout, offset), stops[i < 9 ? i + 1 : 9][0]);
        assert_int_equal(frost_text_layout_previous(layout, offset), stops[i > 0 ? i - 1 : 0][0]);
    }
    assert_int_equal(frost_text_layout_offset_at(layout, (FVec2){INFINITY, INFINITY}), 11);
    assert_int_equal(frost_text_layout_offset_at(layout, (FVec2){NAN, NAN}), 0);
    assert_int_equal(frost_text_layout_length(layout), 10);
    frost_text_layout_destroy(layout);
}

TEST(a_failed_change_leaves_the_layout_as_it_was)
{
    FTextLayout *layout = lay_out("before", (FTextStyle){0});
    FError error;
    for (long i = 0;; i++) {
        fail_allocation_after(i);
        bool ok = frost_text_layout_set(layout, "after\nall", NULL, &error);
        assert_int_equal(ok, !allocation_failed());
        if (ok)
            break;
        assert_int_equal(error.code, FROST_ERROR_MEMORY);
        assert_string_equal(frost_text_layout_text(layout), "before");
    }
    assert_true(frost_text_layout_set(layout, frost_text_layout_text(layout) + 6, NULL, NULL));
    assert_string_equal(frost_text_layout_text(layout), "all");
    frost_text_layout_destroy(layout);
}

TEST(long_text_is_measured_up_to_the_limit)
{
    char *text = calloc(FROST_TEXT_MAX_BYTES + 2, 1);
    REQUIRE(text);
    memset(text, 'x', 1000000);
    FTextStyle style = {.font = frost_font_builtin_fixed(), .wrap_width = 80};
    assert_rect(frost_text_bounds(text, &style), 0, -12, 80, 1600000);
    memset(text, 'x', FROST_TEXT_MAX_BYTES + 1);
    FError error;
    assert_null(frost_text_layout_create(text, NULL, &error));
    assert_int_equal(error.code, FROST_ERROR_LIMIT);
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_line_end_ends_a_line),
        cmocka_unit_test(lines_wrap_at_spaces_and_hyphens),
        cmocka_unit_test(chinese_and_japanese_wrap_between_characters_but_keep_their_punctuation),
        cmocka_unit_test(wrapping_agrees_with_a_word_by_word_model),
        cmocka_unit_test(text_fits_the_width_that_was_measured_for_it),
        cmocka_unit_test(bounds_follow_alignment_anchor_and_spacing),
        cmocka_unit_test(carets_go_to_places_and_back),
        cmocka_unit_test(a_failed_change_leaves_the_layout_as_it_was),
        cmocka_unit_test(long_text_is_measured_up_to_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The canvas's text calls, in the built-in font. */
#include "support/allocations.h"
#include "text/glyph_cache.h"
#include "text/sheet.h"

static Shot shot, other;
static const FColor RED = FROST_RGB(0xff0000), BLUE = FROST_RGB(0x0000ff);

TEST(the_font_is_part_of_the_saved_state)
{
    Sheet sheet = new_sheet();
    frost_canvas_save(sheet.canvas);
    frost_canvas_set_font(sheet.canvas, frost_font_builtin_fixed(), 48);
    assert_ptr_equal(frost_canvas_font(sheet.canvas), frost_font_builtin_fixed());
    assert_near(frost_canvas_font_size(sheet.canvas), 48, 0);
    frost_canvas_restore(sheet.canvas);
    assert_ptr_equal(frost_canvas_font(sheet.canvas), frost_font_builtin());
    assert_near(frost_canvas_font_size(sheet.canvas), FROST_FONT_SIZE, 0);
    free_sheet(sheet);
}

TEST(formatted_text_may_be_of_any_length)
{
    Sheet sheet = new_sheet();
    FTextStyle right = {.align = FROST_TEXT_RIGHT};
    frost_canvas_draw_textf(sheet.canvas, 100 - 4 * 5000, 20, "%5000s%d%%", "", 42);
    take(sheet, &shot);
    frost_canvas_draw_styled_text(sheet.canvas, "42%", 100 + frost_text_width("42%", NULL, 0), 20,
                                  &right);
    take(sheet, &other);
    assert_true(ink_of(&shot) > 50);
    assert_int_equal(worst_difference(&shot, &other), 0);
    free_sheet(sheet);
}

TEST(outline_and_shadow_are_the_letters_widened_and_moved)
{
    Sheet sheet = new_sheet();
    frost_canvas_draw_text(sheet.canvas, "Wave 7%", 20, 30);
    take(sheet, &other);
    FTextStyle style = {
        .color = RED, .outline_width = 1, .outline_color = BLUE, .shadow_offset = {2, 3}};
    frost_canvas_draw_styled_text(sheet.canvas, "Wave 7%", 20, 30, &style);
    take(sheet, &shot);
    for (int y = 0; y < 50; y++)
        for (int x = 0; x < 100; x++) {
            int outline = 0, shadow = 0;
            for (int i = 0; i < 9; i++) {
                outline |= alpha_at(&other, x + i % 3 - 1, y + i / 3 - 1);
                shadow |= alpha_at(&other, x + i % 3 - 3, y + i / 3 - 4);
            }
            assert_int_equal(shot.at[y][x], alpha_at(&other, x, y) ? RED
                                            : outline              ? BLUE
                                            : shadow               ? FROST_BLACK
                                                                   : 0);
        }
    assert_int_equal(frost_canvas_color(sheet.canvas), FROST_WHITE);

    frost_canvas_set_opacity(sheet.canvas, 0.4);
    frost_canvas_draw_styled_text(sheet.canvas, "Wave 7%", 20, 30, &style);
    take(sheet, &other);
    for (int y = 0; y < 50; y++)
        for (int x = 0; x < 100; x++)
            assert_int_equal(other.at[y][x], shot.at[y][x] ? FROST_RGBA(shot.at[y][x], 102) : 0);
    free_sheet(sheet);
}

TEST(text_as_a_path_fills_the_same_pixels_at_any_size)
{
    Sheet sheet = new_sheet();
    FPath *path = frost_path_create();
    for (int size = 16; size <= 4096; size *= 2) {
        FTextStyle style = {.size = size, .align = FROST_TEXT_CENTER, .anchor = FROST_TEXT_MIDDLE};
        frost_canvas_draw_styled_text(sheet.canvas, "8ge#x#eg8", 128, 64, &style);
        take(sheet, &shot);
        frost_path_clear(path);
        assert_true(frost_path_add_text(path, "8ge#x#eg8", 128, 64, &style));
        frost_canvas_fill_path(sheet.canvas, path);
        take(sheet, &other);
        assert_true(ink_of(&shot) > 100);
        assert_int_equal(worst_difference(&shot, &other), 0);
    }
    frost_path_destroy(path);
    free_sheet(sheet);
}

TEST(part_of_a_layout_keeps_its_wrapping)
{
    Sheet sheet = new_sheet();
    FTextLayout *layout =
        frost_text_layout_create("Ça va bientôt", &(FTextStyle){.wrap_width = 60}, NULL);
    frost_canvas_draw_layout_part(sheet.canvas, layout, 10, 20, 8);
    take(sheet, &shot);
    frost_canvas_draw_text(sheet.canvas, "Ça va\nbi", 10, 20);
    take(sheet, &other);
    assert_int_equal(worst_difference(&shot, &other), 0);
    frost_text_layout_destroy(layout);
    free_sheet(sheet);
}

TEST(nonsense_draws_nothing)
{
    const double numbers[] = {NAN, INFINITY, -INFINITY, 1e300, -1e300, -1e10};
    Sheet sheet = new_sheet();
    for (size_t i = 0; i < FR_COUNT(numbers); i++) {
        double bad = numbers[i];
        frost_canvas_draw_text(sheet.canvas, "x", bad, 20);
        frost_canvas_draw_text(sheet.canvas, "x", 20, bad);
        frost_canvas_draw_styled_text(sheet.canvas, ".", 300, 200, &(FTextStyle){.size = bad});
        frost_canvas_draw_styled_text(sheet.canvas, " \n ", 20, 20,
                                      &(FTextStyle){.wrap_width = bad,
                                                    .line_spacing = bad,
                                                    .outline_width = bad,
                                                    .shadow_offset = {bad, 1}});
    }
    frost_canvas_draw_text(sheet.canvas, NULL, 20, 20);
    frost_canvas_draw_layout(sheet.canvas, NULL, 20, 20);
    frost_canvas_scale(sheet.canvas, 1, 0);
    frost_canvas_draw_text(sheet.canvas, "x", 20, 20);
    take(sheet, &shot);
    assert_near(ink_of(&shot), 0, 0);
    free_sheet(sheet);
}

TEST(a_frame_survives_the_cache_being_emptied)
{
    Sheet sheet = new_sheet();
    for (int round = 0; round < 2; round++) {
        frost_canvas_set_font(sheet.canvas, NULL, 0);
        frost_canvas_draw_text(sheet.canvas, "Kept", 10, 20);
        for (int i = 0; round == 1 && i < GLYPH_CACHE_MAX_GLYPHS + 100; i++) {
            frost_canvas_set_font(sheet.canvas, NULL, 8 + i * 1e-6);
            frost_canvas_draw_text(sheet.canvas, ".", 10, -1);
        }
        take(sheet, round ? &shot : &other);
    }
    assert_true(ink_of(&shot) > 50);
    assert_int_equal(worst_difference(&shot, &other), 0);
    free_sheet(sheet);
}

TEST(the_cache_keeps_to_its_limit)
{
    GlyphCache cache = {0};
    size_t made = 0;
    for (int i = 0; made < 2 * (size_t)GLYPH_CACHE_MAX_BYTES; i++) {
        Strike strike = {frost_font_builtin(), frost_transform_scaling(60, 60 + i * 1e-3), 0, true,
                         1000};
        strike.key = fr_strike_key(&strike);
        REQUIRE(fr_glyph_cache_reserve(&cache, 1));
        assert_true(cache.bytes <= GLYPH_CACHE_MAX_BYTES);
        const CachedGlyph *glyph =
            fr_glyph_cache_get(&cache, &strike, &(Glyph){.index = 'W' - ' '}, 0);
        REQUIRE(glyph && glyph->mask);
        made += (size_t)glyph->mask->width * glyph->mask->height;
    }
    fr_glyph_cache_free(&cache);
}

static void draw_a_frame(Sheet sheet)
{
    frost_canvas_draw_textf(sheet.canvas, frost_text_width("Score", NULL, 0), 20, "Score %d", 1234);
    frost_canvas_draw_styled_text(sheet.canvas, "Wrapped and outlined", 10, 50,
                                  &(FTextStyle){.wrap_width = 80, .outline_width = 2});
    frost_canvas_draw_styled_text(sheet.canvas, "L", 0, 128, &(FTextStyle){.size = 2000});
    frost_canvas_flush(sheet.canvas);
}

TEST(a_steady_frame_allocates_nothing)
{
    Sheet sheet = new_sheet();
    for (int i = 0; i < 3; i++)
        draw_a_frame(sheet);
    long before = allocation_count();
    draw_a_frame(sheet);
    assert_int_equal(allocation_count(), before);
    free_sheet(sheet);
}

TEST(running_out_of_memory_sticks_to_the_canvas)
{
    int reported = 0;
    for (long i = 0, failed = true; failed; i++) {
        Sheet sheet = new_sheet();
        fail_allocation_after(i);
        draw_a_frame(sheet);
        failed = allocation_failed();
        const FError *error = frost_canvas_error(sheet.canvas);
        assert_true(!error || (failed && error->code == FROST_ERROR_MEMORY));
        reported += error != NULL;
        free_sheet(sheet);
    }
    assert_true(reported > 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_font_is_part_of_the_saved_state),
        cmocka_unit_test(formatted_text_may_be_of_any_length),
        cmocka_unit_test(outline_and_shadow_are_the_letters_widened_and_moved),
        cmocka_unit_test(text_as_a_path_fills_the_same_pixels_at_any_size),
        cmocka_unit_test(part_of_a_layout_keeps_its_wrapping),
        cmocka_unit_test(nonsense_draws_nothing),
        cmocka_unit_test(a_frame_survives_the_cache_being_emptied),
        cmocka_unit_test(the_cache_keeps_to_its_limit),
        cmocka_unit_test(a_steady_frame_allocates_nothing),
        cmocka_unit_test(running_out_of_memory_sticks_to_the_canvas),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

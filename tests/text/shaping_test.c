/* Shaping, direction and carets in DejaVu Sans. */
#include "text/outline_font.h"
#include "text/sheet.h"

static FFont *font;

static int find_font(void **state)
{
    (void)state;
    font = frost_font_find("DejaVu Sans", FROST_FONT_REGULAR, NULL);
    return strcmp(frost_font_family(font), "DejaVu Sans") != 0;
}

static int release_font(void **state)
{
    (void)state;
    frost_font_release(font);
    return 0;
}

static FTextLayout *lay_out(const char *text, double wrap_width)
{
    FTextLayout *layout =
        frost_text_layout_create(text, &(FTextStyle){.font = font, .wrap_width = wrap_width}, NULL);
    REQUIRE(layout);
    return layout;
}

/* HarfBuzz on the whole text at once, with no cache. */
static double width_by_harfbuzz(const char *text)
{
    hb_buffer_t *buffer = hb_buffer_create();
    hb_buffer_add_utf8(buffer, text, -1, 0, -1);
    hb_buffer_guess_segment_properties(buffer);
    hb_shape(((OutlineFont *)font)->faces[0].face->shaper, buffer, NULL, 0);
    unsigned count;
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(buffer, &count);
    double width = 0;
    for (unsigned i = 0; i < count; i++)
        width += places[i].x_advance;
    hb_buffer_destroy(buffer);
    return width;
}

TEST(cached_words_shape_like_whole_lines)
{
    static const char letters[] = "AVTofil.17   ";
    FRandom random = {11};
    for (int round = 0; round < 3000; round++) {
        char text[400] = "A ";
        int length = frost_random_int(&random, 3, round % 50 ? 40 : 399);
        for (int i = 2; i < length; i++)
            text[i] = letters[frost_random_int(&random, 0, round % 100 ? 12 : 9)];
        assert_near(frost_text_width(text, font, FACE_EM), width_by_harfbuzz(text), 0);
    }
    assert_true(frost_text_width("AV", font, 0) <
                frost_text_width("A", font, 0) + frost_text_width("V", font, 0));
}

TEST(the_word_cache_keeps_to_its_limit)
{
    const WordCache *words = &((OutlineFont *)font)->words;
    for (int i = 0; i < 2 * WORD_CACHE_MAX_SLOTS; i++) {
        char text[32];
        snprintf(text, sizeof text, "x%d", i);
        frost_text_width(text, font, 0);
        REQUIRE(words->capacity <= WORD_CACHE_MAX_SLOTS &&
                words->glyphs.count <= WORD_CACHE_MAX_GLYPHS);
    }
    assert_near(frost_text_width("x7", font, FACE_EM), width_by_harfbuzz("x7"), 0);
}

/* The right-hand texts are in screen order and in joined forms, after a left-to-right override. */
TEST(arabic_joins_and_runs_from_right_to_left)
{
    assert_same_look(font, "مرحبا", "\u202d\ufe8e\ufe92\ufea3\ufeae\ufee3\u202c");
    assert_same_look(font, "go שלום (12) עם!", "\u202dgo םע (12) םולש!\u202c");
    assert_same_look(font, "שלום go 12 עם!", "\u202d!םע go 12 םולש\u202c");
    assert_same_look(font, "e\u0301", "é");
}

TEST(right_to_left_text_wraps_in_reading_order)
{
    const char *text = "אחת שתיים שלוש";
    FTextLayout *layout = lay_out(text, frost_text_width("אחת שתיים", font, 0));
    assert_int_equal(frost_text_layout_line_count(layout), 2);
    assert_string_equal(text + frost_text_layout_line(layout, 1).start, "שלוש");
    assert_near(frost_text_layout_caret(layout, 0).x, frost_text_layout_bounds(layout).width, 1e-9);
    assert_near(frost_text_layout_caret(layout, strlen(text)).x, 0, 1e-9);
    frost_text_layout_destroy(layout);
}

TEST(carets_enter_ligatures_but_not_accents)
{
    FTextLayout *layout = lay_out("ffie\u0301\u0323x", 0);
    const size_t stops[] = {0, 1, 2, 3, 8, 9};
    for (size_t i = 1; i < FR_COUNT(stops); i++) {
        assert_int_equal(frost_text_layout_next(layout, stops[i - 1]), stops[i]);
        assert_int_equal(frost_text_layout_previous(layout, stops[i]), stops[i - 1]);
        FRect caret = frost_text_layout_caret(layout, stops[i]);
        assert_true(caret.x > frost_text_layout_caret(layout, stops[i - 1]).x + 1);
        assert_int_equal(frost_text_layout_offset_at(layout, (FVec2){caret.x + 1, 0}), stops[i]);
    }
    frost_text_layout_destroy(layout);
}

static void check_carets(const FTextLayout *layout, size_t length)
{
    for (size_t offset = 0, next; offset < length; offset = next) {
        next = frost_text_layout_next(layout, offset);
        REQUIRE(next > offset && next <= length);
        assert_int_equal(frost_text_layout_previous(layout, next), offset);
        FRect caret = frost_text_layout_caret(layout, offset);
        size_t found = frost_text_layout_offset_at(layout, (FVec2){caret.x, caret.y + 1});
        assert_near(frost_text_layout_caret(layout, found).y, caret.y, 0);
    }
}

TEST(any_mixture_of_scripts_and_bad_bytes_has_sound_lines_and_carets)
{
    static const char override[] = {'\xe2', '\x80', '\xae', 0};
    const char *const pieces[] = {"a",    "fi",   " ",      " ",      "\t",     "\n",     "\r\n",
                                  "12",   "(",    ")",      "-",      "של",     "لا",     "م",
                                  "冒",   "。",   "\u0301", "\u200d", override, "\u2029", "\xff",
                                  "\xe5", "\x80", "😀",      "\1"};
    Sheet sheet = new_sheet();
    FRandom random = {13};
    for (int round = 0; round < 2000; round++) {
        char text[128] = "", *end = text;
        for (int i = frost_random_int(&random, 0, 25); i > 0; i--)
            end = stpcpy(end, pieces[frost_random_int(&random, 0, FR_COUNT(pieces) - 1)]);
        FTextLayout *layout = lay_out(text, frost_random_range(&random, -20, 100));
        size_t reached = 0;
        for (size_t i = 0; i < frost_text_layout_line_count(layout); i++) {
            FTextLine line = frost_text_layout_line(layout, i);
            REQUIRE(reached <= line.start && line.start <= line.end && line.end <= strlen(text));
            reached = line.end;
        }
        check_carets(layout, strlen(text));
        frost_canvas_draw_layout(sheet.canvas, layout, 5, 20);
        frost_text_layout_destroy(layout);
    }
    assert_null(frost_canvas_error(sheet.canvas));
    free_sheet(sheet);
}

TEST(the_default_font_shows_other_scripts_in_the_systems_fonts)
{
    FFont *sans = frost_font_find(NULL, FROST_FONT_REGULAR, NULL);
    static const char *const texts[] = {"Привет", "Zażółć 12", "مرحبا 3", "שלום!"};
    static Shot shots[2];
    Sheet sheet = new_sheet();
    for (size_t i = 0; i < FR_COUNT(texts); i++) {
        frost_canvas_draw_styled_text(sheet.canvas, texts[i], 10, 60, &(FTextStyle){.size = 32});
        take(sheet, &shots[0]);
        frost_canvas_draw_styled_text(sheet.canvas, texts[i], 10, 60,
                                      &(FTextStyle){.font = sans, .size = 28.0009});
        take(sheet, &shots[1]);
        assert_true(ink_of(&shots[0]) > 100);
        assert_in_range(worst_difference(&shots[0], &shots[1]), 0, 2);
        FRect bounds = frost_text_bounds(texts[i], NULL);
        assert_near(bounds.y, -12, 0.01);
        assert_near(bounds.height, 16, 1e-9);
    }
    /* What no font has is still a replacement, and leaves the rest of its text in pixels. */
    assert_same_look(NULL, "a\xff\U0010fffez", "a��z");
    assert_near(frost_text_width("Привет", frost_font_builtin_fixed(), 0), 6 * 8, 0);
    free_sheet(sheet);
    frost_font_release(sans);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cached_words_shape_like_whole_lines),
        cmocka_unit_test(the_word_cache_keeps_to_its_limit),
        cmocka_unit_test(arabic_joins_and_runs_from_right_to_left),
        cmocka_unit_test(right_to_left_text_wraps_in_reading_order),
        cmocka_unit_test(carets_enter_ligatures_but_not_accents),
        cmocka_unit_test(any_mixture_of_scripts_and_bad_bytes_has_sound_lines_and_carets),
        cmocka_unit_test(the_default_font_shows_other_scripts_in_the_systems_fonts),
    };
    return cmocka_run_group_tests(tests, find_font, release_font);
}

/* TrueType fonts, against FreeType's own pictures. */
#include "support/allocations.h"
#include "support/scratch.h"
#include "text/outline_font.h"
#include "text/sheet.h"

#include FT_OUTLINE_H

static Shot shot, other;

static FFont *find(const char *family, FFontStyle style)
{
    FFont *font = frost_font_find(family, style, NULL);
    if (!font || strcmp(frost_font_family(font), family) != 0)
        FAIL("the font %s is not installed", family);
    return font;
}

static Path file_of(const FFont *font)
{
    FcChar8 *file = NULL;
    FcPatternGetString(((const OutlineFont *)font)->system.set->fonts[0], FC_FILE, 0, &file);
    Path path;
    snprintf(path.text, sizeof path.text, "%s", (const char *)file);
    return path;
}

/* `m` takes the font's units, with y downwards, to pixels. */
static void render_with_freetype(FT_Face face, uint32_t character, FTransform m)
{
    static uint8_t grey[SHEET_HEIGHT][SHEET_WIDTH];
    REQUIRE(FT_Load_Char(face, character, FT_LOAD_NO_SCALE) == 0);
    FT_Outline *outline = &face->glyph->outline;
    for (FT_Vector *point = outline->points; point < outline->points + outline->n_points; point++) {
        FVec2 pixel = frost_transform_point(m, (FVec2){(double)point->x, (double)-point->y});
        *point = (FT_Vector){lround(64 * pixel.x), lround(64 * (SHEET_HEIGHT - pixel.y))};
    }
    memset(grey, 0, sizeof grey);
    FT_Bitmap bitmap = {SHEET_HEIGHT,    SHEET_WIDTH, SHEET_WIDTH,
                        (uint8_t *)grey, 256,         FT_PIXEL_MODE_GRAY};
    REQUIRE(FT_Outline_Get_Bitmap(face->glyph->library, outline, &bitmap) == 0);
    for (int y = 0; y < SHEET_HEIGHT; y++)
        for (int x = 0; x < SHEET_WIDTH; x++)
            other.at[y][x] = FROST_RGBA(0, grey[y][x]);
}

TEST(glyphs_match_freetype_to_less_than_a_quarter_pixel)
{
    FFont *font = find("DejaVu Sans", FROST_FONT_REGULAR);
    FT_Face face = ((OutlineFont *)font)->faces[0].face->outlines;
    Sheet sheet = new_sheet();
    FRandom random = {3};
    for (int i = 0; i < 400; i++) {
        char text[2] = {(char)frost_random_int(&random, '!', '~')};
        bool large = i % 10 == 0, turned = i % 2;
        double size = frost_random_range(&random, 8, 50) * (large ? 4 + i % 7 * 10 : 1);
        FTransform m = frost_transform_rotation(turned ? frost_random_range(&random, 0, 7) : 0);
        m.xy += i % 3 == 0 ? 0.3 : 0;
        m.tx = large ? -floor(size / 6) : 100 + frost_random_int(&random, 0, 3) / 4.0;
        m.ty = large ? floor(size / 2) : 64 + turned * frost_random_int(&random, 0, 3) / 4.0;
        frost_canvas_set_transform(sheet.canvas, m);
        frost_canvas_set_font(sheet.canvas, font, size);
        frost_canvas_draw_text(sheet.canvas, text, 0, 0);
        take(sheet, &shot);
        double scale = size / face->units_per_EM;
        render_with_freetype(face, (uint32_t)text[0],
                             frost_transform_multiply(m, frost_transform_scaling(scale, scale)));
        /* A quarter of a pixel would show as 64. */
        if (worst_difference(&shot, &other) > 40)
            FAIL("%s at size %g is off by %d", text, size, worst_difference(&shot, &other));
    }
    free_sheet(sheet);
    frost_font_release(font);
}

TEST(without_anti_aliasing_a_pixel_is_drawn_or_not)
{
    FFont *font = find("DejaVu Sans", FROST_FONT_REGULAR);
    Sheet sheet = new_sheet();
    frost_canvas_set_font(sheet.canvas, font, 20);
    for (int on = 0; on < 2; on++) {
        frost_canvas_set_antialias(sheet.canvas, on);
        frost_canvas_draw_text(sheet.canvas, "Sharp edges", 10.3, 40);
        take(sheet, on ? &other : &shot);
    }
    for (int i = 0; i < SHEET_PIXELS; i++)
        assert_int_equal(alpha_at(&shot, i % SHEET_WIDTH, i / SHEET_WIDTH) % 255, 0);
    assert_near(ink_of(&shot) / ink_of(&other), 1, 0.2);
    free_sheet(sheet);
    frost_font_release(font);
}

TEST(a_font_is_the_same_from_a_file_from_memory_and_by_name)
{
    FFont *named = find("DejaVu Serif", FROST_FONT_BOLD);
    Bytes data = {0};
    REQUIRE(fr_file_read(file_of(named).text, SIZE_MAX / 2, &data, NULL));
    FFont *fonts[] = {frost_font_load(file_of(named).text, NULL),
                      frost_font_decode(data.items, data.count, NULL)};
    FR_ARRAY_FREE(&data);
    for (int i = 0; i < 2; i++) {
        assert_string_equal(frost_font_family(fonts[i]), "DejaVu Serif");
        assert_near(frost_text_width("Привет", fonts[i], 20), frost_text_width("Привет", named, 20),
                    0);
        assert_null(((OutlineFont *)fonts[i])->system.set); /* fontconfig was not needed */
        frost_font_release(fonts[i]);
    }
    assert_true(((OutlineFont *)named)->faces[0].face->outlines->style_flags & FT_STYLE_FLAG_BOLD);
    assert_near(frost_font_metrics(named, 2048).ascent, 1923, 0);
    frost_font_release(named);
}

static double ink_in(FFont *font, const char *text, Shot *into)
{
    Sheet sheet = new_sheet();
    frost_canvas_draw_styled_text(sheet.canvas, text, 10, 60,
                                  &(FTextStyle){.font = font, .size = 40});
    take(sheet, into);
    free_sheet(sheet);
    return ink_of(into);
}

TEST(missing_characters_come_from_fallbacks_and_then_the_system)
{
    FFont *sans = find("DejaVu Sans", FROST_FONT_REGULAR);
    FFont *droid = find("Droid Sans Fallback", FROST_FONT_REGULAR);
    FFont *bold = find("Droid Sans Fallback", FROST_FONT_BOLD);
    assert_false(frost_font_has(sans, 0x5192));
    assert_near(frost_text_width("冒险游戏ゲーム", sans, 40), 7 * 40, 1);
    assert_true(frost_font_add_fallback(sans, bold, NULL));
    double heavy = ink_in(bold, "冒险", &other);
    frost_font_release(bold);
    ink_in(sans, "冒险", &shot);
    assert_int_equal(worst_difference(&shot, &other), 0);
    assert_true(heavy > 1.1 * ink_in(droid, "冒险", &other));
    assert_same_look(sans, "a\xff\xc3z\1", "a��z");
    assert_false(frost_font_add_fallback(sans, frost_font_builtin(), NULL));
    frost_font_release(sans);
    frost_font_release(droid);
}

TEST(damaged_fonts_are_refused_or_drawn_without_harm)
{
    FError error;
    assert_null(frost_font_load("no-such-font.ttf", &error));
    assert_int_equal(error.code, FROST_ERROR_NOT_FOUND);
    assert_null(frost_font_load(write_scratch("notes.ttf", "Just some words", 15).text, &error));
    assert_contains(error.message, "notes.ttf is damaged, or is not a TrueType or OpenType font");
    assert_null(frost_font_decode(NULL, 0, &error));

    FFont *whole = find("DejaVu Sans Mono", FROST_FONT_REGULAR);
    Bytes data = {0};
    REQUIRE(fr_file_read(file_of(whole).text, SIZE_MAX / 2, &data, NULL));
    Sheet sheet = new_sheet();
    FRandom random = {5};
    int drawn = 0;
    for (int round = 0; round < 40; round++) {
        for (int i = 0; i < 300; i++)
            data.items[frost_random_int(&random, 400, (int)data.count - 1)] ^= 0xa5;
        FFont *font = frost_font_decode(data.items, data.count, NULL);
        frost_canvas_draw_styled_text(
            sheet.canvas, "The quick é fox 0123", 5, 50,
            &(FTextStyle){.font = font, .wrap_width = 90, .outline_width = 1});
        drawn += font != NULL;
        frost_font_release(font);
        take(sheet, &shot);
    }
    assert_true(drawn > 0);
    free_sheet(sheet);
    FR_ARRAY_FREE(&data);
    frost_font_release(whole);
}

TEST(running_out_of_memory_is_reported)
{
    FFont *named = find("DejaVu Sans", FROST_FONT_REGULAR);
    for (long i = 0, failed = true; failed; i++) {
        FError error = {0};
        fail_allocation_after(i / 2);
        FFont *font = i % 2 ? frost_font_find("DejaVu Sans", FROST_FONT_REGULAR, &error)
                            : frost_font_load(file_of(named).text, &error);
        FTextLayout *layout =
            font ? frost_text_layout_create("12 words 冒 שלום", &(FTextStyle){.font = font}, &error)
                 : NULL;
        bool hit = allocation_failed();
        assert_int_equal(error.code, hit ? FROST_ERROR_MEMORY : FROST_OK);
        failed = hit || i % 2;
        frost_text_layout_destroy(layout);
        frost_font_release(font);
    }
    frost_font_release(named);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(glyphs_match_freetype_to_less_than_a_quarter_pixel),
        cmocka_unit_test(without_anti_aliasing_a_pixel_is_drawn_or_not),
        cmocka_unit_test(a_font_is_the_same_from_a_file_from_memory_and_by_name),
        cmocka_unit_test(missing_characters_come_from_fallbacks_and_then_the_system),
        cmocka_unit_test(damaged_fonts_are_refused_or_drawn_without_harm),
        cmocka_unit_test(running_out_of_memory_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

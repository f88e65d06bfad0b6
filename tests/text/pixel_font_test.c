/* The built-in fonts and grids. */
#include "base/utf8.h"
#include "support/allocations.h"
#include "support/scratch.h"
#include "text/builtin_font.h"
#include "text/sheet.h"

#include <iconv.h>
#include <unistd.h>

static Shot shot, other;

static void draw_character(Sheet sheet, uint32_t character, double x, double y)
{
    char text[UTF8_MAX_BYTES + 1] = {0};
    fr_utf8_encode(character, text);
    frost_canvas_draw_text(sheet.canvas, text, x, y);
}

TEST(code_page_437_agrees_with_iconv)
{
    iconv_t converter = iconv_open("WCHAR_T", "CP437");
    for (int code = ' '; code < 256; code++) {
        char byte = (char)code, *in = &byte;
        wchar_t character = 0;
        char *out = (char *)&character;
        assert_int_equal(iconv(converter, &in, &(size_t){1}, &out, &(size_t){sizeof character}), 0);
        assert_int_equal(frost_cp437((uint8_t)code), code == 0x7f ? 0x2302 : character);
    }
    iconv_close(converter);
    assert_int_equal(frost_cp437(1), 0x263a);
    assert_int_equal(frost_cp437(31), 0x25bc);
}

TEST(the_built_in_font_has_latin_1_and_code_page_437)
{
    for (uint32_t code = 0; code < 256; code++) {
        assert_true(frost_font_has(NULL, frost_cp437((uint8_t)code)));
        assert_int_equal(frost_font_has(NULL, code), code % 128 >= ' ' && code != 0x7f);
    }
    assert_true(frost_font_has(NULL, UTF8_REPLACEMENT));
    assert_false(frost_font_has(NULL, 0x5192));
}

TEST(every_glyph_shows_its_own_pixels_at_whole_multiples)
{
    Sheet sheet = new_sheet();
    for (uint32_t i = 0; i < fr_builtin_glyph_count; i++) {
        const BuiltinGlyph *glyph = &fr_builtin_glyphs[i];
        for (int fixed = 0; fixed < 2 && glyph->character != 0xad; fixed++) {
            int zoom = 1 + (int)(i % 3), width = glyph->pictures[fixed].width;
            int left = fixed ? (8 - width) / 2 : 0;
            frost_canvas_set_font(sheet.canvas, fixed ? frost_font_builtin_fixed() : NULL,
                                  16 * zoom);
            draw_character(sheet, glyph->character, 0.3, 12 * zoom - 0.4);
            take(sheet, &shot);
            const uint16_t *columns = fr_builtin_columns + glyph->pictures[fixed].first_column;
            for (int y = 0; y < 50; y++)
                for (int x = 0; x < 40; x++) {
                    int column = x / zoom - left;
                    bool ink = column >= 0 && column < width && y < 16 * zoom &&
                               columns[column] >> y / zoom & 1;
                    if (alpha_at(&shot, x, y) != 255 * ink)
                        FAIL("U+%04X is wrong at %d, %d", glyph->character, x, y);
                }
        }
    }
    free_sheet(sheet);
}

TEST(blocks_and_boxes_join_up)
{
    Sheet sheet = new_sheet();
    frost_canvas_set_font(sheet.canvas, frost_font_builtin_fixed(), 0);
    frost_canvas_draw_text(sheet.canvas, "███\n███", 0, 12);
    take(sheet, &shot);
    assert_near(ink_of(&shot), 24 * 32, 0);
    frost_canvas_draw_text(sheet.canvas, "┌─┐\n│ │\n└─┘", 0, 12);
    take(sheet, &shot);
    assert_near(ink_of(&shot), 18 * 34 - 14 * 30, 0);
    frost_canvas_draw_text(sheet.canvas, "╔═╗\n║ ║\n╚═╝", 0, 12);
    take(sheet, &shot);
    assert_near(ink_of(&shot), 22 * 38 - 18 * 34 + 14 * 30 - 10 * 26, 0);
    free_sheet(sheet);
}

TEST(ink_keeps_its_area_under_any_transform)
{
    Sheet sheet = new_sheet();
    frost_canvas_draw_text(sheet.canvas, "Frost", 20, 20);
    take(sheet, &shot);
    double natural = ink_of(&shot);
    FRandom random = {1};
    for (int i = 0; i < 50; i++) {
        double zoom = frost_random_range(&random, 0.5, 1.4);
        frost_canvas_set_transform(sheet.canvas, frost_transform_translation(128, 64));
        frost_canvas_rotate(sheet.canvas, i % 5 ? frost_random_range(&random, 0, 7) : 0);
        frost_canvas_scale(sheet.canvas, zoom, i % 2 ? zoom : -zoom);
        frost_canvas_draw_text(sheet.canvas, "Frost", 0, 0);
        take(sheet, &shot);
        assert_near(ink_of(&shot) / (natural * zoom * zoom), 1, 0.02);
    }
    free_sheet(sheet);
}

TEST(invalid_and_missing_characters_show_the_replacement)
{
    assert_same_look(NULL, "a\xff\xe2\x82z冒", "a��z�");
    assert_same_look(NULL, "\ufeffa\1b", "ab");
}

TEST(a_game_with_only_pixel_fonts_links_no_freetype)
{
    need_program("nm");
    Outcome names = run_shell(
        "nm /proc/%d/exe | grep -E ' (FT_|hb_|Fc[A-Z]|fribidi|frost_font_has)'", getpid());
    assert_contains(names.output, "frost_font_has");
    assert_ptr_equal(strchr(names.output, '\n') + 1, strchr(names.output, 0));
}

static FImage *grid_picture(FColor ink, FColor paper)
{
    FImage *image = frost_image_from_art("-#--###-\n"
                                         "-#--#-#-\n"
                                         "-#--###-\n",
                                         (FArtColor[]){{'#', ink}, {'-', paper}, {0}}, NULL);
    REQUIRE(image);
    return image;
}

static const FFontGrid GRID = {.cell_width = 4, .cell_height = 3, .characters = "IÖ"};

TEST(a_grid_draws_its_cells_in_the_text_colour)
{
    const FColor inks[][2] = {{FROST_WHITE, FROST_TRANSPARENT},
                              {FROST_WHITE, FROST_RGB(0xff00ff)},
                              {FROST_RGB(0xff8000), FROST_TRANSPARENT}};
    for (int i = 0; i < 3; i++) {
        FImage *image = grid_picture(inks[i][0], inks[i][1]);
        Path path = scratch_path("grid.png");
        REQUIRE(frost_image_save(image, path.text, NULL));
        FFont *font = frost_font_load_grid(path.text, &GRID, NULL);
        REQUIRE(font);
        Sheet sheet = new_sheet();
        frost_canvas_set_font(sheet.canvas, font, 6);
        frost_font_release(font);
        frost_canvas_set_color(sheet.canvas, FROST_RGB(0x00ffff));
        frost_canvas_draw_text(sheet.canvas, "i Ö", 0.2, 6);
        take(sheet, &shot);
        assert_near(ink_of(&shot), 4 * (3 + 8), 0);
        assert_int_equal(shot.at[0][2], inks[i][0] & 0xff00ffff);
        assert_int_equal(shot.at[5][21], inks[i][0] & 0xff00ffff);
        assert_int_equal(alpha_at(&shot, 18, 2), 0);
        free_sheet(sheet);
        frost_image_release(image);
    }
}

TEST(a_proportional_grid_trims_its_cells)
{
    FImage *image = grid_picture(FROST_WHITE, FROST_TRANSPARENT);
    FFontGrid grid = GRID;
    grid.proportional = true;
    grid.spacing = 1;
    FFont *font = frost_font_from_grid(image, &grid, NULL);
    assert_near(frost_font_default_size(font), 3, 0);
    assert_near(frost_text_width("IÖ I", font, 0), 3 + 5 + 3 + 3, 0);
    frost_font_release(font);
    frost_image_release(image);
}

TEST(a_grid_without_an_accented_letter_shows_the_plain_one)
{
    FImage *image = grid_picture(FROST_WHITE, FROST_TRANSPARENT);
    FFont *font = frost_font_from_grid(image, &(FFontGrid){4, 3, "I?", .proportional = true}, NULL);
    assert_near(frost_text_width("ÌÍÎÏìíîï", font, 0), frost_text_width("IIIIIIII", font, 0), 0);
    assert_near(frost_text_width("ËÐëð", font, 0), frost_text_width("????", font, 0), 0);
    assert_true(frost_text_width("?", font, 0) > frost_text_width("I", font, 0));
    frost_font_release(font);
    frost_image_release(image);
}

TEST(a_grid_is_code_page_437_by_default)
{
    Sheet sheet = new_sheet();
    FImage *image = frost_image_create(128, 256, NULL);
    Sheet atlas = {image, frost_canvas_create(image, NULL)};
    frost_canvas_set_font(atlas.canvas, frost_font_builtin_fixed(), 0);
    for (int code = 0, row = 0; code < 256; row = ++code / 16)
        draw_character(atlas, frost_cp437((uint8_t)code), code % 16 * 8, row * 16 + 12);
    FFont *font = frost_font_from_grid(image, &(FFontGrid){.baseline = 12}, NULL);
    for (int i = 0; i < 2; i++) {
        frost_canvas_set_font(sheet.canvas, i ? font : frost_font_builtin_fixed(), 0);
        frost_canvas_draw_text(sheet.canvas, "☺ Größe ╬\nπ≥3", 5, 20);
        take(sheet, i ? &shot : &other);
    }
    assert_true(ink_of(&shot) > 100);
    assert_int_equal(worst_difference(&shot, &other), 0);
    frost_font_release(font);
    free_sheet(atlas);
    free_sheet(sheet);
}

TEST(a_bad_grid_is_refused_with_its_cause)
{
    FImage *image = grid_picture(FROST_WHITE, FROST_TRANSPARENT);
    FError error;
    assert_null(frost_font_from_grid(image, &(FFontGrid){9, 3}, &error));
    assert_contains(error.message, "9 x 3 do not fit a picture of 8 x 3");
    assert_null(frost_font_from_grid(image, &(FFontGrid){4, 3, "abc"}, &error));
    assert_contains(error.message, "its 2 cells");
    assert_null(frost_font_from_grid(NULL, NULL, &error));
    assert_null(frost_font_load_grid("no-such-font.png", NULL, &error));
    assert_contains(error.message, "no-such-font.png");
    FFont *font = NULL;
    for (long i = 0; !font; i++) {
        fail_allocation_after(i);
        font = frost_font_from_grid(image, &GRID, &error);
        if (allocation_failed() && !font)
            assert_int_equal(error.code, FROST_ERROR_MEMORY);
    }
    frost_font_release(font);
    frost_image_release(image);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(code_page_437_agrees_with_iconv),
        cmocka_unit_test(the_built_in_font_has_latin_1_and_code_page_437),
        cmocka_unit_test(every_glyph_shows_its_own_pixels_at_whole_multiples),
        cmocka_unit_test(blocks_and_boxes_join_up),
        cmocka_unit_test(ink_keeps_its_area_under_any_transform),
        cmocka_unit_test(invalid_and_missing_characters_show_the_replacement),
        cmocka_unit_test(a_game_with_only_pixel_fonts_links_no_freetype),
        cmocka_unit_test(a_grid_draws_its_cells_in_the_text_colour),
        cmocka_unit_test(a_proportional_grid_trims_its_cells),
        cmocka_unit_test(a_grid_without_an_accented_letter_shows_the_plain_one),
        cmocka_unit_test(a_grid_is_code_page_437_by_default),
        cmocka_unit_test(a_bad_grid_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

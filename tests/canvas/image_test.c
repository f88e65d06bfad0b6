#include "support/allocations.h"
#include "support/board.h"
#include "support/scratch.h"

#include <glob.h>
#include <zlib.h>

#ifdef HAVE_CAIRO
#include <cairo.h>

TEST(all_of_pngsuite_loads_as_cairo_loads_it)
{
    glob_t files;
    REQUIRE(glob(sample_path("png/*.png").text, 0, NULL, &files) == 0);
    assert_true(files.gl_pathc >= 161);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const char *path = files.gl_pathv[i];
        FError error;
        FImage *image = frost_image_load(path, &error);
        if (!image)
            FAIL("%s", error.message);
        int width = frost_image_width(image), height = frost_image_height(image);
        /* Painted onto 8 bits with alpha, whatever form Cairo loads it in. */
        cairo_surface_t *loaded = cairo_image_surface_create_from_png(path);
        cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
        cairo_t *cairo = cairo_create(surface);
        assert_int_equal(cairo_image_surface_get_width(loaded), width);
        assert_int_equal(cairo_image_surface_get_height(loaded), height);
        cairo_set_source_surface(cairo, loaded, 0, 0);
        cairo_paint(cairo);
        cairo_surface_flush(surface);
        const uint32_t *expected = (const uint32_t *)cairo_image_surface_get_data(surface);
        int tolerance = strstr(path, "16.png") ? 2 : 0; /* Cairo cuts 16 bits off; Frost rounds */
        for (int k = 0; k < width * height; k++)
            if (channel_distance(premultiplied_at(image, k % width, k / width), expected[k]) >
                tolerance)
                FAIL("%s differs at (%d, %d)", path, k % width, k / width);
        cairo_destroy(cairo);
        cairo_surface_destroy(surface);
        cairo_surface_destroy(loaded);
        frost_image_release(image);
    }
    globfree(&files);
}
#endif

static uint8_t *some_png(size_t *size)
{
    FImage *image = random_image(&(FRandom){1}, 9, 8, 0);
    uint8_t *png = frost_image_encode(image, size, NULL);
    REQUIRE(png);
    frost_image_release(image);
    return png;
}

TEST(saving_and_loading_keeps_every_pixel)
{
    Props props = props_create();
    for (int i = 0; i < SCENE_IMAGES; i++) {
        Path path = scratch_path("100%s.png");
        assert_true(frost_image_save(props.images[i], path.text, NULL));
        FImage *loaded = frost_image_load(path.text, NULL);
        REQUIRE(loaded);
        assert_same_pixels(loaded, props.images[i], "saved", i);
        frost_image_release(loaded);
    }
    props_destroy(&props);
}

TEST(a_cut_or_corrupt_png_is_refused_with_its_cause)
{
    enum { END_CHUNK_BYTES = 12 };
    size_t size;
    uint8_t *png = some_png(&size);
    FError error;
    for (size_t i = 0; i < size - END_CHUNK_BYTES; i++) {
        assert_null(frost_image_decode(png, i, &error));
        assert_contains(error.message, i == 0 ? "is empty" : i < 8 ? "not a PNG" : "ends too soon");
        png[i] ^= 0x10;
        assert_null(frost_image_decode(png, size, &error));
        assert_int_equal(error.code, FROST_ERROR_FORMAT);
        png[i] ^= 0x10;
    }
    free(png);
}

TEST(a_png_past_the_limit_is_refused_by_its_header)
{
    enum { TYPE_AT = 12, WIDTH_AT = 16, CHECKSUM_AT = 29 };
    size_t size;
    uint8_t *png = some_png(&size);
    png[WIDTH_AT + 1] = 0x20;
    uLong checksum = crc32(0, png + TYPE_AT, CHECKSUM_AT - TYPE_AT);
    for (int i = 0; i < 4; i++)
        png[CHECKSUM_AT + i] = (uint8_t)(checksum >> (24 - 8 * i));
    FError error;
    assert_null(frost_image_load(write_scratch("wide.png", png, size).text, &error));
    assert_int_equal(error.code, FROST_ERROR_LIMIT);
    assert_contains(error.message, "wide.png: an image cannot be 2097161 x 8");
    free(png);
}

TEST(file_errors_name_the_file)
{
    FError error;
    assert_null(frost_image_load(scratch_path("absent.png").text, &error));
    assert_int_equal(error.code, FROST_ERROR_NOT_FOUND);
    assert_contains(error.message, "absent.png");
    FImage *image = frost_image_create(1, 1, NULL);
    assert_false(frost_image_save(image, scratch_path("no/folder.png").text, &error));
    assert_contains(error.message, "no/folder.png");
    frost_image_release(image);
}

TEST(each_failed_allocation_in_the_png_codec_is_an_error)
{
    FImage *image = random_image(&(FRandom){1}, 9, 8, 0);
    for (long successes = 0;; successes++) {
        FError error = {0};
        size_t size;
        fail_allocation_after(successes);
        uint8_t *png = frost_image_encode(image, &size, &error);
        FImage *decoded = png ? frost_image_decode(png, size, &error) : NULL;
        bool failed = allocation_failed();
        assert_int_equal(error.code, decoded ? FROST_OK : FROST_ERROR_MEMORY);
        assert_true(failed || decoded);
        free(png);
        frost_image_release(decoded);
        if (!failed)
            break;
    }
    frost_image_release(image);
}

TEST(pixel_art_reads_the_same_with_any_line_ends)
{
    static const FArtColor palette[] = {{'#', FROST_BLACK}, {'o', FROST_RGB(0xff8800)}, {0}};
    const FColor pixels[] = {FROST_BLACK, 0, FROST_RGB(0xff8800), 0, 0, 0, 0, FROST_BLACK, 0};
    FImage *expected = frost_image_from_pixels(3, 3, pixels, FROST_PIXELS_COLOR, NULL);
    static const char *const forms[] = {"#.o\n...\n.#.", "# o\r\n\r\n #\r\n",
                                        "\xef\xbb\xbf#.o\r\r.#"};
    for (int i = 0; i < 3; i++) {
        FImage *image = frost_image_from_art(forms[i], palette, NULL);
        assert_int_equal(frost_image_height(image), 3);
        assert_same_pixels(image, expected, "art", i);
        frost_image_release(image);
    }
    FError error;
    assert_null(frost_image_from_art("##\n#O", palette, &error));
    assert_contains(error.message, "row 2, column 2: 'O' is not in the palette");
    frost_image_release(expected);
}

TEST(pixel_formats_convert_and_bounds_are_kept)
{
    uint32_t bytes, pixel;
    memcpy(&bytes, (uint8_t[]){0xff, 0x66, 0x00, 0x80}, sizeof bytes);
    FImage *image = frost_image_from_pixels(1, 1, &bytes, FROST_PIXELS_RGBA_BYTES, NULL);
    assert_int_equal(frost_image_pixel(image, 0, 0), 0x80ff6600);
    assert_int_equal(premultiplied_at(image, 0, 0), 0x80803300);
    assert_int_equal(frost_image_pixel(image, 1, 0), 0);
    assert_false(
        frost_image_read(image, (FPixelRect){1, 0, INT32_MAX, 1}, &pixel, FROST_PIXELS_COLOR));
    FError error;
    assert_null(frost_image_sub(image, (FPixelRect){0, 0, 2, 1}, &error));
    assert_contains(error.message, "not a part of an image of 1 x 1");
    frost_image_release(image);
}

TEST(swapped_colors_keep_their_alpha_and_do_not_chain)
{
    const FColor pixels[] = {0xff112233, 0x40112233, 0xff445566, 0xff778899};
    const FColorSwap swaps[] = {{0xff112233, 0xff445566}, {0xff445566, FROST_TRANSPARENT}};
    FImage *image = frost_image_from_pixels(4, 1, pixels, FROST_PIXELS_COLOR, NULL);
    FImage *swapped = frost_image_swap_colors(image, swaps, 2, NULL);
    FImage *expected = frost_image_from_pixels(
        4, 1, (FColor[]){0xff445566, 0x40445566, 0, 0xff778899}, FROST_PIXELS_COLOR, NULL);
    assert_same_pixels(swapped, expected, "swapped", 0);
    assert_int_equal(frost_image_pixel(image, 0, 0), pixels[0]);
    frost_image_release(image);
    frost_image_release(swapped);
    frost_image_release(expected);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
#ifdef HAVE_CAIRO
        cmocka_unit_test(all_of_pngsuite_loads_as_cairo_loads_it),
#endif
        cmocka_unit_test(saving_and_loading_keeps_every_pixel),
        cmocka_unit_test(a_cut_or_corrupt_png_is_refused_with_its_cause),
        cmocka_unit_test(a_png_past_the_limit_is_refused_by_its_header),
        cmocka_unit_test(file_errors_name_the_file),
        cmocka_unit_test(each_failed_allocation_in_the_png_codec_is_an_error),
        cmocka_unit_test(pixel_art_reads_the_same_with_any_line_ends),
        cmocka_unit_test(pixel_formats_convert_and_bounds_are_kept),
        cmocka_unit_test(swapped_colors_keep_their_alpha_and_do_not_chain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

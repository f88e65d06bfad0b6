#include "base/file.h"
#include "base/utf8.h"
#include "support/allocations.h"
#include "support/scratch.h"
#include "support/test.h"

#include <iconv.h>
#include <sys/stat.h>
#include <unistd.h>

TEST(an_array_survives_a_failed_push)
{
    FR_ARRAY(int) numbers = {0};
    for (int i = 0; i < 8; i++)
        REQUIRE(FR_ARRAY_PUSH(&numbers, i));
    fail_allocation_after(0);
    assert_false(FR_ARRAY_PUSH(&numbers, 8));
    assert_true(allocation_failed());
    assert_int_equal(numbers.count, 8);
    assert_int_equal(numbers.items[7], 7);
    FR_ARRAY_FREE(&numbers);
    assert_null(fr_alloc(SIZE_MAX / 2, 4));
}

TEST(utf8_agrees_with_iconv)
{
    iconv_t decoder = iconv_open("WCHAR_T", "UTF-8");
    FRandom random = {1};
    for (int i = 0; i < 200000; i++) {
        char bytes[4] = {(char)frost_random_int(&random, 0, 0xf3)}, again[4];
        for (int k = 1; k < 4; k++)
            bytes[k] = (char)frost_random_int(&random, 0x78, 0xc4);
        uint32_t expected = UTF8_REPLACEMENT;
        char *in = bytes, *out = (char *)&expected;
        iconv(decoder, &in, &(size_t){4}, &out, &(size_t){4});
        const char *cursor = bytes;
        assert_int_equal(fr_utf8_next(&cursor, bytes + 4), expected);
        if (expected != UTF8_REPLACEMENT) {
            assert_int_equal(fr_utf8_encode(expected, again), cursor - bytes);
            assert_memory_equal(again, bytes, cursor - bytes);
        }
    }
    iconv_close(decoder);
}

TEST(a_long_message_keeps_its_cause)
{
    FError error;
    frost_error_set(&error, FROST_ERROR_IO, "cannot open %3000s: the cause", "name");
    assert_contains(error.message, "cannot open");
    assert_contains(error.message, "name: the cause");
}

TEST(a_transform_and_its_inverse_cancel)
{
    FRandom random = {2};
    for (int i = 0; i < 1000; i++) {
        FTransform transform = frost_transform_multiply(
            frost_transform_rotation(frost_random_range(&random, -7, 7)),
            (FTransform){2, 0.3, 0.1, -3, frost_random_range(&random, -99, 99), 5});
        FTransform inverse;
        REQUIRE(frost_transform_invert(transform, &inverse));
        FVec2 back =
            frost_transform_point(inverse, frost_transform_point(transform, (FVec2){3, 4}));
        assert_near(back.x, 3, 1e-9);
        assert_near(back.y, 4, 1e-9);
    }
    assert_false(frost_transform_invert(frost_transform_scaling(0, 1), &(FTransform){0}));
    assert_false(frost_transform_invert(frost_transform_translation(NAN, 1), &(FTransform){0}));
    assert_near(frost_transform_rotation(FROST_PI / 2).xx, 0, 0);
}

TEST(rectangles_meet_and_join)
{
    FRect a = {0, 0, 10, 10}, b = {5, 6, 10, 10};
    FRect shared = frost_rect_intersection(a, b), both = frost_rect_union(a, b);
    assert_true(shared.x == 5 && shared.y == 6 && shared.width == 5 && shared.height == 4);
    assert_true(both.x == 0 && both.y == 0 && both.width == 15 && both.height == 16);
    assert_false(frost_rect_overlaps(a, (FRect){10, 0, 5, 5}));
    assert_false(frost_rect_contains(a, (FVec2){10, 5}));
}

TEST(colors_mix_fade_and_follow_the_hue_circle)
{
    assert_int_equal(frost_color_mix(FROST_BLACK, FROST_RGB(0x2040ff), 0.5), FROST_RGB(0x102080));
    assert_int_equal(frost_color_fade(FROST_WHITE, 0.5), 0x80ffffff);
    static const FColor wheel[] = {0xff0000, 0xffff00, 0x00ff00, 0x00ffff, 0x0000ff, 0xff00ff};
    for (int i = -6; i < 6; i++)
        assert_int_equal(frost_color_hsv(i * FROST_PI / 3, 1, 1), FROST_RGB(wheel[(i + 6) % 6]));
}

TEST(random_integers_are_even_and_include_both_ends)
{
    FRandom random = {0};
    assert_true(frost_random_bits(&random) == 0xe220a8397b1dcdafU); /* SplitMix64's first */
    int counts[6] = {0};
    for (int i = 0; i < 60000; i++)
        counts[frost_random_int(&random, -2, 3) + 2]++;
    for (int i = 0; i < 6; i++)
        assert_in_range(counts[i], 9600, 10400);
}

TEST(replacing_a_file_follows_links_and_keeps_the_mode)
{
    Path link = scratch_path("link"), target = scratch_path("target");
    assert_int_equal(symlink("target", link.text), 0);
    assert_true(fr_file_replace(link.text, "old", 3, 0600, NULL));
    assert_int_equal(chmod(target.text, 0640), 0);
    assert_true(fr_file_replace(link.text, "newer", 5, 0600, NULL));
    struct stat status;
    assert_int_equal(lstat(target.text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);

    Bytes contents = {0};
    FError error;
    assert_false(fr_file_read(target.text, 4, &contents, &error));
    assert_int_equal(error.code, FROST_ERROR_LIMIT);
    REQUIRE(fr_file_read(target.text, 5, &contents, NULL));
    assert_string_equal((const char *)contents.items, "newer");
    FR_ARRAY_FREE(&contents);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_array_survives_a_failed_push),
        cmocka_unit_test(utf8_agrees_with_iconv),
        cmocka_unit_test(a_long_message_keeps_its_cause),
        cmocka_unit_test(a_transform_and_its_inverse_cancel),
        cmocka_unit_test(rectangles_meet_and_join),
        cmocka_unit_test(colors_mix_fade_and_follow_the_hue_circle),
        cmocka_unit_test(random_integers_are_even_and_include_both_ends),
        cmocka_unit_test(replacing_a_file_follows_links_and_keeps_the_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

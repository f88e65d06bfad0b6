#include "support/scratch.h"
#include "support/test.h"

#include <locale.h>

/* `wanted` is in absolute commands, each with all its points. */
static void assert_reads(const char *data, const char *wanted)
{
    FError error;
    FPath *path = frost_path_from_svg(data, &error);
    if (!path)
        FAIL("%s", error.message);
    char text[512] = "";
    for (FSegment s = {0}; frost_path_next(path, &s);) {
        char *end = strchr(text, 0);
        *end++ = "MLQCZ"[s.kind];
        if (s.kind == FROST_SEGMENT_QUAD || s.kind == FROST_SEGMENT_CUBIC)
            end += sprintf(end, "%g %g ", s.control1.x, s.control1.y);
        if (s.kind == FROST_SEGMENT_CUBIC)
            end += sprintf(end, "%g %g ", s.control2.x, s.control2.y);
        if (s.kind != FROST_SEGMENT_CLOSE)
            sprintf(end, "%g %g", s.to.x, s.to.y);
    }
    assert_string_equal(text, wanted);
    frost_path_destroy(path);
}

static void assert_refused(const char *data, const char *part)
{
    FError error;
    assert_null(frost_path_from_svg(data, &error));
    assert_contains(error.message, part);
}

TEST(lines_are_absolute_or_relative_and_commands_repeat)
{
    assert_reads("", "");
    assert_reads("M1 2 3 4 5 6H7 8V9Z", "M1 2L3 4L5 6L7 6L8 6L8 9Z");
    assert_reads("m1 2 3 4l1 1 1 1h-2v-3zl1 0zm1 1h1",
                 "M1 2L4 6L5 7L6 8L4 8L4 5ZM1 2L2 2ZM2 3L3 3");
}

TEST(smooth_curves_reflect_only_a_curve_of_their_kind)
{
    assert_reads("M0 0C1 1 2 1 3 0s2-1 3 0S9 9 8 0", "M0 0C1 1 2 1 3 0C4 -1 5 -1 6 0C7 1 9 9 8 0");
    assert_reads("M0 0q1 1 2 0t2 0T6 0", "M0 0Q1 1 2 0Q3 -1 4 0Q5 1 6 0");
    assert_reads("M0 0Q1 1 2 0S3 3 4 0T6 0", "M0 0Q1 1 2 0C2 0 3 3 4 0Q4 0 6 0");
}

TEST(numbers_need_no_separator_where_none_is_ambiguous)
{
    assert_reads("M.5.25-1-2+3e1 4E-1 5.,6.e1", "M0.5 0.25L-1 -2L30 0.4L5 60");
    assert_reads("\xef\xbb\xbf \r\n\tM 1 , 2,\f\r\nL3,4\n", "M1 2L3 4");
}

TEST(arcs_take_packed_flags_and_degrees)
{
    FPath *path = frost_path_from_svg("M0 0a20,10,90,0120 0", NULL);
    REQUIRE(path);
    assert_near(frost_path_bounds(path).y, -20, 1e-6);
    assert_near(frost_path_bounds(path).width, 20, 1e-6);
    frost_path_destroy(path);
    assert_reads("M0 0A0 5 0 0 0 3 4A5 5 0 1 1 3 4", "M0 0L3 4");
}

TEST(errors_name_the_place_and_the_cause)
{
    assert_refused("L1 2", "line 1, column 1: expected M or m, found 'L'");
    assert_refused("M1 2\r\nL3", "line 2, column 3: expected a number, found the end");
    assert_refused("M1 2\rX", "line 2, column 1: expected a command letter, found 'X'");
    assert_refused("M1,,2", "column 4: expected a number, found ','");
    assert_refused("M1 2z3", "column 6: expected a command letter");
    assert_refused("M1 2e", "column 5: expected a command letter, found 'e'");
    assert_refused("M0 0a1 1 0 2 0 1 1", "column 12: expected a flag");
    assert_refused("M0x10 0", "column 3: expected a number, found 'x'");
    assert_refused("M1 nan", "expected a number");
    assert_refused("M1e999 0", "column 2: expected a coordinate below 1e308");
    assert_refused("M1 −2", "found U+2212");
    assert_refused(NULL, "NULL");
}

TEST(data_is_read_up_to_the_limit)
{
    char *data = calloc(FROST_MAX_SVG_BYTES + 2, 1);
    REQUIRE(data);
    memset(data, ' ', FROST_MAX_SVG_BYTES);
    assert_reads(data, "");
    data[FROST_MAX_SVG_BYTES] = ' ';
    assert_refused(data, "longer than 16777216 bytes");
    memset(data, '0', 1000);
    data[0] = 'M';
    data[1000] = 0;
    assert_refused(data, "a number of under 500 characters");
    free(data);
}

TEST(a_locale_with_a_decimal_comma_changes_nothing)
{
    need_program("localedef");
    const char source[] = "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \"\"\ngrouping -1\n"
                          "END LC_NUMERIC\n";
    run_shell("localedef -c -i %s %s 2>&1", write_scratch("source", source, strlen(source)).text,
              scratch_path("comma").text);
    setenv("LOCPATH", scratch_path("").text, 1);
    if (!setlocale(LC_NUMERIC, "comma"))
        skip();
    assert_reads("M1.5,2.25", "M1,5 2,25");
    setlocale(LC_NUMERIC, "C");
}

TEST(scrambled_data_gives_a_path_or_a_message)
{
    static const char alphabet[] = "MmLlHhVvCcSsQqTtAaZz00112233445566778899 ,,..--+eE    \xff";
    FRandom random = {1};
    int paths = 0;
    for (int round = 0; round < 20000; round++) {
        char data[24] = "M1 2";
        for (int i = 4, end = frost_random_int(&random, 5, 23); i < end; i++)
            data[i] = alphabet[frost_random_int(&random, 0, sizeof alphabet - 2)];
        FError error;
        FPath *path = frost_path_from_svg(data, &error);
        paths += path != NULL;
        if (!path)
            assert_contains(error.message, "column");
        frost_path_destroy(path);
    }
    assert_true(paths > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_absolute_or_relative_and_commands_repeat),
        cmocka_unit_test(smooth_curves_reflect_only_a_curve_of_their_kind),
        cmocka_unit_test(numbers_need_no_separator_where_none_is_ambiguous),
        cmocka_unit_test(arcs_take_packed_flags_and_degrees),
        cmocka_unit_test(errors_name_the_place_and_the_cause),
        cmocka_unit_test(data_is_read_up_to_the_limit),
        cmocka_unit_test(a_locale_with_a_decimal_comma_changes_nothing),
        cmocka_unit_test(scrambled_data_gives_a_path_or_a_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

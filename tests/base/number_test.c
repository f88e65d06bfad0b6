#include "base/number.h"
#include "support/test.h"

TEST(decimals_read_as_the_c_library_reads_them)
{
    FRandom random = {1};
    for (int i = 0; i < 200000; i++) {
        char text[64];
        snprintf(text, sizeof text, "%.*f", frost_random_int(&random, 0, 16),
                 frost_random_range(&random, -1, 1) * pow(10, frost_random_int(&random, -3, 12)));
        double real = 0, expected = strtod(text, NULL);
        float single = 0, expected_single = strtof(text, NULL);
        REQUIRE(fr_parse_double(text, &real) && fr_parse_float(text, &single));
        assert_memory_equal(&real, &expected, sizeof real);
        assert_memory_equal(&single, &expected_single, sizeof single);
    }
}

TEST(a_float_is_rounded_once)
{
    /* Fifteen digits of the point midway between two floats often read as just that double. */
    for (int i = 0; i < 100000; i++) {
        char text[64];
        snprintf(text, sizeof text, "%.14f", 8 + (i + 0.5) * 0x1p-20);
        float single = 0;
        REQUIRE(fr_parse_float(text, &single) && single == strtof(text, NULL));
    }
}

TEST(what_is_not_wholly_a_number_is_refused)
{
    static const char *const texts[] = {"",    " ",    "-",   ".",  "0,5", "1 000",
                                        "1..", "0x10", "--1", "1e", "5%",  "1e999"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        double real = 7;
        int64_t integer = 7;
        if (fr_parse_double(texts[i], &real) || fr_parse_integer(texts[i], &integer))
            FAIL("\"%s\" was read", texts[i]);
        REQUIRE(real == 7 && integer == 7);
    }
    assert_false(fr_parse_float("1e39", &(float){0}));
    assert_false(fr_parse_integer("9223372036854775808", &(int64_t){0}));
    assert_false(fr_parse_bool("truer", &(bool){0}));
    int64_t least = 0;
    REQUIRE(fr_parse_integer("\t-9223372036854775808\r\n", &least) && least == INT64_MIN);
}

TEST(numbers_are_written_briefly_and_as_java_reads_them)
{
    assert_string_equal(fr_format_float(0.1F).text, "0.1");
    assert_string_equal(fr_format_double(0.1 + 0.2).text, "0.30000000000000004");
    assert_string_equal(fr_format_double(-0.0).text, "-0.0");
    assert_string_equal(fr_format_double(100).text, "100.0");
    assert_string_equal(fr_format_double(1e30).text, "1e+30");
    assert_string_equal(fr_format_float(-INFINITY).text, "-Infinity");
    assert_string_equal(fr_format_double(NAN).text, "NaN");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(decimals_read_as_the_c_library_reads_them),
        cmocka_unit_test(a_float_is_rounded_once),
        cmocka_unit_test(what_is_not_wholly_a_number_is_refused),
        cmocka_unit_test(numbers_are_written_briefly_and_as_java_reads_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

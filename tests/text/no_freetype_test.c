#include "support/test.h"

TEST(scalable_fonts_say_what_is_missing)
{
    FError errors[3];
    assert_null(frost_font_load("title.ttf", &errors[0]));
    assert_null(frost_font_decode((const uint8_t *)"OTTO", 4, &errors[1]));
    assert_null(frost_font_find("serif", FROST_FONT_BOLD, &errors[2]));
    for (int i = 0; i < 3; i++) {
        assert_int_equal(errors[i].code, FROST_ERROR_UNSUPPORTED);
        assert_contains(errors[i].message, "without FreeType");
    }
    assert_contains(errors[0].message, "title.ttf");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scalable_fonts_say_what_is_missing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "base/utf8.h"
#include "prefs/stores.h"
#include "support/allocations.h"

#include <locale.h>

static FPrefs *reopen(FPrefs *prefs, Path path)
{
    close_store(prefs);
    return open_file(path);
}

static void random_text(FRandom *random, char text[64])
{
    static const char awkward[] = "<>&\"' \t\n\r]-;#\\%";
    for (int left = frost_random_int(random, 0, 12); left > 0; left--) {
        int kind = frost_random_int(random, 0, 5);
        int character = kind == 0   ? frost_random_int(random, 0x7f, 0x2030)
                        : kind == 1 ? frost_random_int(random, 0x10000, 0x10ffff)
                                    : awkward[frost_random_int(random, 0, sizeof awkward - 2)];
        text += fr_utf8_encode((uint32_t)character, text);
    }
    *text = 0;
}

TEST(any_key_and_string_comes_back_exactly)
{
    enum { COUNT = 3000 };
    static char texts[COUNT][64] = {"", "a\n", " a ", "]]>", "\r\n", "\xef\xbf\xbd", "<!-- -->"};
    const char *members[COUNT];
    Path path = scratch_path("strings.xml");
    FPrefs *prefs = open_file(path);
    FRandom random = {2};
    for (int i = 0; i < COUNT; i++) {
        if (i > 6)
            random_text(&random, texts[i]);
        members[i] = texts[i];
        assert_true(frost_prefs_set_string(prefs, texts[i], texts[i]));
    }
    assert_true(frost_prefs_set_string_set(prefs, "set", members, COUNT));
    prefs = reopen(prefs, path);
    for (int i = 0; i < COUNT; i++)
        assert_string_equal(frost_prefs_get_string(prefs, texts[i], "lost"), texts[i]);
    size_t count;
    const char *const *member = frost_prefs_get_string_set(prefs, "set", &count);
    assert_int_equal(count, frost_prefs_count(prefs) - 1);
    for (const char *key = NULL; (key = frost_prefs_next_key(prefs, key));)
        if (strcmp(key, "set") != 0)
            assert_string_equal(*member++, key);
    assert_null(*member);
    close_store(prefs);
    need_program("xmllint");
    assert_int_equal(run_shell("xmllint --noout '%s'", path.text).status, 0);
}

TEST(what_xml_cannot_hold_is_refused)
{
    FPrefs *prefs = open_store((FPrefsDesc){0});
    for (int byte = 1; byte < ' '; byte++) {
        char text[] = {'a', (char)byte, 0};
        bool legal = byte == '\t' || byte == '\n' || byte == '\r';
        assert_int_equal(frost_prefs_set_int(prefs, text, 1), legal);
        assert_int_equal(frost_prefs_set_string(prefs, "key", text), legal);
        assert_int_equal(frost_prefs_set_string_set(prefs, "key", &(const char *){text}, 1), legal);
        if (!legal)
            assert_contains(taken_error(prefs).message, "control character");
    }
    const char *bad[] = {
        "caf\xe9", "\xef\xbf\xbe", "\xef\xbf\xbf", "\xed\xa0\x80", "\xf0\x9f\x98", "\xc0\x80",
        NULL};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        assert_false(frost_prefs_set_string(prefs, "other", bad[i]));
        assert_false(frost_prefs_set_bool(prefs, bad[i], true));
        assert_int_equal(taken_error(prefs).code, FROST_ERROR_ARGUMENT);
    }
    assert_int_equal(frost_prefs_get_int(prefs, NULL, 4), 4);
    assert_int_equal(frost_prefs_count(prefs), 4);
    close_store(prefs);
}

static void check_numbers_come_back(void)
{
    static const uint64_t edges[] = {0,          1,          0x8000000000000000, 0x7ff0000000000000,
                                     0x7f800000, 0x7fc00000, 0x7ff8000000000000, 0xfff8000000000000,
                                     0x7f7fffff, 0xffc00000, 0x7fefffffffffffff, UINT64_MAX};
    FRandom random = {3};
    for (size_t i = 0; i < 3000; i++) {
        union {
            uint64_t bits;
            double real;
            float single;
        } in = {i < sizeof edges / sizeof *edges ? edges[i] : frost_random_bits(&random)}, out;
        FPrefs *prefs = open_store((FPrefsDesc){0});
        frost_prefs_set_double(prefs, "d", in.real);
        frost_prefs_set_float(prefs, "f", in.single);
        frost_prefs_set_long(prefs, "l", (int64_t)in.bits);
        frost_prefs_set_int(prefs, "i", (int32_t)in.bits);
        FPrefs *copy = open_store((FPrefsDesc){.xml = frost_prefs_encode(prefs, NULL, NULL)});
        out.real = frost_prefs_get_double(copy, "d", 7);
        assert_int_equal(out.bits, in.bits);
        out.single = frost_prefs_get_float(copy, "f", 7);
        assert_int_equal(out.bits, in.bits);
        assert_int_equal(frost_prefs_get_long(copy, "l", 7), in.bits);
        assert_int_equal(frost_prefs_get_int(copy, "i", 7), (int32_t)in.bits);
        close_store(copy);
        close_store(prefs);
    }
}

TEST(numbers_come_back_bit_for_bit)
{
    check_numbers_come_back();
}

TEST(a_decimal_comma_in_the_locale_changes_nothing)
{
    if (run_shell("localedef -i de_DE -f ISO-8859-1 '%s'", scratch_path("de_DE").text).status != 0)
        skip();
    setenv("LOCPATH", scratch_path("").text, 1);
    REQUIRE(setlocale(LC_NUMERIC, "de_DE"));
    check_numbers_come_back();
    FPrefs *prefs = open_store((FPrefsDesc){0});
    frost_prefs_set_double(prefs, "half", 0.5);
    assert_contains(frost_prefs_encode(prefs, NULL, NULL), "\"0.5\"");
    assert_false(frost_prefs_set_parsed(prefs, "half", FROST_PREF_DOUBLE, "0,5"));
    close_store(prefs);
    char text[8];
    snprintf(text, sizeof text, "%.1f", 0.5);
    assert_string_equal(text, "0,5");
    setlocale(LC_NUMERIC, "C");
}

TEST(a_value_converts_only_to_a_type_that_holds_it)
{
    FPrefs *prefs = open_store((FPrefsDesc){0});
    frost_prefs_set_long(prefs, "big", 9000000000);
    frost_prefs_set_double(prefs, "whole", 3);
    frost_prefs_set_float(prefs, "half", 0.5F);
    assert_true(frost_prefs_get_double(prefs, "big", 0) == 9e9);
    assert_int_equal(frost_prefs_get_int(prefs, "whole", 0), 3);
    assert_string_equal(frost_prefs_get_string(prefs, "half", ""), "0.5");
    assert_int_equal(frost_prefs_get_int(prefs, "absent", 5), 5);
    assert_false(frost_prefs_take_error(prefs, NULL));
    assert_int_equal(frost_prefs_get_int(prefs, "big", 5), 5);
    assert_contains(taken_error(prefs).message, "\"big\" is \"9000000000\", which is not an int");
    assert_int_equal(frost_prefs_get_long(prefs, "half", 5), 5);
    assert_null(frost_prefs_get_string_set(prefs, "half", NULL)[0]);
    close_store(prefs);
}

TEST(random_changes_agree_with_an_array)
{
    enum { KEYS = 1000 };
    int model[KEYS] = {0}; /* 0 is a missing key */
    Path path = scratch_path("model.xml");
    FPrefs *prefs = open_file(path);
    FRandom random = {4};
    for (int step = 1; step <= 40000; step++) {
        char key[16];
        int index = frost_random_int(&random, 0, KEYS - 1);
        snprintf(key, sizeof key, "%03d", index);
        assert_int_equal(frost_prefs_get_int(prefs, key, 0), model[index]);
        model[index] = frost_random_int(&random, 0, 2) ? 0 : step;
        assert_true(model[index] ? frost_prefs_set_int(prefs, key, step)
                                 : frost_prefs_remove(prefs, key));
        if (step % 7000 == 0)
            prefs = reopen(prefs, path);
    }
    const char *key = NULL;
    for (int i = 0; i < KEYS; i++) {
        if (!model[i])
            continue;
        key = frost_prefs_next_key(prefs, key);
        REQUIRE(key && strtol(key, NULL, 10) == i && frost_prefs_remove(prefs, key));
    }
    assert_null(frost_prefs_next_key(prefs, key));
    assert_int_equal(frost_prefs_count(prefs), 0);
    close_store(prefs);
}

static void log_key(FPrefs *prefs, const char *key, void *user)
{
    char *log = user;
    snprintf(log + strlen(log), 16, "%s=%d ", key, frost_prefs_get_int(prefs, key, -1));
}

static void meddle_once(FPrefs *prefs, const char *key, void *user)
{
    frost_prefs_unlisten(prefs, meddle_once, user);
    frost_prefs_remove(prefs, key);
}

TEST(listeners_hear_real_changes_and_may_make_more)
{
    char log[256] = "";
    FPrefs *prefs = open_store((FPrefsDesc){0});
    assert_true(frost_prefs_listen(prefs, log_key, log));
    assert_true(frost_prefs_listen(prefs, meddle_once, NULL));
    frost_prefs_set_int(prefs, "a", 1);
    frost_prefs_set_int(prefs, "b", 2);
    frost_prefs_set_int(prefs, "b", 2);
    frost_prefs_remove(prefs, "a");
    frost_prefs_clear(prefs);
    frost_prefs_unlisten(prefs, log_key, log);
    frost_prefs_set_int(prefs, "c", 3);
    assert_string_equal(log, "a=1 a=-1 b=2 b=-1 ");
    close_store(prefs);
}

TEST(each_failed_allocation_is_an_error_that_loses_nothing)
{
    static const char original[] =
        "<!--a--><properties><comment>b</comment><!--c--><entry key='k'>v</entry><!--d-->"
        "<set name='s'><string>m</string></set><list name='l'><x y='z'/></list><odd/></properties>";
    for (long successes = 0;; successes++) {
        Path path = write_text("starved.xml", original);
        FError error = {0};
        fail_allocation_after(successes);
        FPrefs *prefs = frost_prefs_open(
            &(FPrefsDesc){path.text, .no_autosave = true, .recover = true}, &error);
        bool set = prefs && frost_prefs_set_string_set(prefs, "new", &(const char *){"n"}, 1);
        bool encoded = prefs && frost_prefs_encode(prefs, NULL, &error);
        if (prefs) {
            frost_prefs_take_error(prefs, &error);
            frost_prefs_save(prefs, &error);
        }
        bool failed = allocation_failed();
        close_store(prefs);
        assert_true(error.code == FROST_ERROR_MEMORY || (!error.code && set && encoded));
        prefs = open_file(path);
        assert_int_equal(frost_prefs_count(prefs), 3 + set);
        close_store(prefs);
        if (!failed)
            break;
    }
}

TEST(a_store_that_failed_to_open_gives_fallbacks_and_refuses_changes)
{
    FPrefs *prefs = frost_prefs_open(&(FPrefsDesc){.xml = "<map"}, NULL);
    assert_null(prefs);
    assert_false(frost_prefs_set_int(prefs, "a", 1) || frost_prefs_set_string(prefs, "a", "\1") ||
                 frost_prefs_set_string_set(prefs, "a", NULL, 0) ||
                 frost_prefs_set_parsed(prefs, "a", FROST_PREF_INT, "x") ||
                 frost_prefs_remove(prefs, "a") || frost_prefs_clear(prefs) ||
                 frost_prefs_listen(prefs, NULL, NULL));
    frost_prefs_unlisten(prefs, NULL, NULL);
    assert_int_equal(frost_prefs_get_int(prefs, "a", 7), 7);
    assert_string_equal(frost_prefs_get_string(prefs, "a", "b"), "b");
    assert_null(frost_prefs_get_string_set(prefs, "a", NULL)[0]);
    assert_false(frost_prefs_count(prefs) || frost_prefs_next_key(prefs, NULL) ||
                 frost_prefs_path(prefs) || frost_prefs_encode(prefs, NULL, NULL) ||
                 frost_prefs_take_error(prefs, NULL) || frost_prefs_save_failed(prefs, NULL));
    FError error;
    assert_false(frost_prefs_save(prefs, &error));
    assert_contains(error.message, "not opened");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_key_and_string_comes_back_exactly),
        cmocka_unit_test(what_xml_cannot_hold_is_refused),
        cmocka_unit_test(numbers_come_back_bit_for_bit),
        cmocka_unit_test(a_decimal_comma_in_the_locale_changes_nothing),
        cmocka_unit_test(a_value_converts_only_to_a_type_that_holds_it),
        cmocka_unit_test(random_changes_agree_with_an_array),
        cmocka_unit_test(listeners_hear_real_changes_and_may_make_more),
        cmocka_unit_test(each_failed_allocation_is_an_error_that_loses_nothing),
        cmocka_unit_test(a_store_that_failed_to_open_gives_fallbacks_and_refuses_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

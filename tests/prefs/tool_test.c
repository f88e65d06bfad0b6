#include "prefs/stores.h"

static void check(const char *file, const char *arguments, int status, const char *output)
{
    Outcome outcome = run_shell("'%s' '%s' %s 2>&1", build_path("frost-prefs").text,
                                scratch_path(file).text, arguments);
    if (status == 0)
        assert_string_equal(outcome.output, output);
    else
        assert_contains(outcome.output, output);
    assert_int_equal(outcome.status, status);
}

TEST(values_are_set_listed_read_and_removed)
{
    check("a.xml", "set bool muted True", 0, "");
    check("a.xml", "set float volume -.5", 0, "");
    check("a.xml", "set string 'the name' 'a\n<b> '", 0, "");
    check("a.xml", "set set levels two one two", 0, "");
    check("a.xml", "list", 0,
          "set\tlevels\tone\ttwo\nboolean\tmuted\ttrue\nstring\tthe name\ta\\n<b> \n"
          "float\tvolume\t-0.5\n");
    check("a.xml", "get 'the name'", 0, "a\n<b> \n");
    check("a.xml", "get levels", 0, "one\ntwo\n");
    check("a.xml", "remove muted", 0, "");
    check("a.xml", "get muted", 1, "no key \"muted\"");
    check("a.xml", "remove muted", 1, "no key \"muted\"");
}

TEST(an_error_has_status_two_and_changes_nothing)
{
    check("b.xml", "set float volume 0,5", 2, "\"volume\" is \"0,5\"");
    check("b.xml", "set colour c 1", 2, "not a type");
    check("b.xml", "set string s two words", 2, "one value");
    check("b.xml", "get", 2, "usage");
    check("b.xml", "list", 2, "No such file");
    check("no/b.xml", "set int a 1", 2, "cannot write");
    Path damaged = write_text("c.xml", "<map>\n<int");
    check("c.xml", "set int a 1", 2, "c.xml, line 2");
    assert_string_equal(contents_of(damaged).output, "<map>\n<int");
}

TEST(an_empty_file_can_be_filled)
{
    write_text("d.xml", "");
    check("d.xml", "list", 2, "is empty");
    check("d.xml", "set int a 1 2>/dev/null && true", 0, "");
    check("d.xml", "get a", 0, "1\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_set_listed_read_and_removed),
        cmocka_unit_test(an_error_has_status_two_and_changes_nothing),
        cmocka_unit_test(an_empty_file_can_be_filled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

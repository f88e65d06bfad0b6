#include "prefs/stores.h"

#include <glob.h>

#define DECLARATION "<?xml version='1.0' encoding='utf-8' standalone='yes' ?>\n"

static const char android[] = DECLARATION "<map>\n"
                                          "    <string name=\"empty\"></string>\n"
                                          "    <int name=\"level\" value=\"3\" />\n"
                                          "    <string name=\"line\">abc&#10;    </string>\n"
                                          "    <boolean name=\"muted\" value=\"false\" />\n"
                                          "    <set name=\"none\" />\n"
                                          "    <null name=\"old\" />\n"
                                          "    <string name=\"player\">Zoë &amp; B</string>\n"
                                          "    <long name=\"score\" value=\"9000000000\" />\n"
                                          "    <set name=\"unlocked\">\n"
                                          "        <string>cave</string>\n"
                                          "    </set>\n"
                                          "    <float name=\"volume\" value=\"0.5\" />\n"
                                          "</map>\n";

static FError failure_of(const char *xml)
{
    FError error;
    REQUIRE(!frost_prefs_open(&(FPrefsDesc){.xml = xml}, &error));
    return error;
}

TEST(androids_form_is_read_and_written_back_the_same)
{
    FPrefs *prefs = open_store((FPrefsDesc){.xml = android});
    assert_string_equal(frost_prefs_get_string(prefs, "line", ""), "abc\n    ");
    assert_int_equal(frost_prefs_get_long(prefs, "score", 0), 9000000000);
    assert_string_equal(frost_prefs_get_string_set(prefs, "unlocked", NULL)[0], "cave");
    assert_false(frost_prefs_contains(prefs, "old"));
    assert_int_equal(frost_prefs_count(prefs), 9);
    assert_string_equal(frost_prefs_encode(prefs, NULL, NULL), android);
    close_store(prefs);
}

TEST(a_file_as_editors_save_it_reads_the_same)
{
    static const char *const edits[] = {
        "printf '\\357\\273\\277'; cat",
        "sed 's/$/\\r/'",
        "tr '\\n' '\\r'",
        "iconv -f UTF-8 -t UTF-16",
        "iconv -f UTF-8 -t UTF-16BE",
        "sed s/utf-8/utf-16/ | iconv -f UTF-8 -t UTF-16",
        "sed s/utf-8/windows-1252/ | iconv -f UTF-8 -t CP1252",
        "echo; cat; echo",
        "sed 's/false/ False/; s/\"3\"/\" +3 \"/; s/0[.]5/5.0E-1/'",
        "sed 's| value=\"3\" />|>3</int>|; s|>Zo|><![CDATA[Zo]]>|'",
    };
    Path clean = write_text("clean.xml", android), edited = scratch_path("edited.xml");
    for (size_t i = 0; i < sizeof edits / sizeof *edits; i++) {
        REQUIRE(run_shell("(%s) <'%s' >'%s'", edits[i], clean.text, edited.text).status == 0);
        FPrefs *prefs = open_file(edited);
        assert_string_equal(frost_prefs_encode(prefs, NULL, NULL), android);
        close_store(prefs);
    }
}

TEST(a_bad_entry_is_named_with_its_line)
{
    static const char *const cases[][2] = {
        {"<float name='volume' value='0,5'/>", "line 2: \"volume\" is \"0,5\""},
        {"<int name='n' value='3000000000'/>", "line 2: \"n\" is \"3000000000\""},
        {"<boolean name='b' value='maybe'/>", "line 2: \"b\" is \"maybe\""},
        {"<int name='n'/>", "line 2: \"n\" is \"\""},
        {"<int value='1'/>", "line 2: <int> lacks"},
        {"<string name='s'>a<b/></string>", "line 2: \"s\" has an element"},
        {"<set name='s'><int value='1'/></set>", "line 2: \"s\" has an element"},
        {"<set name='s'>a</set>", "line 2: there is text outside"},
        {"volume=3", "line 2: there is text outside"},
        {"<string name='s'>&#1;</string>", "line 2: a reference to a character"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char xml[256];
        snprintf(xml, sizeof xml, "<map>\n%s\n</map>", cases[i][0]);
        assert_contains(failure_of(xml).message, cases[i][1]);
    }
    assert_contains(failure_of("<svg/>").message, "the root is <svg>");
    assert_int_equal(failure_of("<!DOCTYPE map [<!ENTITY a 'b'>]><map/>").code,
                     FROST_ERROR_UNSUPPORTED);
}

TEST(comments_and_unknown_entries_survive_a_save)
{
    Path path = write_text("kept.xml", "<!-- head --><map>\n"
                                       "<!-- about z --><int name='z' value='1'/> <!-- by z -->\n"
                                       "<!-- about gone --><int name='gone' value='1'/>\n"
                                       "<int-array name='a' num='1'>\n"
                                       "<item value='&lt;'/><!-- in -->&amp;</int-array>\n"
                                       "<extra/><!-- tail -->\n"
                                       "</map><!-- foot -->");
    FPrefs *prefs = open_file(path);
    assert_int_equal(frost_prefs_type(prefs, "a"), FROST_PREF_OTHER);
    frost_prefs_set_int(prefs, "z", 2);
    frost_prefs_remove(prefs, "gone");
    close_store(prefs);
    assert_string_equal(contents_of(path).output,
                        DECLARATION "<!-- head -->\n<map>\n"
                                    "    <int-array name=\"a\" num=\"1\">\n"
                                    "<item value=\"&lt;\" /><!-- in -->&amp;</int-array>\n"
                                    "    <!-- about gone -->\n"
                                    "    <!-- about z -->\n"
                                    "    <int name=\"z\" value=\"2\" /> <!-- by z -->\n"
                                    "    <extra />\n"
                                    "    <!-- tail -->\n"
                                    "</map>\n<!-- foot -->\n");
    assert_string_equal(run_shell("ls '%s'* | wc -l", path.text).output, "1\n");
}

TEST(what_a_save_would_drop_is_kept_in_a_copy)
{
    static const char *const originals[] = {
        "<map><int name='a' value='1' unit='px'/></map>",
        "<map><string name='a' lang='en'>1</string></map>",
        "<map><set name='s' value='x'/><int name='a' value='1'/></map>",
        "<map version='2'><int name='a' value='1'/></map>",
        "<map><int name='a' value='0'/><int name='a' value='1'/></map>",
        "<properties><comment>a -- b-</comment><entry key='a'>1</entry></properties>",
    };
    for (size_t i = 0; i < sizeof originals / sizeof *originals; i++) {
        Path path = write_text("lossy.xml", originals[i]);
        FPrefs *prefs = open_file(path);
        frost_prefs_set_int(prefs, "b", 2);
        close_store(prefs);
        assert_string_equal(contents_of(scratch_path("lossy.xml.original")).output, originals[i]);
        remove(scratch_path("lossy.xml.original").text);
        prefs = open_file(path);
        assert_int_equal(frost_prefs_get_int(prefs, "a", 0), 1);
        close_store(prefs);
    }
}

TEST(javas_properties_are_read_through_the_typed_getters)
{
    FPrefs *prefs = open_store(
        (FPrefsDesc){.xml = "<!DOCTYPE properties SYSTEM 'properties.dtd'>\n<properties>\n"
                            "<entry key='volume'> 0.5 </entry><entry key='on'>True</entry>\n"
                            "<entry key='comma'>0,5</entry><entry key='a&amp;b'/></properties>"});
    assert_true(frost_prefs_get_float(prefs, "volume", 0) == 0.5F);
    assert_string_equal(frost_prefs_get_string(prefs, "volume", ""), " 0.5 ");
    assert_true(frost_prefs_get_bool(prefs, "on", false));
    assert_string_equal(frost_prefs_get_string(prefs, "a&b", "lost"), "");
    assert_true(frost_prefs_get_double(prefs, "comma", 1) == 1);
    assert_contains(taken_error(prefs).message, "line 4: \"comma\" is \"0,5\"");
    close_store(prefs);
}

TEST(frice_engines_form_is_read_with_its_types)
{
#define FRICE(key, type, value)                                        \
    "<" key " PREFERENCE_CONST_TYPE='PREFERENCE_CONST_TYPE_" type "' " \
    "PREFERENCE_CONST_VALUE='" value "'/>"
    FPrefs *prefs = open_store((FPrefsDesc){
        .xml = "<PREFERENCE_CONST_ROOT>" FRICE("a", "BYTE", "-8") FRICE("b", "SHORT", "300")
            FRICE("c", "INT", "7") FRICE("d", "LONG", "9000000000") FRICE("e", "FLOAT", "1.0E-4")
                FRICE("f", "DOUBLE", "0.25") FRICE("g", "CHAR", "x")
                    FRICE("set", "STRING", " a ") "</PREFERENCE_CONST_ROOT>"});
    assert_string_equal(frost_prefs_encode(prefs, NULL, NULL),
                        DECLARATION "<map>\n"
                                    "    <int name=\"a\" value=\"-8\" />\n"
                                    "    <int name=\"b\" value=\"300\" />\n"
                                    "    <int name=\"c\" value=\"7\" />\n"
                                    "    <long name=\"d\" value=\"9000000000\" />\n"
                                    "    <float name=\"e\" value=\"0.0001\" />\n"
                                    "    <double name=\"f\" value=\"0.25\" />\n"
                                    "    <string name=\"g\">x</string>\n"
                                    "    <string name=\"set\"> a </string>\n"
                                    "</map>\n");
    close_store(prefs);
}

TEST(every_public_sample_agrees_with_xmllint)
{
    need_program("xmllint");
    glob_t found;
    REQUIRE(glob(sample_path("prefs/*/*.xml").text, 0, NULL, &found) == 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        FPrefs *prefs = open_store((FPrefsDesc){.path = path, .read_only = true});
        Outcome count = run_shell(
            "xmllint --nonet --xpath 'count(/*/*[@name or @key][name() != \"null\"])' '%s'", path);
        assert_int_equal(frost_prefs_count(prefs), strtol(count.output, NULL, 10));
        for (const char *key = NULL; (key = frost_prefs_next_key(prefs, key));) {
            Outcome value = run_shell("xmllint --nonet --xpath 'concat(//*[@name=\"%s\"]/@value, "
                                      "//*[@name=\"%s\" or @key=\"%s\"], \"|\")' '%s'",
                                      key, key, key, path);
            char *end = strrchr(value.output, '|');
            REQUIRE(end);
            *end = 0;
            assert_string_equal(frost_prefs_get_string(prefs, key, "lost"), value.output);
        }
        close_store(prefs);
    }
    globfree(&found);
}

TEST(whatever_is_salvaged_from_a_mangled_file_can_be_read_again)
{
    static const char *const pieces[] = {"<set name='s'>",
                                         "</set>",
                                         "<string>",
                                         "</string>",
                                         "<string name='t'>",
                                         "<!--c-->",
                                         "<x name='s'>",
                                         "</x>",
                                         "<x>",
                                         "1",
                                         "<null name='s'/>",
                                         "\n",
                                         "<int name='t'>",
                                         "</int>",
                                         "<comment>-",
                                         "</comment>",
                                         "<int name='s' value='1'/>"};
    FRandom random = {5};
    for (int round = 0; round < 20000; round++) {
        char xml[512], *end = stpcpy(xml, round % 2 ? "<map>" : "<properties>");
        for (int left = frost_random_int(&random, 1, 8); left > 0; left--)
            end = stpcpy(end,
                         pieces[frost_random_int(&random, 0, sizeof pieces / sizeof *pieces - 1)]);
        stpcpy(end, round % 2 ? "</map>" : "</properties>");
        FPrefs *prefs = open_store((FPrefsDesc){.xml = xml, .recover = true});
        FPrefs *again = open_store((FPrefsDesc){.xml = frost_prefs_encode(prefs, NULL, NULL)});
        assert_int_equal(frost_prefs_count(again), frost_prefs_count(prefs));
        close_store(again);
        close_store(prefs);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(androids_form_is_read_and_written_back_the_same),
        cmocka_unit_test(a_file_as_editors_save_it_reads_the_same),
        cmocka_unit_test(a_bad_entry_is_named_with_its_line),
        cmocka_unit_test(comments_and_unknown_entries_survive_a_save),
        cmocka_unit_test(what_a_save_would_drop_is_kept_in_a_copy),
        cmocka_unit_test(javas_properties_are_read_through_the_typed_getters),
        cmocka_unit_test(frice_engines_form_is_read_with_its_types),
        cmocka_unit_test(every_public_sample_agrees_with_xmllint),
        cmocka_unit_test(whatever_is_salvaged_from_a_mangled_file_can_be_read_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

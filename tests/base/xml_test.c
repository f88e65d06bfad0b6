#include "base/xml.h"
#include "support/scratch.h"
#include "support/test.h"

/* Writes down what it is told. */
typedef struct {
    XmlReader xml;
    char log[256];
    FError error;
} Listener;

static bool note(XmlReader *xml, const char *text, size_t length)
{
    char *log = ((Listener *)xml)->log;
    size_t used = strlen(log);
    snprintf(log + used, sizeof((Listener *)xml)->log - used, "%.*s", (int)length, text);
    return true;
}

static bool note_start(XmlReader *xml, const char *element, XmlAttributes attributes)
{
    const char *value = fr_xml_attribute(attributes, "v");
    if (strcmp(element, "bad") == 0)
        return fr_xml_fail(xml, FROST_ERROR_UNSUPPORTED, "no <%s> at depth %d", element,
                           xml->depth);
    return !value || note(xml, value, strlen(value));
}

static const XmlFormat format = {.max_bytes = 400, .max_depth = 3, note_start, .text = note};

static Listener hear(const char *text)
{
    Listener listener = {0};
    bool done = fr_xml_parse(&listener.xml, &format, "doc", text, strlen(text), &listener.error);
    assert_int_equal(done, listener.error.code == FROST_OK);
    return listener;
}

TEST(a_failing_handler_ends_the_parse_with_the_file_and_line)
{
    Listener heard = hear("\n\n<?xml version='1.0'?><a v='1'>\r\n<bad/><b v='2'/></a>");
    assert_string_equal(heard.log, "1\n");
    assert_string_equal(heard.error.message, "doc, line 4: no <bad> at depth 2");
}

TEST(only_built_in_entities_are_expanded)
{
    assert_string_equal(hear("<!DOCTYPE a SYSTEM 'x'><a v='&lt;&#65;&apos;&amp;x;'>&gt;</a>").log,
                        "<A'&x;>");
    assert_contains(
        hear("<!DOCTYPE a [<!ENTITY e 'x'><!ENTITY f '&e;&e;'>]><a>&f;</a>").error.message,
        "entities");
    assert_contains(hear("<a>&e;</a>").error.message, "undefined entity");
    assert_contains(hear("<!DOCTYPE a SYSTEM 'x'><a>&nbsp;</a>").error.message, "&nbsp;");
    assert_contains(hear("<!DOCTYPE a SYSTEM 'x'><a v='&am;'/>").error.message, "&am;");
}

TEST(an_external_dtd_is_not_read)
{
    const char dtd[] = "<!ATTLIST a v CDATA 'from the DTD'>";
    char text[1100];
    snprintf(text, sizeof text, "<!DOCTYPE a SYSTEM '%s'><a>text</a>",
             write_scratch("a.dtd", dtd, strlen(dtd)).text);
    assert_string_equal(hear(text).log, "text");
}

TEST(size_and_depth_are_limited)
{
    assert_int_equal(hear("<a><a><a/></a></a>").error.code, FROST_OK);
    assert_int_equal(hear("<a><a><a><a/></a></a></a>").error.code, FROST_ERROR_LIMIT);
    char text[402];
    snprintf(text, sizeof text, "%-401s", "<a/>");
    assert_int_equal(hear(text).error.code, FROST_ERROR_LIMIT);
    Listener listener = {0};
    assert_false(fr_xml_load(&listener.xml, &format, write_scratch("big", text, 401).text, NULL));
    assert_true(fr_xml_load(&listener.xml, &format, write_scratch("fits", text, 400).text, NULL));
}

TEST(a_declared_code_page_is_read_and_a_fault_is_named)
{
    assert_string_equal(hear("<?xml version='1.0' encoding='windows-1252'?><a>\x80\xe9</a>").log,
                        "€é");
    assert_contains(hear("<a>\ncaf\xe9</a>").error.message, "line 2: not valid UTF-8");
    assert_contains(hear("<a>\x01</a>").error.message, "control character");
    assert_contains(hear("<a>this & that</a>").error.message, "&amp;");
    assert_contains(hear("<a>").error.message, "ends too soon");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failing_handler_ends_the_parse_with_the_file_and_line),
        cmocka_unit_test(only_built_in_entities_are_expanded),
        cmocka_unit_test(an_external_dtd_is_not_read),
        cmocka_unit_test(size_and_depth_are_limited),
        cmocka_unit_test(a_declared_code_page_is_read_and_a_fault_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

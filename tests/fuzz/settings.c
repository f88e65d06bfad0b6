/* The three forms of a settings file. What is read must write, and read back the same. */
#include "fuzz/fuzz.h"

static void sow(void)
{
    add_text_seed("<?xml version='1.0' encoding='utf-8' standalone='yes' ?>\n<!-- head -->\n<map>\n"
                  "<!-- above --><int name='i' value='3'/><!-- beside -->\n"
                  "<long name='l' value='-5'/><float name='f' value='0.5'/><null name='n'/>\n"
                  "<double name='d' value='NaN' bits='7ff8000000000001'/>\n"
                  "<boolean name='b' value='true'/><string name='s'>A &amp; &#233;</string>\n"
                  "<set name='t'><string>x</string><!-- in --><string><![CDATA[<]]></string></set>"
                  "<odd name='o' a='1'>text<!-- c --><in/></odd><nameless/>\n</map><!-- foot -->");
    add_text_seed("<?xml version='1.0' encoding='windows-1252'?>\r\n"
                  "<!DOCTYPE properties SYSTEM 'properties.dtd'><properties><comment>a-b</comment>"
                  "<entry key='k'>12</entry><entry key='k'>\x80</entry></properties>");
    add_text_seed("<PREFERENCE_CONST_ROOT><a PREFERENCE_CONST_TYPE='PREFERENCE_CONST_TYPE_BYTE' "
                  "PREFERENCE_CONST_VALUE='7'/><b PREFERENCE_CONST_VALUE='2.5' "
                  "PREFERENCE_CONST_TYPE='PREFERENCE_CONST_TYPE_DOUBLE'/></PREFERENCE_CONST_ROOT>");
    static const uint16_t wide[] = u"\xfeff<map><string name='\xe9'>1</string></map>";
    add_seed(wide, sizeof wide - sizeof *wide);
}

static void compare(FPrefs *first, FPrefs *second)
{
    EXPECT(frost_prefs_count(first) == frost_prefs_count(second));
    for (const char *key = NULL; (key = frost_prefs_next_key(first, key));) {
        EXPECT(frost_prefs_type(first, key) == frost_prefs_type(second, key));
        EXPECT(frost_prefs_get_long(first, key, 0) == frost_prefs_get_long(second, key, 0));
        EXPECT(frost_prefs_get_int(first, key, 0) == frost_prefs_get_int(second, key, 0));
        EXPECT(strcmp(frost_prefs_get_string(first, key, ""),
                      frost_prefs_get_string(second, key, "")) == 0);
    }
}

static void run(const uint8_t *data, size_t size)
{
    FError error = {0};
    FPrefsDesc desc = {.xml = (const char *)data, .xml_size = size, .recover = size % 2};
    FPrefs *first = frost_prefs_open(&desc, &error), *second = NULL;
    if (!succeeded(first, &error))
        return;
    const char *xml = frost_prefs_encode(first, NULL, &error);
    if (xml)
        second = frost_prefs_open(&(FPrefsDesc){.xml = xml}, &error);
    EXPECT(succeeded(second, &error) || world_ran_out());
    if (second)
        compare(first, second);
    frost_prefs_close(first, NULL);
    frost_prefs_close(second, NULL);
}

const Target settings_target = {"settings", 20000, sow, run};

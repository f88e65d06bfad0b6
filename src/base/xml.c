#include "base/xml.h"

#include "base/error.h"
#include "base/utf8.h"

#include <expat.h>
#include <iconv.h>
#include <stdarg.h>
#include <stdio.h>

unsigned fr_xml_line(const XmlReader *xml)
{
    return (unsigned)XML_GetCurrentLineNumber(xml->parser) + xml->skipped_lines;
}

static bool stop(XmlReader *xml)
{
    xml->failed = true;
    XML_StopParser(xml->parser, XML_FALSE);
    return false;
}

bool fr_xml_fail(XmlReader *xml, FErrorCode code, const char *format, ...)
{
    char cause[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    frost_error_set(xml->error, code, "%s, line %u: %s", xml->name, fr_xml_line(xml), cause);
    return stop(xml);
}

bool fr_xml_out_of_memory(XmlReader *xml)
{
    fr_error_memory(xml->error);
    return stop(xml);
}

const char *fr_xml_attribute(XmlAttributes attributes, const char *name)
{
    for (; *attributes; attributes += 2)
        if (strcmp(*attributes, name) == 0)
            return attributes[1];
    return NULL;
}

static void on_unknown_entity(void *user, const char *name, int is_parameter)
{
    (void)is_parameter;
    fr_xml_fail(user, FROST_ERROR_FORMAT, "the entity &%s; is not built into XML", name);
}

/* Where a DTD that it has not read might define an entity, expat drops it from an attribute
 * without a word. So this looks through the tag as it was written. */
static void check_references(void *user, const char *text, int length)
{
    XmlReader *xml = user;
    char *reference = xml->reference;
    for (int i = 0; i < length && !xml->failed; i++) {
        if (!reference[0] && text[i] != '&')
            continue;
        size_t used = strlen(reference);
        if (text[i] != ';') {
            if (used + 1 < sizeof xml->reference)
                reference[used] = text[i];
            continue;
        }
        static const char built_in[] = "&amp&lt&gt&quot&apos&";
        const char *known = strstr(built_in, reference);
        if (reference[1] != '#' && !(known && known[used] == '&'))
            on_unknown_entity(xml, reference + 1, false);
        memset(reference, 0, sizeof xml->reference);
    }
}

static void on_start(void *user, const char *element, const char **attributes)
{
    XmlReader *xml = user;
    if (xml->has_external_dtd) {
        XML_SetDefaultHandlerExpand(xml->parser, check_references);
        XML_DefaultCurrent(xml->parser);
        XML_SetDefaultHandlerExpand(xml->parser, NULL);
    }
    if (xml->failed)
        return;
    if (++xml->depth > xml->format->max_depth)
        fr_xml_fail(xml, FROST_ERROR_LIMIT, "elements nest deeper than the limit of %d",
                    xml->format->max_depth);
    else if (xml->format->start)
        xml->format->start(xml, element, attributes);
}

static void on_end(void *user, const char *element)
{
    XmlReader *xml = user;
    if (!xml->failed && xml->format->end)
        xml->format->end(xml, element);
    xml->depth--;
}

static void on_text(void *user, const char *text, int length)
{
    XmlReader *xml = user;
    if (!xml->failed && xml->format->text)
        xml->format->text(xml, text, (size_t)length);
}

static void on_comment(void *user, const char *text)
{
    XmlReader *xml = user;
    if (!xml->failed && xml->format->comment)
        xml->format->comment(xml, text);
}

static void on_doctype(void *user, const char *root, const char *system_id, const char *public_id,
                       int has_internal_subset)
{
    (void)root, (void)public_id;
    XmlReader *xml = user;
    xml->has_external_dtd = system_id != NULL;
    if (has_internal_subset)
        fr_xml_fail(xml, FROST_ERROR_UNSUPPORTED,
                    "a DOCTYPE with declarations of its own, such as entities, is not allowed");
}

/* Gives expat the table of a one-byte encoding, such as windows-1252. */
static int on_unknown_encoding(void *user, const char *name, XML_Encoding *encoding)
{
    (void)user;
    iconv_t decoder = iconv_open("WCHAR_T", name);
    if ((intptr_t)decoder == -1)
        return XML_STATUS_ERROR;
    for (int code = 0; code < 256; code++) {
        wchar_t character = (wchar_t)-1;
        char byte = (char)code, *in = &byte, *out = (char *)&character;
        size_t room = sizeof character;
        iconv(decoder, &in, &(size_t){1}, &out, &room);
        iconv(decoder, NULL, NULL, &out, &room);
        encoding->map[code] = (int)character;
    }
    iconv_close(decoder);
    return XML_STATUS_OK;
}

static void *allocate(size_t size)
{
    return fr_alloc(size, 1);
}

static void *reallocate(void *block, size_t size)
{
    return fr_realloc(block, size, 1);
}

/* An editor that changes a file's encoding leaves the declaration as it was. */
static const char *evident_encoding(const char *data, size_t size)
{
    if (size < 3)
        return NULL;
    if (!memcmp(data, "\xff\xfe", 2) || !memcmp(data, "\xfe\xff", 2) || !data[0] != !data[1])
        return "UTF-16";
    return memcmp(data, "\xef\xbb\xbf", 3) == 0 ? "UTF-8" : NULL;
}

/* Expat calls each of these an invalid token, or no element. */
static void explain_failure(XmlReader *xml, const char *data, size_t size, bool is_wide)
{
    enum XML_Error code = XML_GetErrorCode(xml->parser);
    size_t offset = (size_t)XML_GetCurrentByteIndex(xml->parser);
    const char *cause = XML_ErrorString(code);
    if (code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN) {
        cause = size ? "the file ends too soon" : "the file is empty";
    } else if (code == XML_ERROR_BAD_CHAR_REF) {
        cause = "a reference to a character that XML cannot hold";
    } else if (code == XML_ERROR_INVALID_TOKEN) {
        cause = "not well-formed XML; in text, & is written &amp; and < is written &lt;";
        if (!is_wide && offset < size &&
            fr_xml_find_illegal(data + offset, size - offset) == data + offset)
            cause = (uint8_t)data[offset] < ' ' ? "a control character, which XML cannot hold"
                                                : "not valid UTF-8; save the file as UTF-8";
    }
    if (code == XML_ERROR_NO_MEMORY)
        fr_xml_out_of_memory(xml);
    else
        fr_xml_fail(xml, FROST_ERROR_FORMAT, "%s", cause);
}

bool fr_xml_parse(XmlReader *xml, const XmlFormat *format, const char *name, const void *data,
                  size_t size, FError *error)
{
    static const XML_Memory_Handling_Suite memory = {allocate, reallocate, fr_free};
    if (size > format->max_bytes)
        return fr_error_too_large(error, name, format->max_bytes);
    *xml = (XmlReader){.name = name, .format = format, .error = error};
    const char *text = data, *encoding = evident_encoding(text, size);
    /* Blank lines above the declaration are not XML, but can mean nothing else. */
    for (; !encoding && size > 0 && *text && strchr(" \t\r\n", *text); text++, size--)
        xml->skipped_lines += *text == '\n';
    xml->parser = XML_ParserCreate_MM(encoding, &memory, NULL);
    if (!xml->parser)
        return fr_error_memory(error);
    XML_SetUserData(xml->parser, xml);
    XML_SetElementHandler(xml->parser, on_start, on_end);
    XML_SetCharacterDataHandler(xml->parser, on_text);
    XML_SetCommentHandler(xml->parser, on_comment);
    XML_SetStartDoctypeDeclHandler(xml->parser, on_doctype);
    XML_SetSkippedEntityHandler(xml->parser, on_unknown_entity);
    XML_SetUnknownEncodingHandler(xml->parser, on_unknown_encoding, NULL);
    if (XML_Parse(xml->parser, text, (int)size, XML_TRUE) != XML_STATUS_OK && !xml->failed)
        explain_failure(xml, text, size, encoding && strcmp(encoding, "UTF-16") == 0);
    XML_ParserFree(xml->parser);
    xml->parser = NULL;
    return !xml->failed;
}

bool fr_xml_load(XmlReader *xml, const XmlFormat *format, const char *path, FError *error)
{
    Bytes contents = {0};
    bool done = fr_file_read(path, format->max_bytes, &contents, error) &&
                fr_xml_parse(xml, format, path, contents.items, contents.count, error);
    FR_ARRAY_FREE(&contents);
    return done;
}

const char *fr_xml_find_illegal(const char *text, size_t length)
{
    for (const char *end = text + length, *at = text; at < end; text = at) {
        uint32_t character = (uint8_t)*at < 0x80 ? (uint8_t)*at++ : fr_utf8_next(&at, end);
        if (character < ' ' && character != '\t' && character != '\n' && character != '\r')
            return text;
        if (character == 0xfffe || character == 0xffff)
            return text;
        if (character == UTF8_REPLACEMENT && (at - text != 3 || *text != '\xef'))
            return text;
    }
    return NULL;
}

bool fr_xml_escape(Bytes *output, const char *text, size_t length)
{
    static const char references['>' + 1][7] = {
        ['\t'] = "&#9;", ['\n'] = "&#10;", ['\r'] = "&#13;", ['"'] = "&quot;",
        ['&'] = "&amp;", ['<'] = "&lt;",   ['>'] = "&gt;",
    };
    size_t plain = 0;
    for (size_t i = 0; i < length; i++) {
        uint8_t byte = (uint8_t)text[i];
        if (byte >= FR_COUNT(references) || !references[byte][0])
            continue;
        if (!fr_bytes_append(output, text + plain, i - plain) ||
            !fr_bytes_append_text(output, references[byte]))
            return false;
        plain = i + 1;
    }
    return fr_bytes_append(output, text + plain, length - plain);
}

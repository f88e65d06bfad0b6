/* The one XML reader, over expat, and the escaping that writers need. It expands no entity but the
 * five built-in ones, and opens nothing that a document names. */
#ifndef BASE_XML_H
#define BASE_XML_H

#include "base/file.h"

typedef struct XmlReader XmlReader;

/* Names and values in turn, then NULL. */
typedef const char *const *XmlAttributes;

/* A kind of document. Any handler may be NULL. One that fails returns the result of fr_xml_fail or
 * fr_xml_out_of_memory, and no other is called after it. All text is UTF-8, with LF line ends. */
typedef struct {
    size_t max_bytes; /* under 1 GiB */
    int max_depth;
    bool (*start)(XmlReader *xml, const char *element, XmlAttributes attributes);
    bool (*end)(XmlReader *xml, const char *element);
    /* A run of text may come in pieces, which no zero byte ends. */
    bool (*text)(XmlReader *xml, const char *text, size_t length);
    bool (*comment)(XmlReader *xml, const char *text);
} XmlFormat;

/* A parser's own state has this as its first member, all zero. Handlers may read the first two. */
struct XmlReader {
    const char *name; /* of the document, for messages */
    int depth;        /* 1 for the root, in its start and end handlers too; 0 outside it */
    const XmlFormat *format;
    struct XML_ParserStruct *parser;
    FError *error;
    bool failed, has_external_dtd;
    unsigned skipped_lines;
    char reference[16]; /* the entity reference being checked, from its '&' */
};

/* Errors read "NAME, line N: cause". A byte order mark overrules the declared encoding. */
bool fr_xml_parse(XmlReader *xml, const XmlFormat *format, const char *name, const void *data,
                  size_t size, FError *error);
bool fr_xml_load(XmlReader *xml, const XmlFormat *format, const char *path, FError *error);

/* For handlers. The line is that of the tag or text being handled. */
unsigned fr_xml_line(const XmlReader *xml);
bool fr_xml_fail(XmlReader *xml, FErrorCode code, const char *format, ...) FROST_PRINTF(3, 4);
bool fr_xml_out_of_memory(XmlReader *xml);
/* NULL if there is none of that name. */
const char *fr_xml_attribute(XmlAttributes attributes, const char *name);

/* The first character that XML cannot hold, or invalid UTF-8; NULL if there is none. */
const char *fr_xml_find_illegal(const char *text, size_t length);
/* Appends text so that it reads back exactly, in an element or between double quotes. False when
 * out of memory. */
bool fr_xml_escape(Bytes *output, const char *text, size_t length);

#endif

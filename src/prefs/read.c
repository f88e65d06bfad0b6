#include "base/xml.h"
#include "prefs/document.h"

#include <math.h>

enum { ROOT_DEPTH = 1, ENTRY_DEPTH, MEMBER_DEPTH };

typedef enum { FORM_ANDROID, FORM_PROPERTIES, FORM_FRICE } Form;

/* What the open child of the root needs next. */
typedef enum {
    ENTRY_DONE,    /* nothing: its value was in an attribute */
    ENTRY_TEXT,    /* its value, as text */
    ENTRY_SET,     /* members */
    ENTRY_COMMENT, /* the text of a Properties <comment> */
    ENTRY_MARKUP,  /* anything, which is kept as it is */
    ENTRY_BAD,     /* to be passed over */
} EntryState;

typedef struct {
    XmlReader xml;
    Document *document;
    Form form;
    EntryState state;
    FPrefType type;
    Row *row;               /* of the open or the latest entry; NULL if that has no key */
    unsigned line;          /* of the open entry */
    bool on_its_line;       /* no line has ended since the latest entry */
    Bytes text;             /* the open entry's; each member of a set ends with a zero byte */
    size_t after_start_tag; /* where the latest one ends in kept markup */
    Bytes comments;         /* those that wait for the next entry */
    FR_ARRAY(const char *) members;
    FError damage; /* the first bad entry. Reading goes on, so that it costs no other. */
} Reader;

static bool allocated(Reader *reader, bool success)
{
    return success || fr_xml_out_of_memory(&reader->xml);
}

static bool note_damage(Reader *reader, const char *cause)
{
    if (!reader->damage.code)
        frost_error_set(&reader->damage, FROST_ERROR_FORMAT, "%s, line %u: %s", reader->xml.name,
                        fr_xml_line(&reader->xml), cause);
    reader->state = ENTRY_BAD;
    return true;
}

/* Names the element, or the key once there is one. */
static bool bad_entry(Reader *reader, const char *element, const char *fault)
{
    FError cause;
    if (reader->row)
        frost_error_set(&cause, FROST_ERROR_FORMAT, "\"%s\" %s", reader->row->key, fault);
    else
        frost_error_set(&cause, FROST_ERROR_FORMAT, "<%s> %s", element, fault);
    return note_damage(reader, cause.message);
}

static Notes *notes_of(Row *row)
{
    return row->notes ? row->notes : (row->notes = FR_NEW(Notes));
}

static bool move_comments(Reader *reader, Bytes *place)
{
    size_t size = reader->comments.count;
    reader->comments.count = 0;
    return fr_bytes_append(place, reader->comments.items, size);
}

static bool add_comment(Bytes *place, const char *before, const char *text, const char *after)
{
    bool done = fr_bytes_append_text(place, before) && fr_bytes_append_text(place, "<!--");
    /* The text of a <comment> element may have hyphens where a comment cannot. */
    for (; done && *text; text++)
        done = fr_bytes_append(place, text, 1) &&
               (*text != '-' || (text[1] && text[1] != '-') || fr_bytes_append_text(place, " "));
    return done && fr_bytes_append_text(place, "-->") && fr_bytes_append_text(place, after);
}

static bool on_comment(XmlReader *xml, const char *text)
{
    Reader *reader = (Reader *)xml;
    if (xml->depth == 0)
        return allocated(reader, add_comment(&reader->comments, "", text, "\n"));
    if (xml->depth > ROOT_DEPTH && reader->state == ENTRY_MARKUP)
        return allocated(reader, add_comment(&reader->text, "", text, ""));
    if (!reader->row || (xml->depth == ROOT_DEPTH && !reader->on_its_line))
        return allocated(reader, add_comment(&reader->comments, "    ", text, "\n"));
    Notes *notes = notes_of(reader->row);
    return allocated(reader, notes && add_comment(&notes->beside, " ", text, ""));
}

static bool keep_start_tag(Reader *reader, const char *element, XmlAttributes attributes)
{
    Bytes *markup = &reader->text;
    bool done = fr_bytes_append_text(markup, "<") && fr_bytes_append_text(markup, element);
    for (; done && *attributes; attributes += 2)
        done = fr_bytes_append_text(markup, " ") && fr_bytes_append_text(markup, attributes[0]) &&
               fr_bytes_append_text(markup, "=\"") &&
               fr_xml_escape(markup, attributes[1], strlen(attributes[1])) &&
               fr_bytes_append_text(markup, "\"");
    reader->after_start_tag = markup->count + 1;
    return allocated(reader, done && fr_bytes_append_text(markup, ">"));
}

static bool keep_end_tag(Reader *reader, const char *element)
{
    Bytes *markup = &reader->text;
    if (markup->count == reader->after_start_tag) {
        markup->count--;
        return allocated(reader, fr_bytes_append_text(markup, " />"));
    }
    return allocated(reader, fr_bytes_append_text(markup, "</") &&
                                 fr_bytes_append_text(markup, element) &&
                                 fr_bytes_append_text(markup, ">"));
}

static bool store_text(Reader *reader, const char *text)
{
    Value value = {.type = reader->type, .line = reader->line};
    reader->state = ENTRY_DONE;
    if (fr_type_is_scalar(value.type)) {
        if (!fr_value_parse(value.type, text, &value))
            return note_damage(reader,
                               fr_value_mismatch(reader->row->key, text, reader->type).text);
    } else if (!fr_value_copy(&(Value){value.type, value.line, .text = (char *)text}, &value)) {
        return fr_xml_out_of_memory(&reader->xml);
    }
    fr_row_assign(reader->row, value);
    return true;
}

/* All NaNs are spelled alike, so an unusual one has its bits beside it. */
static bool restore_nan(Value *value, const char *text)
{
    int64_t bits;
    Value exact = *value;
    if (!text || !fr_parse_integer(text, &bits))
        return false;
    if (value->type == FROST_PREF_FLOAT) {
        exact.single_bits = (uint32_t)bits;
        *value = isnan(value->single) && isnan(exact.single) ? exact : *value;
    } else if (value->type == FROST_PREF_DOUBLE) {
        exact.integer = bits;
        *value = isnan(value->real) && isnan(exact.real) ? exact : *value;
    }
    return true;
}

static bool enter_key(Reader *reader, const char *key)
{
    reader->row = fr_table_enter(&reader->document->table, key);
    if (reader->row && reader->row->value.type != FROST_PREF_NONE)
        reader->document->is_foreign = true; /* the last of a repeated key wins */
    return allocated(reader, reader->row && (!reader->comments.count ||
                                             (notes_of(reader->row) &&
                                              move_comments(reader, &reader->row->notes->above))));
}

static FPrefType android_type(const char *element)
{
    static const uint8_t by_initial['s' + 1] = {
        ['b'] = FROST_PREF_BOOL,  ['i'] = FROST_PREF_INT,    ['l'] = FROST_PREF_LONG,
        ['f'] = FROST_PREF_FLOAT, ['d'] = FROST_PREF_DOUBLE, ['s'] = FROST_PREF_STRING,
    };
    FPrefType type = (uint8_t)*element < sizeof by_initial ? by_initial[(uint8_t)*element] : 0;
    if (type && strcmp(element, frost_prefs_type_name(type)) == 0)
        return type;
    if (strcmp(element, "set") == 0)
        return FROST_PREF_STRING_SET;
    return strcmp(element, "null") == 0 ? FROST_PREF_NONE : FROST_PREF_OTHER;
}

/* CHAR, STRING and any that is unknown keep their text. */
static FPrefType frice_type(const char *name)
{
    static const char prefix[] = "PREFERENCE_CONST_TYPE_";
    static const struct {
        char name[7];
        uint8_t type;
    } types[] = {{"BYTE", FROST_PREF_INT},    {"SHORT", FROST_PREF_INT},
                 {"INT", FROST_PREF_INT},     {"LONG", FROST_PREF_LONG},
                 {"FLOAT", FROST_PREF_FLOAT}, {"DOUBLE", FROST_PREF_DOUBLE}};
    if (name && strncmp(name, prefix, sizeof prefix - 1) == 0)
        for (size_t i = 0; i < FR_COUNT(types); i++)
            if (strcmp(name + sizeof prefix - 1, types[i].name) == 0)
                return types[i].type;
    return FROST_PREF_STRING;
}

static bool start_entry(Reader *reader, const char *element, XmlAttributes attributes)
{
    const char *key = element, *value = NULL;
    reader->row = NULL;
    reader->text.count = 0;
    reader->state = ENTRY_TEXT;
    if (reader->form == FORM_FRICE &&
        (value = fr_xml_attribute(attributes, "PREFERENCE_CONST_VALUE"))) {
        reader->type = frice_type(fr_xml_attribute(attributes, "PREFERENCE_CONST_TYPE"));
    } else if (reader->form == FORM_PROPERTIES && strcmp(element, "comment") == 0) {
        reader->state = ENTRY_COMMENT;
        return true;
    } else {
        bool is_property = reader->form == FORM_PROPERTIES && strcmp(element, "entry") == 0;
        reader->type = is_property ? FROST_PREF_STRING : android_type(element);
        key = fr_xml_attribute(attributes, is_property ? "key" : "name");
        if (key && attributes[2])
            value = fr_xml_attribute(attributes, "value");
    }
    if (key && !enter_key(reader, key))
        return false;
    if (reader->type == FROST_PREF_OTHER || reader->type == FROST_PREF_NONE) {
        reader->state = ENTRY_MARKUP;
        reader->line = 0;
        return keep_start_tag(reader, element, attributes);
    }
    if (!key)
        return bad_entry(reader, element, "lacks the attribute that names its key");
    reader->line = reader->type == FROST_PREF_STRING ? fr_xml_line(&reader->xml) : 0;
    if (reader->type == FROST_PREF_STRING_SET)
        reader->state = ENTRY_SET, value = NULL;
    if (value && !store_text(reader, value))
        return false;
    const char *const *rest = attributes + (value && attributes[2] ? 4 : 2);
    if (*rest && (rest[2] || !restore_nan(&reader->row->value, fr_xml_attribute(rest, "bits"))))
        reader->document->is_foreign = true;
    return true;
}

static bool start_root(Reader *reader, const char *element, XmlAttributes attributes)
{
    if (strcmp(element, "properties") == 0)
        reader->form = FORM_PROPERTIES;
    else if (strcmp(element, "PREFERENCE_CONST_ROOT") == 0)
        reader->form = FORM_FRICE;
    else if (strcmp(element, "map") != 0)
        return fr_xml_fail(&reader->xml, FROST_ERROR_FORMAT,
                           "these are not settings: the root is <%s>, not <map>", element);
    reader->document->is_foreign = reader->form != FORM_ANDROID || *attributes;
    return allocated(reader, move_comments(reader, &reader->document->head));
}

static bool on_start(XmlReader *xml, const char *element, XmlAttributes attributes)
{
    Reader *reader = (Reader *)xml;
    if (xml->depth == ENTRY_DEPTH)
        return start_entry(reader, element, attributes);
    if (xml->depth == ROOT_DEPTH)
        return start_root(reader, element, attributes);
    if (reader->state == ENTRY_MARKUP)
        return keep_start_tag(reader, element, attributes);
    if (reader->state != ENTRY_SET || xml->depth != MEMBER_DEPTH || strcmp(element, "string") != 0)
        return bad_entry(reader, element, "has an element where none belongs");
    reader->document->is_foreign |= *attributes != NULL;
    return true;
}

static bool on_text(XmlReader *xml, const char *text, size_t length)
{
    Reader *reader = (Reader *)xml;
    EntryState state = xml->depth == ROOT_DEPTH ? ENTRY_DONE : reader->state;
    if (state == ENTRY_DONE || (state == ENTRY_SET && xml->depth == ENTRY_DEPTH)) {
        for (size_t i = 0; i < length; i++)
            if (text[i] == '\n')
                reader->on_its_line = false;
            else if (text[i] != ' ' && text[i] != '\t')
                return note_damage(reader, "there is text outside any value");
        return true;
    }
    /* Expat gives each line end by itself. Kept markup keeps its lines. */
    if (state == ENTRY_MARKUP && (length > 1 || *text != '\n'))
        return allocated(reader, fr_xml_escape(&reader->text, text, length));
    return allocated(reader, fr_bytes_append(&reader->text, text, length));
}

static bool store_set(Reader *reader)
{
    reader->members.count = 0;
    for (size_t at = 0; at < reader->text.count;) {
        const char *member = (const char *)reader->text.items + at;
        if (!FR_ARRAY_PUSH(&reader->members, member))
            return false;
        at += strlen(member) + 1;
    }
    StringSet *set = fr_string_set_create(reader->members.items, reader->members.count);
    if (set)
        fr_row_assign(reader->row, (Value){FROST_PREF_STRING_SET, .set = set});
    return set;
}

static bool end_entry(Reader *reader)
{
    reader->on_its_line = true;
    if (reader->state == ENTRY_DONE || reader->state == ENTRY_BAD)
        return true;
    if (reader->state == ENTRY_SET)
        return allocated(reader, store_set(reader));
    if (!FR_ARRAY_PUSH(&reader->text, 0))
        return fr_xml_out_of_memory(&reader->xml);
    const char *text = (const char *)reader->text.items;
    if (reader->state == ENTRY_COMMENT)
        return allocated(reader, add_comment(&reader->document->head, "", text, "\n"));
    if (reader->row)
        return store_text(reader, text);
    Bytes *tail = &reader->document->tail;
    return allocated(reader, move_comments(reader, tail) && fr_bytes_append_text(tail, "    ") &&
                                 fr_bytes_append_text(tail, text) &&
                                 fr_bytes_append_text(tail, "\n"));
}

static bool on_end(XmlReader *xml, const char *element)
{
    Reader *reader = (Reader *)xml;
    if (xml->depth == ROOT_DEPTH)
        return allocated(reader, move_comments(reader, &reader->document->tail));
    if (reader->state == ENTRY_MARKUP && !keep_end_tag(reader, element))
        return false;
    if (xml->depth == ENTRY_DEPTH)
        return end_entry(reader);
    return reader->state != ENTRY_SET || allocated(reader, FR_ARRAY_PUSH(&reader->text, 0));
}

bool fr_document_read(Document *document, const char *name, const void *data, size_t size,
                      FError *error)
{
    static const XmlFormat format = {
        FROST_PREFS_MAX_BYTES, FROST_PREFS_MAX_DEPTH, on_start, on_end, on_text, on_comment};
    Reader reader = {.document = document};
    bool done = fr_xml_parse(&reader.xml, &format, name, data, size, error);
    if (done) {
        document->foot = reader.comments;
        if (reader.damage.code)
            done = frost_error_set(error, reader.damage.code, "%s", reader.damage.message);
    } else {
        FR_ARRAY_FREE(&reader.comments);
    }
    FR_ARRAY_FREE(&reader.text);
    FR_ARRAY_FREE(&reader.members);
    return done;
}

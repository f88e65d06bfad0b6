#include "base/error.h"
#include "base/xml.h"
#include "prefs/document.h"

#include <math.h>

/* The first failure sticks, so that the steps need no checks. */
typedef struct {
    Bytes *output;
    bool failed;
} Writer;

static void put(Writer *writer, const char *markup)
{
    writer->failed |= !fr_bytes_append_text(writer->output, markup);
}

static void put_bytes(Writer *writer, const Bytes *markup)
{
    writer->failed |= !fr_bytes_append(writer->output, markup->items, markup->count);
}

static void put_escaped(Writer *writer, const char *text)
{
    writer->failed |= !fr_xml_escape(writer->output, text, strlen(text));
}

/* The bits of a NaN that "NaN" does not read back as; otherwise 0. */
static int64_t unusual_nan(const Value *value)
{
    if (value->type == FROST_PREF_FLOAT && isnan(value->single))
        return value->single_bits == 0x7fc00000 ? 0 : value->single_bits;
    if (value->type == FROST_PREF_DOUBLE && isnan(value->real))
        return value->bits == 0x7ff8000000000000 ? 0 : value->integer;
    return 0;
}

static void put_entry(Writer *writer, const char *key, const Value *value)
{
    if (value->type == FROST_PREF_NONE || value->type == FROST_PREF_OTHER) {
        put(writer, value->text ? value->text : "");
        return;
    }
    put(writer, "<");
    put(writer, frost_prefs_type_name(value->type));
    put(writer, " name=\"");
    put_escaped(writer, key);
    if (value->type == FROST_PREF_STRING) {
        put(writer, "\">");
        put_escaped(writer, value->text);
        put(writer, "</string>");
    } else if (value->type != FROST_PREF_STRING_SET) {
        put(writer, "\" value=\"");
        put(writer, fr_value_format(value).text);
        if (unusual_nan(value)) {
            put(writer, "\" bits=\"");
            put(writer, fr_format_integer(unusual_nan(value)).text);
        }
        put(writer, "\" />");
    } else {
        put(writer, value->set->count ? "\">\n" : "\" />");
        for (size_t i = 0; i < value->set->count; i++) {
            put(writer, "        <string>");
            put_escaped(writer, value->set->members[i]);
            put(writer, "</string>\n");
        }
        put(writer, value->set->count ? "    </set>" : "");
    }
}

static void put_row(Writer *writer, const Row *row)
{
    static const Notes none;
    const Notes *notes = row->notes ? row->notes : &none;
    bool has_entry = row->value.type != FROST_PREF_NONE || row->value.text;
    put_bytes(writer, &notes->above);
    if (has_entry || notes->beside.count) {
        put(writer, has_entry ? "    " : "   ");
        put_entry(writer, row->key, &row->value);
        put_bytes(writer, &notes->beside);
        put(writer, "\n");
    }
}

bool fr_document_write(Document *document, Bytes *output, FError *error)
{
    Writer writer = {output};
    fr_table_sort(&document->table);
    put(&writer, "<?xml version='1.0' encoding='utf-8' standalone='yes' ?>\n");
    put_bytes(&writer, &document->head);
    put(&writer, "<map>\n");
    for (size_t i = 0; i < document->table.rows.count && !writer.failed; i++)
        put_row(&writer, &document->table.rows.items[i]);
    put_bytes(&writer, &document->tail);
    put(&writer, "</map>\n");
    put_bytes(&writer, &document->foot);
    if (writer.failed || !FR_ARRAY_PUSH(output, 0))
        return fr_error_memory(error);
    output->count--;
    /* What could not be opened again must not be written. */
    return output->count <= FROST_PREFS_MAX_BYTES ||
           frost_error_set(error, FROST_ERROR_LIMIT,
                           "the settings have outgrown the limit of %d bytes",
                           FROST_PREFS_MAX_BYTES);
}

void fr_document_free(Document *document)
{
    fr_table_free(&document->table);
    FR_ARRAY_FREE(&document->head);
    FR_ARRAY_FREE(&document->tail);
    FR_ARRAY_FREE(&document->foot);
    document->is_foreign = false;
}

/* A settings file in memory: read from any of the three forms, written in Android's. */
#ifndef PREFS_DOCUMENT_H
#define PREFS_DOCUMENT_H

#include "prefs/table.h"

/* All zero is an empty one. */
typedef struct {
    Table table;
    /* Lines of markup that belong to no key: before the root, last in it, and after it. */
    Bytes head, tail, foot;
    bool is_foreign; /* of another form, or with something that writing it would drop */
} Document;

/* After a failure the document holds the entries that could be read, and is still to be freed. */
bool fr_document_read(Document *document, const char *name, const void *data, size_t size,
                      FError *error);
/* Sorts the table, and appends the file and a zero byte that it does not count. */
bool fr_document_write(Document *document, Bytes *output, FError *error);
void fr_document_free(Document *document);

#endif

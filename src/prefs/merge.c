#include "prefs/merge.h"

#include "base/error.h"
#include "prefs/document.h"

#include <stdio.h>
#include <sys/stat.h>

enum { PRIVATE_MODE = 0600 };

static bool same_bytes(const Bytes *a, const Bytes *b)
{
    return a->count == b->count && (a->count == 0 || memcmp(a->items, b->items, a->count) == 0);
}

/* As PATH.SUFFIX, then PATH.SUFFIX-2 and so on. No earlier copy is overwritten or repeated. */
static bool keep_copy(const char *path, const char *suffix, const Bytes *contents, FError *error)
{
    for (int number = 1;; number++) {
        char name[PATH_MAX + 32];
        int length = snprintf(name, sizeof name, "%.*s.%s", PATH_MAX, path, suffix);
        if (number > 1)
            snprintf(name + length, sizeof name - (size_t)length, "-%d", number);
        struct stat status;
        if (lstat(name, &status) != 0)
            return fr_file_replace(name, contents->items, contents->count, PRIVATE_MODE, error);
        Bytes earlier = {0};
        bool kept = S_ISREG(status.st_mode) &&
                    fr_file_read(name, contents->count, &earlier, NULL) &&
                    same_bytes(&earlier, contents);
        FR_ARRAY_FREE(&earlier);
        if (kept)
            return true;
    }
}

static bool is_out_of_memory(const FError *cause, FError *error)
{
    return cause->code == FROST_ERROR_MEMORY && !fr_error_memory(error);
}

/* Of a lost or damaged file: what it held last, and over that whatever can still be read. */
static bool salvage(const SettingsFile *file, Document *document, FError *error)
{
    Document earlier = {0};
    FError cause = {0};
    if (file->last_seen.count)
        fr_document_read(&earlier, file->path, file->last_seen.items, file->last_seen.count,
                         &cause);
    bool done = !is_out_of_memory(&cause, error);
    for (size_t i = 0; done && i < document->table.rows.count; i++) {
        Row *readable = &document->table.rows.items[i];
        Row *row = fr_table_enter(&earlier.table, readable->key);
        done = row || fr_error_memory(error);
        if (row && readable->value.type != FROST_PREF_NONE) {
            fr_row_assign(row, readable->value);
            readable->value = (Value){0};
        }
    }
    fr_document_free(document);
    *document = earlier;
    return done;
}

/* Reads what the save will replace, and keeps a copy if any of it would be lost. */
static bool read_current(const SettingsFile *file, Bytes *contents, Document *document,
                         FError *error)
{
    FError cause;
    if (!fr_file_read(file->path, FROST_PREFS_MAX_BYTES, contents, &cause) &&
        cause.code != FROST_ERROR_NOT_FOUND)
        return frost_error_set(error, cause.code, "%s", cause.message);
    if (contents->count == 0)
        return salvage(file, document, error);
    if (fr_document_read(document, file->path, contents->items, contents->count, &cause))
        return !document->is_foreign || keep_copy(file->path, "original", contents, error);
    return !is_out_of_memory(&cause, error) && keep_copy(file->path, "damaged", contents, error) &&
           salvage(file, document, error);
}

bool fr_settings_merge(SettingsFile *file, const Table *changes, FError *error)
{
    Replacement replacement;
    if ((file->makes_folders && !fr_file_make_parents(file->path, error)) ||
        !fr_replacement_begin(&replacement, file->path, PRIVATE_MODE, error))
        return false;
    Bytes current = {0}, merged = {0};
    Document document = {0};
    bool done = (replacement.is_device ? salvage(file, &document, error)
                                       : read_current(file, &current, &document, error)) &&
                (fr_table_apply(&document.table, changes) || fr_error_memory(error)) &&
                fr_document_write(&document, &merged, error);
    if (done && !same_bytes(&merged, &current))
        done = fr_replacement_commit(&replacement, merged.items, merged.count, error);
    else
        fr_replacement_cancel(&replacement);
    fr_document_free(&document);
    FR_ARRAY_FREE(&current);
    if (done) {
        FR_ARRAY_FREE(&file->last_seen);
        file->last_seen = merged;
    } else {
        FR_ARRAY_FREE(&merged);
    }
    return done;
}

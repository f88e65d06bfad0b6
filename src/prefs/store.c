#include "prefs/store.h"

#include "base/error.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

/* Absolute, so that a change of directory cannot move the file. */
static char *absolute_path(const char *path, FError *error)
{
    char folder[PATH_MAX] = "", full[2 * PATH_MAX];
    if (*path != '/' && !getcwd(folder, sizeof folder)) {
        fr_error_system(error, errno, "find the folder of", path);
        return NULL;
    }
    snprintf(full, sizeof full, "%s%s%s", folder, *folder && folder[1] ? "/" : "", path);
    char *copy = fr_strdup(full);
    if (!copy)
        fr_error_memory(error);
    return copy;
}

static char *application_path(const char *name, FError *error)
{
    if (!*name || strchr(name, '/') || strcmp(name, ".") == 0 || strcmp(name, "..") == 0) {
        frost_error_set(error, FROST_ERROR_ARGUMENT,
                        "the application \"%s\" cannot be the name of a folder", name);
        return NULL;
    }
    /* The XDG specification has a relative path ignored. */
    const char *configuration = getenv("XDG_CONFIG_HOME"), *home = getenv("HOME");
    char path[2 * PATH_MAX];
    if (configuration && *configuration == '/') {
        snprintf(path, sizeof path, "%s/%s/settings.xml", configuration, name);
    } else if (home && *home) {
        snprintf(path, sizeof path, "%s/.config/%s/settings.xml", home, name);
    } else {
        frost_error_set(error, FROST_ERROR_NOT_FOUND,
                        "the settings of %s have no place: set HOME or XDG_CONFIG_HOME", name);
        return NULL;
    }
    return absolute_path(path, error);
}

static bool read_file(FPrefs *prefs, Bytes *contents, FError *error)
{
    FError cause;
    if (fr_file_read(prefs->path, FROST_PREFS_MAX_BYTES, contents, &cause))
        return fr_document_read(&prefs->document, prefs->path, contents->items, contents->count,
                                error);
    return cause.code == FROST_ERROR_NOT_FOUND ||
           frost_error_set(error, cause.code, "%s", cause.message);
}

/* Leaves the cause of a failure in the store. */
static bool load(FPrefs *prefs, const FPrefsDesc *desc)
{
    FError *error = &prefs->error;
    SettingsFile file = {.makes_folders = !desc->path};
    if (desc->path && !*desc->path)
        return frost_error_set(error, FROST_ERROR_ARGUMENT, "the path of the settings is empty");
    if (desc->path || desc->application) {
        file.path = prefs->path = desc->path ? absolute_path(desc->path, error)
                                             : application_path(desc->application, error);
        if (!prefs->path)
            return false;
        read_file(prefs, &file.last_seen, error);
    } else if (desc->xml) {
        fr_document_read(&prefs->document, fr_prefs_name(prefs), desc->xml,
                         desc->xml_size ? desc->xml_size : strlen(desc->xml), error);
    }
    bool usable = !error->code || (desc->recover && error->code != FROST_ERROR_MEMORY);
    if (usable && prefs->path && !desc->read_only) {
        prefs->saver = fr_saver_create(file, !desc->no_autosave);
        usable = prefs->saver || fr_error_memory(error);
    }
    if (!prefs->saver)
        FR_ARRAY_FREE(&file.last_seen);
    return usable;
}

FPrefs *frost_prefs_open(const FPrefsDesc *desc, FError *error)
{
    FPrefs *prefs = FR_NEW(FPrefs);
    if (!prefs) {
        fr_error_memory(error);
        return NULL;
    }
    if (desc && !load(prefs, desc)) {
        frost_prefs_take_error(prefs, error);
        frost_prefs_close(prefs, NULL);
        return NULL;
    }
    const Table *table = &prefs->document.table;
    for (size_t i = 0; i < table->rows.count; i++)
        prefs->count += table->rows.items[i].value.type != FROST_PREF_NONE;
    return prefs;
}

bool frost_prefs_close(FPrefs *prefs, FError *error)
{
    if (!prefs)
        return true;
    bool saved = !prefs->saver || fr_saver_close(prefs->saver, error);
    fr_document_free(&prefs->document);
    FR_ARRAY_FREE(&prefs->listeners);
    FR_ARRAY_FREE(&prefs->encoded);
    fr_free(prefs->path);
    fr_free(prefs);
    return saved;
}

static bool is_open(const FPrefs *prefs, FError *error)
{
    if (!prefs)
        frost_error_set(error, FROST_ERROR_ARGUMENT, "the settings were not opened");
    return prefs != NULL;
}

bool frost_prefs_save(FPrefs *prefs, FError *error)
{
    return is_open(prefs, error) && (!prefs->saver || fr_saver_save(prefs->saver, error));
}

bool frost_prefs_save_failed(FPrefs *prefs, FError *error)
{
    return prefs && prefs->saver && fr_saver_failed(prefs->saver, error);
}

bool frost_prefs_take_error(FPrefs *prefs, FError *error)
{
    if (!prefs || !prefs->error.code)
        return false;
    if (error)
        *error = prefs->error;
    prefs->error.code = FROST_OK;
    return true;
}

const char *frost_prefs_path(const FPrefs *prefs)
{
    return prefs ? prefs->path : NULL;
}

const char *frost_prefs_encode(FPrefs *prefs, size_t *size, FError *error)
{
    if (!is_open(prefs, error))
        return NULL;
    prefs->encoded.count = 0;
    if (!fr_document_write(&prefs->document, &prefs->encoded, error))
        return NULL;
    if (size)
        *size = prefs->encoded.count;
    return (const char *)prefs->encoded.items;
}

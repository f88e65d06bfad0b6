/* Stages in settings stores and in files. */
#include "notation.h"

#include <frost/file.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FORMAT_VERSION = 1, MAX_FILE_BYTES = 1 << 20, MAX_PREFIX_BYTES = 200 };

/* A new file starts from this, so that it explains itself to whoever edits it. */
static const char file_template[] =
    "<map>\n"
    "    <!-- A stage of Frost Tanks. A block is two characters: .. empty, ## brick, @@ steel,\n"
    "         ~~ river, %% forest, EE the eagle, and two hyphens for snow. After # or @, one of\n"
    "         ^ _ [ ] keeps a half, and a hexadecimal digit keeps the quarters that it sums:\n"
    "         1 top left, 2 top right, 4 bottom left, 8 bottom right. -->\n"
    "    <int name='difficulty' value='1' />\n"
    "</map>\n";

typedef struct {
    char text[MAX_PREFIX_BYTES + 32];
} Key;

static Key key_of(const char *prefix, const char *name)
{
    Key key;
    snprintf(key.text, sizeof key.text, "%s%s", prefix, name);
    return key;
}

static Key key_of_row(const char *prefix, int row)
{
    Key key;
    snprintf(key.text, sizeof key.text, "%srow%02d", prefix, row + 1);
    return key;
}

static bool check_prefix(const char *prefix, FError *error)
{
    return strlen(prefix) <= MAX_PREFIX_BYTES ||
           frost_error_set(error, FROST_ERROR_LIMIT, "A stage's prefix has at most %d bytes",
                           MAX_PREFIX_BYTES);
}

static const char *read_text(FPrefs *prefs, Key key, FError *error)
{
    const char *text = frost_prefs_get_string(prefs, key.text, NULL);
    if (!text)
        frost_error_set(error, FROST_ERROR_FORMAT, "There is no string named \"%s\"", key.text);
    return text;
}

static bool check_version(FPrefs *prefs, const char *prefix, FError *error)
{
    int version = frost_prefs_get_int(prefs, key_of(prefix, "stage-version").text, 0);
    if (version < 1)
        return frost_error_set(error, FROST_ERROR_FORMAT,
                               "This is not a stage: it has no \"stage-version\"");
    if (version > FORMAT_VERSION)
        return frost_error_set(error, FROST_ERROR_UNSUPPORTED,
                               "The stage is of version %d, and needs a newer game", version);
    return true;
}

bool stage_read_draft(Stage *stage, FPrefs *prefs, const char *prefix, FError *error)
{
    if (!check_prefix(prefix, error) || !check_version(prefs, prefix, error))
        return false;
    Stage read = {.difficulty = frost_prefs_get_int(prefs, key_of(prefix, "difficulty").text, 0)};
    if (read.difficulty < 1 || read.difficulty > DIFFICULTIES)
        return frost_error_set(error, FROST_ERROR_FORMAT,
                               "\"difficulty\" must be a number from 1 to %d", DIFFICULTIES);

    const char *text = read_text(prefs, key_of(prefix, "name"), error);
    if (!text)
        return false;
    if (snprintf(read.name, sizeof read.name, "%s", text) >= (int)sizeof read.name)
        return stage_check_name(text, error); /* which refuses it, and says why */

    text = read_text(prefs, key_of(prefix, "roster"), error);
    if (!text || !notation_parse_roster(&read, text, error))
        return false;

    for (int row = 0; row < FIELD_BLOCKS; row++) {
        text = read_text(prefs, key_of_row(prefix, row), error);
        if (!text || !notation_parse_row(&read, row, text, error))
            return false;
    }
    if (frost_prefs_contains(prefs, key_of_row(prefix, FIELD_BLOCKS).text))
        return frost_error_set(error, FROST_ERROR_FORMAT, "The stage has more than %d rows",
                               FIELD_BLOCKS);
    *stage = read;
    return true;
}

bool stage_write_draft(const Stage *stage, FPrefs *prefs, const char *prefix, FError *error)
{
    if (!check_prefix(prefix, error))
        return false;

    frost_prefs_take_error(prefs, NULL); /* so that an older one is not taken for the cause */
    bool written =
        frost_prefs_set_string(prefs, key_of(prefix, "name").text, stage->name) &&
        frost_prefs_set_int(prefs, key_of(prefix, "stage-version").text, FORMAT_VERSION) &&
        frost_prefs_set_int(prefs, key_of(prefix, "difficulty").text, stage->difficulty) &&
        frost_prefs_set_string(prefs, key_of(prefix, "roster").text,
                               notation_of_roster(stage).text);
    for (int row = 0; written && row < FIELD_BLOCKS; row++)
        written = frost_prefs_set_string(prefs, key_of_row(prefix, row).text,
                                         notation_of_row(stage, row).text);
    if (!written)
        frost_prefs_take_error(prefs, error);
    return written;
}

static bool check_finished(const Stage *stage, FError *error)
{
    return stage_check_name(stage->name, error) && stage_check(stage, error);
}

bool stage_read(Stage *stage, FPrefs *prefs, const char *prefix, FError *error)
{
    Stage read;
    if (!stage_read_draft(&read, prefs, prefix, error) || !check_finished(&read, error))
        return false;
    *stage = read;
    return true;
}

bool stage_write(const Stage *stage, FPrefs *prefs, const char *prefix, FError *error)
{
    return check_finished(stage, error) && stage_write_draft(stage, prefs, prefix, error);
}

static const char *first_key(FPrefs *prefs, const char *prefix)
{
    const char *key = frost_prefs_next_key(prefs, prefix);
    return key && strncmp(key, prefix, strlen(prefix)) == 0 ? key : NULL;
}

bool stage_is_stored(FPrefs *prefs, const char *prefix)
{
    return first_key(prefs, prefix) != NULL;
}

void stage_erase(FPrefs *prefs, const char *prefix)
{
    const char *key = first_key(prefs, prefix);
    while (key && frost_prefs_remove(prefs, key))
        key = first_key(prefs, prefix);
}

bool stage_load(Stage *stage, const char *path, FError *error)
{
    size_t size;
    char *xml = frost_file_read(path, MAX_FILE_BYTES, &size, error);
    if (!xml)
        return false;
    FError cause;
    FPrefs *prefs = frost_prefs_open(&(FPrefsDesc){.xml = xml, .xml_size = size}, &cause);
    bool loaded = prefs && stage_read(stage, prefs, "", &cause);
    frost_prefs_close(prefs, NULL);
    free(xml);
    return loaded || frost_error_set(error, cause.code, "%s: %s", path, cause.message);
}

bool stage_save(const Stage *stage, const char *path, FError *error)
{
    FPrefs *prefs = frost_prefs_open(&(FPrefsDesc){.xml = file_template}, error);
    size_t size;
    const char *xml = NULL;
    if (prefs && stage_write(stage, prefs, "", error))
        xml = frost_prefs_encode(prefs, &size, error);
    bool saved = xml && frost_file_write(path, xml, size, error);
    frost_prefs_close(prefs, NULL);
    return saved;
}

#include "shelf.h"

#include <stdio.h>
#include <string.h>

/* A stage's keys come from its name, not from a count, so two running games never pick the same. */
#define SHELF "custom."
#define LATEST "editor.latest"

/* A dot would end the prefix early, so it is escaped. */
static Prefix prefix_of(const char *name)
{
    Prefix prefix = {SHELF};
    char *end = prefix.text + strlen(SHELF);
    for (size_t i = 0; name[i] && i < sizeof((Stage){0}.name) - 1; i++) {
        if (name[i] == '.' || name[i] == '%')
            end += snprintf(end, 4, "%%%02x", (unsigned char)name[i]);
        else
            *end++ = name[i] >= 'A' && name[i] <= 'Z' ? name[i] - 'A' + 'a' : name[i];
    }
    *end = '.';
    return prefix;
}

/* Moves on to the next stage, or from an empty prefix to the first. False after the last. */
static bool next_prefix(FPrefs *prefs, Prefix *prefix)
{
    const char *key = *prefix->text ? prefix->text : SHELF;
    while ((key = frost_prefs_next_key(prefs, key)) && strncmp(key, SHELF, strlen(SHELF)) == 0) {
        const char *dot = strchr(key + strlen(SHELF), '.');
        size_t length = dot ? (size_t)(dot + 1 - key) : sizeof prefix->text;
        if (length < sizeof prefix->text && strncmp(key, prefix->text, length) != 0) {
            snprintf(prefix->text, length + 1, "%s", key);
            return true;
        }
    }
    return false;
}

int shelf_count(FPrefs *prefs)
{
    int count = 0;
    for (Prefix prefix = {""}; next_prefix(prefs, &prefix);)
        count++;
    return count;
}

Entry shelf_entry(FPrefs *prefs, int index)
{
    Entry entry = {0};
    for (int i = 0; i <= index; i++)
        next_prefix(prefs, &entry.prefix);
    if (!stage_read(&entry.stage, prefs, entry.prefix.text, &entry.damage)) {
        const char *name = entry.prefix.text + strlen(SHELF);
        snprintf(entry.stage.name, sizeof entry.stage.name, "%.*s", (int)strcspn(name, "."), name);
    }
    return entry;
}

bool shelf_has(FPrefs *prefs, const char *name)
{
    return stage_is_stored(prefs, prefix_of(name).text);
}

int shelf_latest(FPrefs *prefs)
{
    Prefix latest = prefix_of(frost_prefs_get_string(prefs, LATEST, "")), prefix = {""};
    for (int index = 0; next_prefix(prefs, &prefix); index++)
        if (strcmp(prefix.text, latest.text) == 0)
            return index;
    return -1;
}

bool shelf_put(FPrefs *prefs, const Stage *stage, FError *error)
{
    if (!stage_check_custom(stage, error))
        return false;
    Prefix prefix = prefix_of(stage->name);
    stage_erase(prefs, prefix.text); /* a damaged one may have keys too many */
    frost_prefs_set_string(prefs, LATEST, stage->name);
    return stage_write(stage, prefs, prefix.text, error) && frost_prefs_save(prefs, error);
}

bool shelf_remove(FPrefs *prefs, const Entry *entry, FError *error)
{
    stage_erase(prefs, entry->prefix.text);
    return frost_prefs_save(prefs, error);
}

void name_stage(Stage *stage, const char *name)
{
    name += strspn(name, " ");
    size_t length = strnlen(name, sizeof stage->name - 1);
    while (length > 0 && name[length - 1] == ' ')
        length--;
    memmove(stage->name, name, length);
    stage->name[length] = '\0';
}

#include "base/error.h"
#include "base/xml.h"
#include "prefs/store.h"

enum { PRUNE_SLACK = 64 };

bool frost_prefs_listen(FPrefs *prefs, FPrefsListener *listener, void *user)
{
    if (!prefs)
        return false;
    size_t kept = 0;
    for (size_t i = 0; i < prefs->listeners.count; i++)
        if (prefs->listeners.items[i].call || prefs->notifying)
            prefs->listeners.items[kept++] = prefs->listeners.items[i];
    prefs->listeners.count = kept;
    return FR_ARRAY_PUSH(&prefs->listeners, (Listener){listener, user}) ||
           fr_error_memory(fr_prefs_error_slot(prefs));
}

void frost_prefs_unlisten(FPrefs *prefs, FPrefsListener *listener, const void *user)
{
    for (size_t i = 0; prefs && i < prefs->listeners.count; i++)
        if (prefs->listeners.items[i].call == listener && prefs->listeners.items[i].user == user)
            prefs->listeners.items[i].call = NULL;
}

/* A listener that is added meanwhile hears the next change. */
static void notify(FPrefs *prefs, const char *key)
{
    prefs->notifying++;
    for (size_t i = 0, count = prefs->listeners.count; i < count; i++) {
        Listener listener = prefs->listeners.items[i];
        if (listener.call)
            listener.call(prefs, key, listener.user);
    }
    prefs->notifying--;
}

static bool is_storable(FPrefs *prefs, const char *key, const char *what, const char *text)
{
    size_t length = text ? strlen(text) : 0;
    const char *illegal = text ? fr_xml_find_illegal(text, length) : NULL;
    if (text && !illegal && length < FROST_PREFS_MAX_BYTES)
        return true;
    FError *error = fr_prefs_error_slot(prefs);
    if (!text)
        return frost_error_set(error, FROST_ERROR_ARGUMENT, "cannot set \"%s\": %s is NULL",
                               key ? key : "", what);
    if (!illegal)
        return fr_error_too_large(error, what, FROST_PREFS_MAX_BYTES);
    /* A message is valid UTF-8 too, so it shows only the good part of a bad key. */
    int shown = (int)(text == key ? (size_t)(illegal - key) : strlen(key));
    return frost_error_set(error, FROST_ERROR_ARGUMENT,
                           "cannot set \"%.*s\": byte %td of %s, 0x%02x, is %s", shown, key,
                           illegal - text + 1, what, (uint8_t)*illegal,
                           (uint8_t)*illegal < ' ' ? "a control character, which XML cannot hold"
                                                   : "not valid UTF-8 that XML can hold");
}

/* `value` is only lent, and may point into the store. */
static bool change(FPrefs *prefs, const char *key, Value value)
{
    if (!prefs)
        return false;
    Table *table = &prefs->document.table;
    Row *row = key ? fr_table_find(table, key) : NULL;
    if (row ? fr_value_equal(&row->value, &value) : value.type == FROST_PREF_NONE)
        return true;
    if (!row && !is_storable(prefs, key, "the key", key))
        return false;
    bool is_new = !row;
    Value copy = {0};
    if (!fr_value_copy(&value, &copy) || (is_new && !(row = fr_table_enter(table, key))) ||
        (prefs->saver && !fr_saver_record(prefs->saver, key, &value))) {
        fr_value_free(&copy);
        return fr_error_memory(fr_prefs_error_slot(prefs));
    }
    prefs->count += row->value.type == FROST_PREF_NONE;
    prefs->count -= value.type == FROST_PREF_NONE;
    prefs->removals += value.type == FROST_PREF_NONE;
    key = row->key;
    fr_row_assign(row, copy);
    if (is_new && !prefs->notifying && prefs->removals > table->rows.count / 2 + PRUNE_SLACK) {
        fr_table_prune(table);
        prefs->removals = 0;
    }
    notify(prefs, key);
    return true;
}

bool frost_prefs_set_bool(FPrefs *prefs, const char *key, bool value)
{
    return change(prefs, key, (Value){FROST_PREF_BOOL, .integer = value});
}

bool frost_prefs_set_int(FPrefs *prefs, const char *key, int32_t value)
{
    return change(prefs, key, (Value){FROST_PREF_INT, .integer = value});
}

bool frost_prefs_set_long(FPrefs *prefs, const char *key, int64_t value)
{
    return change(prefs, key, (Value){FROST_PREF_LONG, .integer = value});
}

bool frost_prefs_set_float(FPrefs *prefs, const char *key, float value)
{
    return change(prefs, key, (Value){FROST_PREF_FLOAT, .single = value});
}

bool frost_prefs_set_double(FPrefs *prefs, const char *key, double value)
{
    return change(prefs, key, (Value){FROST_PREF_DOUBLE, .real = value});
}

bool frost_prefs_set_string(FPrefs *prefs, const char *key, const char *value)
{
    return is_storable(prefs, key, "the key", key) && is_storable(prefs, key, "the value", value) &&
           change(prefs, key, (Value){FROST_PREF_STRING, .text = (char *)value});
}

bool frost_prefs_set_string_set(FPrefs *prefs, const char *key, const char *const *members,
                                size_t count)
{
    bool done = is_storable(prefs, key, "the key", key);
    for (size_t i = 0; done && i < count; i++)
        done = is_storable(prefs, key, "a member", members ? members[i] : NULL);
    if (!done)
        return false;
    Value value = {FROST_PREF_STRING_SET, .set = fr_string_set_create(members, count)};
    done = value.set ? change(prefs, key, value) : fr_error_memory(fr_prefs_error_slot(prefs));
    fr_value_free(&value);
    return done;
}

bool frost_prefs_set_parsed(FPrefs *prefs, const char *key, FPrefType type, const char *text)
{
    if (type == FROST_PREF_STRING)
        return frost_prefs_set_string(prefs, key, text);
    if (!is_storable(prefs, key, "the key", key) || !is_storable(prefs, key, "the value", text))
        return false;
    Value value;
    if (!fr_type_is_scalar(type))
        return frost_error_set(fr_prefs_error_slot(prefs), FROST_ERROR_ARGUMENT,
                               "cannot set \"%s\": the type %s has no spelling", key,
                               frost_prefs_type_name(type));
    if (!fr_value_parse(type, text, &value))
        return frost_error_set(fr_prefs_error_slot(prefs), FROST_ERROR_ARGUMENT, "%s",
                               fr_value_mismatch(key, text, type).text);
    return change(prefs, key, value);
}

bool frost_prefs_remove(FPrefs *prefs, const char *key)
{
    return change(prefs, key, (Value){0});
}

bool frost_prefs_clear(FPrefs *prefs)
{
    if (!prefs)
        return false;
    /* Listeners may add keys and so move rows, but no key is freed while this counts as one. */
    const Table *table = &prefs->document.table;
    FR_ARRAY(const char *) keys = {0};
    bool done =
        FR_ARRAY_RESERVE(&keys, table->rows.count) || fr_error_memory(fr_prefs_error_slot(prefs));
    for (size_t i = 0; done && i < table->rows.count; i++)
        if (table->rows.items[i].value.type != FROST_PREF_NONE)
            keys.items[keys.count++] = table->rows.items[i].key;
    prefs->notifying++;
    for (size_t i = 0; done && i < keys.count; i++)
        done = frost_prefs_remove(prefs, keys.items[i]);
    prefs->notifying--;
    FR_ARRAY_FREE(&keys);
    return done;
}

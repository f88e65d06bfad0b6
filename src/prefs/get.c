#include "prefs/store.h"

/* NULL if the key has no value. */
static const Value *find(const FPrefs *prefs, const char *key)
{
    const Row *row = prefs && key ? fr_table_find(&prefs->document.table, key) : NULL;
    return row && row->value.type != FROST_PREF_NONE ? &row->value : NULL;
}

static void note_mismatch(FPrefs *prefs, const char *key, const Value *value, FPrefType wanted)
{
    FError *error = fr_prefs_error_slot(prefs);
    if (!error)
        return;
    Numeral numeral = fr_type_is_scalar(value->type) ? fr_value_format(value) : (Numeral){""};
    const char *text = value->type == FROST_PREF_STRING ? value->text : numeral.text;
    bool has_text = value->type <= FROST_PREF_STRING;
    Mismatch mismatch = fr_value_mismatch(key, has_text ? text : NULL, wanted);
    if (value->line)
        frost_error_set(error, FROST_ERROR_FORMAT, "%s, line %u: %s", fr_prefs_name(prefs),
                        value->line, mismatch.text);
    else
        frost_error_set(error, FROST_ERROR_FORMAT, "%s: %s", fr_prefs_name(prefs), mismatch.text);
}

static Value get_scalar(FPrefs *prefs, const char *key, Value fallback)
{
    const Value *value = find(prefs, key);
    if (!value)
        return fallback;
    Value converted = *value;
    if (value->type == fallback.type || fr_value_convert(value, fallback.type, &converted))
        return converted;
    note_mismatch(prefs, key, value, fallback.type);
    return fallback;
}

bool frost_prefs_get_bool(FPrefs *prefs, const char *key, bool fallback)
{
    return get_scalar(prefs, key, (Value){FROST_PREF_BOOL, .integer = fallback}).integer;
}

int32_t frost_prefs_get_int(FPrefs *prefs, const char *key, int32_t fallback)
{
    return (int32_t)get_scalar(prefs, key, (Value){FROST_PREF_INT, .integer = fallback}).integer;
}

int64_t frost_prefs_get_long(FPrefs *prefs, const char *key, int64_t fallback)
{
    return get_scalar(prefs, key, (Value){FROST_PREF_LONG, .integer = fallback}).integer;
}

float frost_prefs_get_float(FPrefs *prefs, const char *key, float fallback)
{
    return get_scalar(prefs, key, (Value){FROST_PREF_FLOAT, .single = fallback}).single;
}

double frost_prefs_get_double(FPrefs *prefs, const char *key, double fallback)
{
    return get_scalar(prefs, key, (Value){FROST_PREF_DOUBLE, .real = fallback}).real;
}

const char *frost_prefs_get_string(FPrefs *prefs, const char *key, const char *fallback)
{
    const Value *value = find(prefs, key);
    if (!value)
        return fallback;
    if (value->type == FROST_PREF_STRING)
        return value->text;
    if (fr_type_is_scalar(value->type)) {
        prefs->spelled = fr_value_format(value);
        return prefs->spelled.text;
    }
    note_mismatch(prefs, key, value, FROST_PREF_STRING);
    return fallback;
}

const char *const *frost_prefs_get_string_set(FPrefs *prefs, const char *key, size_t *count)
{
    static const char *const no_members[] = {NULL};
    const Value *value = find(prefs, key);
    bool is_set = value && value->type == FROST_PREF_STRING_SET;
    if (value && !is_set)
        note_mismatch(prefs, key, value, FROST_PREF_STRING_SET);
    if (count)
        *count = is_set ? value->set->count : 0;
    return is_set ? value->set->members : no_members;
}

bool frost_prefs_contains(const FPrefs *prefs, const char *key)
{
    return find(prefs, key);
}

FPrefType frost_prefs_type(const FPrefs *prefs, const char *key)
{
    const Value *value = find(prefs, key);
    return value ? value->type : FROST_PREF_NONE;
}

size_t frost_prefs_count(const FPrefs *prefs)
{
    return prefs ? prefs->count : 0;
}

const char *frost_prefs_next_key(FPrefs *prefs, const char *previous)
{
    if (!prefs)
        return NULL;
    Table *table = &prefs->document.table;
    fr_table_sort(table);
    size_t next = 0;
    for (size_t end = previous ? table->rows.count : 0; next < end;) {
        size_t middle = next + (end - next) / 2;
        if (strcmp(table->rows.items[middle].key, previous) <= 0)
            next = middle + 1;
        else
            end = middle;
    }
    for (; next < table->rows.count; next++)
        if (table->rows.items[next].value.type != FROST_PREF_NONE)
            return table->rows.items[next].key;
    return NULL;
}

#include "prefs/value.h"

#include "base/array.h"
#include "base/utf8.h"

#include <math.h>
#include <stdio.h>

enum { QUOTED_BYTES = 80 };

const char *frost_prefs_type_name(FPrefType type)
{
    static const char names[][8] = {"none",   "boolean", "int", "long", "float",
                                    "double", "string",  "set", "other"};
    return names[(size_t)type < FR_COUNT(names) ? type : FROST_PREF_NONE];
}

void fr_value_free(Value *value)
{
    if (value->type == FROST_PREF_STRING_SET)
        fr_free(value->set);
    else if (!fr_type_is_scalar(value->type))
        fr_free(value->text);
    *value = (Value){0};
}

static int compare_members(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

StringSet *fr_string_set_create(const char *const *members, size_t count)
{
    size_t head = sizeof(StringSet) + (count + 1) * sizeof(char *), size = head;
    for (size_t i = 0; i < count; i++)
        size += strlen(members[i]) + 1;
    StringSet *set = fr_alloc_zeroed(size, 1);
    if (!set)
        return NULL;
    char *text = (char *)set + head;
    for (size_t i = 0; i < count; i++) {
        set->members[i] = text;
        text = stpcpy(text, members[i]) + 1;
    }
    qsort(set->members, count, sizeof(char *), compare_members);
    for (size_t i = 0; i < count; i++)
        if (i == 0 || strcmp(set->members[i], set->members[set->count - 1]) != 0)
            set->members[set->count++] = set->members[i];
    set->members[set->count] = NULL;
    return set;
}

bool fr_value_copy(const Value *value, Value *copy)
{
    *copy = *value;
    if (value->type == FROST_PREF_STRING_SET)
        return (copy->set = fr_string_set_create(value->set->members, value->set->count));
    return fr_type_is_scalar(value->type) || !value->text || (copy->text = fr_strdup(value->text));
}

bool fr_value_equal(const Value *a, const Value *b)
{
    if (a->type != b->type)
        return false;
    if (a->type == FROST_PREF_FLOAT)
        return a->single_bits == b->single_bits;
    if (fr_type_is_scalar(a->type))
        return a->bits == b->bits;
    if (a->type != FROST_PREF_STRING_SET)
        return a->type == FROST_PREF_NONE || strcmp(a->text, b->text) == 0;
    bool equal = a->set->count == b->set->count;
    for (size_t i = 0; equal && i < a->set->count; i++)
        equal = strcmp(a->set->members[i], b->set->members[i]) == 0;
    return equal;
}

static bool holds_integer(FPrefType type, int64_t integer)
{
    if (type == FROST_PREF_BOOL)
        return integer == 0 || integer == 1;
    return type == FROST_PREF_LONG || (integer >= INT32_MIN && integer <= INT32_MAX);
}

bool fr_value_parse(FPrefType type, const char *text, Value *value)
{
    *value = (Value){.type = type};
    if (type == FROST_PREF_FLOAT)
        return fr_parse_float(text, &value->single);
    if (type == FROST_PREF_DOUBLE)
        return fr_parse_double(text, &value->real);
    if (type != FROST_PREF_BOOL)
        return fr_parse_integer(text, &value->integer) && holds_integer(type, value->integer);
    bool truth = false, valid = fr_parse_bool(text, &truth);
    value->integer = truth;
    return valid;
}

Numeral fr_value_format(const Value *value)
{
    if (value->type == FROST_PREF_BOOL)
        return value->integer ? (Numeral){"true"} : (Numeral){"false"};
    if (value->type == FROST_PREF_FLOAT)
        return fr_format_float(value->single);
    if (value->type == FROST_PREF_DOUBLE)
        return fr_format_double(value->real);
    return fr_format_integer(value->integer);
}

bool fr_value_convert(const Value *value, FPrefType type, Value *converted)
{
    if (value->type == FROST_PREF_STRING)
        return fr_value_parse(type, value->text, converted);
    if (!fr_type_is_scalar(value->type))
        return false;
    bool is_whole = value->type < FROST_PREF_FLOAT;
    double real = is_whole                          ? (double)value->integer
                  : value->type == FROST_PREF_FLOAT ? value->single
                                                    : value->real;
    *converted = (Value){.type = type};
    if (type == FROST_PREF_DOUBLE) {
        converted->real = real;
        return true;
    }
    if (type == FROST_PREF_FLOAT) {
        converted->single = (float)real;
        return !isinf(converted->single) || isinf(real);
    }
    if (!is_whole && !(real >= -0x1p63 && real < 0x1p63 && real == (double)(int64_t)real))
        return false;
    converted->integer = is_whole ? value->integer : (int64_t)real;
    return holds_integer(type, converted->integer);
}

static int quoted_length(const char *text)
{
    return (int)fr_utf8_start(text, strnlen(text, QUOTED_BYTES));
}

Mismatch fr_value_mismatch(const char *key, const char *text, FPrefType wanted)
{
    static const char kinds[][48] = {
        [FROST_PREF_BOOL] = "true or false",
        [FROST_PREF_INT] = "an int (a whole number of 32 bits)",
        [FROST_PREF_LONG] = "a long (a whole number of 64 bits)",
        [FROST_PREF_FLOAT] = "a float (a number such as 0.5, up to 3e38)",
        [FROST_PREF_DOUBLE] = "a double (a number such as 0.5, up to 1e308)",
        [FROST_PREF_STRING] = "a string",
        [FROST_PREF_STRING_SET] = "a set",
    };
    Mismatch mismatch;
    if (text)
        snprintf(mismatch.text, sizeof mismatch.text, "\"%.*s\" is \"%.*s\", which is not %s",
                 quoted_length(key), key, quoted_length(text), text, kinds[wanted]);
    else
        snprintf(mismatch.text, sizeof mismatch.text, "\"%.*s\" is not %s", quoted_length(key), key,
                 kinds[wanted]);
    return mismatch;
}

/* One typed setting, and its spelling. */
#ifndef PREFS_VALUE_H
#define PREFS_VALUE_H

#include "base/number.h"

#include <frost/prefs.h>

/* One block: the pointers, a NULL, then the text that they point to. */
typedef struct {
    size_t count;
    const char *members[];
} StringSet;

/* All zero is a missing value. It owns its text or set, unless it is only lent to a call. */
typedef struct {
    FPrefType type;
    unsigned line; /* where a string stands in the file; 0 if unknown */
    union {
        int64_t integer; /* BOOL, INT and LONG */
        float single;
        double real;
        char *text; /* STRING; the markup of an OTHER, or of a NONE that the file has as <null> */
        StringSet *set;
        uint64_t bits; /* of a double */
        uint32_t single_bits;
    };
} Value;

void fr_value_free(Value *value);
/* False when out of memory. */
bool fr_value_copy(const Value *value, Value *copy);
/* Numbers are compared bit for bit. */
bool fr_value_equal(const Value *a, const Value *b);
/* Sorts the members and drops repeats. NULL when out of memory. */
StringSet *fr_string_set_create(const char *const *members, size_t count);

static inline bool fr_type_is_scalar(FPrefType type)
{
    return type >= FROST_PREF_BOOL && type <= FROST_PREF_DOUBLE;
}

/* These two are for scalars. */
bool fr_value_parse(FPrefType type, const char *text, Value *value);
Numeral fr_value_format(const Value *value);
/* To a scalar type. False if that cannot hold the value. */
bool fr_value_convert(const Value *value, FPrefType type, Value *converted);

/* Why `text`, or a value with no text, is not of a type. */
typedef struct {
    char text[320];
} Mismatch;
Mismatch fr_value_mismatch(const char *key, const char *text, FPrefType wanted);

#endif

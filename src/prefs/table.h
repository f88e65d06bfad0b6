/* Values by key: rows in an array, found through a hash index. A removed key keeps its row, with
 * no value, so that its comments, its place in a walk and the fact of its removal last. */
#ifndef PREFS_TABLE_H
#define PREFS_TABLE_H

#include "base/file.h"
#include "prefs/value.h"

/* Comments as markup. */
typedef struct {
    Bytes above, beside;
} Notes;

typedef struct {
    char *key;
    Value value;
    Notes *notes; /* mostly NULL */
} Row;

typedef struct {
    uint32_t hash;
    uint32_t row; /* counted from 1; 0 in a free slot */
} Slot;

/* All zero is an empty table. */
typedef struct {
    FR_ARRAY(Row) rows;
    Slot *slots;
    size_t slot_count; /* a power of two, at least twice the rows */
    size_t sorted;     /* so many of the first rows are known to be in order */
} Table;

void fr_table_free(Table *table);
/* NULL if the key has no row. */
Row *fr_table_find(const Table *table, const char *key);
/* Finds the key's row or adds an empty one, which may move the others. NULL when out of memory. */
Row *fr_table_enter(Table *table, const char *key);
/* Makes room for so many rows in all. False when out of memory. */
bool fr_table_reserve(Table *table, size_t rows);
/* Gives `table` a copy of each value in `changes`, missing ones too. False when out of memory,
 * with some of them made. */
bool fr_table_apply(Table *table, const Table *changes);
/* By key, in byte order. */
void fr_table_sort(Table *table);
/* Frees the rows that have neither a value nor comments. */
void fr_table_prune(Table *table);

/* Frees the row's value, and takes over this one. */
static inline void fr_row_assign(Row *row, Value value)
{
    fr_value_free(&row->value);
    row->value = value;
}

#endif

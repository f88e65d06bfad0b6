#include "prefs/table.h"

#include "base/hash.h"

enum { FIRST_SLOTS = 16 };

static void free_row(Row *row)
{
    fr_free(row->key);
    fr_value_free(&row->value);
    if (row->notes) {
        FR_ARRAY_FREE(&row->notes->above);
        FR_ARRAY_FREE(&row->notes->beside);
        fr_free(row->notes);
    }
}

void fr_table_free(Table *table)
{
    for (size_t i = 0; i < table->rows.count; i++)
        free_row(&table->rows.items[i]);
    FR_ARRAY_FREE(&table->rows);
    fr_free(table->slots);
    *table = (Table){0};
}

/* The seed is an address, which differs from run to run, so no file can be made to collide. */
static uint32_t hash_key(const char *key, size_t length)
{
    return (uint32_t)fr_hash_bytes((uintptr_t)&fr_table_free, key, length);
}

/* The key's slot, or the free one where it would go. A NULL key is known to be new. */
static Slot *probe(const Table *table, uint32_t hash, const char *key)
{
    for (size_t i = hash;; i++) {
        Slot *slot = &table->slots[i & (table->slot_count - 1)];
        if (!slot->row ||
            (slot->hash == hash && key && strcmp(table->rows.items[slot->row - 1].key, key) == 0))
            return slot;
    }
}

Row *fr_table_find(const Table *table, const char *key)
{
    if (!table->slots)
        return NULL;
    const Slot *slot = probe(table, hash_key(key, strlen(key)), key);
    return slot->row ? &table->rows.items[slot->row - 1] : NULL;
}

bool fr_table_reserve(Table *table, size_t rows)
{
    if (!FR_ARRAY_RESERVE(&table->rows, rows))
        return false;
    if (table->slots && 2 * rows <= table->slot_count)
        return true;
    Table old = *table;
    size_t count = FIRST_SLOTS;
    while (count < 2 * rows)
        count *= 2;
    Slot *slots = fr_alloc_zeroed(count, sizeof(Slot));
    if (!slots)
        return false;
    table->slots = slots;
    table->slot_count = count;
    for (size_t i = 0; old.slots && i < old.slot_count; i++)
        if (old.slots[i].row)
            *probe(table, old.slots[i].hash, NULL) = old.slots[i];
    fr_free(old.slots);
    return true;
}

Row *fr_table_enter(Table *table, const char *key)
{
    if (!fr_table_reserve(table, table->rows.count + 1))
        return NULL;
    size_t length = strlen(key);
    uint32_t hash = hash_key(key, length);
    Slot *slot = probe(table, hash, key);
    if (!slot->row) {
        char *copy = fr_alloc(length + 1, 1);
        if (!copy)
            return NULL;
        table->rows.items[table->rows.count++] = (Row){.key = memcpy(copy, key, length + 1)};
        *slot = (Slot){hash, (uint32_t)table->rows.count};
    }
    return &table->rows.items[slot->row - 1];
}

bool fr_table_apply(Table *table, const Table *changes)
{
    for (size_t i = 0; i < changes->rows.count; i++) {
        const Row *change = &changes->rows.items[i];
        Row *row = fr_table_enter(table, change->key);
        Value copy;
        if (!row || !fr_value_copy(&change->value, &copy))
            return false;
        fr_row_assign(row, copy);
    }
    return true;
}

static void rebuild_index(Table *table)
{
    memset(table->slots, 0, table->slot_count * sizeof(Slot));
    for (size_t i = 0; i < table->rows.count; i++) {
        const char *key = table->rows.items[i].key;
        uint32_t hash = hash_key(key, strlen(key));
        *probe(table, hash, NULL) = (Slot){hash, (uint32_t)i + 1};
    }
}

static int compare_rows(const void *a, const void *b)
{
    return strcmp(((const Row *)a)->key, ((const Row *)b)->key);
}

void fr_table_sort(Table *table)
{
    Row *rows = table->rows.items;
    size_t count = table->rows.count, sorted = table->sorted;
    while (sorted < count && (sorted == 0 || compare_rows(&rows[sorted - 1], &rows[sorted]) < 0))
        sorted++;
    table->sorted = count;
    if (sorted < count) {
        qsort(rows, count, sizeof(Row), compare_rows);
        rebuild_index(table);
    }
}

void fr_table_prune(Table *table)
{
    size_t kept = 0;
    for (size_t i = 0; i < table->rows.count; i++) {
        Row *row = &table->rows.items[i];
        if (row->value.type != FROST_PREF_NONE || row->value.text || row->notes)
            table->rows.items[kept++] = *row;
        else
            free_row(row);
    }
    if (kept < table->rows.count) {
        table->rows.count = kept;
        table->sorted = 0;
        rebuild_index(table);
    }
}

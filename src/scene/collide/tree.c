/* Keeping the tree of bounds in shape. */
#include "scene/collide/tree.h"

static const uint32_t WAITING = 1u << 31;
/* In ticks' worth of searching a tree whose buckets have doubled in girth. */
static const double COST_OF_BUILDING = 6;
static const Presence NOTHING = {{EXTENT_LIMIT, EXTENT_LIMIT, -EXTENT_LIMIT, -EXTENT_LIMIT}};

static inline void join(Presence *sum, const Presence *part)
{
    sum->bounds = fr_extent_union(sum->bounds, part->bounds);
    sum->layers |= part->layers;
    sum->mask |= part->mask;
}

static inline double girth(const Presence *presence)
{
    FVec2 size = fr_extent_size(presence->bounds);
    return size.x + size.y;
}

static inline double growth(Presence presence, const Presence *part)
{
    double before = girth(&presence);
    join(&presence, part);
    return girth(&presence) - before;
}

static Entry *bucket_of(const Tree *tree, uint32_t cell)
{
    return &tree->entries.items[(size_t)(cell - tree->buckets) * BUCKET_SIZE];
}

static void fit(Tree *tree, uint32_t index)
{
    Cell *cells = tree->cells.items, *cell = &cells[index];
    Presence presence = NOTHING;
    if (index >= tree->buckets) {
        for (uint32_t i = 0; i < cell->count; i++)
            join(&presence, &bucket_of(tree, index)[i].presence);
    } else {
        const Cell *children = &cells[(size_t)2 * index];
        presence = children[0].presence;
        join(&presence, &children[1].presence);
        cell->count = children[0].count + children[1].count;
    }
    cell->presence = presence;
    cell->stale = false;
}

static void mark_stale(Tree *tree, uint32_t index)
{
    for (; index && !tree->cells.items[index].stale; index /= 2)
        tree->cells.items[index].stale = true;
}

static inline double side_of(const Entry *entry, int side)
{
    double value;
    memcpy(&value, (const char *)&entry->presence.bounds + side * sizeof value, sizeof value);
    return value;
}

/* Any of the four sides may split them, which parts the huge from the small. */
static int widest_side(const Entry *entries, size_t count)
{
    int widest = 0;
    double most = 0;
    for (int side = 0; side < 4; side++) {
        double low = INFINITY, high = -INFINITY;
        for (size_t i = 0; i < count; i += 1 + count / 16) {
            low = fr_lesser(low, side_of(&entries[i], side));
            high = fr_greater(high, side_of(&entries[i], side));
        }
        widest = high - low > most ? side : widest;
        most = fr_greater(most, high - low);
    }
    return widest;
}

/* Quickselect: leaves the lower half first. */
static void halve(Entry *entries, ptrdiff_t count)
{
    int side = widest_side(entries, count);
    uint64_t chance = count;
    for (ptrdiff_t low = 0, high = count - 1; low < high;) {
        chance = chance * 6364136223846793005u + 1;
        double pivot = side_of(&entries[low + ((chance >> 32) * (high - low + 1) >> 32)], side);
        ptrdiff_t i = low, j = high;
        while (i <= j) {
            while (side_of(&entries[i], side) < pivot)
                i++;
            while (side_of(&entries[j], side) > pivot)
                j--;
            if (i <= j) {
                Entry held = entries[i];
                entries[i++] = entries[j];
                entries[j--] = held;
            }
        }
        low = j < count / 2 ? i : low;
        high = count / 2 < i ? j : high;
    }
}

static void store(Tree *tree, size_t place, const Entry *entry)
{
    tree->entries.items[place] = *entry;
    *entry->place = (uint32_t)place;
}

static void build(Tree *tree, uint32_t index, Entry *entries, uint32_t count)
{
    Cell *cell = &tree->cells.items[index];
    if (index < tree->buckets) {
        halve(entries, count);
        build(tree, 2 * index, entries, count / 2);
        build(tree, 2 * index + 1, entries + count / 2, count - count / 2);
    } else {
        for (cell->count = 0; cell->count < count; cell->count++)
            store(tree, (size_t)(index - tree->buckets) * BUCKET_SIZE + cell->count,
                  &entries[cell->count]);
    }
    fit(tree, index);
    cell->girth = (float)fr_clamp(girth(&cell->presence), 1e-9, 1e30);
}

/* Builds the `width` buckets below a cell again, with `extra` more entries. */
static void rebuild(Tree *tree, uint32_t index, uint32_t width, uint32_t extra)
{
    uint32_t count = extra;
    tree->waiting.count -= extra;
    for (uint32_t i = 0; i < extra; i++)
        tree->loose.items[i] = tree->waiting.items[tree->waiting.count + i];
    for (uint32_t cell = index * width; cell < (index + 1) * width; cell++)
        for (uint32_t i = 0; i < tree->cells.items[cell].count; i++)
            tree->loose.items[count++] = bucket_of(tree, cell)[i];
    if (index == 1) {
        for (tree->buckets = 1; count > 6 * tree->buckets;)
            tree->buckets *= 2;
        tree->strain = 0;
    }
    build(tree, index, tree->loose.items, count);
}

static void stretch(Tree *tree, uint32_t index, const Presence *presence)
{
    for (; index; index /= 2)
        join(&tree->cells.items[index].presence, presence);
}

/* A full bucket shares out with the smallest subtree around it that is not too full. */
static void insert_last(Tree *tree)
{
    Cell *cells = tree->cells.items;
    Entry entry = tree->waiting.items[tree->waiting.count - 1];
    uint32_t index = 1, width = 1, levels = 0;
    for (; index < tree->buckets; levels++) {
        const Presence *left = &cells[index *= 2].presence, *right = &cells[index + 1].presence;
        double lead = growth(*left, &entry.presence) - growth(*right, &entry.presence);
        index += lead != 0 ? lead > 0 : girth(right) < girth(left);
    }
    for (double room = BUCKET_SIZE; index > 1 && cells[index].count + 1 > room * width;
         index /= 2, width *= 2)
        room -= 1.0 / levels;
    if (width == 1 && cells[index].count < BUCKET_SIZE) {
        store(tree, (size_t)(index - tree->buckets) * BUCKET_SIZE + cells[index].count++, &entry);
        tree->waiting.count--;
    } else {
        rebuild(tree, index, width, 1);
    }
    stretch(tree, index, &entry.presence);
    while (index /= 2)
        cells[index].count++;
    tree->strain += COST_OF_BUILDING / cells[1].count;
}

static void take_out(Tree *tree, uint32_t *place)
{
    uint32_t at = *place;
    if (at == TREE_NOWHERE)
        return;
    if (at & WAITING) {
        Entry *entry = &tree->waiting.items[at & ~WAITING];
        *entry = tree->waiting.items[--tree->waiting.count];
        *entry->place = at;
    } else {
        uint32_t index = tree->buckets + at / BUCKET_SIZE;
        store(tree, at, &bucket_of(tree, index)[tree->cells.items[index].count - 1]);
        mark_stale(tree, index);
        for (; index; index /= 2)
            tree->cells.items[index].count--;
    }
    *place = TREE_NOWHERE;
}

static bool put_now(Tree *tree, const Entry *entry)
{
    uint32_t at = *entry->place;
    if (!(at & WAITING)) {
        uint32_t index = tree->buckets + at / BUCKET_SIZE;
        const Presence *bucket = &tree->cells.items[index].presence;
        /* What has jumped far looks for a new bucket. */
        if (growth(*bucket, &entry->presence) <= 2 * girth(bucket)) {
            tree->entries.items[at] = *entry;
            mark_stale(tree, index);
            if (!tree->tightening)
                stretch(tree, index, &entry->presence);
            return true;
        }
    }
    take_out(tree, entry->place);
    if (!FR_ARRAY_PUSH(&tree->waiting, *entry))
        return false;
    *entry->place = WAITING | (uint32_t)(tree->waiting.count - 1);
    return true;
}

static void flush(Tree *tree)
{
    for (size_t i = 0; i < tree->queued; i++)
        tree->failed |= !put_now(tree, &tree->queue[i]);
    tree->queued = 0;
}

void fr_tree_put(Tree *tree, const Entry *entry)
{
    uint32_t at = *entry->place;
    if (tree->queued == FR_COUNT(tree->queue))
        flush(tree);
    tree->queue[tree->queued++] = *entry;
    if (!(at & WAITING)) {
        __builtin_prefetch(&tree->cells.items[tree->buckets + at / BUCKET_SIZE]);
        __builtin_prefetch(&tree->entries.items[at]);
        __builtin_prefetch(&tree->entries.items[at].id);
    }
}

void fr_tree_remove(Tree *tree, uint32_t *place)
{
    flush(tree);
    take_out(tree, place);
}

bool fr_tree_settle(Tree *tree)
{
    flush(tree);
    size_t extra = tree->waiting.count;
    if (!extra || tree->failed)
        return !tree->failed;
    size_t count = extra + (tree->buckets ? tree->cells.items[1].count : 0), buckets = 1;
    while (count > 6 * buckets)
        buckets *= 2;
    if (!FR_ARRAY_RESERVE(&tree->loose, count) || !FR_ARRAY_RESERVE(&tree->cells, 2 * buckets) ||
        !FR_ARRAY_RESERVE(&tree->entries, BUCKET_SIZE * buckets))
        return false;
    if (extra > count / 8)
        rebuild(tree, 1, tree->buckets, (uint32_t)extra);
    while (tree->waiting.count)
        insert_last(tree);
    return true;
}

/* Returns how far the buckets that have changed have outgrown their girth. */
static double refit(Tree *tree, uint32_t index)
{
    const Cell *cell = &tree->cells.items[index];
    if (!cell->stale)
        return 0;
    double slack = index < tree->buckets ? refit(tree, 2 * index) + refit(tree, 2 * index + 1) : 0;
    fit(tree, index);
    return index < tree->buckets ? slack : fr_clamp(girth(&cell->presence) / cell->girth - 1, 0, 4);
}

bool fr_tree_tighten(Tree *tree)
{
    flush(tree);
    if (tree->buckets) {
        tree->strain += refit(tree, 1) / tree->buckets;
        bool is_sparse = tree->cells.items[1].count + tree->waiting.count < tree->buckets - 1;
        if (tree->strain > COST_OF_BUILDING || is_sparse)
            rebuild(tree, 1, tree->buckets, 0);
    }
    tree->tightening = false;
    return fr_tree_settle(tree);
}

void fr_tree_free(Tree *tree)
{
    FR_ARRAY_FREE(&tree->cells);
    FR_ARRAY_FREE(&tree->entries);
    FR_ARRAY_FREE(&tree->waiting);
    FR_ARRAY_FREE(&tree->loose);
}

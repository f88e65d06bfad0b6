/* Finding pairs in the tree of bounds, and what lies along a path. */
#include "scene/collide/tree.h"

typedef struct {
    const Cell *cells;
    const Entry *entries;
    uint32_t buckets;
    Keys *pairs;
    bool failed;
} Pairing;

enum { BATCH = 32 };

/* Two cells of one level that match, the lower first; or one with itself. */
typedef struct {
    uint32_t a, b;
} Couple;

typedef double Pair __attribute__((vector_size(16)));
typedef int64_t Truths __attribute__((vector_size(16)));

/* Without a branch. */
static inline bool match(const Presence *a, const Presence *b)
{
    const Extent *p = &a->bounds, *q = &b->bounds;
    Pair low = {p->left, p->top}, high = {p->right, p->bottom};
    Truths near = (low <= (Pair){q->right, q->bottom}) & ((Pair){q->left, q->top} <= high);
    return (near[0] & near[1] & ((a->mask & b->layers) | (b->mask & a->layers))) != 0;
}

static inline const Entry *first_in(const Pairing *pairing, uint32_t bucket)
{
    return &pairing->entries[(size_t)(bucket - pairing->buckets) * BUCKET_SIZE];
}

/* Here and below, what fails a test is written and not counted, and each kind of test is made for a
 * whole batch: a branch would be mispredicted half of the time. */
static inline uint64_t *pair_entry(const Entry *own, const Entry *other, const Entry *end,
                                   uint64_t *out)
{
    const Presence presence = own->presence;
    for (uint64_t id = own->id; other < end; other++) {
        *out = id < other->id ? id << 32 | other->id : (uint64_t)other->id << 32 | id;
        out += match(&presence, &other->presence);
    }
    return out;
}

static void pair_buckets(Pairing *pairing, const Couple *couples, size_t count)
{
    Keys *pairs = pairing->pairs;
    if (!FR_ARRAY_RESERVE(pairs, pairs->count + count * BUCKET_SIZE * BUCKET_SIZE)) {
        pairing->failed = true;
        return;
    }
    uint64_t *out = pairs->items + pairs->count;
    struct {
        const Entry *entry;
        uint32_t bucket;
    } shortlist[BATCH * BUCKET_SIZE], *last = shortlist;
    for (const Couple *couple = couples; couple < couples + count; couple++) {
        /* Among what is deaf, only the few that listen get onto the list. */
        uint32_t own = pairing->cells[couple->a].presence.mask ? couple->a : couple->b;
        uint32_t facing = couple->a ^ couple->b ^ own;
        const Entry *entry = first_in(pairing, own), *end = entry + pairing->cells[own].count;
        const Presence other = pairing->cells[facing].presence;
        if (own == facing)
            for (; entry < end; entry++)
                out = pair_entry(entry, entry + 1, end, out);
        for (; entry < end; entry++) {
            last->entry = entry;
            last->bucket = facing;
            last += match(&entry->presence, &other);
        }
    }
    while (last > shortlist) {
        const Entry *other = first_in(pairing, (--last)->bucket);
        out = pair_entry(last->entry, other, other + pairing->cells[last->bucket].count, out);
    }
    pairs->count = (size_t)(out - pairs->items);
}

/* From 1 to BATCH couples, all of one level. */
static void pair_cells(Pairing *pairing, const Couple *couples, size_t count)
{
    if (couples->a >= pairing->buckets) {
        pair_buckets(pairing, couples, count);
        return;
    }
    const Cell *cells = pairing->cells;
    Couple below[4 * BATCH];
    size_t found = 0;
    for (size_t i = 0; i < count; i++) {
#pragma GCC unroll 4
        for (uint32_t way = 0; way < 4; way++) {
            Couple couple = {2 * couples[i].a + way / 2, 2 * couples[i].b + way % 2};
            below[found] = couple;
            found += match(&cells[couple.a].presence, &cells[couple.b].presence) &
                     (couple.a <= couple.b);
        }
    }
    for (size_t i = 0; i < found; i += BATCH)
        pair_cells(pairing, below + i, found - i < BATCH ? found - i : BATCH);
}

bool fr_tree_pairs(const Tree *tree, Keys *pairs)
{
    Pairing pairing = {tree->cells.items, tree->entries.items, tree->buckets, pairs};
    if (tree->buckets)
        pair_cells(&pairing, &(Couple){1, 1}, 1);
    return !pairing.failed;
}

static inline bool is_in_the_way(const Search *search, const Presence *presence)
{
    const Extent *own = &search->bounds, *other = &presence->bounds;
    FVec2 motion = search->motion;
    Extent swept = fr_extent_sweep(*own, vec_scale(motion, search->limit));
    if (!(presence->layers & search->mask) || !fr_extents_meet(swept, *other))
        return false;
    /* Across the motion, their difference has to reach both sides of the path. */
    FVec2 low = {other->left - own->right, other->top - own->bottom};
    FVec2 high = {other->right - own->left, other->bottom - own->top};
    return fabs(vec_cross(motion, vec_add(low, high))) <=
           fabs(motion.x) * (high.y - low.y) + fabs(motion.y) * (high.x - low.x);
}

static void search_cell(const Tree *tree, Search *search, uint32_t index)
{
    const Cell *cells = tree->cells.items;
    if (!is_in_the_way(search, &cells[index].presence))
        return;
    if (index >= tree->buckets) {
        const Entry *entry = &tree->entries.items[(size_t)(index - tree->buckets) * BUCKET_SIZE];
        for (uint32_t i = cells[index].count; i > 0; i--, entry++)
            if (is_in_the_way(search, &entry->presence))
                search->visit(search, entry->id);
        return;
    }
    const Cell *children = &cells[(size_t)2 * index];
    const Extent *one = &children[0].presence.bounds, *other = &children[1].presence.bounds;
    FVec2 apart = {one->left - other->left, one->top - other->top};
    uint32_t nearer = 2 * index + (vec_dot(apart, search->motion) > 0);
    search_cell(tree, search, nearer);
    search_cell(tree, search, nearer ^ 1);
}

void fr_tree_search(const Tree *tree, Search *search)
{
    if (tree->buckets)
        search_cell(tree, search, 1);
}

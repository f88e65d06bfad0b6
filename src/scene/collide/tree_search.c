/* Finding pairs in the tree of bounds, and what lies along a path. */
#include "scene/collide/tree.h"

typedef struct {
    const Cell *cells;
    const Entry *entries;
    uint32_t buckets;
    Keys *pairs;
    bool failed;
} Pairing;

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

/* The places in a bucket that match the other. Here and below, what fails a test is written and
 * not counted: a branch would be mispredicted half of the time. */
static inline size_t shortlist(const Pairing *pairing, uint32_t cell, uint32_t other,
                               uint32_t *list)
{
    uint32_t place = (cell - pairing->buckets) * BUCKET_SIZE;
    size_t count = 0;
    for (uint32_t i = pairing->cells[cell].count; i > 0; i--, place++) {
        list[count] = place;
        count += match(&pairing->entries[place].presence, &pairing->cells[other].presence);
    }
    return count;
}

static void pair_buckets(Pairing *pairing, uint32_t a, uint32_t b)
{
    uint32_t first[BUCKET_SIZE] = {0}, others[BUCKET_SIZE] = {0};
    const uint32_t *second = a == b ? first : others;
    size_t n = shortlist(pairing, a, b, first);
    size_t m = a == b || !n ? n : shortlist(pairing, b, a, others);
    Keys *pairs = pairing->pairs;
    size_t count = pairs->count;
    if (!FR_ARRAY_RESERVE(pairs, count + n * m)) {
        pairing->failed = true;
        return;
    }
    for (size_t i = 0; i < n; i++) {
        for (size_t j = a == b ? i + 1 : 0; j < m; j++) {
            const Entry *p = &pairing->entries[first[i]], *q = &pairing->entries[second[j]];
            uint64_t one = p->id, other = q->id;
            pairs->items[count] = one < other ? one << 32 | other : other << 32 | one;
            count += match(&p->presence, &q->presence);
        }
    }
    pairs->count = count;
}

/* Two cells of one level that match, or one with itself. */
static void pair_cells(Pairing *pairing, uint32_t a, uint32_t b)
{
    if (a >= pairing->buckets) {
        pair_buckets(pairing, a, b);
        return;
    }
    unsigned matches = 0;
    for (unsigned i = 0; i < 4; i++)
        matches |= (unsigned)match(&pairing->cells[2 * a + i / 2].presence,
                                   &pairing->cells[2 * b + i % 2].presence)
                   << i;
    for (matches &= a == b ? ~4u : ~0u; matches; matches &= matches - 1) {
        unsigned i = __builtin_ctz(matches);
        pair_cells(pairing, 2 * a + i / 2, 2 * b + i % 2);
    }
}

bool fr_tree_pairs(const Tree *tree, Keys *pairs)
{
    Pairing pairing = {tree->cells.items, tree->entries.items, tree->buckets, pairs};
    if (tree->buckets)
        pair_cells(&pairing, 1, 1);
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

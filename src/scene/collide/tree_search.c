/* Finding pairs in the tree of bounds, and what lies along a path. */
#include "scene/collide/tree.h"

typedef struct {
    const Cell *cells;
    const Entry *entries;
    uint32_t buckets;
    Keys *pairs;
    bool failed;
} Pairing;

static inline bool match(const Tag *a, const Tag *b)
{
    bool is_heard = (a->mask & b->layers) | (b->mask & a->layers);
    bool is_near = fr_bounds_meet(&a->bounds, &b->bounds);
    return is_heard & is_near;
}

/* The entries of a bucket that match the other. Here and below, what fails a test is written and
 * not counted: a branch would be mispredicted half of the time. */
static inline size_t shortlist(const Pairing *pairing, uint32_t cell, uint32_t other,
                               const Entry **list)
{
    const Entry *entry = &pairing->entries[(size_t)(cell - pairing->buckets) * BUCKET_SIZE];
    size_t count = 0;
    for (uint32_t i = pairing->cells[cell].count; i > 0; i--, entry++) {
        list[count] = entry;
        count += match(&entry->tag, &pairing->cells[other].tag);
    }
    return count;
}

static void pair_buckets(Pairing *pairing, uint32_t a, uint32_t b)
{
    const Entry *first[BUCKET_SIZE], *second[BUCKET_SIZE];
    size_t n = shortlist(pairing, a, b, first), m = n ? shortlist(pairing, b, a, second) : 0;
    Keys *pairs = pairing->pairs;
    size_t count = pairs->count;
    if (!FR_ARRAY_RESERVE(pairs, count + n * m)) {
        pairing->failed = true;
        return;
    }
    for (size_t i = 0; i < n; i++) {
        for (size_t j = a == b ? i + 1 : 0; j < m; j++) {
            uint64_t one = first[i]->id, other = second[j]->id;
            pairs->items[count] = one < other ? one << 32 | other : other << 32 | one;
            count += match(&first[i]->tag, &second[j]->tag);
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
        matches |=
            (unsigned)match(&pairing->cells[2 * a + i / 2].tag, &pairing->cells[2 * b + i % 2].tag)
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

static bool is_in_the_way(const Search *search, const Tag *tag)
{
    const Bounds *own = &search->bounds, *other = &tag->bounds;
    FVec2 motion = search->motion;
    Bounds swept = fr_bounds_swept(*own, fr_times(motion, search->limit));
    if (!(tag->layers & search->mask) || !fr_bounds_meet(&swept, other))
        return false;
    /* Across the motion, their difference has to reach both sides of the path. */
    FVec2 low = fr_minus(other->low, own->high), high = fr_minus(other->high, own->low);
    return fabs(fr_cross(motion, fr_plus(low, high))) <=
           fabs(motion.x) * (high.y - low.y) + fabs(motion.y) * (high.x - low.x);
}

static void search_cell(const Tree *tree, Search *search, uint32_t index)
{
    const Cell *cells = tree->cells.items;
    if (!is_in_the_way(search, &cells[index].tag))
        return;
    if (index >= tree->buckets) {
        const Entry *entry = &tree->entries.items[(size_t)(index - tree->buckets) * BUCKET_SIZE];
        for (uint32_t i = cells[index].count; i > 0; i--, entry++)
            if (is_in_the_way(search, &entry->tag))
                search->visit(search, entry->id);
        return;
    }
    const Cell *children = &cells[(size_t)2 * index];
    FVec2 apart = fr_minus(children[0].tag.bounds.low, children[1].tag.bounds.low);
    uint32_t nearer = 2 * index + (fr_dot(apart, search->motion) > 0);
    search_cell(tree, search, nearer);
    search_cell(tree, search, nearer ^ 1);
}

void fr_tree_search(const Tree *tree, Search *search)
{
    if (tree->buckets)
        search_cell(tree, search, 1);
}

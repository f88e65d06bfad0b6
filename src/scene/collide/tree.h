/* The broad phase: a perfectly balanced tree of bounds, in an array, with a bucket at each leaf.
 * It splits at medians, so its shape does not depend on sizes, spacing or distance from the origin.
 * Moves only stretch it; it is built again once the stretching has cost about as much as that. */
#ifndef SCENE_COLLIDE_TREE_H
#define SCENE_COLLIDE_TREE_H

#include "base/array.h"
#include "scene/collide/convex.h"

enum { BUCKET_SIZE = 8 };
#define TREE_NOWHERE UINT32_MAX

/* What a search or a pair has to match. In a cell it is the union of all below. */
typedef struct {
    Extent bounds;
    uint32_t layers, mask;
} Presence;

typedef struct {
    Presence presence;
    uint32_t *place; /* its owner's, where the tree notes where it is; TREE_NOWHERE at first */
    uint32_t id;
} Entry;

typedef struct {
    Presence presence;
    uint32_t count : 31;
    uint32_t stale : 1; /* it may be too wide, as then may all above it */
    float girth;        /* a bucket's, when it was built */
} Cell;

typedef FR_ARRAY(uint64_t) Keys;

typedef struct {
    uint32_t buckets;        /* a power of two, or 0 */
    FR_ARRAY(Cell) cells;    /* the root is 1, and the children of i are 2i and 2i + 1 */
    FR_ARRAY(Entry) entries; /* BUCKET_SIZE for each bucket */
    FR_ARRAY(Entry) waiting, loose;
    Entry queue[32]; /* whose buckets are on their way into the cache */
    size_t queued;
    bool failed; /* to find memory for one of those */
    double strain;
    bool tightening; /* set by whoever will call fr_tree_tighten before any search */
} Tree;

/* Those that return a bool are false when out of memory. */

/* Adds or moves an entry, by the next settling at the latest. */
void fr_tree_put(Tree *tree, const Entry *entry);
void fr_tree_remove(Tree *tree, uint32_t *place);
/* Before searches: finds places for the entries that wait. */
bool fr_tree_settle(Tree *tree);
/* Once a tick: settles it, and takes in the slack. */
bool fr_tree_tighten(Tree *tree);
void fr_tree_free(Tree *tree);

/* Appends (lower id << 32 | higher id) for entries that meet, if one's mask has the other's layer.
 */
bool fr_tree_pairs(const Tree *tree, Keys *pairs);

typedef struct Search Search;
struct Search {
    Extent bounds;
    FVec2 motion;
    double limit; /* the share of the motion that matters; `visit` may lower it */
    uint32_t mask;
    void (*visit)(Search *search, uint32_t id);
};

/* Visits the entries that the bounds meet on their way, roughly the nearest first. */
void fr_tree_search(const Tree *tree, Search *search);

#endif

/* Visiting only the children that matter, in a family with many.
 *
 * A crowd marks the places of the children that are awake or not settled, and shelves the settled
 * ones by where they lie: one hashed grid for each order of size. */
#ifndef SCENE_CROWD_H
#define SCENE_CROWD_H

#include "scene/scene.h"

typedef struct {
    double span; /* its nodes are smaller than this */
    size_t count, bucket_count;
    Node **buckets;
} Shelf;

/* A bit for each of 64 places. */
typedef struct {
    uint64_t awake, loose, near;
} Marks;

typedef struct Crowd {
    FR_ARRAY(Marks) marks;
    bool stale; /* the marks must be made anew */
    FR_ARRAY(Shelf) shelves;
    Extent extent;  /* holds all that is shelved */
    int dense_for;  /* sweeps that will not try the shelves, as too much was near */
    Node *updating; /* where a tick's sparse sweep has got to */
} Crowd;

/* Each sweep may also bring other children. */
typedef enum {
    SWEEP_AWAKE,
    SWEEP_LOOSE, /* not settled */
    SWEEP_NEAR,  /* loose, or reaching into the view */
} SweepKind;

typedef struct {
    size_t count;
    uint32_t first; /* in the scene's `chosen` */
    bool is_sparse;
    bool needs_all; /* of each node, and not just its first cache line */
} Sweep;

/* A walk, in the children's order, as with fr_family_begin_walk. */
Sweep fr_sweep_begin(Scene *scene, Family *family, SweepKind kind, const Extent *view);

/* NULL where one has left. */
static inline Node *fr_sweep_child(const Scene *scene, const Family *family, Sweep sweep, size_t i)
{
    enum { AHEAD = 24 };
    if (sweep.is_sparse)
        return family->children.items[scene->chosen.items[sweep.first + i]];
    const Node *later = i + AHEAD < sweep.count ? family->children.items[i + AHEAD] : NULL;
    if (later)
        __builtin_prefetch(later);
    if (later && sweep.needs_all)
        __builtin_prefetch(&later->size);
    return family->children.items[i];
}

static inline void fr_sweep_end(Scene *scene, Family *family, Sweep sweep)
{
    scene->chosen.count = sweep.first;
    fr_family_end_walk(family);
}

/* These two do nothing in a family with no crowd. */
void fr_crowd_mark(Family *family, const Node *child);
void fr_crowd_unmark(Family *family, size_t place);
/* By its reach. False when out of memory. */
bool fr_crowd_shelve(Family *family, Node *node);
void fr_crowd_unshelve(Crowd *crowd, Node *node);
/* Accepts NULL. */
void fr_crowd_destroy(Crowd *crowd);

/* settle.c */

/* What it draws and where it can be picked, children apart, in its own coordinates. */
Extent fr_node_extent(const Node *node);
/* Holds `own` in the parent's coordinates, with the node at `origin` in any frame of this tick. */
Extent fr_node_reach(const Node *node, Extent own, FVec2 origin);

#endif

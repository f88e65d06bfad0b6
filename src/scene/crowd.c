#include "scene/crowd.h"

enum {
    SPANS_PER_CELL = 4,
    SPARSE_SHARE = 8, /* choosing pays while it picks less than one child in this many */
    DENSE_SWEEPS = 16,
    LARGE_SHELF = 4096,
};

void fr_crowd_unmark(Family *family, size_t place)
{
    Crowd *crowd = family->crowd;
    if (!crowd)
        return;
    crowd->stale |= place / 64 >= crowd->marks.count;
    if (crowd->stale)
        return;
    crowd->marks.items[place / 64].awake &= ~(1ULL << place % 64);
    crowd->marks.items[place / 64].loose &= ~(1ULL << place % 64);
}

static void mark(Crowd *crowd, size_t place, uint32_t flags)
{
    crowd->marks.items[place / 64].awake |= (uint64_t) !(flags & NODE_ASLEEP) << place % 64;
    crowd->marks.items[place / 64].loose |= (uint64_t) !(flags & NODE_SETTLED) << place % 64;
}

void fr_crowd_mark(Family *family, const Node *child)
{
    fr_crowd_unmark(family, child->detail->place);
    if (family->crowd && !family->crowd->stale)
        mark(family->crowd, child->detail->place, child->flags);
}

static bool refresh_marks(Family *family)
{
    Crowd *crowd = family->crowd;
    if (!crowd->stale)
        return true;
    crowd->marks.count = 0;
    if (!FR_ARRAY_EXTEND(&crowd->marks, family->children.capacity / 64 + 1))
        return false;
    for (size_t i = 0; i < family->children.count; i++)
        if (family->children.items[i])
            mark(crowd, i, family->children.items[i]->flags);
    crowd->stale = false;
    return true;
}

static int64_t cell_of(const Shelf *shelf, double coordinate)
{
    return (int64_t)floor(fr_clamp(coordinate / (shelf->span * SPANS_PER_CELL), -1e18, 1e18));
}

static Node **bucket_of(const Shelf *shelf, int64_t x, int64_t y)
{
    uint64_t row = (uint64_t)y * 0x9e3779b97f4a7c15U >> 32;
    return &shelf->buckets[(row + (uint64_t)x) & (shelf->bucket_count - 1)];
}

static void put(const Shelf *shelf, Node *node)
{
    Detail *detail = node->detail;
    Node **bucket =
        bucket_of(shelf, cell_of(shelf, detail->reach.left), cell_of(shelf, detail->reach.top));
    detail->next_shelved = *bucket;
    detail->shelved_at = bucket;
    if (*bucket)
        (*bucket)->detail->shelved_at = &detail->next_shelved;
    *bucket = node;
}

/* Moving many nodes is slow, so a large shelf goes straight to the size that is `enough`. */
static bool widen(Shelf *shelf, size_t enough)
{
    Shelf wider = *shelf;
    wider.bucket_count = shelf->bucket_count ? 4 * shelf->bucket_count : 4;
    while (shelf->count >= LARGE_SHELF && wider.bucket_count < enough)
        wider.bucket_count *= 2;
    wider.buckets = fr_alloc_zeroed(wider.bucket_count, sizeof(Node *));
    if (!wider.buckets)
        return false;
    for (size_t i = 0; i < shelf->bucket_count; i++) {
        for (Node *node = shelf->buckets[i], *next; node; node = next) {
            next = node->detail->next_shelved;
            put(&wider, node);
        }
    }
    fr_free(shelf->buckets);
    *shelf = wider;
    return true;
}

/* Spans are powers of four. NULL when out of memory. */
static Shelf *shelf_for(Crowd *crowd, Extent reach)
{
    double size = fr_greater(reach.right - reach.left, reach.bottom - reach.top);
    double span = ldexp(1, (ilogb(fr_clamp(size, 1e-9, 1e300)) + 66) / 2 * 2 - 64);
    for (size_t i = 0; i < crowd->shelves.count; i++)
        if (crowd->shelves.items[i].span == span)
            return &crowd->shelves.items[i];
    if (!FR_ARRAY_PUSH(&crowd->shelves, (Shelf){.span = span}))
        return NULL;
    return &crowd->shelves.items[crowd->shelves.count - 1];
}

bool fr_crowd_shelve(Family *family, Node *node)
{
    Crowd *crowd = family->crowd;
    Extent reach = node->detail->reach;
    if (fr_extent_is_none(reach))
        return true;
    Shelf *shelf = shelf_for(crowd, reach);
    if (!shelf || (shelf->count == shelf->bucket_count && !widen(shelf, family->children.count)))
        return false;
    put(shelf, node);
    shelf->count++;
    crowd->extent = fr_extent_union(crowd->extent, reach);
    return true;
}

void fr_crowd_unshelve(Crowd *crowd, Node *node)
{
    Detail *detail = node->detail;
    if (!detail->shelved_at)
        return;
    *detail->shelved_at = detail->next_shelved;
    if (detail->next_shelved)
        detail->next_shelved->detail->shelved_at = detail->shelved_at;
    detail->shelved_at = NULL;
    shelf_for(crowd, detail->reach)->count--;
}

void fr_crowd_destroy(Crowd *crowd)
{
    if (!crowd)
        return;
    for (size_t i = 0; i < crowd->shelves.count; i++)
        fr_free(crowd->shelves.items[i].buckets);
    FR_ARRAY_FREE(&crowd->shelves);
    FR_ARRAY_FREE(&crowd->marks);
    fr_free(crowd);
}

/* Marks what is near on one shelf. False if it would have to look at more than `budget` nodes. */
static bool search(Crowd *crowd, const Shelf *shelf, Extent view, size_t *budget)
{
    int64_t left = cell_of(shelf, view.left - shelf->span), right = cell_of(shelf, view.right);
    int64_t top = cell_of(shelf, view.top - shelf->span), bottom = cell_of(shelf, view.bottom);
    if ((double)(right - left + 1) * (double)(bottom - top + 1) > (double)shelf->bucket_count) {
        /* One row that long goes through every bucket. */
        right = left + (int64_t)shelf->bucket_count - 1;
        bottom = top;
    }
    for (int64_t y = top; y <= bottom; y++) {
        for (int64_t x = left; x <= right; x++) {
            for (Node *node = *bucket_of(shelf, x, y); node; node = node->detail->next_shelved) {
                size_t place = node->detail->place;
                if ((*budget)-- == 0)
                    return false;
                if (fr_extents_meet(node->detail->reach, view))
                    crowd->marks.items[place / 64].near |= 1ULL << place % 64;
            }
        }
    }
    return true;
}

static bool mark_near(Crowd *crowd, Extent view, size_t budget)
{
    for (size_t i = 0; i < crowd->marks.count; i++)
        crowd->marks.items[i].near = crowd->marks.items[i].loose;
    if (!fr_extents_meet(crowd->extent, view))
        return true;
    for (size_t i = 0; i < crowd->shelves.count; i++) {
        const Shelf *shelf = &crowd->shelves.items[i];
        if (shelf->count > 0 && !search(crowd, shelf, view, &budget)) {
            crowd->dense_for = DENSE_SWEEPS;
            return false;
        }
    }
    return true;
}

/* Sorts the few that were chosen, so that a change of order does not cost the whole family. */
static void put_in_order(Scene *scene, const Family *family, uint32_t *places, size_t count)
{
    SortKey *keys = fr_scene_keys(scene, count);
    if (!keys)
        return;
    for (size_t i = 0; i < count; i++)
        keys[i] = fr_family_key(family, family->children.items[places[i]]);
    fr_keys_sort(keys, count);
    for (size_t i = 0; i < count; i++)
        places[i] = (uint32_t)keys[i].node->detail->place;
}

static bool choose(Scene *scene, Family *family, SweepKind kind, const Extent *view, size_t most)
{
    Crowd *crowd = family->crowd;
    size_t first = scene->chosen.count;
    if (!refresh_marks(family) || !FR_ARRAY_RESERVE(&scene->chosen, first + 2 * most))
        return fr_game_out_of_memory(scene->game);
    if (kind == SWEEP_NEAR && !mark_near(crowd, *view, most))
        return false;
    for (size_t i = 0; i * 64 < family->children.count; i++) {
        const Marks *marks = &crowd->marks.items[i];
        uint64_t bits = kind == SWEEP_AWAKE   ? marks->awake
                        : kind == SWEEP_LOOSE ? marks->loose
                                              : marks->near;
        for (; bits; bits &= bits - 1)
            scene->chosen.items[scene->chosen.count++] = (uint32_t)(i * 64 + __builtin_ctzll(bits));
    }
    if (kind != SWEEP_LOOSE && (family->unsorted || family->by_y))
        put_in_order(scene, family, scene->chosen.items + first, scene->chosen.count - first);
    return true;
}

/* Whether a tick's sweep is sparse must not depend on frames, which may be skipped. */
static bool is_worth_choosing(Family *family, SweepKind kind, size_t live)
{
    size_t resting = kind == SWEEP_AWAKE ? family->asleep : family->settled;
    if (!family->crowd || live - resting >= live / SPARSE_SHARE)
        return false;
    if (kind != SWEEP_NEAR || family->crowd->dense_for == 0)
        return true;
    family->crowd->dense_for--;
    return false;
}

Sweep fr_sweep_begin(Scene *scene, Family *family, SweepKind kind, const Extent *view)
{
    uint32_t first = (uint32_t)scene->chosen.count;
    size_t live = family->children.count - family->holes;
    if (is_worth_choosing(family, kind, live)) {
        fr_family_hold(family);
        if (choose(scene, family, kind, view, live / SPARSE_SHARE))
            return (Sweep){scene->chosen.count - first, first, true};
        fr_family_end_walk(family);
    }
    if (kind != SWEEP_LOOSE)
        return (Sweep){fr_family_begin_walk(scene, family), first, false, kind == SWEEP_NEAR};
    fr_family_hold(family);
    return (Sweep){family->children.count, first, false};
}

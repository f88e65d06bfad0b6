/* Point, area, ray and swept queries. */
#include "scene/collide/collide.h"

static const FHitFilter ANYTHING;

static bool place(const FGame *game, const FHitShape *shape, Convex *convex)
{
    bool is_valid = shape && fr_shape_is_valid(shape);
    if (is_valid)
        fr_convex_place(convex, shape, &(FTransform){.xx = 1, .yy = 1}, false);
    else if (game)
        fr_game_warn(game, "the shape of a query is not valid");
    return is_valid;
}

typedef struct {
    Search search;
    Keys *found;
    bool failed;
} Gathering;

static void gather(Search *search, uint32_t id)
{
    Gathering *gathering = (Gathering *)search;
    gathering->failed |= !FR_ARRAY_PUSH(gathering->found, id);
}

static size_t find_all(FGame *game, const FHitShape *area, double slop, const FHitFilter *filter,
                       FHit *hits, size_t capacity)
{
    Collisions *collisions = fr_collisions(game);
    Convex shape;
    if (!collisions || !place(game, area, &shape))
        return 0;
    filter = filter ? filter : &ANYTHING;
    Keys *found = &collisions->found;
    Gathering gathering = {
        {fr_convex_bounds(&shape), .mask = fr_mask_or_all(filter->mask), .visit = gather}, found};
    found->count = 0;
    fr_tree_search(&collisions->tree, &gathering.search);
    if (gathering.failed || !fr_sort_keys(found, &collisions->spare))
        return fr_game_out_of_memory(game);
    const Node *ignored = fr_node_find(filter->ignore);
    size_t count = 0;
    for (size_t i = 0; i < found->count; i++) {
        const HitBox *box = collisions->boxes.items[found->items[i]];
        Probe probe = fr_probe(PROBE_OVERLAP, &shape, (FVec2){0, 0});
        probe.slop = slop;
        if (!box->sealed && box->owner != ignored)
            fr_probe_box(&probe, box);
        if (probe.best)
            count += fr_probe_result(&probe, count < capacity ? &hits[count] : NULL);
    }
    return count;
}

/* A point on an edge counts, or it would fall between neighbours. */
size_t frost_game_query_point(FGame *game, FVec2 point, const FHitFilter *filter, FHit *hits,
                              size_t capacity)
{
    return find_all(game, &(FHitShape){.box = {point.x, point.y}}, -1e-9, filter, hits, capacity);
}

size_t frost_game_query_area(FGame *game, const FHitShape *area, const FHitFilter *filter,
                             FHit *hits, size_t capacity)
{
    return find_all(game, area, SLOP, filter, hits, capacity);
}

static bool find_first(FGame *game, ProbeKind kind, const FHitShape *given, FVec2 motion,
                       const FHitFilter *filter, FHit *hit)
{
    Convex shape;
    bool is_valid = place(game, given, &shape);
    Probe probe = fr_probe(kind, &shape, motion);
    filter = filter ? filter : &ANYTHING;
    probe.search.mask = fr_mask_or_all(filter->mask);
    probe.ignored[0] = fr_node_find(filter->ignore);
    probe.takes_sensors = filter->sensors;
    if (is_valid)
        fr_probe_world(&probe, fr_collisions(game));
    return fr_probe_result(&probe, hit);
}

bool frost_game_cast_ray(FGame *game, FVec2 from, FVec2 to, const FHitFilter *filter, FHit *hit)
{
    return find_first(game, PROBE_RAY, &(FHitShape){.box = {from.x, from.y}}, vec_sub(to, from),
                      filter, hit);
}

bool frost_game_sweep(FGame *game, const FHitShape *shape, FVec2 motion, const FHitFilter *filter,
                      FHit *hit)
{
    return find_first(game, PROBE_SWEEP, shape, motion, filter, hit);
}

bool fr_probe_owner(Probe probe, const Node *owner, FVec2 offset, FHit *hit)
{
    Convex shape;
    probe.shape = &shape;
    probe.ignored[0] = owner;
    for (size_t i = 0; owner && i < owner->detail->family.children.count; i++) {
        const HitBox *box = fr_hit_box(owner->detail->family.children.items[i]);
        if (!box || !box->collisions || box->sensor || box->supply)
            continue;
        fr_convex_place(&shape, &box->shape, &box->transform, true);
        shape.origin = vec_add(shape.origin, offset);
        probe.search.mask = box->mask;
        fr_probe_world(&probe, box->collisions);
    }
    return fr_probe_result(&probe, hit);
}

bool frost_object_sweep(FObject object, FVec2 motion, FHit *hit)
{
    const Node *node = FR_NODE(object);
    fr_collisions(object.game);
    return fr_probe_owner(fr_probe(PROBE_SWEEP, NULL, motion), node, (FVec2){0, 0}, hit);
}

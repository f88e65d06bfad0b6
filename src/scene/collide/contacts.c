/* The tick's pass: first it finds all contacts, and only then tells of them, so that callbacks may
 * change anything. */
#include "scene/collide/collide.h"

enum { AHEAD = 16 };

/* A contact that goes on is measured where it is now. It is swept only if it would end. */
static bool measure(const HitBox *a, const HitBox *b, bool is_new, Contact *contact)
{
    bool swapped = a->supply != NULL;
    const HitBox *own = swapped ? b : a, *other = swapped ? a : b;
    if (own->supply)
        return false;
    Convex shape;
    fr_convex_place(&shape, &own->shape, &own->transform, true);
    Probe probe = fr_probe(PROBE_OVERLAP, &shape, (FVec2){0, 0});
    fr_probe_box(&probe, other);
    FHit hit = probe.hit;
    hit.fraction = 1;
    if ((is_new || !probe.best) && (a->quick || b->quick)) {
        FVec2 motion = vec_sub(fr_hit_box_path(own), fr_hit_box_path(other));
        shape.origin = vec_sub(shape.origin, motion);
        Probe path = fr_probe(PROBE_PATH, &shape, motion);
        path.leaves_start = !is_new;
        fr_probe_box(&path, other);
        if (path.best) {
            probe.best = other;
            hit = path.hit;
            hit.depth -= (1 - hit.fraction) * vec_dot(motion, hit.normal);
            hit.point = vec_sub(hit.point, vec_scale(fr_hit_box_path(other), 1 - hit.fraction));
        }
    }
    contact->point = hit.point;
    contact->normal = vec_scale(hit.normal, swapped ? -1 : 1);
    contact->depth = hit.depth;
    contact->fraction = hit.fraction;
    contact->id = hit.id;
    return probe.best != NULL;
}

/* Negative if the contact comes before that of these two, and 0 if it is theirs. */
static int compare(const Contact *contact, const HitBox *a, const HitBox *b)
{
    bool same_first = contact->sides[0].serial == a->serial;
    uint64_t old = contact->sides[same_first].serial, wanted = (same_first ? b : a)->serial;
    return (old > wanted) - (old < wanted);
}

static Side side_of(const HitBox *box, bool told)
{
    return (Side){box, box->serial, box->handle, box->owner_handle, box->layers, told};
}

/* Pairs lie all over memory, so each step of the way to a later one's shape is fetched early. */
__attribute__((always_inline)) static inline void look_ahead(HitBox *const *boxes,
                                                             const uint64_t *pair)
{
    __builtin_prefetch((const void *)&boxes[(uint32_t)pair[AHEAD]]);
    for (int shift = 0; shift <= 32; shift += 32) {
        fr_hit_box_prefetch(boxes[(uint32_t)(pair[AHEAD / 2] >> shift)],
                            offsetof(HitBox, collisions), sizeof(HitBox));
        const FVec2 *points = boxes[(uint32_t)(pair[AHEAD / 4] >> shift)]->points;
        if (points) {
            __builtin_prefetch(points);
            __builtin_prefetch(points + 4);
        }
    }
}

/* Leaves `ended` set in those of the earlier contacts that do not go on. */
static bool find_contacts(Collisions *collisions)
{
    Keys *pairs = &collisions->pairs;
    Contacts *now = &collisions->contacts, *earlier = &collisions->earlier;
    pairs->count = 0;
    if (!fr_tree_pairs(&collisions->tree, pairs) || !fr_sort_keys(pairs, &collisions->spare) ||
        !FR_ARRAY_RESERVE(now, pairs->count))
        return false;
    size_t next = 0;
    for (size_t i = 0; i < pairs->count; i++) {
        if (i + AHEAD < pairs->count)
            look_ahead(collisions->boxes.items, &pairs->items[i]);
        const HitBox *a = collisions->boxes.items[pairs->items[i] >> 32];
        const HitBox *b = collisions->boxes.items[(uint32_t)pairs->items[i]];
        int order = 1;
        while (next < earlier->count && (order = compare(&earlier->items[next], a, b)) < 0)
            next++;
        Contact *old = order == 0 ? &earlier->items[next] : NULL,
                *contact = &now->items[now->count];
        if (a->owner == b->owner || (!old && (a->sealed || b->sealed)) ||
            !measure(a, b, !old, contact))
            continue;
        contact->sides[0] = side_of(a, old && old->sides[0].told);
        contact->sides[1] = side_of(b, old && old->sides[1].told);
        contact->ended = true;
        if (old)
            old->ended = false;
        now->count++;
    }
    return true;
}

/* It has not left the world since the contact was found. */
static bool is_present(const Side *side)
{
    return side->box->collisions && side->box->serial == side->serial;
}

static void call(FHitCallback callback, const HitBox *box, const Contact *contact, int side)
{
    const Side *other = &contact->sides[!side];
    FVec2 normal = side ? vec_sub((FVec2){0, 0}, contact->normal) : contact->normal;
    /* What it does at a beginning or an end may lead to another. */
    if (callback && callback != box->stay)
        frost_game_wake_in(box->handle.game, 0);
    if (callback)
        callback(contact->sides[side].owner,
                 &(FHit){other->owner, other->hit_box, other->layers, contact->id, contact->point,
                         normal, contact->depth, contact->fraction},
                 box->user);
}

/* A hit box that was only detached or moved to another parent hears the end too. */
static void tell_end(const Contact *contact)
{
    for (int side = 0; side < 2; side++) {
        const HitBox *box = fr_hit_box(fr_node_find(contact->sides[side].hit_box));
        if (box && contact->sides[side].told)
            call(box->end, box, contact, side);
    }
}

static bool is_paused(const HitBox *box)
{
    const Node *node = box->owner->flags & NODE_PAUSED ? box->owner : box->group;
    while (node && !(node->flags & NODE_PAUSED))
        node = node->detail->parent;
    return node != NULL;
}

/* Both hear of it, even if the first destroys itself: a bullet's target still takes the hit. */
static void tell(Contact *contact)
{
    if (!is_present(&contact->sides[0]) || !is_present(&contact->sides[1]) ||
        contact->sides[0].box->sealed || contact->sides[1].box->sealed)
        return;
    for (int side = 0; side < 2; side++) {
        Side *own = &contact->sides[side];
        const HitBox *box = own->box;
        if (!is_present(own) || !box->listens || is_paused(box))
            continue;
        bool hears = box->mask & contact->sides[!side].layers, knew = own->told;
        own->told = hears;
        if (hears || knew)
            call(!hears ? box->end : knew ? box->stay : box->begin, box, contact, side);
    }
}

static void tick(FGame *game, void *state)
{
    Collisions *collisions = state;
    collisions->tree.tightening = true;
    fr_collisions_follow(collisions);
    if (collisions->holes > collisions->boxes.count / 2)
        fr_collisions_renumber(collisions);
    if (!fr_tree_tighten(&collisions->tree))
        fr_game_out_of_memory(game);
    if (game->frozen)
        return;
    Contacts earlier = collisions->contacts, *now = &collisions->contacts;
    *now = collisions->earlier;
    now->count = 0;
    collisions->earlier = earlier;
    Keys *swept = &collisions->pairs;
    if (!find_contacts(collisions)) {
        fr_game_out_of_memory(game);
        return;
    }
    /* There is room: no contact is without its pair. */
    swept->count = 0;
    for (size_t i = 0; i < now->count; i++)
        if (now->items[i].fraction < 1)
            swept->items[swept->count++] =
                (uint64_t)(now->items[i].fraction * UINT32_MAX) << 32 | i;
    fr_sort_keys(swept, &collisions->spare);

    for (size_t i = 0; i < earlier.count; i++)
        if (earlier.items[i].ended)
            tell_end(&earlier.items[i]);
    for (size_t i = 0; i < swept->count; i++)
        tell(&now->items[(uint32_t)swept->items[i]]);
    for (size_t i = 0; i < now->count; i++) {
        for (int side = 0; side < 2 && i + AHEAD < now->count; side++) {
            const HitBox *later = now->items[i + AHEAD].sides[side].box;
            fr_hit_box_prefetch(later, offsetof(HitBox, collisions), offsetof(HitBox, followed));
            fr_hit_box_prefetch(later, offsetof(HitBox, owner), sizeof(HitBox));
            __builtin_prefetch(&now->items[i + AHEAD / 2].sides[side].box->owner->flags);
        }
        if (!(now->items[i].fraction < 1))
            tell(&now->items[i]);
    }
}

static bool start(FGame *game, void *state, FError *error)
{
    (void)error;
    ((Collisions *)state)->scene = game->scene;
    return true;
}

/* The world's own size changes with no disturbance. */
static void on_event(FGame *game, void *state, const FEvent *event)
{
    (void)game;
    if (event->type == FROST_EVENT_RESIZE)
        fr_collisions_renumber(state);
}

/* No node may be reused while it is listed as disturbed. */
static void end_tick(FGame *game, void *state)
{
    (void)game;
    fr_collisions_follow(state);
}

static void destroy(FGame *game, void *state)
{
    (void)game;
    Collisions *collisions = state;
    fr_tree_free(&collisions->tree);
    FR_ARRAY_FREE(&collisions->boxes);
    FR_ARRAY_FREE(&collisions->contacts);
    FR_ARRAY_FREE(&collisions->earlier);
    FR_ARRAY_FREE(&collisions->pairs);
    FR_ARRAY_FREE(&collisions->found);
    FR_ARRAY_FREE(&collisions->spare);
}

const PartClass fr_collisions_part = {.size = sizeof(Collisions),
                                      .phase = PHASE_COLLISIONS,
                                      .start = start,
                                      .event = on_event,
                                      .tick = tick,
                                      .end_tick = end_tick,
                                      .destroy = destroy};

/* Testing a shape, still or moving, against hit boxes and the solids that they supply. */
#include "scene/collide/collide.h"

/* A one-way solid holds on those faces that are within 60 degrees of its top. */
static const double ONE_WAY_COSINE = 0.5;
/* A long path asks a supplier for pieces about this long, and for no more than so many. */
static const double PIECE_LENGTH = 96, MAX_PIECES = 65536;

Probe fr_probe(ProbeKind kind, const Convex *shape, FVec2 motion)
{
    return (Probe){.search = {.motion = motion, .limit = 1, .mask = fr_mask_or_all(0)},
                   .kind = kind,
                   .shape = shape,
                   .slop = kind == PROBE_RAY      ? 0
                           : kind == PROBE_ESCAPE ? SLOP / 4
                                                  : SLOP,
                   .leaves_start = kind == PROBE_RAY,
                   .rank = INFINITY};
}

static bool holds(const Probe *probe, FVec2 normal, double depth)
{
    const HitBox *box = probe->against;
    FVec2 up = vec_unit(vec_map(&box->transform, (FVec2){0, -1}), (FVec2){0, 0});
    /* A rising platform catches what it has just overtaken. */
    bool has_moved = (uint32_t)box->collisions->scene->game->ticks - box->followed <= 1;
    double rise =
        probe->kind == PROBE_ESCAPE && has_moved ? fr_greater(vec_dot(box->travel, normal), 0) : 0;
    return !probe->drops_through && vec_dot(normal, up) > ONE_WAY_COSINE &&
           depth <= rise + 2 * SLOP;
}

static void test(Probe *probe, const Convex *solid, bool one_way, int id)
{
    Overlap overlap = fr_overlap(probe->shape, solid);
    Impact impact = {overlap.normal, 0, -overlap.depth};
    FVec2 motion = probe->search.motion;
    double approach = -vec_dot(motion, overlap.normal);
    if (probe->kind <= PROBE_ESCAPE) {
        if (!(overlap.depth > probe->slop))
            return;
    } else if (overlap.depth > fr_greater(probe->slop / 2, 1e-9)) {
        if (probe->leaves_start || approach < probe->slop / 2)
            return;
    } else if (approach + overlap.depth >= 0 &&
               fr_impact(probe->shape, solid, motion, probe->slop, &impact)) {
        overlap.depth = 0;
    } else {
        return;
    }
    bool is_better = impact.rank < probe->rank ||
                     (impact.rank == probe->rank && probe->against->serial < probe->best->serial);
    bool minds_way = one_way && probe->kind != PROBE_OVERLAP && probe->kind != PROBE_PATH;
    if (!is_better || (minds_way && !holds(probe, impact.normal, overlap.depth)))
        return;
    FVec2 shift = vec_scale(motion, impact.fraction);
    probe->hit = (FHit){.id = id,
                        .point = fr_meeting_point(probe->shape, shift, solid, impact.normal),
                        .normal = impact.normal,
                        .depth = overlap.depth,
                        .fraction = impact.fraction};
    probe->best = probe->against;
    probe->rank = impact.rank;
    probe->search.limit = fr_clamp(impact.rank, 0, 1);
}

void frost_solids_add(FSolids *solids, const FSolid *solid)
{
    const HitBox *box = solids->against;
    if (!fr_shape_is_valid(&solid->shape)) {
        fr_game_warn(box->collisions->scene->game, "frost_solids_add: the shape is not valid");
    } else if (solids->canvas) {
        fr_shape_draw(&solid->shape, solids->canvas);
    } else {
        Convex convex;
        fr_convex_place(&convex, &solid->shape, &box->transform, false);
        test(solids, &convex, solid->one_way || box->one_way, solid->id);
    }
}

static Extent padded_bounds(const Convex *shape)
{
    return fr_extent_grow(fr_convex_bounds(shape), SLOP);
}

/* Narrows a range of times to those at which `speed` has led between `low` and `high`. */
static void clip(double range[2], double speed, double low, double high)
{
    if (speed != 0) {
        range[0] = fr_greater(range[0], (speed > 0 ? low : high) / speed);
        range[1] = fr_lesser(range[1], (speed > 0 ? high : low) / speed);
    }
}

static void test_supplied(Probe *probe, const HitBox *box)
{
    FTransform inverse;
    if (!frost_transform_invert(box->transform, &inverse))
        return;
    Extent bounds = padded_bounds(probe->shape);
    FVec2 size = fr_extent_size(bounds);
    FRect own = frost_transform_bounds(inverse, (FRect){bounds.left, bounds.top, size.x, size.y});
    FRect all = box->shape.box;
    FVec2 motion = vec_map(&inverse, probe->search.motion);
    double range[] = {0, 1};
    clip(range, motion.x, all.x - own.x - own.width, all.x + all.width - own.x);
    clip(range, motion.y, all.y - own.y - own.height, all.y + all.height - own.y);
    double piece = (PIECE_LENGTH + own.width + own.height) / (fabs(motion.x) + fabs(motion.y));
    piece = fr_clamp(piece, (range[1] - range[0]) / MAX_PIECES, 2);
    for (int i = 0;
         i <= MAX_PIECES && range[0] + i * piece <= fr_lesser(range[1], probe->search.limit); i++) {
        double from = range[0] + i * piece;
        FVec2 way = vec_scale(motion, fr_lesser(piece, range[1] - from));
        FRect area = {own.x + motion.x * from + fr_lesser(way.x, 0),
                      own.y + motion.y * from + fr_lesser(way.y, 0), own.width + fabs(way.x),
                      own.height + fabs(way.y)};
        area = frost_rect_intersection(area, all);
        if (!fr_rect_is_empty(area))
            box->supply(box->owner_handle, box->user, area, probe);
    }
}

void fr_probe_box(Probe *probe, const HitBox *box)
{
    probe->against = box;
    if (box->supply) {
        test_supplied(probe, box);
    } else {
        Convex convex;
        fr_convex_place(&convex, &box->shape, &box->transform, true);
        test(probe, &convex, box->one_way, 0);
    }
}

static void visit(Search *search, uint32_t id)
{
    Probe *probe = (Probe *)search;
    const HitBox *box = probe->collisions->boxes.items[id];
    if (!box->sealed && box->owner != probe->ignored[0] && box->owner != probe->ignored[1] &&
        (probe->takes_sensors || !box->sensor))
        fr_probe_box(probe, box);
}

void fr_probe_world(Probe *probe, const Collisions *collisions)
{
    probe->collisions = collisions;
    probe->search.bounds = padded_bounds(probe->shape);
    probe->search.visit = visit;
    if (collisions && isfinite(probe->search.motion.x + probe->search.motion.y))
        fr_tree_search(&collisions->tree, &probe->search);
}

bool fr_probe_result(const Probe *probe, FHit *hit)
{
    const HitBox *box = probe->best;
    if (hit)
        *hit = probe->hit;
    if (hit && box) {
        hit->object = box->owner_handle;
        hit->hit_box = box->handle;
        hit->layers = box->layers;
    }
    return box != NULL;
}

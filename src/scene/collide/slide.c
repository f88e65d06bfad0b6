/* Move-and-slide. */
#include "scene/collide/collide.h"
#include "scene/overlap.h"

enum { MAX_SLIDES = 8, MAX_ESCAPES = 8 };
static const double DEFAULT_SLOPE = 50 * FROST_PI / 180, STEEPEST_SLOPE = 85 * FROST_PI / 180;
static const double TINY = 1e-9;

typedef struct {
    const Node *node;
    FMover *mover;
    FVec2 up;
    double level;       /* the cosine of the steepest floor */
    FVec2 offset;       /* how far it has come */
    const Node *ridden; /* while it is being carried */
    bool is_wedged;
} Move;

static bool probe(const Move *move, ProbeKind kind, FVec2 motion, FHit *hit)
{
    Probe probe = fr_probe(kind, NULL, motion);
    probe.ignored[1] = move->ridden;
    probe.drops_through = move->mover->drop_through;
    return fr_probe_owner(probe, move->node, move->offset, hit);
}

/* What is left of `v` without its part that goes against `normal`. */
static FVec2 deflect(FVec2 v, FVec2 normal)
{
    return vec_sub(v, vec_scale(normal, fr_lesser(vec_dot(v, normal), 0)));
}

static FVec2 sideways(const Move *move, FVec2 v)
{
    return vec_sub(v, vec_scale(move->up, vec_dot(v, move->up)));
}

static bool is_floor(const Move *move, FVec2 normal)
{
    return !move->mover->top_down && vec_dot(normal, move->up) >= move->level;
}

static void land(const Move *move, const FHit *hit)
{
    move->mover->on_floor = true;
    move->mover->floor = *hit;
    move->mover->velocity = deflect(move->mover->velocity, move->up);
}

/* Notes a hit, and returns what remains of the motion. */
static FVec2 respond(const Move *move, const FHit *hit, FVec2 rest)
{
    FMover *mover = move->mover;
    FVec2 normal = hit->normal;
    double rise = vec_dot(normal, move->up);
    if (is_floor(move, normal)) {
        /* It keeps its pace across, and gravity does not drag it downhill. */
        FVec2 across = sideways(move, rest);
        land(move, hit);
        return vec_sub(across, vec_scale(move->up, vec_dot(across, normal) / rise));
    }
    bool is_ceiling = is_floor(move, vec_scale(normal, -1));
    *(is_ceiling ? &mover->on_ceiling : &mover->on_wall) = true;
    *(is_ceiling ? &mover->ceiling : &mover->wall) = *hit;
    bool is_walking = mover->on_floor && vec_dot(mover->velocity, move->up) <= TINY;
    if (mover->top_down || (rise <= 0 && !is_walking)) {
        mover->velocity = deflect(mover->velocity, normal);
        return deflect(rest, normal);
    }
    /* Running at a steep slope does not lead up it. */
    FVec2 flat = vec_unit(sideways(move, normal), normal);
    mover->velocity = deflect(mover->velocity, flat);
    return is_walking ? (FVec2){0, 0} : deflect(deflect(rest, flat), normal);
}

static void slide(Move *move, FVec2 rest)
{
    FMover *mover = move->mover;
    FVec2 last = {0, 0};
    for (int i = 0; i < MAX_SLIDES && (rest.x != 0 || rest.y != 0); i++) {
        FHit hit;
        if (!probe(move, PROBE_SWEEP, rest, &hit)) {
            move->offset = vec_add(move->offset, rest);
            return;
        }
        FVec2 way = vec_scale(rest, hit.fraction);
        move->offset = vec_add(move->offset, way);
        rest = respond(move, &hit, vec_sub(rest, way));
        if (vec_dot(rest, last) < -TINY && !is_floor(move, hit.normal) && !is_floor(move, last)) {
            /* Wedged between two walls. If they hold it up, they serve as a floor. */
            FVec2 out = vec_unit(vec_add(last, hit.normal), hit.normal);
            mover->velocity = vec_scale(out, fr_greater(vec_dot(mover->velocity, out), 0));
            move->is_wedged = !mover->top_down && vec_dot(out, move->up) > 0 &&
                              vec_cross(last, move->up) * vec_cross(hit.normal, move->up) < 0;
            if (move->is_wedged)
                land(move, &hit);
            return;
        }
        last = hit.normal;
    }
}

/* Goes as far as the floor under it has gone, or as something else lets it. */
static void ride(Move *move, const FMover *before)
{
    const Node *floor = fr_node_find(before->floor.hit_box);
    if (!floor || !(floor->flags & NODE_MOUNTED))
        return;
    FVec2 way = vec_sub(frost_object_to_world(before->floor.hit_box, before->foothold),
                        before->floor.point);
    if (!(fabs(way.x) + fabs(way.y) > SLOP / 8))
        return;
    move->ridden = floor->detail->parent;
    slide(move, way);
    move->ridden = NULL;
    move->mover->velocity = before->velocity;
}

/* The deepest overlap goes first, so that a seam does not push it sideways. */
static void escape(Move *move)
{
    FHit hit;
    for (int i = 0; i < MAX_ESCAPES && probe(move, PROBE_ESCAPE, (FVec2){0, 0}, &hit); i++) {
        bool lifts = is_floor(move, hit.normal);
        FVec2 out = lifts ? move->up : hit.normal;
        move->offset = vec_add(move->offset, vec_scale(out, hit.depth / vec_dot(out, hit.normal)));
    }
}

/* Stays on a floor that falls away by up to `drop`. */
static void cling(Move *move, double drop)
{
    FHit hit;
    FVec2 down = vec_scale(move->up, -(drop + 64 * SLOP));
    if (probe(move, PROBE_SWEEP, down, &hit) && is_floor(move, hit.normal)) {
        move->offset = vec_add(move->offset, vec_scale(down, hit.fraction));
        land(move, &hit);
    } else if (!move->is_wedged) {
        move->mover->on_floor = false;
    }
}

void frost_object_move_and_slide(FObject object, FMover *mover, double dt)
{
    const Node *node = FR_NODE(object);
    FTransform inverse;
    if (!node || !isfinite((mover->velocity.x + mover->velocity.y) * dt) ||
        !frost_transform_invert(fr_node_transform(node->detail->parent), &inverse))
        return;
    fr_collisions(object.game);
    double slope =
        mover->max_slope > 0 ? fr_lesser(mover->max_slope, STEEPEST_SLOPE) : DEFAULT_SLOPE;
    Move move = {node, mover, vec_unit(mover->up, (FVec2){0, -1}), cos(slope) - TINY};
    const FMover before = *mover;
    mover->on_floor = mover->on_wall = mover->on_ceiling = false;
    mover->floor = mover->wall = mover->ceiling = (FHit){0};
    if (before.on_floor)
        ride(&move, &before);
    escape(&move);

    FVec2 motion = vec_scale(mover->velocity, dt), start = move.offset;
    bool is_rising = vec_dot(mover->velocity, move.up) > TINY;
    mover->on_floor = before.on_floor && !is_rising && !mover->top_down;
    if (mover->on_floor)
        cling(&move, 0);
    slide(&move, motion);
    if (!mover->top_down && !is_rising) {
        double run = fabs(vec_cross(vec_sub(move.offset, start), move.up));
        cling(&move, mover->on_floor ? 2 * run * tan(slope) : 0);
    }
    mover->on_floor &= !is_rising;
    if (mover->on_floor)
        mover->foothold = frost_object_to_local(mover->floor.hit_box, mover->floor.point);
    else
        mover->floor = (FHit){0};
    /* At the top of a jump it may stand still for a tick. */
    if (!mover->on_floor && !mover->top_down)
        frost_game_wake_in(object.game, 0);
    FVec2 way = vec_map(&inverse, move.offset);
    if (way.x != 0 || way.y != 0)
        frost_object_move(object, way.x, way.y);
}

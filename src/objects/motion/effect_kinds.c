/* What each kind of effect does to its object. */
#include "base/geometry.h"
#include "objects/motion/effects.h"
#include "scene/place.h"

/* Pixels: an approach never quite arrives by itself. */
static const double NEAR_ENOUGH = 0.01;

static FVec2 present_value(const FEffect *effect, FObject self)
{
    switch (effect->kind) {
    case FROST_MOVE_BY:
    case FROST_MOVE_TO:
        return frost_object_position(self);
    case FROST_ROTATE_BY:
    case FROST_ROTATE_TO:
        return (FVec2){frost_object_rotation(self)};
    case FROST_SCALE_TO:
        return frost_object_scale(self);
    case FROST_RESIZE_TO:
        return frost_object_size(self);
    case FROST_FADE_TO:
        return (FVec2){frost_object_opacity(self)};
    case FROST_COLOR_TO:
        return (FVec2){frost_object_color(self)};
    case FROST_TWEEN:
        return (FVec2){effect->variable         ? *effect->variable
                       : effect->float_variable ? *effect->float_variable
                                                : 0};
    default:
        return (FVec2){0};
    }
}

static FVec2 goal_of(const Step *step)
{
    const FEffect *effect = &step->effect;
    switch (effect->kind) {
    case FROST_SCALE_TO:
        return effect->to.x != 0 || effect->to.y != 0 ? effect->to
                                                      : (FVec2){effect->value, effect->value};
    case FROST_MOVE_BY:
    case FROST_MOVE_TO:
    case FROST_RESIZE_TO:
        return effect->to;
    case FROST_COLOR_TO:
        return (FVec2){effect->color};
    case FROST_FOLLOW:
        return (FVec2){step->path ? frost_path_length(step->path) : 0};
    default:
        return (FVec2){effect->value};
    }
}

/* A table is several times as quick as the formula. It would blunt the corners of CIRC and BOUNCE.
 */
static void tabulate(Player *player, FEase ease)
{
    bool smooth = (ease > FROST_LINEAR && ease < FROST_IN_CIRC) ||
                  (ease >= FROST_IN_BACK && ease < FROST_IN_BOUNCE);
    if (!smooth || player->curves[ease])
        return;
    double *table = player->curves[ease] = fr_alloc(EASE_CELLS + 2, sizeof *table);
    for (int i = 0; table && i < EASE_CELLS + 2; i++)
        table[i] = frost_ease(ease, (double)i / EASE_CELLS);
    if (!table)
        fr_game_out_of_memory(player->set->game);
}

void fr_tween_aim(Player *player, Tween *tween, Step *step)
{
    FObject self = fr_activity_object(player->set, step->activity);
    const FEffect *effect = &step->effect;
    FVec2 now = present_value(effect, self), goal = goal_of(step);
    if (effect->kind != FROST_MOVE_BY && effect->kind != FROST_ROTATE_BY) {
        if (step->pass == 0 && !step->reversed)
            step->from = now;
        step->to = goal;
    } else {
        /* Coming back, it lands exactly where it set out, unless something else has moved it. */
        if (!step->backward)
            step->from = now;
        else if (now.x != step->to.x || now.y != step->to.y)
            step->from = (FVec2){now.x - goal.x, now.y - goal.y};
        step->to = step->backward ? now : (FVec2){now.x + goal.x, now.y + goal.y};
    }
    bool steers = effect->kind >= FROST_ACCELERATE;
    tween->kind = (uint8_t)effect->kind;
    tween->ease = (unsigned)effect->ease < FR_COUNT(player->curves) ? effect->ease : FROST_LINEAR;
    tween->curved = effect->curve;
    tween->slow = steers || effect->on_progress;
    tween->backward = step->backward;
    tween->from = step->from;
    tween->to = step->to;
    tween->shown = step->backward && !steers;
    tabulate(player, tween->ease);
    if (effect->duration > 0)
        step->duration = effect->duration;
    else if (steers)
        step->duration = INFINITY;
    else if (effect->speed > 0)
        step->duration = fr_greater(
            hypot(step->to.x - step->from.x, step->to.y - step->from.y) / effect->speed, 0);
}

static void face(FObject self, const FEffect *effect, FVec2 way)
{
    if (effect->orient)
        frost_object_set_rotation(self, atan2(way.y, way.x));
}

static void accelerate(FObject self, const FEffect *effect, double dt)
{
    FVec2 old = frost_object_velocity(self);
    FVec2 now = {old.x + effect->to.x * dt, old.y + effect->to.y * dt};
    double speed = sqrt(now.x * now.x + now.y * now.y);
    double share = effect->speed > 0 && speed > effect->speed ? effect->speed / speed : 1;
    frost_object_set_velocity(self, now.x * share, now.y * share);
}

static TweenResult pursue(FObject self, const FEffect *effect, double dt)
{
    FVec2 goal = {0, 0}, at = frost_object_position(self);
    if (effect->target.game) {
        if (!frost_object_exists(effect->target))
            return TWEEN_LOST;
        FObject parent = frost_object_parent(self);
        goal = frost_object_equals(parent, frost_object_parent(effect->target))
                   ? frost_object_position(effect->target)
                   : frost_object_to_local(parent, frost_object_to_world(effect->target, goal));
    }
    goal = (FVec2){goal.x + effect->to.x, goal.y + effect->to.y};
    FVec2 way = {goal.x - at.x, goal.y - at.y};
    double distance = sqrt(way.x * way.x + way.y * way.y);
    double gap = distance - fr_greater(effect->value, 0), stride = effect->speed * dt;
    if (!(gap > 0))
        return TWEEN_ARRIVED;
    if (effect->kind == FROST_APPROACH)
        stride = gap * (1 - exp(-(effect->speed > 0 ? effect->speed : 5) * dt));
    bool arrives = gap - stride < NEAR_ENOUGH;
    double left = (distance - (arrives ? gap : stride)) / distance;
    frost_object_set_position(self, goal.x - way.x * left, goal.y - way.y * left);
    face(self, effect, way);
    return arrives ? TWEEN_ARRIVED : TWEEN_GOES_ON;
}

static void follow(FObject self, const Step *step, double distance)
{
    if (!step->path)
        return;
    FPathPoint point = frost_path_point_at(step->path, distance);
    double sign = step->backward ? -1 : 1;
    frost_object_set_position(self, point.position.x + step->effect.to.x,
                              point.position.y + step->effect.to.y);
    face(self, &step->effect, (FVec2){sign * point.tangent.x, sign * point.tangent.y});
}

static void set_variable(FObject self, const FEffect *effect, double value)
{
    if (effect->variable)
        *effect->variable = value;
    if (effect->float_variable)
        *effect->float_variable = (float)value;
    if (effect->on_progress)
        effect->on_progress(self, value, effect->user);
}

static inline FVec2 value_at(const Tween *tween, double share)
{
    FVec2 from = tween->from, to = tween->to;
    return share == 1 ? to
                      : (FVec2){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

/* Carries the tween along by as much as others have changed the value since it last did. */
static inline FVec2 value_added(Tween *tween, FVec2 present, double share)
{
    FVec2 last = value_at(tween, tween->shown), shift = {present.x - last.x, present.y - last.y};
    tween->from = (FVec2){tween->from.x + shift.x, tween->from.y + shift.y};
    tween->to = (FVec2){tween->to.x + shift.x, tween->to.y + shift.y};
    tween->shown = share;
    return value_at(tween, share);
}

static inline double eased(const Player *player, const Tween *tween, double share)
{
    /* With no branch, since half of all tweens may be on their way back. */
    share = fabs(tween->backward - share);
    if (tween->curved)
        return tween->step->effect.curve(share);
    if (tween->ease == FROST_LINEAR)
        return share;
    const double *table = player->curves[tween->ease];
    if (!table)
        return frost_ease(tween->ease, share);
    int cell = (int)(share * EASE_CELLS);
    return table[cell] + (table[cell + 1] - table[cell]) * (share * EASE_CELLS - cell);
}

__attribute__((always_inline)) static inline void show(FGame *game, Tween *tween, double share)
{
    Node *node = tween->node;
    FVec2 value = value_at(tween, share);
    if (tween->kind == FROST_MOVE_BY || tween->kind == FROST_MOVE_TO) {
        if (tween->kind == FROST_MOVE_BY)
            value = value_added(tween, node->position, share);
        fr_node_put(game, node, value, fr_node_glides(game, node));
        return;
    }
    FObject self = {game, tween->slot, node->generation};
    Posing *posing = fr_slot_posing(node, tween->slot);
    switch (tween->kind) {
    case FROST_ROTATE_BY:
        value = value_added(tween, (FVec2){posing->now.rotation}, share);
        __attribute__((fallthrough));
    case FROST_ROTATE_TO:
        fr_node_turn(game, node, posing, value.x, posing->now.scale);
        break;
    case FROST_SCALE_TO:
        fr_node_turn(game, node, posing, posing->now.rotation, value);
        break;
    case FROST_RESIZE_TO:
        frost_object_set_size(self, value.x, value.y);
        break;
    case FROST_FADE_TO:
        frost_object_set_opacity(self, value.x);
        break;
    case FROST_COLOR_TO: {
        FColor color = frost_color_mix((FColor)tween->from.x, (FColor)tween->to.x, share);
        frost_object_set_color(self, color ? color : FROST_TRANSPARENT);
        break;
    }
    case FROST_FOLLOW:
        follow(self, tween->step, value.x);
        break;
    case FROST_TWEEN:
        set_variable(self, &tween->step->effect, value.x);
        break;
    default:
        break;
    }
}

TweenResult fr_tween_apply(const Player *player, Tween *tween, double elapsed)
{
    const Step *step = tween->step;
    if (tween->kind < FROST_ACCELERATE) {
        show(player->set->game, tween,
             eased(player, tween, elapsed < step->duration ? elapsed / step->duration : 1));
        return TWEEN_GOES_ON;
    }
    FObject self = fr_activity_object(player->set, step->activity);
    double dt = elapsed - tween->shown;
    tween->shown = elapsed;
    if (tween->kind != FROST_ACCELERATE)
        return pursue(self, &step->effect, dt);
    accelerate(self, &step->effect, tween->backward ? -dt : dt);
    return TWEEN_GOES_ON;
}

static inline bool goes_on(const Player *player, const Tween *tween)
{
    return (player->now[tween->clock] + 2 * TIME_TOLERANCE - tween->begin) * tween->pace < 1;
}

/* Among many tweens, waiting for memory would take longer than all the work. This asks for what
 * `far` will touch, and if `near` is ending for what its step, asked for earlier, points at. */
__attribute__((always_inline)) static inline void fetch(const Player *player, const Scene *scene,
                                                        const Tween *near, const Tween *far)
{
    enum { CACHE_LINE = 64 };
    __builtin_prefetch(far->node);
    if (far->kind == FROST_ROTATE_BY || far->kind == FROST_ROTATE_TO || far->kind == FROST_SCALE_TO)
        __builtin_prefetch(fr_slot_posing(far->node, far->slot));
    else if (far->kind != FROST_MOVE_BY && far->kind != FROST_MOVE_TO)
        __builtin_prefetch(&far->node->detail);
    if (far->kind == FROST_FADE_TO)
        __builtin_prefetch(&scene->chunks.items[far->slot / NODES_PER_CHUNK]
                                ->details[far->slot % NODES_PER_CHUNK]
                                .opacity);
    if (!goes_on(player, far) && far->step)
        for (size_t offset = 0; offset <= sizeof(Step); offset += CACHE_LINE)
            __builtin_prefetch((const char *)far->step + offset);
    if (!goes_on(player, near) && near->step) {
        __builtin_prefetch(near->step->tempo);
        __builtin_prefetch(near->step->activity);
        __builtin_prefetch(&near->node->slot);
    }
}

size_t fr_tweens_glide(const Player *player, size_t index)
{
    enum { NEAR = 24, FAR = 64, FURTHEST = 128 };
    FGame *game = player->set->game;
    Tween *tweens = player->tweens.items;
    for (size_t count = player->tweens.count; index < count; index++) {
        if (index + FURTHEST < count)
            __builtin_prefetch(&tweens[index + FURTHEST]);
        if (index + FAR < count)
            fetch(player, game->scene, &tweens[index + NEAR], &tweens[index + FAR]);
        Tween *tween = &tweens[index];
        double elapsed = player->now[tween->clock] - tween->begin;
        if (elapsed < -TIME_TOLERANCE)
            continue;
        if (tween->slow || !goes_on(player, tween))
            break;
        show(game, tween, eased(player, tween, fr_greater(elapsed * tween->pace, 0)));
    }
    return index;
}

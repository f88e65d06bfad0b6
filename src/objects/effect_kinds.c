/* What each kind of effect does to its object. */
#include "base/geometry.h"
#include "objects/effects.h"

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

void fr_tween_aim(Tween *tween, Step *step, FObject self)
{
    const FEffect *effect = &step->effect;
    FVec2 now = present_value(effect, self), goal = goal_of(step);
    double distance = hypot(goal.x, goal.y);
    if (effect->kind != FROST_MOVE_BY && effect->kind != FROST_ROTATE_BY) {
        if (step->pass == 0 && !step->reversed)
            step->from = now;
        step->to = goal;
        distance = hypot(goal.x - step->from.x, goal.y - step->from.y);
    } else {
        /* Coming back, it lands exactly where it set out, unless something else has moved it. */
        if (!step->backward)
            step->from = now;
        else if (now.x != step->to.x || now.y != step->to.y)
            step->from = (FVec2){now.x - goal.x, now.y - goal.y};
        step->to = step->backward ? now : (FVec2){now.x + goal.x, now.y + goal.y};
    }
    bool steers = effect->kind >= FROST_ACCELERATE;
    tween->kind = effect->kind;
    tween->ease = (uint8_t)effect->ease;
    tween->curved = effect->curve;
    tween->backward = step->backward;
    tween->from = step->from;
    tween->to = step->to;
    tween->last = now;
    if (effect->duration > 0)
        tween->duration = effect->duration;
    else if (steers)
        tween->duration = INFINITY;
    else if (effect->speed > 0)
        tween->duration = fr_greater(distance / effect->speed, 0);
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

/* Carries the tween along by as much as others have changed the value since it last did. */
static inline FVec2 add_to(Tween *tween, FVec2 present, FVec2 value)
{
    FVec2 shift = {present.x - tween->last.x, present.y - tween->last.y};
    tween->from = (FVec2){tween->from.x + shift.x, tween->from.y + shift.y};
    tween->to = (FVec2){tween->to.x + shift.x, tween->to.y + shift.y};
    return tween->last = (FVec2){value.x + shift.x, value.y + shift.y};
}

TweenResult fr_tween_apply(Tween *tween, FObject self, double elapsed)
{
    const FEffect *effect = &tween->step->effect;
    if (tween->kind >= FROST_ACCELERATE) {
        double dt = elapsed - tween->last.x;
        tween->last.x = elapsed;
        if (tween->kind != FROST_ACCELERATE)
            return pursue(self, effect, dt);
        accelerate(self, effect, tween->backward ? -dt : dt);
        return TWEEN_GOES_ON;
    }
    double share = elapsed < tween->duration ? elapsed / tween->duration : 1;
    share = tween->backward ? 1 - share : share;
    if (tween->curved)
        share = effect->curve(share);
    else if (tween->ease != FROST_LINEAR)
        share = frost_ease(tween->ease, share);
    FVec2 from = tween->from, value = tween->to;
    if (share != 1)
        value = (FVec2){from.x + (value.x - from.x) * share, from.y + (value.y - from.y) * share};

    switch (tween->kind) {
    case FROST_MOVE_BY:
        value = add_to(tween, tween->tempo->node->position, value);
        __attribute__((fallthrough));
    case FROST_MOVE_TO:
        frost_object_set_position(self, value.x, value.y);
        break;
    case FROST_ROTATE_BY:
        value = add_to(tween, (FVec2){frost_object_rotation(self)}, value);
        __attribute__((fallthrough));
    case FROST_ROTATE_TO:
        frost_object_set_rotation(self, value.x);
        break;
    case FROST_SCALE_TO:
        frost_object_set_scale(self, value.x, value.y);
        break;
    case FROST_RESIZE_TO:
        frost_object_set_size(self, value.x, value.y);
        break;
    case FROST_FADE_TO:
        frost_object_set_opacity(self, value.x);
        break;
    case FROST_COLOR_TO: {
        FColor color = frost_color_mix((FColor)from.x, (FColor)tween->to.x, share);
        frost_object_set_color(self, color ? color : FROST_TRANSPARENT);
        break;
    }
    case FROST_FOLLOW:
        follow(self, tween->step, value.x);
        break;
    case FROST_TWEEN:
        set_variable(self, effect, value.x);
        break;
    default:
        break;
    }
    return TWEEN_GOES_ON;
}

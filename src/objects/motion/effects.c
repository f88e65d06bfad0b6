/* Playing effects, as a part of the game. */
#include "objects/motion/effects.h"

#include "base/geometry.h"

/* Turns the step's times, which are its object's, into those of a clock. */
static void set_pace(Player *player, const Step *step)
{
    Tween *tween = &player->tweens.items[step->place - 1];
    const Tempo *tempo = step->tempo;
    tween->clock = tempo->rate == 0                                 ? CLOCK_NONE
                   : tempo->clock == &player->set->game->game_clock ? CLOCK_GAME
                                                                    : CLOCK_REAL;
    tween->begin = tempo->clock->now - fr_tempo_lag(tempo, step->begin);
    tween->pace = tempo->rate > 0 && step->duration > 0 ? tempo->rate / step->duration : INFINITY;
}

/* From 1; 0 when out of memory. An object's tweens stay in the order in which they started, and
 * where they can in their old places, so that a tick goes on reading objects in order. */
static size_t find_place(Player *player, const Step *step)
{
    size_t place = step->tempo->vacancy;
    if (player->heir == step->activity) {
        place = player->cursor;
        player->heir = NULL;
    } else if (step->tempo->tweens > 0 || place <= player->cursor || place > player->tweens.count ||
               player->tweens.items[place - 1].step) {
        return FR_ARRAY_RESERVE(&player->tweens, player->tweens.count + 1) ? ++player->tweens.count
                                                                           : 0;
    }
    player->holes--;
    return place;
}

void fr_tween_add(Player *player, Step *step, double begin, double rest)
{
    step->place = find_place(player, step);
    if (!step->place) {
        fr_game_out_of_memory(player->set->game);
        return;
    }
    Tween *tween = &player->tweens.items[step->place - 1];
    Node *node = step->tempo->node;
    *tween = (Tween){node, step, .slot = node->slot, .kind = FROST_REST};
    step->tempo->tweens++;
    step->begin = begin;
    step->duration = rest;
    if (!step->idle)
        fr_tween_aim(player, tween, step);
    set_pace(player, step);
}

static void remove_tween(Player *player, Step *step)
{
    Tween *tween = &player->tweens.items[step->place - 1];
    tween->step = NULL;
    tween->clock = CLOCK_NONE;
    player->holes++;
    step->tempo->tweens--;
    step->tempo->vacancy = (uint32_t)step->place;
    step->place = 0;
}

static void close_holes(Player *player)
{
    size_t kept = 0;
    for (size_t i = 0; i < player->tweens.count; i++) {
        const Tween *tween = &player->tweens.items[i];
        if (tween->step) {
            tween->step->place = kept + 1;
            player->tweens.items[kept++] = *tween;
        }
    }
    player->tweens.count = kept;
    player->holes = 0;
}

/* Returns whether it ended, in which case another may have taken its place. */
static bool advance(Player *player, Tween *tween)
{
    Step *step = tween->step;
    if (!step)
        return false;
    double elapsed = fr_tempo_now(step->tempo) - step->begin;
    bool due = elapsed >= step->duration - TIME_TOLERANCE * step->tempo->rate;
    elapsed = due ? step->duration : fr_greater(elapsed, 0);
    TweenResult result = fr_tween_apply(player, tween, elapsed);
    if ((!due && result == TWEEN_GOES_ON) || !step->place)
        return false;

    remove_tween(player, step);
    player->heir = step->activity;
    if (result == TWEEN_LOST)
        fr_activity_end(player->set, step->activity, false);
    else
        fr_step_resume(player, step, step->begin + elapsed);
    player->heir = NULL;
    player->set->lag = 0;
    return true;
}

static void tick(FGame *game, void *state)
{
    Player *player = state;
    if (player->holes > player->tweens.count / 4)
        close_holes(player);
    player->now[CLOCK_NONE] = -INFINITY;
    player->now[CLOCK_GAME] = game->frozen ? -INFINITY : game->game_clock.now;
    player->now[CLOCK_REAL] = game->real_clock.now;
    for (size_t i = 0; (i = fr_tweens_glide(player, i)) < player->tweens.count;) {
        player->cursor = i + 1;
        i += !advance(player, &player->tweens.items[i]);
    }
    player->cursor = 0;
}

static double next_need(FGame *game, void *state)
{
    const Player *player = state;
    double need = INFINITY;
    for (size_t i = 0; i < player->tweens.count && need > 0; i++) {
        const Tween *tween = &player->tweens.items[i];
        const Step *step = tween->step;
        if (tween->clock == CLOCK_NONE)
            continue;
        double wait = tween->kind == FROST_REST
                          ? -fr_tempo_lag(step->tempo, step->begin + step->duration)
                          : 0;
        need =
            fr_lesser(need, tween->clock == CLOCK_GAME ? fr_game_real_seconds(game, wait) : wait);
    }
    return need;
}

static void destroy(FGame *game, void *state)
{
    (void)game;
    Player *player = state;
    fr_free(player->tweens.items);
    for (size_t i = 0; i < FR_COUNT(player->curves); i++)
        fr_free(player->curves[i]);
}

static const PartClass EffectsPart = {.size = sizeof(Player),
                                      .phase = PHASE_EFFECTS,
                                      .tick = tick,
                                      .next_need = next_need,
                                      .destroy = destroy};

static void follow_activity(Player *player, Step *step)
{
    if (step->activity->state == ACTIVITY_ENDED) {
        if (step->place)
            remove_tween(player, step);
        frost_path_destroy(step->path);
    } else if (step->place) {
        set_pace(player, step);
    }
    for (size_t i = 0; i < step->effect.step_count; i++)
        follow_activity(player, &step->children[i]);
}

static void changed(TaskSet *set, Activity *activity)
{
    follow_activity(fr_part_find(set->game, &EffectsPart), activity->data);
}

static size_t children_of(const FEffect *effect)
{
    return effect->kind <= FROST_PARALLEL && effect->steps ? effect->step_count : 0;
}

/* Adds its steps to `count`. False when it is past the limits. */
static bool count_steps(const FEffect *effect, int depth, size_t *count)
{
    if (depth > FROST_EFFECT_MAX_DEPTH || ++*count > FROST_EFFECT_MAX_STEPS)
        return false;
    for (size_t i = 0; i < children_of(effect); i++)
        if (!count_steps(&effect->steps[i], depth + 1, count))
            return false;
    return true;
}

/* Its descendants go from `unused` on. Returns the first step after them. */
static Step *copy_step(FGame *game, Step *step, const FEffect *effect, Step *unused)
{
    step->tempo = step->activity->tempo;
    step->effect = *effect;
    step->effect.step_count = children_of(effect);
    if (effect->kind == FROST_FOLLOW && effect->path) {
        step->path = frost_path_copy(effect->path);
        if (step->path)
            frost_path_length(step->path);
        if (!step->path || frost_path_failed(step->path))
            fr_game_out_of_memory(game);
    }
    step->children = unused;
    unused += step->effect.step_count;
    for (size_t i = 0; i < step->effect.step_count; i++) {
        step->children[i].activity = step->activity;
        step->children[i].parent = step;
        unused = copy_step(game, &step->children[i], &effect->steps[i], unused);
    }
    return unused;
}

static bool is_exclusive(const FEffect *effect)
{
    return effect->kind >= FROST_MOVE_TO && effect->kind <= FROST_COLOR_TO && !(effect->delay > 0);
}

static Activity *rival_of(const Activity *activity, const FEffect *effect)
{
    for (Activity *other = activity->previous; other && is_exclusive(effect);
         other = other->previous) {
        const Step *step = other->data;
        if (other->state == ACTIVITY_PLAYING && step->effect.kind == effect->kind &&
            is_exclusive(&step->effect))
            return other;
    }
    return NULL;
}

FTask frost_object_play(FObject object, const FEffect *effect)
{
    size_t count = 0;
    if (object.game && !count_steps(effect, 1, &count)) {
        FError error;
        frost_error_set(&error, FROST_ERROR_LIMIT,
                        "an effect may have at most %d steps, nested at most %d deep",
                        FROST_EFFECT_MAX_STEPS, FROST_EFFECT_MAX_DEPTH);
        frost_game_fail(object.game, &error);
        return (FTask){0};
    }
    FTask task = fr_activity_create(object, count * sizeof(Step), __func__);
    Activity *activity = fr_activity_find(task);
    Player *player = activity ? fr_part(object.game, &EffectsPart) : NULL;
    if (!player) {
        frost_task_cancel(task);
        return (FTask){0};
    }
    Step *root = activity->data;
    player->set = task.owner;
    activity->state = ACTIVITY_PLAYING;
    activity->changed = changed;
    root->activity = activity;
    copy_step(object.game, root, effect, root + 1);
    fr_step_enter(player, root, activity->time, false);
    Activity *rival = rival_of(activity, effect);
    if (rival)
        fr_activity_end(task.owner, rival, false);
    return task;
}

/* Playing effects, as a part of the game. */
#include "objects/effects.h"

#include "base/geometry.h"

static const PartClass EffectsPart;

Tween *fr_tween_add(Player *player, Step *step, double begin, double duration)
{
    if (player->heir == step->job) {
        step->place = player->vacant;
        player->heir = NULL;
        player->holes--;
    } else if (FR_ARRAY_RESERVE(&player->tweens, player->tweens.count + 1)) {
        step->place = ++player->tweens.count;
    } else {
        fr_game_out_of_memory(player->set->game);
        return NULL;
    }
    Tween *tween = &player->tweens.items[step->place - 1];
    tween->tempo = step->job->tempo;
    tween->step = step;
    tween->begin = begin;
    tween->duration = duration;
    tween->kind = FROST_REST;
    return tween;
}

static void remove_tween(Player *player, Step *step)
{
    player->tweens.items[step->place - 1].tempo = NULL;
    player->holes++;
    step->place = 0;
}

static void close_holes(Player *player)
{
    size_t kept = 0;
    for (size_t i = 0; i < player->tweens.count; i++) {
        const Tween *tween = &player->tweens.items[i];
        if (tween->tempo) {
            tween->step->place = kept + 1;
            player->tweens.items[kept++] = *tween;
        }
    }
    player->tweens.count = kept;
    player->holes = 0;
}

/* Returns whether it ended, in which case another may have taken its place. */
static bool advance(Player *player, FGame *game, size_t index)
{
    Tween *tween = &player->tweens.items[index];
    const Tempo *tempo = tween->tempo;
    if (!tempo || tempo->rate == 0 || !fr_tempo_ticks(tempo, game, game->frozen))
        return false;
    double elapsed = fr_tempo_now(tempo) - tween->begin, slack = TIME_TOLERANCE * tempo->rate;
    if (elapsed < -slack)
        return false;
    bool due = elapsed >= tween->duration - slack;
    elapsed = due ? tween->duration : fr_greater(elapsed, 0);
    Step *step = tween->step;
    double time = tween->begin + elapsed;
    TweenResult result = TWEEN_GOES_ON;
    if (tween->kind != FROST_REST)
        result = fr_tween_apply(tween, fr_handle(game->scene, tempo->node), elapsed);
    if ((!due && result == TWEEN_GOES_ON) || step->job->state == JOB_ENDED)
        return false;

    remove_tween(player, step);
    player->vacant = index + 1;
    player->heir = step->job;
    if (result == TWEEN_LOST)
        fr_job_end(player->set, step->job, false);
    else
        fr_step_resume(player, step, time);
    player->heir = NULL;
    player->set->lag = 0;
    return true;
}

static void tick(FGame *game, void *state)
{
    Player *player = state;
    if (player->holes > player->tweens.count / 4)
        close_holes(player);
    for (size_t i = 0; i < player->tweens.count;)
        i += !advance(player, game, i);
}

static double next_need(FGame *game, void *state)
{
    const Player *player = state;
    double need = INFINITY;
    for (size_t i = 0; i < player->tweens.count && need > 0; i++) {
        const Tween *tween = &player->tweens.items[i];
        const Tempo *tempo = tween->tempo;
        if (!tempo || tempo->rate == 0)
            continue;
        double wait =
            tween->kind == FROST_REST ? -fr_tempo_lag(tempo, tween->begin + tween->duration) : 0;
        need = fr_lesser(need, tempo->clock == &game->game_clock ? fr_game_real_seconds(game, wait)
                                                                 : wait);
    }
    return need;
}

static void destroy(FGame *game, void *state)
{
    (void)game;
    fr_free(((Player *)state)->tweens.items);
}

static const PartClass EffectsPart = {.size = sizeof(Player),
                                      .phase = PHASE_EFFECTS,
                                      .tick = tick,
                                      .next_need = next_need,
                                      .destroy = destroy};

static void stop_step(Player *player, Step *step)
{
    if (step->place)
        remove_tween(player, step);
    frost_path_destroy(step->path);
    for (size_t i = 0; i < step->effect.step_count; i++)
        stop_step(player, &step->children[i]);
}

static void stop(TaskSet *set, Job *job)
{
    stop_step(fr_part_find(set->game, &EffectsPart), job->data);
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
        step->children[i].job = step->job;
        step->children[i].parent = step;
        unused = copy_step(game, &step->children[i], &effect->steps[i], unused);
    }
    return unused;
}

static bool is_exclusive(const FEffect *effect)
{
    return effect->kind >= FROST_MOVE_TO && effect->kind <= FROST_COLOR_TO && !(effect->delay > 0);
}

static Job *rival_of(const Job *job, const FEffect *effect)
{
    for (Job *other = job->previous; other && is_exclusive(effect); other = other->previous) {
        const Step *step = other->data;
        if (other->state == JOB_PLAYING && step->effect.kind == effect->kind &&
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
    FTask task = fr_job_create(object, count * sizeof(Step), __func__);
    Job *job = fr_job_find(task);
    Player *player = job ? fr_part(object.game, &EffectsPart) : NULL;
    if (!player) {
        frost_task_cancel(task);
        return (FTask){0};
    }
    Step *root = job->data;
    player->set = task.owner;
    job->state = JOB_PLAYING;
    job->stop = stop;
    root->job = job;
    copy_step(object.game, root, effect, root + 1);
    fr_step_enter(player, root, job->time, false);
    Job *rival = rival_of(job, effect);
    if (rival)
        fr_job_end(task.owner, rival, false);
    return task;
}

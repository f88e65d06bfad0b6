/* The course of an effect: delays, repeats, sequences and parallels. Each step starts at the very
 * time at which the one before ended, wherever that lies between two ticks. */
#include "base/geometry.h"
#include "objects/motion/effects.h"

static bool is_over(const Step *step)
{
    return step->activity->state == ACTIVITY_ENDED;
}

static void rest(Player *player, Step *step, double time, double seconds)
{
    step->idle = true;
    fr_tween_add(player, step, time, seconds);
}

/* What takes no time, and is started again and again, would never let the tick end. */
static double unless_instant(const Step *step, double since, double time)
{
    const Tempo *tempo = step->tempo;
    return time - since >= FROST_TIMER_MIN_PERIOD
               ? time
               : fr_tempo_now(tempo) + 3 * TIME_TOLERANCE * tempo->rate;
}

static void enter_next_child(Player *player, Step *step, double time)
{
    size_t index = step->backward ? step->effect.step_count - 1 - step->finished : step->finished;
    fr_step_enter(player, &step->children[index], time, step->backward);
}

static uint64_t passes_of(const Step *step)
{
    const FEffect *effect = &step->effect;
    return effect->times < 0 ? UINT64_MAX : (uint64_t)fr_max(effect->times, 1) << effect->alternate;
}

static void begin_pass(Player *player, Step *step, double time)
{
    step->began = time;
    step->finished = 0;
    step->idle = false;
    step->backward = step->effect.alternate ? step->pass & 1 : step->reversed;
    if (step->effect.step_count == 0) {
        fr_tween_add(player, step, time, 0);
    } else if (step->effect.kind == FROST_SEQUENCE) {
        enter_next_child(player, step, time);
    } else {
        for (size_t i = 0; i < step->effect.step_count; i++)
            fr_step_enter(player, &step->children[i], time, step->backward);
    }
}

void fr_step_enter(Player *player, Step *step, double time, bool reversed)
{
    step->pass = 0;
    step->entered = time;
    step->reversed = reversed;
    /* Backwards, those that ended early in a parallel start late, and delays come last. */
    double wait = step->effect.delay;
    if (reversed)
        wait = step->parent->effect.kind == FROST_PARALLEL ? step->parent->inner - step->length : 0;
    if (wait > 0)
        rest(player, step, time, wait);
    else
        begin_pass(player, step, time);
}

static void end_pass(Player *player, Step *step, double time);

static void leave(Player *player, Step *step, double time)
{
    TaskSet *set = player->set;
    Activity *activity = step->activity;
    Step *parent = step->parent;
    FObject self = fr_activity_object(set, activity);
    if (!step->reversed)
        step->length = time - step->entered;
    set->lag = fr_tempo_lag(activity->tempo, unless_instant(step, activity->time, time));
    if (step->effect.on_complete)
        step->effect.on_complete(self, step->effect.user);
    if (!parent || step->effect.kind == FROST_DESTROY)
        fr_activity_end(set, activity, true);
    if (step->effect.kind == FROST_DESTROY)
        frost_object_destroy(self);
    if (!parent || is_over(step))
        return;
    parent->ended = parent->finished > 0 ? fr_greater(parent->ended, time) : time;
    if (++parent->finished == parent->effect.step_count)
        end_pass(player, parent, parent->ended);
    else if (parent->effect.kind == FROST_SEQUENCE)
        enter_next_child(player, parent, time);
}

static void end_pass(Player *player, Step *step, double time)
{
    if (!step->backward)
        step->inner = time - step->began;
    if (++step->pass < passes_of(step))
        begin_pass(player, step, unless_instant(step, step->began, time));
    else if (step->reversed && step->effect.delay > 0)
        rest(player, step, time, step->effect.delay);
    else
        leave(player, step, time);
}

void fr_step_resume(Player *player, Step *step, double time)
{
    if (!step->idle)
        end_pass(player, step, time);
    else if (step->pass == 0)
        begin_pass(player, step, time);
    else
        leave(player, step, time);
}

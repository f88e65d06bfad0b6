/* Running tasks. One that sleeps is only a timer, and one that waits for others is nowhere. */
#include "base/geometry.h"
#include "objects/motion/activity.h"

/* Tasks that keep waking each other go on in the next tick. */
enum { MOST_RUNS_IN_A_TICK = 64 };
static const size_t AHEAD = 8;

static void run(TaskSet *set, Activity *activity)
{
    double outer_lag = set->lag;
    if (activity->state == ACTIVITY_POLLING || activity->state == ACTIVITY_INPUT)
        activity->time = fr_tempo_now(activity->tempo);
    set->lag = fr_tempo_lag(activity->tempo, activity->time);
    activity->state = ACTIVITY_RUNNING;
    if (activity->function)
        activity->function(fr_activity_handle(set, activity), fr_activity_object(set, activity),
                           activity->data);
    if (activity->state == ACTIVITY_RUNNING)
        fr_activity_end(set, activity, true);
    set->lag = outer_lag;
}

static void enqueue(TaskSet *set, TaskQueue *queue, Activity *activity)
{
    activity->queued =
        FR_ARRAY_PUSH(queue, fr_activity_handle(set, activity)) || fr_game_out_of_memory(set->game);
}

static void wake(FGame *game, void *user)
{
    Activity *activity = user;
    activity->state = ACTIVITY_READY;
    fr_activity_schedule(fr_task_set(game), activity);
}

void fr_activity_schedule(TaskSet *set, Activity *activity)
{
    const Tempo *tempo = activity->tempo;
    if (activity->changed) {
        activity->changed(set, activity);
    } else if (activity->state == ACTIVITY_SLEEPING) {
        frost_timer_cancel(activity->timer);
        if (tempo->rate > 0)
            activity->timer = frost_game_timer(
                set->game, &(FTimerDesc){.delay = -fr_tempo_lag(tempo, activity->time),
                                         .real_time = tempo->clock == &set->game->real_clock,
                                         .callback = wake,
                                         .user = activity});
    } else if (tempo->running && !activity->queued) {
        if (activity->state == ACTIVITY_POLLING && set->game->ticking)
            enqueue(set, &set->later, activity);
        else if (activity->state == ACTIVITY_READY || activity->state == ACTIVITY_POLLING)
            enqueue(set, &set->ready, activity);
        else if (activity->state == ACTIVITY_INPUT)
            enqueue(set, &set->input, activity);
    }
}

static void make_ready(TaskSet *set, TaskQueue *queue)
{
    for (size_t i = 0; i < queue->count; i++)
        if (!FR_ARRAY_PUSH(&set->ready, queue->items[i]))
            fr_game_out_of_memory(set->game);
    queue->count = 0;
}

static void on_event(FGame *game, void *state, const FEvent *event)
{
    (void)game, (void)event;
    TaskSet *set = state;
    make_ready(set, &set->input);
}

/* Tasks lie all over memory, so each step of the way to a later one's object is fetched early. */
__attribute__((always_inline)) static inline void look_ahead(const TaskSet *set, const FTask *task)
{
    const char *far = (const char *)fr_activity_at(set, task[3 * AHEAD].slot);
    for (size_t offset = 0; offset < offsetof(Activity, clean_up) + 64; offset += 64)
        __builtin_prefetch(far + offset);
    const Activity *nearer = fr_activity_at(set, task[2 * AHEAD].slot);
    __builtin_prefetch(nearer->tempo);
    __builtin_prefetch(nearer->data);
    const Node *node = fr_activity_at(set, task[AHEAD].slot)->tempo->node;
    __builtin_prefetch(&node->generation);
    __builtin_prefetch(&node->slot);
}

static void tick(FGame *game, void *state)
{
    TaskSet *set = state;
    for (size_t i = 0; i < set->ready.count; i++) {
        if (i + 3 * AHEAD < set->ready.count)
            look_ahead(set, &set->ready.items[i]);
        Activity *activity = fr_activity_find(set->ready.items[i]);
        if (!activity)
            continue;
        activity->queued = false;
        activity->runs = activity->ran == (uint32_t)game->ticks ? activity->runs + 1 : 1;
        activity->ran = (uint32_t)game->ticks;
        if (!fr_tempo_ticks(activity->tempo, game, game->frozen) &&
            activity->state == ACTIVITY_INPUT)
            fr_activity_schedule(set, activity);
        else if (fr_tempo_ticks(activity->tempo, game, game->frozen) &&
                 activity->runs <= MOST_RUNS_IN_A_TICK)
            run(set, activity);
        else if (activity->tempo->running)
            enqueue(set, &set->later, activity);
    }
    set->ready.count = 0;
}

static void end_tick(FGame *game, void *state)
{
    (void)game;
    TaskSet *set = state;
    make_ready(set, &set->later);
    for (Activity *activity; (activity = set->buried);) {
        set->buried = activity->next_unused;
        activity->next_unused = set->unused;
        set->unused = activity;
    }
}

static double next_need(FGame *game, void *state)
{
    const TaskSet *set = state;
    for (size_t i = 0; i < set->ready.count; i++) {
        const Activity *activity = fr_activity_find(set->ready.items[i]);
        if (activity && fr_tempo_ticks(activity->tempo, game, frost_game_is_paused(game)))
            return 0;
    }
    return INFINITY;
}

static void close_set(FGame *game, void *state)
{
    (void)game;
    TaskSet *set = state;
    for (size_t slot = 0; slot < set->chunks.count * ACTIVITIES_PER_CHUNK; slot++)
        fr_activity_end(set, fr_activity_at(set, slot), false);
}

static void destroy(FGame *game, void *state)
{
    (void)game;
    TaskSet *set = state;
    for (size_t slot = 0; slot < set->chunks.count * ACTIVITIES_PER_CHUNK; slot++) {
        fr_free(fr_activity_at(set, slot)->watches.items);
        fr_free(fr_activity_at(set, slot)->block.items);
    }
    for (size_t i = 0; i < set->chunks.count; i++)
        fr_free(set->chunks.items[i]);
    for (size_t i = 0; i < set->tempos.count; i++)
        fr_free(set->tempos.items[i]);
    fr_free(set->chunks.items);
    fr_free(set->tempos.items);
    fr_free(set->ready.items);
    fr_free(set->later.items);
    fr_free(set->input.items);
}

static bool start(FGame *game, void *state, FError *error)
{
    (void)error;
    ((TaskSet *)state)->game = game;
    game->scene->retime = fr_tempo_retime;
    return true;
}

static const PartClass TasksPart = {.size = sizeof(TaskSet),
                                    .phase = PHASE_TASKS,
                                    .start = start,
                                    .event = on_event,
                                    .tick = tick,
                                    .end_tick = end_tick,
                                    .next_need = next_need,
                                    .close = close_set,
                                    .destroy = destroy};

TaskSet *fr_task_set(FGame *game)
{
    return fr_part(game, &TasksPart);
}

FTask frost_task_start(FObject object, FTaskFunction function, const void *data, size_t size)
{
    FTask task = fr_activity_create(object, size, __func__);
    Activity *activity = fr_activity_find(task);
    if (!activity)
        return task;
    activity->function = function;
    if (size == 0)
        activity->data = (void *)data;
    else if (data)
        memcpy(activity->data, data, size);
    if (activity->tempo->running)
        run(task.owner, activity);
    return task;
}

FTask frost_task_delay(FObject object, double seconds)
{
    FTask task = fr_activity_create(object, 0, __func__);
    Activity *activity = fr_activity_find(task);
    if (activity) {
        activity->state = ACTIVITY_SLEEPING;
        activity->time += fr_greater(seconds, 0);
        activity->serves = true;
        fr_activity_schedule(task.owner, activity);
    }
    return task;
}

int frost_task_place_(FTask task)
{
    const Activity *activity = fr_activity_find(task);
    return activity ? activity->line : -1;
}

void frost_task_lost_(FTask task)
{
    const Activity *activity = fr_activity_find(task);
    if (!activity)
        return;
    FError error;
    frost_error_set(&error, FROST_ERROR_ARGUMENT,
                    "a task cannot go on from line %d: move that wait out of its switch",
                    activity->line);
    frost_game_fail(task.owner->game, &error);
}

static bool suspend(FTask task, int line, ActivityState state)
{
    Activity *activity = fr_activity_find(task);
    if (activity) {
        activity->line = line;
        activity->state = state;
        fr_activity_schedule(task.owner, activity);
    }
    return true;
}

bool frost_task_sleep_(FTask task, int line, double seconds)
{
    Activity *activity = fr_activity_find(task);
    if (!activity || !(seconds >= FROST_TIMER_MIN_PERIOD))
        return suspend(task, line, ACTIVITY_POLLING);
    activity->time += seconds;
    double lag = fr_tempo_lag(activity->tempo, activity->time);
    if (activity->tempo->rate == 0 || lag < -TIME_TOLERANCE)
        return suspend(task, line, ACTIVITY_SLEEPING);
    task.owner->lag = lag;
    return false;
}

void frost_task_await_input_(FTask task, int line)
{
    suspend(task, line, ACTIVITY_INPUT);
}

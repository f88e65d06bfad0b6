/* Running tasks. One that sleeps is only a timer, and one that waits for others is nowhere. */
#include "base/geometry.h"
#include "objects/jobs.h"

/* Tasks that keep waking each other go on in the next tick. */
enum { MOST_RUNS_IN_A_TICK = 64 };

static void run(TaskSet *set, Job *job)
{
    double outer_lag = set->lag;
    if (job->state == JOB_POLLING || job->state == JOB_INPUT)
        job->time = fr_tempo_now(job->tempo);
    set->lag = fr_tempo_lag(job->tempo, job->time);
    job->state = JOB_RUNNING;
    if (job->function)
        job->function(fr_job_handle(set, job), fr_job_object(set, job), job->data);
    if (job->state == JOB_RUNNING)
        fr_job_end(set, job, true);
    set->lag = outer_lag;
}

static void enqueue(TaskSet *set, TaskQueue *queue, Job *job)
{
    job->queued = FR_ARRAY_PUSH(queue, fr_job_handle(set, job)) || fr_game_out_of_memory(set->game);
}

static void wake(FGame *game, void *user)
{
    Job *job = user;
    job->state = JOB_READY;
    fr_job_schedule(fr_task_set(game), job);
}

void fr_job_schedule(TaskSet *set, Job *job)
{
    const Tempo *tempo = job->tempo;
    if (job->changed) {
        job->changed(set, job);
    } else if (job->state == JOB_SLEEPING) {
        frost_timer_cancel(job->timer);
        if (tempo->rate > 0)
            job->timer = frost_game_timer(
                set->game, &(FTimerDesc){.delay = -fr_tempo_lag(tempo, job->time),
                                         .real_time = tempo->clock == &set->game->real_clock,
                                         .callback = wake,
                                         .user = job});
    } else if (tempo->running && !job->queued) {
        if (job->state == JOB_POLLING && set->game->ticking)
            enqueue(set, &set->later, job);
        else if (job->state == JOB_READY || job->state == JOB_POLLING)
            enqueue(set, &set->ready, job);
        else if (job->state == JOB_INPUT)
            enqueue(set, &set->input, job);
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

static void tick(FGame *game, void *state)
{
    TaskSet *set = state;
    for (size_t i = 0; i < set->ready.count; i++) {
        Job *job = fr_job_find(set->ready.items[i]);
        if (!job)
            continue;
        job->queued = false;
        job->runs = job->ran == (uint32_t)game->ticks ? job->runs + 1 : 1;
        job->ran = (uint32_t)game->ticks;
        if (!fr_tempo_ticks(job->tempo, game, game->frozen) && job->state == JOB_INPUT)
            fr_job_schedule(set, job);
        else if (fr_tempo_ticks(job->tempo, game, game->frozen) && job->runs <= MOST_RUNS_IN_A_TICK)
            run(set, job);
        else if (job->tempo->running)
            enqueue(set, &set->later, job);
    }
    set->ready.count = 0;
}

static void end_tick(FGame *game, void *state)
{
    (void)game;
    TaskSet *set = state;
    make_ready(set, &set->later);
    for (Job *job; (job = set->buried);) {
        set->buried = job->next_unused;
        job->next_unused = set->unused;
        set->unused = job;
    }
}

static double next_need(FGame *game, void *state)
{
    const TaskSet *set = state;
    for (size_t i = 0; i < set->ready.count; i++) {
        const Job *job = fr_job_find(set->ready.items[i]);
        if (job && fr_tempo_ticks(job->tempo, game, frost_game_is_paused(game)))
            return 0;
    }
    return INFINITY;
}

static void close_set(FGame *game, void *state)
{
    (void)game;
    TaskSet *set = state;
    for (size_t slot = 0; slot < set->chunks.count * JOBS_PER_CHUNK; slot++)
        fr_job_end(set, fr_job_at(set, slot), false);
}

static void destroy(FGame *game, void *state)
{
    (void)game;
    TaskSet *set = state;
    for (size_t slot = 0; slot < set->chunks.count * JOBS_PER_CHUNK; slot++) {
        fr_free(fr_job_at(set, slot)->watches.items);
        fr_free(fr_job_at(set, slot)->block.items);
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
    FTask task = fr_job_create(object, size, __func__);
    Job *job = fr_job_find(task);
    if (!job)
        return task;
    job->function = function;
    if (size == 0)
        job->data = (void *)data;
    else if (data)
        memcpy(job->data, data, size);
    if (job->tempo->running)
        run(task.owner, job);
    return task;
}

FTask frost_task_delay(FObject object, double seconds)
{
    FTask task = fr_job_create(object, 0, __func__);
    Job *job = fr_job_find(task);
    if (job) {
        job->state = JOB_SLEEPING;
        job->time += fr_greater(seconds, 0);
        job->serves = true;
        fr_job_schedule(task.owner, job);
    }
    return task;
}

int frost_task_place_(FTask task)
{
    const Job *job = fr_job_find(task);
    return job ? job->line : -1;
}

void frost_task_lost_(FTask task)
{
    const Job *job = fr_job_find(task);
    if (!job)
        return;
    FError error;
    frost_error_set(&error, FROST_ERROR_ARGUMENT,
                    "a task cannot go on from line %d: move that wait out of its switch",
                    job->line);
    frost_game_fail(task.owner->game, &error);
}

static bool suspend(FTask task, int line, JobState state)
{
    Job *job = fr_job_find(task);
    if (job) {
        job->line = line;
        job->state = state;
        fr_job_schedule(task.owner, job);
    }
    return true;
}

bool frost_task_sleep_(FTask task, int line, double seconds)
{
    Job *job = fr_job_find(task);
    if (!job || !(seconds >= FROST_TIMER_MIN_PERIOD))
        return suspend(task, line, JOB_POLLING);
    job->time += seconds;
    double lag = fr_tempo_lag(job->tempo, job->time);
    if (job->tempo->rate == 0 || lag < -TIME_TOLERANCE)
        return suspend(task, line, JOB_SLEEPING);
    task.owner->lag = lag;
    return false;
}

void frost_task_await_input_(FTask task, int line)
{
    suspend(task, line, JOB_INPUT);
}

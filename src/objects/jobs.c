/* The life of a job, and waiting for the end of others. */
#include "objects/jobs.h"

static bool grow(TaskSet *set)
{
    size_t first_slot = set->chunks.count * JOBS_PER_CHUNK;
    Job *chunk = fr_alloc_zeroed(JOBS_PER_CHUNK, sizeof *chunk);
    if (!chunk || !FR_ARRAY_PUSH(&set->chunks, chunk)) {
        fr_free(chunk);
        return false;
    }
    for (int i = JOBS_PER_CHUNK - 1; i >= 0; i--) {
        chunk[i].slot = (uint32_t)first_slot + i;
        chunk[i].next_unused = set->unused;
        set->unused = &chunk[i];
    }
    return true;
}

FTask fr_job_create(FObject object, size_t size, const char *caller)
{
    Node *node = fr_node_use(object, caller);
    if (!node || node->flags & NODE_DYING || object.game->closing)
        return (FTask){0};
    TaskSet *set = fr_task_set(object.game);
    Tempo *tempo = set ? fr_tempo(set, node) : NULL;
    if (!tempo || (!set->unused && !grow(set)) || !FR_ARRAY_RESERVE(&set->unused->block, size)) {
        fr_game_out_of_memory(object.game);
        return (FTask){0};
    }
    Job *job = set->unused;
    set->unused = job->next_unused;
    *job = (Job){.tempo = tempo,
                 .data = size ? memset(job->block.items, 0, size) : NULL,
                 .time = fr_tempo_due(set, tempo),
                 .slot = job->slot,
                 .generation = job->generation,
                 .state = JOB_READY,
                 .order = set->started++,
                 .previous = tempo->last,
                 .watches = job->watches,
                 .block = job->block};
    *(tempo->last ? &tempo->last->next : &tempo->first) = job;
    tempo->last = job;
    return fr_job_handle(set, job);
}

Job *fr_job_find(FTask task)
{
    if (!task.owner)
        return NULL;
    Job *job = fr_job_at(task.owner, task.slot);
    return job->generation == task.generation ? job : NULL;
}

static void unwatch(Watch *watch)
{
    *watch->link = watch->next;
    if (watch->next)
        watch->next->link = watch->link;
    watch->target = NULL;
}

/* Stops waiting. A race that is won cancels all the rest; otherwise only its own go with it. */
static void let_go(TaskSet *set, Job *waiter, bool won)
{
    for (size_t i = 0; i < waiter->watches.count; i++) {
        Job *target = waiter->watches.items[i].target;
        if (!target)
            continue;
        unwatch(&waiter->watches.items[i]);
        if (won || target->tempo == waiter->tempo || (target->serves && !target->watchers))
            fr_job_end(set, target, false);
    }
    waiter->watches.count = 0;
}

static void tell_waiter(TaskSet *set, Watch *watch, bool completed)
{
    Job *waiter = watch->waiter;
    unwatch(watch);
    if (waiter->state != JOB_WAITING)
        return;
    waiter->succeeded = waiter->succeeded && completed;
    if (--waiter->pending > 0 && !waiter->racing)
        return;
    waiter->winner = (int)(watch - waiter->watches.items);
    waiter->state = JOB_READY;
    waiter->time = fr_tempo_due(set, waiter->tempo);
    fr_job_schedule(set, waiter);
    let_go(set, waiter, true);
}

static void run_clean_up(const TaskSet *set, Job *job)
{
    FObjectCallback callback = job->clean_up;
    job->clean_up = NULL;
    if (callback)
        callback(fr_job_object(set, job), job->data);
}

void fr_job_end(TaskSet *set, Job *job, bool completed)
{
    if (job->state == JOB_ENDED) {
        run_clean_up(set, job); /* now, if that of a job it waited for is destroying the object */
        return;
    }
    FObject self = fr_job_object(set, job);
    job->state = JOB_ENDED;
    job->generation++;
    job->next_unused = set->buried;
    set->buried = job;
    frost_timer_cancel(job->timer);
    if (job->changed)
        job->changed(set, job);

    let_go(set, job, false);
    *(job->previous ? &job->previous->next : &job->tempo->first) = job->next;
    *(job->next ? &job->next->previous : &job->tempo->last) = job->previous;
    run_clean_up(set, job);
    /* Waiters hear first, since `then` may well destroy what they also wait for. */
    while (job->watchers)
        tell_waiter(set, job->watchers, completed);
    if (completed && job->then && frost_object_exists(self))
        job->then(self, job->user);
}

void fr_jobs_end(TaskSet *set, const Tempo *tempo, const int *signal)
{
    uint64_t present = set->started;
    for (Job *job = tempo->first; job && job->order < present; job = job->next)
        if (!signal || (job->state == JOB_LISTENING && job->signal == *signal))
            fr_job_end(set, job, signal != NULL);
}

static void end_jobs_of(FObject object, const Node *node, const int *signal)
{
    if (node && node->detail->tempo)
        fr_jobs_end(fr_task_set(object.game), node->detail->tempo, signal);
}

void frost_object_signal(FObject object, int signal)
{
    end_jobs_of(object, fr_node_find(object), &signal);
}

void frost_object_cancel_tasks(FObject object)
{
    end_jobs_of(object, fr_node_find(object), NULL);
}

bool frost_task_await_(FTask task, int line, const FTask *tasks, size_t count, bool race)
{
    Job *job = fr_job_find(task);
    if (!job)
        return true;
    job->line = line;
    job->watches.count = job->pending = 0;
    job->racing = race;
    job->succeeded = true;
    job->winner = -1;
    if (!FR_ARRAY_EXTEND(&job->watches, count))
        return !fr_game_out_of_memory(task.owner->game);
    for (size_t i = 0; i < count; i++) {
        Job *target = tasks[i].owner == task.owner ? fr_job_find(tasks[i]) : NULL;
        Watch *watch = &job->watches.items[i];
        if (target && target != job) {
            *watch = (Watch){job, target, target->watchers, &target->watchers};
            if (watch->next)
                watch->next->link = &watch->next;
            target->watchers = watch;
            job->pending++;
        } else if (!race || job->winner < 0) {
            job->winner = (int)i;
            job->succeeded = job->succeeded && tasks[i].owner == task.owner;
        }
    }
    if (job->pending > 0 && !(race && job->winner >= 0))
        job->state = JOB_WAITING;
    else
        let_go(task.owner, job, true);
    return job->state != JOB_RUNNING;
}

FTask frost_task_listen(FObject object, int signal)
{
    FTask task = fr_job_create(object, 0, __func__);
    Job *job = fr_job_find(task);
    if (job) {
        job->state = JOB_LISTENING;
        job->signal = signal;
        job->serves = true;
    }
    return task;
}

void frost_task_defer(FTask task, FObjectCallback clean_up)
{
    Job *job = fr_job_find(task);
    if (job)
        job->clean_up = clean_up;
}

FTask frost_task_then(FTask task, FObjectCallback callback, void *user)
{
    Job *job = fr_job_find(task);
    if (job) {
        job->then = callback;
        job->user = user;
    }
    return task;
}

void frost_task_cancel(FTask task)
{
    Job *job = fr_job_find(task);
    if (job)
        fr_job_end(task.owner, job, false);
}

bool frost_task_exists(FTask task)
{
    return fr_job_find(task) != NULL;
}

int frost_task_winner(FTask task)
{
    const Job *job = fr_job_find(task);
    return job ? job->winner : 0;
}

bool frost_task_succeeded(FTask task)
{
    const Job *job = fr_job_find(task);
    return job && job->succeeded;
}

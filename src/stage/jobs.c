/* A game's background jobs, as a part. A job's end is a notice in the queue, and the notice waits
 * for the job, so a replay sees each in its recorded tick however slow the disk is. */
#include "base/error.h"
#include "base/geometry.h"
#include "stage/job_pool.h"
#include "stage/stage.h"

#include <unistd.h>

enum { MAX_BUSY_THREADS = 4 };

typedef struct {
    FJobId id;
    FJob *job; /* NULL once done, until the tick ends */
} Slot;

typedef struct {
    JobPool pools[2];     /* by `waits` */
    FR_ARRAY(Slot) slots; /* by id */
    FJobId last_id;
    size_t done, total;
    FError error;
} Jobs;

static const PartClass JobsPart;

static bool start(FGame *game, void *state, FError *error)
{
    (void)error;
    Jobs *jobs = state;
    int cores = (int)sysconf(_SC_NPROCESSORS_ONLN);
    fr_job_pool_init(&jobs->pools[false], game->window, fr_max(1, fr_min(cores, MAX_BUSY_THREADS)));
    fr_job_pool_init(&jobs->pools[true], game->window, JOB_POOL_MAX_THREADS);
    return true;
}

static int compare_ids(const void *id, const void *slot)
{
    FJobId wanted = *(const FJobId *)id, other = ((const Slot *)slot)->id;
    return (wanted > other) - (wanted < other);
}

/* NULL if there is no such job, or it is done. */
static Slot *find(const Jobs *jobs, FJobId id)
{
    if (!jobs || jobs->slots.count == 0)
        return NULL;
    Slot *slot = bsearch(&id, jobs->slots.items, jobs->slots.count, sizeof *slot, compare_ids);
    return slot && slot->job ? slot : NULL;
}

static void finish(FGame *game, void *state, uint64_t id)
{
    Jobs *jobs = state;
    Slot *slot = find(jobs, id);
    if (!slot)
        return;
    FJob *job = slot->job;
    slot->job = NULL;
    fr_job_pool_wait(&jobs->pools[job->desc.waits], job);
    if (frost_job_is_cancelled(job))
        frost_error_set(&job->error, FROST_ERROR_CANCELLED, "the job was cancelled");
    else if (!job->desc.uncounted && jobs->error.code == FROST_OK)
        jobs->error = job->error;
    /* Counted afterwards, so that loads which it starts belong to the same round. */
    if (job->desc.done)
        job->desc.done(game, job->desc.user, job->error.code != FROST_OK ? &job->error : NULL);
    jobs->done += !job->desc.uncounted;
    fr_free(job);
}

/* Headless ticks outrun any disk, so there the jobs take turns, one in each tick. */
static bool takes_turns(const FGame *game, const FJob *job)
{
    return game->desc.headless && !job->desc.waits;
}

static void gather(FGame *game, void *state)
{
    const Jobs *jobs = state;
    int turn = 0;
    for (size_t i = 0; i < jobs->slots.count; i++) {
        FJob *job = jobs->slots.items[i].job;
        if (job && (takes_turns(game, job) ? turn++ == 0 : atomic_load(&job->ended)) &&
            !job->announced)
            job->announced = fr_queue_post(game, &(Arrival){.kind = ARRIVAL_NOTICE,
                                                            .part = &JobsPart,
                                                            .token = jobs->slots.items[i].id});
    }
}

static void end_tick(FGame *game, void *state)
{
    (void)game;
    Jobs *jobs = state;
    size_t kept = 0;
    for (size_t i = 0; i < jobs->slots.count; i++)
        if (jobs->slots.items[i].job)
            jobs->slots.items[kept++] = jobs->slots.items[i];
    jobs->slots.count = kept;
}

static void cancel_all(FGame *game, void *state)
{
    Jobs *jobs = state;
    for (size_t i = 0; i < jobs->slots.count; i++)
        frost_game_cancel_job(game, jobs->slots.items[i].id);
    for (size_t i = 0; i < jobs->slots.count; i++)
        finish(game, jobs, jobs->slots.items[i].id);
}

static void destroy(FGame *game, void *state)
{
    (void)game;
    Jobs *jobs = state;
    fr_job_pool_close(&jobs->pools[false]);
    fr_job_pool_close(&jobs->pools[true]);
    FR_ARRAY_FREE(&jobs->slots);
}

static const PartClass JobsPart = {.size = sizeof(Jobs),
                                   .notice_id = NOTICE_LOADER,
                                   .start = start,
                                   .gather = gather,
                                   .notice = finish,
                                   .end_tick = end_tick,
                                   .close = cancel_all,
                                   .destroy = destroy};

FJobId frost_game_start_job(FGame *game, const FJobDesc *desc)
{
    Jobs *jobs = game->closing ? NULL : fr_part(game, &JobsPart);
    if (!jobs)
        return 0;
    FError error;
    fr_error_memory(&error);
    FJob *job = FR_NEW(FJob);
    if (job)
        job->desc = *desc;
    if (!job || !FR_ARRAY_RESERVE(&jobs->slots, jobs->slots.count + 1) ||
        !fr_job_pool_add(&jobs->pools[desc->waits], job, &error)) {
        fr_free(job);
        frost_game_fail(game, &error);
        return 0;
    }
    if (!desc->uncounted && jobs->done == jobs->total) {
        jobs->done = jobs->total = 0;
        jobs->error.code = FROST_OK;
    }
    jobs->total += !desc->uncounted;
    jobs->slots.items[jobs->slots.count++] = (Slot){++jobs->last_id, job};
    return jobs->last_id;
}

void frost_game_cancel_job(FGame *game, FJobId id)
{
    const Slot *slot = find(fr_part_find(game, &JobsPart), id);
    if (slot)
        atomic_store(&slot->job->cancelled, true);
}

FLoadProgress frost_game_load_progress(const FGame *game)
{
    const Jobs *jobs = fr_part_find(game, &JobsPart);
    if (!jobs || jobs->total == 0)
        return (FLoadProgress){.fraction = 1};
    return (FLoadProgress){jobs->done, jobs->total, (double)jobs->done / (double)jobs->total,
                           jobs->done < jobs->total,
                           jobs->error.code != FROST_OK ? &jobs->error : NULL};
}

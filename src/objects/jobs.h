/* Jobs: what an FTask names, be it a task, an effect, a delay or a listener.
 *
 * Jobs never move, and an ended one is not reused before the tick ends, so a Job pointer may be
 * held across a call to users' code. After such a call, look at its state again. */
#ifndef OBJECTS_JOBS_H
#define OBJECTS_JOBS_H

#include "scene/scene.h"

#include <frost/task.h>
#include <frost/timer.h>

/* In seconds of a game's clock, so that a whole number of ticks is met however it was rounded. */
#define TIME_TOLERANCE 1e-7

enum { JOBS_PER_CHUNK = 32 };

typedef struct Job Job;
typedef struct FTaskSet TaskSet;

/* An object's own time, which changes pace only when the scene says so. */
typedef struct Tempo {
    Node *node;
    const StepClock *clock;
    double origin, since; /* it read `origin` when the clock read `since` */
    double rate;
    bool running;      /* mounted, with no pause above it */
    Job *first, *last; /* the oldest first */
    /* For effects: how many tweens it has, and the place of the last that ended, from 1. */
    uint32_t tweens, vacancy;
} Tempo;

typedef enum {
    JOB_ENDED,
    JOB_RUNNING,
    JOB_READY,   /* to run, as of its `time` */
    JOB_POLLING, /* to run in the next tick */
    JOB_INPUT,   /* to run in the next tick that has an event */
    JOB_SLEEPING,
    JOB_WAITING, /* for other jobs */
    JOB_LISTENING,
    JOB_PLAYING,
} JobState;

/* One job's interest in the end of another. */
typedef struct Watch {
    Job *waiter, *target; /* no target once it is over */
    struct Watch *next, **link;
} Watch;

struct Job {
    Tempo *tempo;
    FTaskFunction function; /* of a task */
    void *data;
    double time; /* of its object, at which its present step was due */
    uint32_t slot, generation;
    uint32_t ran; /* the tick in which it last ran, `runs` times */
    int runs, line, signal, winner;
    JobState state;
    bool queued, racing, succeeded;
    bool serves; /* it ends with whatever waits for it */
    /* Of an effect: it has ended, or its object has a new pace. It calls no users' code. */
    void (*changed)(TaskSet *set, Job *job);
    FObjectCallback clean_up, then;
    void *user;
    FTimer timer;
    uint64_t order;
    size_t pending;
    Job *previous, *next; /* on its object; an ended job keeps its `next` */
    Job *next_unused;
    Watch *watchers;
    /* These two keep their memory for the slot's next job. */
    FR_ARRAY(Watch) watches;
    FR_ARRAY(char) block;
};

typedef FR_ARRAY(FTask) TaskQueue;

struct FTaskSet {
    FGame *game;
    FR_ARRAY(Job *) chunks;
    FR_ARRAY(Tempo *) tempos; /* in chunks, as the nodes are */
    Job *unused, *buried;
    uint64_t started;
    TaskQueue ready, later, input;
    /* How long ago, by the game's clock, the code now running was due. What it starts counts from
     * then, so that chains of waits and effects never drift. */
    double lag;
};

static inline double fr_tempo_now(const Tempo *tempo)
{
    return tempo->origin + (tempo->clock->now - tempo->since) * tempo->rate;
}

/* Whether the object updates in a tick for which game time is `frozen` or not. */
static inline bool fr_tempo_ticks(const Tempo *tempo, const FGame *game, bool frozen)
{
    return tempo->running && !(frozen && tempo->clock == &game->game_clock);
}

static inline Job *fr_job_at(const TaskSet *set, size_t slot)
{
    return &set->chunks.items[slot / JOBS_PER_CHUNK][slot % JOBS_PER_CHUNK];
}

static inline FTask fr_job_handle(TaskSet *set, const Job *job)
{
    return (FTask){set, job->slot, job->generation};
}

static inline FObject fr_job_object(const TaskSet *set, const Job *job)
{
    return fr_handle(set->game->scene, job->tempo->node);
}

/* tempo.c */

/* NULL when out of memory. */
Tempo *fr_tempo(TaskSet *set, Node *node);
/* The object's time, less the set's lag. */
double fr_tempo_due(const TaskSet *set, const Tempo *tempo);
/* The lag of something that was due at `time`. */
double fr_tempo_lag(const Tempo *tempo, double time);
/* The scene's `retime`. */
void fr_tempo_retime(Scene *scene, Node *node);

/* jobs.c */

/* A job with `size` zeroed bytes of data. No task if the object is gone or memory is. */
FTask fr_job_create(FObject object, size_t size, const char *caller);
/* NULL when it has ended. */
Job *fr_job_find(FTask task);
void fr_job_end(TaskSet *set, Job *job, bool completed);
/* Ends the object's present jobs: with a signal, completes its listeners; else cancels them all. */
void fr_jobs_end(TaskSet *set, const Tempo *tempo, const int *signal);

/* tasks.c */

/* NULL, having failed the game, when out of memory. */
TaskSet *fr_task_set(FGame *game);
/* Gives it the timer or the place in a queue that its state and its object's pace call for. */
void fr_job_schedule(TaskSet *set, Job *job);

#endif

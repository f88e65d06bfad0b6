/* Activities: what an FTask names, be it a task, an effect, a delay or a listener.
 *
 * Activities never move, and an ended one is not reused before the tick ends, so a Activity pointer
 * may be held across a call to users' code. After such a call, look at its state again. */
#ifndef OBJECTS_MOTION_ACTIVITY_H
#define OBJECTS_MOTION_ACTIVITY_H

#include "scene/scene.h"

#include <frost/task.h>
#include <frost/timer.h>

enum { ACTIVITIES_PER_CHUNK = 32 };

typedef struct Activity Activity;
typedef struct FTaskSet TaskSet;

/* An object's own time, which changes pace only when the scene says so. */
typedef struct Tempo {
    Node *node;
    const StepClock *clock;
    double origin, since; /* it read `origin` when the clock read `since` */
    double rate;
    bool running;           /* mounted, with no pause above it */
    Activity *first, *last; /* the oldest first */
    /* For effects: how many tweens it has, and the place of the last that ended, from 1. */
    uint32_t tweens, vacancy;
} Tempo;

typedef enum {
    ACTIVITY_ENDED,
    ACTIVITY_RUNNING,
    ACTIVITY_READY,   /* to run, as of its `time` */
    ACTIVITY_POLLING, /* to run in the next tick */
    ACTIVITY_INPUT,   /* to run in the next tick that has an event */
    ACTIVITY_SLEEPING,
    ACTIVITY_WAITING, /* for other activities */
    ACTIVITY_LISTENING,
    ACTIVITY_PLAYING,
} ActivityState;

/* One activity's interest in the end of another. */
typedef struct Watch {
    Activity *waiter, *target; /* no target once it is over */
    struct Watch *next, **link;
} Watch;

struct Activity {
    Tempo *tempo;
    FTaskFunction function; /* of a task */
    void *data;
    double time; /* of its object, at which its present step was due */
    uint32_t slot, generation;
    uint32_t ran; /* the tick in which it last ran, `runs` times */
    int runs, line, signal, winner;
    ActivityState state;
    bool queued, racing, succeeded;
    bool serves; /* it ends with whatever waits for it */
    /* Of an effect: it has ended, or its object has a new pace. It calls no users' code. */
    void (*changed)(TaskSet *set, Activity *activity);
    FObjectCallback clean_up, then;
    void *user;
    FTimer timer;
    uint64_t order;
    size_t pending;
    Activity *previous, *next; /* on its object; an ended activity keeps its `next` */
    Activity *next_unused;
    Watch *watchers;
    /* These two keep their memory for the slot's next activity. */
    FR_ARRAY(Watch) watches;
    FR_ARRAY(char) block;
};

typedef FR_ARRAY(FTask) TaskQueue;

struct FTaskSet {
    FGame *game;
    FR_ARRAY(Activity *) chunks;
    FR_ARRAY(Tempo *) tempos; /* in chunks, as the nodes are */
    Activity *unused, *buried;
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

static inline Activity *fr_activity_at(const TaskSet *set, size_t slot)
{
    return &set->chunks.items[slot / ACTIVITIES_PER_CHUNK][slot % ACTIVITIES_PER_CHUNK];
}

static inline FTask fr_activity_handle(TaskSet *set, const Activity *activity)
{
    return (FTask){set, activity->slot, activity->generation};
}

static inline FObject fr_activity_object(const TaskSet *set, const Activity *activity)
{
    return fr_handle(set->game->scene, activity->tempo->node);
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

/* activity.c */

/* An activity with `size` zeroed bytes of data. No task if the object is gone or memory is. */
FTask fr_activity_create(FObject object, size_t size, const char *caller);
/* NULL when it has ended. */
Activity *fr_activity_find(FTask task);
void fr_activity_end(TaskSet *set, Activity *activity, bool completed);
/* Ends the object's present activities: with a signal, completes its listeners; else cancels them
 * all. */
void fr_activities_end(TaskSet *set, const Tempo *tempo, const int *signal);

/* tasks.c */

/* NULL, having failed the game, when out of memory. */
TaskSet *fr_task_set(FGame *game);
/* Gives it the timer or the place in a queue that its state and its object's pace call for. */
void fr_activity_schedule(TaskSet *set, Activity *activity);

#endif

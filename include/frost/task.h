/* Tasks: game logic written as steps in order, with waits between them.
 *
 * A task belongs to an object. It runs on that object's time, rests while the object is paused or
 * detached, and is cancelled when the object is destroyed. Every call here is legal in every
 * callback. Running out of memory fails the game.
 *
 *     static void blink(FTask task, FObject self, void *data)
 *     {
 *         Blink *blink = data;
 *         FROST_TASK_BEGIN(task);
 *         for (; blink->left > 0; blink->left--) {
 *             frost_object_set_visible(self, !frost_object_is_visible(self));
 *             FROST_WAIT(task, 0.15);
 *         }
 *         FROST_TASK_END;
 *     }
 *
 *     frost_task_start(tank, blink, FROST_STATE(Blink, .left = 6));
 *
 * A wait returns from the function, which is later called again and jumps back to it. So local
 * variables do not last across a wait: keep them in `data`. A wait may not share its line with
 * another, nor stand inside a `switch`. */
#ifndef FROST_TASK_H
#define FROST_TASK_H

#include <frost/object.h>

FROST_BEGIN_API

/* A handle to a task or a playing effect, to copy freely until its game is destroyed. All zero is
 * no task. When the task has ended, calls on it do nothing. */
typedef struct {
    struct FTaskSet *owner;
    uint32_t slot, generation;
} FTask;

typedef void (*FTaskFunction)(FTask task, FObject self, void *data);

/* Runs `function` up to its first wait: at once, or when the object is mounted and not paused.
 * It is handed its own copy of `size` bytes of `data`, or zeros if that is NULL. With a size of 0
 * it is handed `data` itself. The task completes when the function returns other than by a wait. */
FTask frost_task_start(FObject object, FTaskFunction function, const void *data, size_t size);
/* The last two arguments of frost_task_start, from an initialiser. Not in C++. */
#define FROST_STATE(Type, ...) &(Type){__VA_ARGS__}, sizeof(Type)

/* Ready-made tasks, to race or to hand to frost_task_then. Each ends with what waits for it. */

/* Completes after so many seconds of the object's time. */
FTask frost_task_delay(FObject object, double seconds);
/* Completes at the object's next `signal`, which is any number of your choosing. */
FTask frost_task_listen(FObject object, int signal);
/* Wakes all that listen for it now. It is not remembered. */
void frost_object_signal(FObject object, int signal);

/* Sets the clean-up, which runs once, however the task ends, with its object and data intact. */
void frost_task_defer(FTask task, FObjectCallback clean_up);
/* Sets what to call if it completes, after any clean-up. Returns `task`. */
FTask frost_task_then(FTask task, FObjectCallback callback, void *user);
/* Ends it now, with whatever it is waiting for on its own object. A task that cancels itself runs
 * on to its next wait. Harmless on one that has ended. */
void frost_task_cancel(FTask task);
/* Cancels all the object's tasks and effects, but not its children's. */
void frost_object_cancel_tasks(FObject object);
bool frost_task_exists(FTask task);

/* After FROST_RACE: which ended first, from 0. */
int frost_task_winner(FTask task);
/* After a wait for tasks or a signal: false if one that ended it was cancelled, or was no task. */
bool frost_task_succeeded(FTask task);

/* The body of a task lies between these two. What stands before it runs at every resumption. */
#define FROST_TASK_BEGIN(task)         \
    switch (frost_task_place_(task)) { \
    default:                           \
        frost_task_lost_(task);        \
        return;                        \
    case 0:
#define FROST_TASK_END }

/* Seconds count from when the last wait was due, so a series of waits never drifts. 0 waits for
 * the next tick. */
#define FROST_WAIT(task, seconds)                         \
    do {                                                  \
        if (frost_task_sleep_(task, __LINE__, seconds)) { \
            return;                                       \
        case __LINE__:;                                   \
        }                                                 \
    } while (0)
/* Tests the condition now, and then in every tick, which keeps an `on_demand` game awake. */
#define FROST_WAIT_UNTIL(task, condition) \
    while (!(condition))                  \
    FROST_WAIT(task, 0)
/* Tests it in each later tick that brings an event, such as a key press, and rests meanwhile. */
#define FROST_WAIT_INPUT(task, condition)        \
    do {                                         \
        frost_task_await_input_(task, __LINE__); \
        return;                                  \
    case __LINE__:;                              \
    } while (!(condition))
/* Until the object raises the signal or is destroyed. */
#define FROST_WAIT_SIGNAL(task, object, signal) FROST_AWAIT(task, frost_task_listen(object, signal))
/* Joins: until all the tasks and effects listed have ended. */
#define FROST_AWAIT(task, ...) FROST_AWAIT_LIST_(task, false, __VA_ARGS__)
/* Until the first of them has ended. The others are cancelled. */
#define FROST_RACE(task, ...) FROST_AWAIT_LIST_(task, true, __VA_ARGS__)
/* Either of those two, for an array. */
#define FROST_AWAIT_ARRAY(task, tasks, count, race)                  \
    do {                                                             \
        if (frost_task_await_(task, __LINE__, tasks, count, race)) { \
            return;                                                  \
        case __LINE__:;                                              \
        }                                                            \
    } while (0)

/* For the macros alone */

#define FROST_AWAIT_LIST_(task, race, ...)                                                       \
    do {                                                                                         \
        {                                                                                        \
            const FTask frost_all_[] = {__VA_ARGS__};                                            \
            if (frost_task_await_(task, __LINE__, frost_all_, sizeof frost_all_ / sizeof(FTask), \
                                  race))                                                         \
                return;                                                                          \
        }                                                                                        \
        break;                                                                                   \
    case __LINE__:;                                                                              \
    } while (0)
int frost_task_place_(FTask task);
void frost_task_lost_(FTask task);
bool frost_task_sleep_(FTask task, int line, double seconds);
void frost_task_await_input_(FTask task, int line);
bool frost_task_await_(FTask task, int line, const FTask *tasks, size_t count, bool race);

FROST_END_API

#endif

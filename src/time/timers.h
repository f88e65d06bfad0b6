/* The timers on one clock, in a heap by due time. */
#ifndef TIME_TIMERS_H
#define TIME_TIMERS_H

#include "base/array.h"
#include "time/clock.h"

#include <frost/timer.h>

typedef struct Timer Timer;

/* The heap holds its own keys, so that sifting it reads no timer. */
typedef struct {
    double wake;
    uint64_t order;
    Timer *timer;
} Alarm;

/* All zero, with `clock` set, is an empty set. Handles point at it, so it must not move. */
typedef struct FTimerSet {
    const StepClock *clock;
    bool warns; /* about stale handles, on stderr */
    FR_ARRAY(struct Timer *) chunks;
    FR_ARRAY(Alarm) heap;
    Timer *unused;
    uint64_t added;
} TimerSet;

/* All zero when out of memory. */
FTimer fr_timers_add(TimerSet *set, const FTimerDesc *desc);
/* Calls all that are due. */
void fr_timers_fire(TimerSet *set, FGame *game);
/* Seconds until one is due, or INFINITY. */
double fr_timers_next(const TimerSet *set);
void fr_timers_free(TimerSet *set);

#endif

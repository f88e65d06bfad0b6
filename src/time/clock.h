/* Clocks that count steps, so that rounding never adds up. */
#ifndef TIME_CLOCK_H
#define TIME_CLOCK_H

#include <stdint.h>

#define NANOSECONDS_PER_SECOND 1000000000

/* So that a time which is a whole number of ticks is met in that tick, however both were rounded */
#define TIME_TOLERANCE 1e-7

/* CLOCK_MONOTONIC, in nanoseconds. */
int64_t fr_clock_now(void);

/* Simulated time in seconds. All zero is a clock at 0. */
typedef struct {
    double now;
    double step;   /* the last one */
    double origin; /* when the step last changed */
    uint64_t steps;
} StepClock;

void fr_clock_advance_by(StepClock *clock, double step, uint64_t count);

static inline void fr_clock_advance(StepClock *clock, double step)
{
    fr_clock_advance_by(clock, step, 1);
}

/* Evenly spaced deadlines on the monotonic clock. */
typedef struct {
    int64_t origin;
    int64_t beats; /* taken since the origin */
    double rate;   /* per second */
} Pacer;

/* The first beat is due at `start`. */
Pacer fr_pacer_start(int64_t start, double rate);
int64_t fr_pacer_deadline(const Pacer *pacer);
/* The deadline after `count` more beats. */
int64_t fr_pacer_deadline_after(const Pacer *pacer, int64_t count);
/* Takes up to `most` of the beats before the latest that is due, and returns how many. */
int64_t fr_pacer_take_overdue(Pacer *pacer, int64_t now, int64_t most);
/* Takes the beats that are due and returns how many, at most `most`. The rest are dropped. */
int fr_pacer_take(Pacer *pacer, int64_t now, int most);
/* The next beat comes one new period after the last. */
void fr_pacer_set_rate(Pacer *pacer, double rate);
/* How far `now` is from the last beat to the next, from 0 to 1. */
double fr_pacer_progress(const Pacer *pacer, int64_t now);

#endif

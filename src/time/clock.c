#include "time/clock.h"

#include "base/geometry.h"

#include <time.h>

int64_t fr_clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * NANOSECONDS_PER_SECOND + now.tv_nsec;
}

void fr_clock_advance_by(StepClock *clock, double step, uint64_t count)
{
    if (step != clock->step)
        *clock = (StepClock){.step = step, .origin = clock->now};
    clock->steps += count;
    clock->now = clock->origin + (double)clock->steps * step;
}

static int64_t time_of_beat(const Pacer *pacer, int64_t beat)
{
    double time = (double)beat * NANOSECONDS_PER_SECOND / pacer->rate;
    return time < 0x1p62 ? pacer->origin + (int64_t)time : INT64_MAX;
}

Pacer fr_pacer_start(int64_t start, double rate)
{
    return (Pacer){.origin = start, .rate = rate};
}

int64_t fr_pacer_deadline(const Pacer *pacer)
{
    return time_of_beat(pacer, pacer->beats);
}

int64_t fr_pacer_deadline_after(const Pacer *pacer, int64_t count)
{
    return time_of_beat(pacer, pacer->beats + count);
}

static int64_t latest_beat(const Pacer *pacer, int64_t now)
{
    int64_t beat = (int64_t)((double)(now - pacer->origin) * pacer->rate / 1e9);
    return beat + (time_of_beat(pacer, beat + 1) <= now);
}

int64_t fr_pacer_take_overdue(Pacer *pacer, int64_t now, int64_t most)
{
    int64_t overdue = latest_beat(pacer, now) - pacer->beats;
    int64_t taken = overdue < 0 ? 0 : overdue < most ? overdue : most;
    pacer->beats += taken;
    return taken;
}

int fr_pacer_take(Pacer *pacer, int64_t now, int most)
{
    int taken = 0;
    for (; taken < most && fr_pacer_deadline(pacer) <= now; taken++)
        pacer->beats++;
    if (fr_pacer_deadline(pacer) <= now)
        pacer->beats = latest_beat(pacer, now) + 1;
    return taken;
}

void fr_pacer_set_rate(Pacer *pacer, double rate)
{
    if (rate != pacer->rate && pacer->beats > 0)
        *pacer = (Pacer){.origin = time_of_beat(pacer, pacer->beats - 1), .beats = 1};
    pacer->rate = rate;
}

double fr_pacer_progress(const Pacer *pacer, int64_t now)
{
    return fr_clamp((double)(now - time_of_beat(pacer, pacer->beats - 1)) * pacer->rate / 1e9, 0,
                    1);
}

#include "time/timers.h"

#include "base/geometry.h"

#include <stdio.h>

enum { TIMERS_PER_CHUNK = 32, BRANCHES = 4 };

struct Timer {
    double first, period; /* call n is due at first + n * period */
    double paused_at;
    uint64_t calls, order;
    FGameCallback callback;
    void *user;
    Timer *next_unused;
    size_t place; /* in the heap */
    uint32_t slot, generation;
    int times;
    bool paused;
};

static bool is_sooner(const Alarm *a, const Alarm *b)
{
    return (a->wake < b->wake) | ((a->wake == b->wake) & (a->order < b->order));
}

static void put(TimerSet *set, Alarm alarm, size_t place)
{
    set->heap.items[place] = alarm;
    alarm.timer->place = place;
}

/* Puts the alarm where it belongs, starting from a gap at `place`. */
static void settle(TimerSet *set, Alarm alarm, size_t place)
{
    const Alarm *heap = set->heap.items;
    for (size_t above; place > 0 && is_sooner(&alarm, &heap[above = (place - 1) / BRANCHES]);
         place = above)
        put(set, heap[above], place);
    for (size_t first; (first = BRANCHES * place + 1) < set->heap.count;) {
        size_t child = first;
        for (size_t i = first; i < first + BRANCHES && i < set->heap.count; i++) {
            if (BRANCHES * i + 2 < set->heap.count)
                __builtin_prefetch(&heap[BRANCHES * i + 2]);
            child = is_sooner(&heap[i], &heap[child]) ? i : child;
        }
        if (!is_sooner(&heap[child], &alarm))
            break;
        put(set, heap[child], place);
        place = child;
    }
    put(set, alarm, place);
}

static double due_time(const Timer *timer)
{
    return timer->first + (double)timer->calls * timer->period;
}

static double next_tick(const TimerSet *set)
{
    return set->clock->now + 2 * TIME_TOLERANCE;
}

static void schedule(TimerSet *set, Timer *timer)
{
    Alarm alarm = {fr_greater(due_time(timer), next_tick(set)), timer->order, timer};
    settle(set, alarm, set->heap.count++);
}

static void unschedule(TimerSet *set, const Timer *timer)
{
    Alarm last = set->heap.items[--set->heap.count];
    if (last.timer != timer)
        settle(set, last, timer->place);
}

static void retire(TimerSet *set, Timer *timer)
{
    if (!timer->paused)
        unschedule(set, timer);
    timer->generation++;
    timer->next_unused = set->unused;
    set->unused = timer;
}

/* The heap has room for every timer, so that resuming cannot fail. */
static bool grow(TimerSet *set)
{
    size_t first_slot = set->chunks.count * TIMERS_PER_CHUNK;
    Timer *chunk = fr_alloc_zeroed(TIMERS_PER_CHUNK, sizeof *chunk);
    if (!chunk || !FR_ARRAY_RESERVE(&set->heap, first_slot + TIMERS_PER_CHUNK) ||
        !FR_ARRAY_PUSH(&set->chunks, chunk)) {
        fr_free(chunk);
        return false;
    }
    for (int i = 0; i < TIMERS_PER_CHUNK; i++) {
        chunk[i].slot = (uint32_t)first_slot + i;
        chunk[i].next_unused = set->unused;
        set->unused = &chunk[i];
    }
    return true;
}

FTimer fr_timers_add(TimerSet *set, const FTimerDesc *desc)
{
    if (!set->unused && !grow(set))
        return (FTimer){0};
    Timer *timer = set->unused;
    set->unused = timer->next_unused;
    double period = desc->period >= FROST_TIMER_MIN_PERIOD ? fr_lesser(desc->period, 1e100) : 0;
    *timer = (Timer){.first = set->clock->now + (desc->delay > 0 ? desc->delay : period),
                     .period = period,
                     .order = set->added++,
                     .callback = desc->callback,
                     .user = desc->user,
                     .slot = timer->slot,
                     .generation = timer->generation,
                     .times = desc->times ? desc->times : 1};
    schedule(set, timer);
    return (FTimer){set, timer->slot, timer->generation};
}

void fr_timers_fire(TimerSet *set, FGame *game)
{
    while (set->heap.count > 0 && set->heap.items[0].wake <= set->clock->now + TIME_TOLERANCE) {
        Timer *timer = set->heap.items[0].timer;
        timer->calls++;
        if (timer->times > 0 && timer->calls == (uint64_t)timer->times) {
            retire(set, timer);
        } else {
            double wake = timer->period > 0 ? due_time(timer) : next_tick(set);
            settle(set, (Alarm){wake, timer->order, timer}, 0);
        }
        if (set->heap.count > 0)
            __builtin_prefetch(&set->heap.items[0].timer->user);
        if (timer->callback)
            timer->callback(game, timer->user);
    }
}

double fr_timers_next(const TimerSet *set)
{
    return set->heap.count ? set->heap.items[0].wake - set->clock->now - TIME_TOLERANCE : INFINITY;
}

void fr_timers_free(TimerSet *set)
{
    for (size_t i = 0; i < set->chunks.count; i++)
        fr_free(set->chunks.items[i]);
    FR_ARRAY_FREE(&set->chunks);
    FR_ARRAY_FREE(&set->heap);
}

static Timer *find(FTimer handle)
{
    if (!handle.owner)
        return NULL;
    Timer *chunk = handle.owner->chunks.items[handle.slot / TIMERS_PER_CHUNK];
    Timer *timer = &chunk[handle.slot % TIMERS_PER_CHUNK];
    return timer->generation == handle.generation ? timer : NULL;
}

static Timer *use(FTimer handle, const char *caller)
{
    Timer *timer = find(handle);
    if (!timer && handle.owner && handle.owner->warns)
        fprintf(stderr, "frost: %s: the timer has ended\n", caller);
    return timer;
}

void frost_timer_cancel(FTimer timer)
{
    Timer *found = find(timer);
    if (found)
        retire(timer.owner, found);
}

void frost_timer_pause(FTimer timer)
{
    Timer *found = use(timer, __func__);
    if (!found || found->paused)
        return;
    unschedule(timer.owner, found);
    found->paused = true;
    found->paused_at = timer.owner->clock->now;
}

void frost_timer_resume(FTimer timer)
{
    Timer *found = use(timer, __func__);
    if (!found || !found->paused)
        return;
    found->paused = false;
    found->first += timer.owner->clock->now - found->paused_at;
    schedule(timer.owner, found);
}

bool frost_timer_is_paused(FTimer timer)
{
    const Timer *found = find(timer);
    return found && found->paused;
}

bool frost_timer_exists(FTimer timer)
{
    return find(timer) != NULL;
}

double frost_timer_remaining(FTimer timer)
{
    const Timer *found = find(timer);
    if (!found)
        return 0;
    double now = found->paused ? found->paused_at : timer.owner->clock->now;
    return fr_greater(due_time(found) - now, 0);
}

#include "base/geometry.h"
#include "scene/scene.h"

#include <frost/components.h>

typedef struct {
    FTimerObjectDesc desc;
    double remaining;
} Countdown;

static bool load(FObject self, void *data, FError *error)
{
    (void)error;
    Countdown *countdown = data;
    FTimerObjectDesc *desc = &countdown->desc;
    desc->period = desc->period >= FROST_TIMER_MIN_PERIOD ? desc->period : 0;
    countdown->remaining = desc->delay > 0 ? desc->delay : desc->period;
    frost_game_wake_in(self.game, countdown->remaining - TIME_TOLERANCE);
    return true;
}

static void update(FObject self, void *data, double dt)
{
    Countdown *countdown = data;
    FTimerObjectDesc *desc = &countdown->desc;
    countdown->remaining -= dt;
    for (bool again = dt > 0; again && countdown->remaining <= TIME_TOLERANCE;) {
        bool is_last = desc->times >= 0 && --desc->times <= 0;
        countdown->remaining = desc->period > 0 ? countdown->remaining + desc->period : 0;
        if (desc->callback)
            desc->callback(self, desc->user);
        if (is_last)
            frost_object_destroy(self);
        again = desc->period > 0 && frost_object_exists(self) && !frost_object_is_paused(self);
    }
    if (frost_object_exists(self))
        frost_game_wake_in(self.game, countdown->remaining - TIME_TOLERANCE);
}

const FObjectClass FTimerObject = {
    .name = "FTimerObject", .data_size = sizeof(Countdown), .load = load, .update = update};

FObject frost_add_timer(FObject parent, const FTimerObjectDesc *timer, const FObjectDesc *desc)
{
    return frost_add_derived(parent, &FTimerObject, &(Countdown){*timer}, desc);
}

double frost_object_timer_remaining(FObject object)
{
    const Countdown *countdown = fr_object_cast(object, &FTimerObject, __func__);
    return countdown ? fr_greater(countdown->remaining, 0) : 0;
}

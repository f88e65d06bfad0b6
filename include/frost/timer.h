/* Timers. They fire early in a tick, in the order in which they are due, and never drift.
 * Every call here is legal in every callback. */
#ifndef FROST_TIMER_H
#define FROST_TIMER_H

#include <frost/api.h>

FROST_BEGIN_API

#define FROST_FOREVER (-1)
/* A shorter period means once in every tick. */
#define FROST_TIMER_MIN_PERIOD 0.0001

typedef struct FGame FGame;
typedef void (*FGameCallback)(FGame *game, void *user);

/* A handle, to copy freely until its game is destroyed. All zero is no timer. When the timer has
 * ended, calls on it do nothing and read as zero. */
typedef struct {
    struct FTimerSet *owner;
    uint32_t slot, generation;
} FTimer;

typedef struct {
    double period;  /* seconds between calls; one shorter than a tick fires several times in it */
    double delay;   /* seconds to the first call; default: the period */
    int times;      /* default: 1; or FROST_FOREVER */
    bool real_time; /* ignores the game's pause and time scale */
    FGameCallback callback;
    void *user;
} FTimerDesc;

/* A new timer never fires in the tick that made it. Running out of memory fails the game. */
FTimer frost_game_timer(FGame *game, const FTimerDesc *desc);
/* Once, and for ever, on game time. */
FTimer frost_game_after(FGame *game, double delay, FGameCallback callback, void *user);
FTimer frost_game_every(FGame *game, double period, FGameCallback callback, void *user);

/* Harmless on a timer that has ended. */
void frost_timer_cancel(FTimer timer);
/* A paused timer keeps the time that it has left. */
void frost_timer_pause(FTimer timer);
void frost_timer_resume(FTimer timer);
bool frost_timer_is_paused(FTimer timer);
/* False once it is cancelled or its last call has begun. */
bool frost_timer_exists(FTimer timer);
/* Seconds to its next call. */
double frost_timer_remaining(FTimer timer);

FROST_END_API

#endif

/* The game's timers, as a part. */
#include "time/timers.h"

#include "base/geometry.h"
#include "stage/stage.h"

typedef struct {
    TimerSet game_time, real_time;
} Timers;

static bool start(FGame *game, void *state, FError *error)
{
    (void)error;
    *(Timers *)state = (Timers){.game_time = {.clock = &game->game_clock, .warns = game->debug},
                                .real_time = {.clock = &game->real_clock, .warns = game->debug}};
    return true;
}

static void tick(FGame *game, void *state)
{
    Timers *timers = state;
    fr_timers_fire(&timers->game_time, game);
    fr_timers_fire(&timers->real_time, game);
}

static double next_need(FGame *game, void *state)
{
    const Timers *timers = state;
    return fr_lesser(fr_game_real_seconds(game, fr_timers_next(&timers->game_time)),
                     fr_timers_next(&timers->real_time));
}

static void destroy(FGame *game, void *state)
{
    (void)game;
    Timers *timers = state;
    fr_timers_free(&timers->game_time);
    fr_timers_free(&timers->real_time);
}

static const PartClass TimersPart = {.size = sizeof(Timers),
                                     .phase = PHASE_TIMERS,
                                     .start = start,
                                     .tick = tick,
                                     .next_need = next_need,
                                     .destroy = destroy};

FTimer frost_game_timer(FGame *game, const FTimerDesc *desc)
{
    Timers *timers = fr_part(game, &TimersPart);
    if (!timers)
        return (FTimer){0};
    FTimer timer = fr_timers_add(desc->real_time ? &timers->real_time : &timers->game_time, desc);
    if (!timer.owner)
        fr_game_out_of_memory(game);
    return timer;
}

FTimer frost_game_after(FGame *game, double delay, FGameCallback callback, void *user)
{
    return frost_game_timer(game,
                            &(FTimerDesc){.delay = delay, .callback = callback, .user = user});
}

FTimer frost_game_every(FGame *game, double period, FGameCallback callback, void *user)
{
    FTimerDesc desc = {
        .period = period, .times = FROST_FOREVER, .callback = callback, .user = user};
    return frost_game_timer(game, &desc);
}

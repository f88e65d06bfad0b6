/* One tick: events, then each phase. */
#include "game/loop.h"
#include "platform/platform.h"

void fr_loop_gather(FGame *game)
{
    Arrival arrival = {.kind = ARRIVAL_WINDOW};
    FError error;
    fr_window_pump(game->window);
    while (fr_window_next_event(game->window, &arrival.event))
        if (game->replaying && arrival.event.type == FROST_EVENT_CLOSE)
            frost_game_stop(game);
        else
            fr_queue_post(game, &arrival);
    if (!game->replaying)
        fr_parts_gather(game);
    if (fr_window_failed(game->window, &error))
        frost_game_fail(game, &error);
}

static void deliver(FGame *game, const FEvent *event)
{
    if ((game->capture && game->capture(game, event)) ||
        (game->intercept && game->intercept(game, event)))
        return;
    const FGameDesc *desc = &game->desc;
    FVec2 old_size = game->view.size;
    if (event->type == FROST_EVENT_RESIZE)
        game->view = fr_view_fit(game, event->width, event->height);
    if (event->type == FROST_EVENT_FOCUS_LOST || event->type == FROST_EVENT_FOCUS_GAINED)
        game->away = desc->pause_on_focus_loss && event->type == FROST_EVENT_FOCUS_LOST;
    fr_input_apply(&game->input, event);
    fr_parts_event(game, event);

    if (desc->resize && (game->view.size.x != old_size.x || game->view.size.y != old_size.y))
        desc->resize(game, desc->user, game->view.size);
    if (desc->event)
        desc->event(game, desc->user, event);
    if (event->type == FROST_EVENT_CLOSE && (!desc->close || desc->close(game, desc->user)))
        frost_game_stop(game);
}

static bool take_arrival(FGame *game, Arrival *arrival)
{
    Loop *loop = game->loop;
    if (!(loop->player ? fr_replay_take(loop->player, arrival) : fr_queue_take(game, arrival)))
        return false;
    fr_record_arrival(loop->recorder, arrival);
    const FEvent *event = &arrival->event;
    if (loop->player && arrival->kind == ARRIVAL_WINDOW && event->type == FROST_EVENT_RESIZE)
        fr_window_resize(game->window, fr_window_cap(event->width, event->height));
    loop->rest.eventful_tick = game->ticks;
    return true;
}

/* False if the replay ends among the ticks that were skipped. */
static bool skip_as_recorded(FGame *game)
{
    for (uint64_t count; (count = fr_replay_skip(game->loop->player)) > 0;) {
        uint64_t left = game->loop->tick_limit - game->ticks;
        fr_game_skip_ticks(game, count < left ? count : left);
        if (count >= left)
            return false;
    }
    return true;
}

static void deliver_arrivals(FGame *game)
{
    for (Arrival arrival; take_arrival(game, &arrival);) {
        if (arrival.kind == ARRIVAL_WINDOW)
            fr_view_map(&game->view, &arrival.event);
        if (arrival.kind == ARRIVAL_NOTICE)
            arrival.part->notice(game, fr_part_find(game, arrival.part), arrival.token);
        else
            deliver(game, &arrival.event);
    }
}

void fr_loop_tick(FGame *game)
{
    const FGameDesc *desc = &game->desc;
    Loop *loop = game->loop;
    if (loop->player && !skip_as_recorded(game))
        return;
    int64_t start = fr_clock_now();
    loop->unfinished = game->ticking = true;
    fr_game_advance_clocks(game);
    fr_record_tick(loop->recorder);
    loop->rest.undrawn = true;
    if (game->ticks == loop->rest.needed_tick)
        loop->rest.eventful_tick = game->ticks;
    deliver_arrivals(game);

    fr_parts_tick(game, PHASE_INPUT, PHASE_TIMERS);
    if (game->frozen && desc->paused)
        desc->paused(game, desc->user);
    if (!game->frozen && desc->refresh)
        desc->refresh(game, desc->user, game->game_clock.step);
    fr_parts_tick(game, PHASE_REFRESH, PHASE_OUTPUT);

    fr_parts_end_tick(game);
    fr_input_end_tick(&game->input);
    game->ticking = false;
    fr_meter_add(&loop->meter, &loop->meter.ticks, start);
}

bool fr_loop_is_over(const FGame *game)
{
    return game->stopping || frost_game_error(game) || game->ticks >= game->loop->tick_limit;
}

bool frost_game_step(FGame *game)
{
    if (fr_loop_may_enter(game, __func__) && !fr_loop_is_over(game)) {
        fr_loop_gather(game);
        fr_loop_tick(game);
    }
    return game && !fr_loop_is_over(game);
}

/* The loop: when to tick, when to draw, and how it ends. */
#include "base/geometry.h"
#include "game/loop.h"
#include "platform/platform.h"

#include <frost/testing.h>

/* The most time that one turn makes up for. The rest is dropped: a slow game slows down. */
static const double CATCH_UP = 0.085;

static double frame_rate(const FGame *game)
{
    if (game->desc.frame_rate > 0)
        return game->desc.frame_rate;
    double monitor = fr_window_refresh_rate(game->window);
    double rate = monitor > 0 ? monitor : 60;
    /* A monitor's 59.94 Hz is not worth a second wake-up and a tick of delay. */
    return fabs(rate / game->desc.tick_rate - 1) < 0.02 ? game->desc.tick_rate : rate;
}

static bool is_over(const FGame *game)
{
    return fr_loop_is_over(game) || (game->loop->heeds_signals && fr_signals_caught());
}

static bool draws_each_tick(const Loop *loop)
{
    return loop->frames.rate == loop->ticks.rate;
}

/* Sets the deadline of the next turn. */
static void plan(FGame *game)
{
    Loop *loop = game->loop;
    fr_rest_plan(game);
    loop->deadline = fr_pacer_deadline_after(&loop->ticks, loop->rest.spare_ticks);
    int64_t next_frame = fr_pacer_deadline(&loop->frames);
    if (next_frame < loop->deadline && !draws_each_tick(loop) && loop->rest.spare_ticks == 0 &&
        fr_window_visible(game->window))
        loop->deadline = next_frame;
}

/* Does what is due. With no display, time jumps to each deadline. */
static void turn(FGame *game)
{
    Loop *loop = game->loop;
    int64_t now = game->desc.headless && loop->paced ? loop->deadline : fr_clock_now();
    if (!loop->paced) {
        loop->ticks = fr_pacer_start(now, game->desc.tick_rate);
        loop->frames = fr_pacer_start(now, frame_rate(game));
        loop->paced = true;
    }
    fr_rest_pass(game, fr_pacer_take_overdue(&loop->ticks, now, loop->rest.spare_ticks));
    fr_loop_gather(game);
    int due = fr_pacer_take(&loop->ticks, now, (int)(CATCH_UP * loop->ticks.rate) + 1);
    for (int i = 0; i < due && !is_over(game); i++)
        fr_loop_tick(game);
    fr_pacer_set_rate(&loop->ticks, game->desc.tick_rate);
    fr_pacer_set_rate(&loop->frames, frame_rate(game));
    if (is_over(game))
        return;

    bool frame_is_due = fr_pacer_take(&loop->frames, now, 1) > 0;
    if (draws_each_tick(loop) ? due > 0 : frame_is_due)
        frost_game_render(game, draws_each_tick(loop) ? 1 : fr_pacer_progress(&loop->ticks, now));
    plan(game);
}

void fr_loop_finish(FGame *game)
{
    if (!game->loop->unfinished)
        return;
    game->loop->unfinished = false;
    game->loop->in_load_or_exit = true;
    FError error;
    if (game->loop->screenshot && !frost_game_save_screenshot(game, game->loop->screenshot, &error))
        frost_game_fail(game, &error);
    fr_record_end(game->loop->recorder);
    if (game->desc.exit)
        game->desc.exit(game, game->desc.user);
    fr_parts_leave(game);
    game->loop->in_load_or_exit = false;
}

bool fr_loop_may_enter(const FGame *game, const char *caller)
{
    if (!game)
        return false;
    bool busy = game->ticking || game->drawing || game->closing || game->loop->in_load_or_exit;
    if (busy)
        fr_game_warn(game, "%s: not from a callback", caller);
    return !busy;
}

int frost_game_run(FGame *game)
{
    if (!fr_loop_may_enter(game, __func__))
        return 1;
    Loop *loop = game->loop;
    fr_signals_catch(game->window);
    loop->heeds_signals = true;
    while (!is_over(game)) {
        turn(game);
        if (!game->desc.headless && !is_over(game))
            fr_window_wait(game->window, loop->deadline);
    }
    fr_loop_finish(game);
    fr_signals_release();
    game->stopping = loop->heeds_signals = loop->paced = false;
    if (!frost_game_error(game))
        return 0;
    return game->desc.quiet ? 1 : frost_error_report(&game->error);
}

int frost_game_fd(const FGame *game)
{
    return game ? fr_window_fd(game->window) : -1;
}

int frost_game_timeout(FGame *game)
{
    Loop *loop = game ? game->loop : NULL;
    if (!loop || !loop->paced || game->desc.headless || is_over(game) ||
        !fr_window_may_sleep(game->window))
        return 0;
    /* The program may have changed the game since its last turn, but not the ticks gone by. */
    Rest before = loop->rest;
    plan(game);
    loop->rest = before;
    if (loop->deadline == FR_NO_DEADLINE)
        return -1;
    return (int)fr_clamp(ceil((double)(loop->deadline - fr_clock_now()) / 1e6), 0, INT32_MAX);
}

bool frost_game_dispatch(FGame *game)
{
    if (!fr_loop_may_enter(game, __func__))
        return game && !is_over(game);
    if (!is_over(game))
        turn(game);
    if (!is_over(game))
        return true;
    fr_loop_finish(game);
    return false;
}

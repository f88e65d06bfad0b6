/* The loop: when to tick, when to draw, and how it ends. */
#include "base/geometry.h"
#include "game/loop.h"
#include "platform/platform.h"

/* The most time that one turn makes up for. The rest is dropped: a slow game slows down. */
static const double CATCH_UP = 0.085;

static double frame_rate(const FGame *game)
{
    if (game->desc.frame_rate > 0)
        return game->desc.frame_rate;
    double monitor = frost_window_refresh_rate(game->window);
    double rate = monitor > 0 ? monitor : 60;
    /* A monitor's 59.94 Hz is not worth a second wake-up and a tick of delay. */
    return fabs(rate / game->desc.tick_rate - 1) < 0.02 ? game->desc.tick_rate : rate;
}

static bool is_over(const FGame *game)
{
    return fr_loop_is_over(game) || fr_signals_caught();
}

typedef struct {
    Pacer ticks, frames;
} Schedule;

/* Does what is due at `now`, and returns when more will be. */
static int64_t turn(FGame *game, Schedule *schedule, int64_t now)
{
    fr_loop_gather(game);
    int due = fr_pacer_take(&schedule->ticks, now, (int)(CATCH_UP * schedule->ticks.rate) + 1);
    for (int i = 0; i < due && !is_over(game); i++)
        fr_loop_tick(game);
    fr_pacer_set_rate(&schedule->ticks, game->desc.tick_rate);
    fr_pacer_set_rate(&schedule->frames, frame_rate(game));
    int64_t next_tick = fr_pacer_deadline(&schedule->ticks);
    if (is_over(game) || !fr_window_visible(game->window))
        return next_tick;

    bool frame_is_due = fr_pacer_take(&schedule->frames, now, 1) > 0;
    if (schedule->frames.rate == schedule->ticks.rate) {
        if (due > 0)
            frost_game_render(game, 1);
        return next_tick;
    }
    if (frame_is_due)
        frost_game_render(game, fr_pacer_progress(&schedule->ticks, now));
    int64_t next_frame = fr_pacer_deadline(&schedule->frames);
    return next_frame < next_tick ? next_frame : next_tick;
}

static void save_screenshot(FGame *game)
{
    FError error;
    FImage *image = frost_game_screenshot(game, &error);
    if (!image || !frost_image_save(image, game->loop->screenshot, &error))
        frost_game_fail(game, &error);
    frost_image_release(image);
}

void fr_loop_finish(FGame *game)
{
    if (!game->loop->unfinished)
        return;
    game->loop->unfinished = false;
    if (game->loop->screenshot)
        save_screenshot(game);
    if (game->desc.exit)
        game->desc.exit(game, game->desc.user);
    fr_parts_leave(game);
}

int frost_game_run(FGame *game)
{
    if (game->ticking || game->drawing) {
        fr_game_warn(game, "%s: not from a callback", __func__);
        return 1;
    }
    fr_signals_catch();
    int64_t now = fr_clock_now();
    Schedule schedule = {fr_pacer_start(now, game->desc.tick_rate),
                         fr_pacer_start(now, frame_rate(game))};
    while (!is_over(game)) {
        int64_t deadline = turn(game, &schedule, now);
        /* With no display, time jumps to each deadline. */
        if (!game->desc.headless && !is_over(game))
            fr_window_wait(game->window, deadline);
        now = game->desc.headless ? deadline : fr_clock_now();
    }
    fr_loop_finish(game);
    fr_signals_release();
    game->stopping = false;
    if (!frost_game_error(game))
        return 0;
    return game->desc.quiet ? 1 : frost_error_report(&game->error);
}

/* On demand: how many ticks a game can do without.
 *
 * Hooks that count time by `dt` ask with frost_game_wake_in, and the ticks before that are only put
 * off. When nothing has asked they are skipped, and the clocks jump. */
#include "base/geometry.h"
#include "game/loop.h"
#include "platform/platform.h"

/* In seconds. It bounds the work that can pile up before an event is answered. */
static const double LONGEST_POSTPONEMENT = 10;
/* In ticks: so far off at any rate that the pacer gives no deadline. */
static const double FOREVER = 0x1p50;

/* Whether a hook may be acting on something that no event will remind it of. */
static bool is_lively(const FGame *game)
{
    const Rest *rest = &game->loop->rest;
    return game->ticks <= rest->eventful_tick || game->single_step ||
           game->frozen != frost_game_is_paused(game) || fr_input_is_held(&game->input) ||
           (fr_window_visible(game->window) && (rest->undrawn || rest->picture_moves));
}

static double seconds_to_need(FGame *game)
{
    double need = game->wake_in / fr_greater(game->time_scale, 1);
    if (isfinite(need))
        need = fr_lesser(need, LONGEST_POSTPONEMENT);
    for (Part *part = game->parts; part && need > 0; part = part->next)
        if (part->cls->next_need)
            need = fr_lesser(need, part->cls->next_need(game, part->state));
    return need;
}

void fr_rest_plan(FGame *game)
{
    Loop *loop = game->loop;
    Rest *rest = &loop->rest;
    rest->spare_ticks = 0;
    if (loop->player && !game->desc.headless)
        rest->spare_ticks = (int64_t)fr_replay_skip(loop->player);
    if (!game->desc.on_demand || game->desc.headless || loop->player)
        return;
    double ticks = ceil(seconds_to_need(game) * game->desc.tick_rate - 1e-6);
    uint64_t needed = game->ticks + (uint64_t)fr_clamp(ticks, 1, FOREVER);
    uint64_t arrival = fr_queue_next_tick(game);
    needed = arrival < needed ? arrival : needed;
    rest->needed_tick = needed = loop->tick_limit < needed ? loop->tick_limit : needed;
    rest->postpones = isfinite(game->wake_in);
    if (needed > game->ticks && !is_lively(game))
        rest->spare_ticks = (int64_t)(needed - game->ticks - 1);
}

void fr_rest_pass(FGame *game, int64_t count)
{
    if (game->loop->rest.postpones) {
        for (; count > 0 && !fr_loop_is_over(game); count--)
            fr_loop_tick(game);
    } else if (count > 0 && !game->replaying) { /* a replay skips as part of its next tick */
        fr_record_skip(game->loop->recorder, (uint64_t)count);
        fr_game_skip_ticks(game, (uint64_t)count);
    }
}

#include "stage/stage.h"

#include "base/error.h"
#include "base/geometry.h"

#include <stdarg.h>
#include <stdio.h>

const char *fr_variable(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

void frost_game_stop(FGame *game)
{
    game->stopping = true;
}

void frost_game_fail(FGame *game, const FError *error)
{
    if (game->error.code != FROST_OK)
        return;
    if (error && error->code != FROST_OK)
        game->error = *error;
    else
        frost_error_set(&game->error, FROST_ERROR_ARGUMENT, "the game failed and gave no reason");
}

const FError *frost_game_error(const FGame *game)
{
    return game->error.code != FROST_OK ? &game->error : NULL;
}

bool fr_game_report(FGame *game, const FError *failure, FError *error)
{
    if (error)
        *error = *failure;
    else
        frost_game_fail(game, failure);
    return false;
}

bool fr_game_out_of_memory(FGame *game)
{
    FError error;
    fr_error_memory(&error);
    return fr_game_report(game, &error, NULL);
}

void fr_game_warn(const FGame *game, const char *format, ...)
{
    if (!game->debug)
        return;
    char message[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    fprintf(stderr, "frost: %s\n", message);
}

static void advance_clocks(FGame *game, uint64_t ticks)
{
    double step = 1 / game->desc.tick_rate;
    game->ticks += ticks;
    fr_clock_advance_by(&game->real_clock, step, ticks);
    fr_clock_advance_by(&game->game_clock, game->frozen ? 0 : step * game->time_scale, ticks);
}

void fr_game_advance_clocks(FGame *game)
{
    game->frozen = frost_game_is_paused(game) && !game->single_step;
    game->single_step = false;
    game->wake_in = INFINITY;
    advance_clocks(game, 1);
}

void fr_game_skip_ticks(FGame *game, uint64_t count)
{
    advance_clocks(game, count);
    for (Part *part = game->parts; part; part = part->next)
        if (part->cls->skip)
            part->cls->skip(game, part->state, (double)count * game->real_clock.step);
}

double fr_game_real_seconds(const FGame *game, double game_seconds)
{
    bool stands = frost_game_is_paused(game) || game->time_scale == 0;
    return stands ? INFINITY : game_seconds / game->time_scale;
}

void frost_game_wake_in(FGame *game, double seconds)
{
    if (!(seconds >= game->wake_in))
        game->wake_in = seconds > 0 ? seconds : 0;
}

void frost_game_pause(FGame *game)
{
    game->paused = true;
}

void frost_game_resume(FGame *game)
{
    game->paused = game->away = false;
}

bool frost_game_is_paused(const FGame *game)
{
    return game->paused || game->away;
}

void frost_game_single_step(FGame *game)
{
    game->paused = game->single_step = true;
}

void frost_game_set_time_scale(FGame *game, double scale)
{
    game->time_scale = fr_clamp(scale, 0, FROST_MAX_TIME_SCALE);
}

double frost_game_time_scale(const FGame *game)
{
    return game->time_scale;
}

void frost_game_set_tick_rate(FGame *game, double rate)
{
    game->desc.tick_rate = rate > 0 ? fr_clamp(rate, FROST_MIN_RATE, FROST_MAX_RATE) : 60;
}

double frost_game_tick_rate(const FGame *game)
{
    return game->desc.tick_rate;
}

void frost_game_set_frame_rate(FGame *game, double rate)
{
    game->desc.frame_rate = rate > 0 ? fr_clamp(rate, FROST_MIN_RATE, FROST_MAX_RATE) : 0;
}

uint64_t frost_game_ticks(const FGame *game)
{
    return game->ticks;
}

double frost_game_time(const FGame *game)
{
    return game->game_clock.now;
}

double frost_game_real_time(const FGame *game)
{
    return game->real_clock.now;
}

double frost_game_frame_progress(const FGame *game)
{
    return game->frame_progress;
}

FVec2 frost_game_size(const FGame *game)
{
    return game->view.size;
}

void frost_game_set_background(FGame *game, FColor color)
{
    game->desc.background = color;
}

void frost_game_show_fps(FGame *game, bool show)
{
    game->desc.show_fps = show;
}

void *frost_game_user(const FGame *game)
{
    return game->desc.user;
}

FWindow *frost_game_window(FGame *game)
{
    return game->window;
}

FInput *frost_game_input(FGame *game)
{
    return &game->input;
}

double frost_game_random(FGame *game, double low, double high)
{
    return frost_random_range(&game->random, low, high);
}

int frost_game_random_int(FGame *game, int low, int high)
{
    return frost_random_int(&game->random, low, high);
}

FRandom *frost_game_generator(FGame *game)
{
    return &game->random;
}

uint64_t frost_game_seed(const FGame *game)
{
    return game->desc.seed;
}

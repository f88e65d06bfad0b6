/* Creating and destroying a game. */
#include "base/error.h"
#include "game/loop.h"
#include "platform/platform.h"

#include <errno.h>
#include <limits.h>
#include <math.h>
#include <strings.h>
#include <unistd.h>

enum { DEFAULT_WIDTH = 800, DEFAULT_HEIGHT = 600 };

static bool is_switched_on(const char *name)
{
    static const char off[][6] = {"0", "false", "no", "off"};
    const char *value = fr_variable(name);
    for (size_t i = 0; value && i < FR_COUNT(off); i++)
        if (strcasecmp(value, off[i]) == 0)
            return false;
    return value != NULL;
}

/* Leaves `number` as it is when the variable is unset. */
static bool read_number(const char *name, uint64_t *number, FError *error)
{
    const char *value = fr_variable(name);
    if (!value)
        return true;
    errno = 0;
    *number = strtoull(value, NULL, 10);
    if (errno == 0 && value[strspn(value, "0123456789")] == '\0')
        return true;
    return frost_error_set(error, FROST_ERROR_ARGUMENT,
                           "%s is \"%s\", but must be a whole number from 0", name, value);
}

/* libtool runs a program that is not installed under the name lt-NAME. */
static const char *program_name(void)
{
    const char *name = program_invocation_short_name;
    return strstr(program_invocation_name, "/.libs/lt-") ? name + strlen("lt-") : name;
}

static bool configure(FGame *game, const FGameDesc *given, FError *error)
{
    FGameDesc *desc = &game->desc;
    char folder[PATH_MAX];
    *desc = *given;
    desc->title = desc->record = desc->replay = desc->window.app_id = desc->window.display = NULL;
    desc->name = fr_strdup(given->name ? given->name : program_name());
    desc->assets = given->assets ? fr_strdup(given->assets) : NULL;
    game->start_folder = fr_strdup(getcwd(folder, sizeof folder) ? folder : "/");
    if (!desc->name || (given->assets && !desc->assets) || !game->start_folder)
        return fr_error_memory(error);
    if (given->name && (!*given->name || strchr(given->name, '/')))
        return frost_error_set(error, FROST_ERROR_ARGUMENT,
                               "the game's name, \"%s\", cannot name a folder", given->name);

    desc->width = desc->width ? desc->width : DEFAULT_WIDTH;
    desc->height = desc->height ? desc->height : DEFAULT_HEIGHT;
    desc->headless |= is_switched_on("FROST_HEADLESS");
    desc->seed = desc->seed ? desc->seed : (uint64_t)fr_clock_now() ^ (uint64_t)getpid() << 40;
    frost_game_set_tick_rate(game, desc->tick_rate);
    frost_game_set_frame_rate(game, desc->frame_rate);
    game->time_scale = game->frame_progress = 1;
    game->wake_in = INFINITY;
    game->debug = is_switched_on("FROST_DEBUG");
    game->loop->screenshot = fr_variable("FROST_SCREENSHOT");
    game->loop->tick_limit = UINT64_MAX;
    return read_number("FROST_TICKS", &game->loop->tick_limit, error) &&
           read_number("FROST_SEED", &desc->seed, error);
}

static int zoomed(int length, double zoom)
{
    return zoom > 0 && length > 0 ? (int)fmin(ceil(length * zoom), INT_MAX) : length;
}

static bool open_window(FGame *game, const FGameDesc *given, Opening *opening, FError *error)
{
    const FGameDesc *desc = &game->desc;
    WindowDesc window = {.title = given->title ? given->title : desc->name,
                         .width = zoomed(desc->width, desc->window_zoom),
                         .height = zoomed(desc->height, desc->window_zoom),
                         .headless = desc->headless,
                         .options = given->window};
    if (!window.options.app_id)
        window.options.app_id = desc->name;
    if (game->replaying)
        window.options.scale = opening->scale;
    game->window = fr_window_open(&window, error);
    if (!game->window)
        return false;
    if (game->replaying)
        fr_window_resize(game->window, opening->size);
    else
        opening->size = fr_window_size(game->window);
    opening->scale = frost_window_scale(game->window);
    game->view = fr_view_fit(game, opening->size.width, opening->size.height);
    game->loop->canvas = fr_canvas_create_screen(error);
    return game->loop->canvas != NULL;
}

/* The window, and the recording that is played in it or made of it. */
static bool open_outside(FGame *game, const FGameDesc *given, FError *error)
{
    Loop *loop = game->loop;
    const char *record = fr_variable("FROST_RECORD"), *replay = fr_variable("FROST_REPLAY");
    if (!record && !replay)
        record = given->record, replay = given->replay;
    if (record && replay)
        return frost_error_set(error, FROST_ERROR_ARGUMENT,
                               "cannot record to %s while replaying %s", record, replay);
    Opening opening = {.seed = game->desc.seed, .name = given->name ? given->name : ""};
    if (replay) {
        loop->player = fr_player_open(game, replay, &opening, error);
        if (!loop->player)
            return false;
        game->desc.seed = opening.seed;
        if (fr_replay_last_tick(loop->player) < loop->tick_limit)
            loop->tick_limit = fr_replay_last_tick(loop->player);
    }
    if (!open_window(game, given, &opening, error))
        return false;
    loop->recorder = record ? fr_recorder_open(game, record, &opening, error) : NULL;
    fr_window_set_witness(game->window, game->witness);
    return !record || loop->recorder;
}

static bool load(FGame *game, FError *error)
{
    const FGameDesc *desc = &game->desc;
    game->random = (FRandom){desc->seed};
    fr_input_init(&game->input);
    FError failure = {FROST_ERROR_ARGUMENT, "the game's load hook failed"};
    if (desc->load && !desc->load(game, desc->user, &failure))
        frost_game_fail(game, &failure);
    if (frost_game_error(game))
        return frost_error_set(error, game->error.code, "%s", game->error.message);
    game->loop->unfinished = true;
    if (desc->resize)
        desc->resize(game, desc->user, game->view.size);
    return true;
}

FGame *frost_game_create(const FGameDesc *desc, FError *error)
{
    static const FGameDesc defaults;
    desc = desc ? desc : &defaults;
    FGame *game = FR_NEW(FGame);
    Loop *loop = FR_NEW(Loop);
    if (!game || !loop) {
        fr_free(game);
        fr_free(loop);
        fr_error_memory(error);
        return NULL;
    }
    game->loop = loop;
    loop->in_load_or_exit = true;
    bool made =
        configure(game, desc, error) && open_outside(game, desc, error) && load(game, error);
    loop->in_load_or_exit = false;
    if (made)
        return game;
    frost_game_destroy(game);
    return NULL;
}

void frost_game_destroy(FGame *game)
{
    if (!game)
        return;
    if (!fr_loop_may_enter(game, __func__)) {
        frost_game_stop(game);
        return;
    }
    fr_loop_finish(game);
    fr_parts_destroy(game);
    frost_canvas_destroy(game->loop->canvas);
    fr_window_close(game->window);
    fr_recorder_close(game->loop->recorder);
    fr_player_close(game->loop->player);
    FR_ARRAY_FREE(&game->queue.arrivals);
    fr_free((char *)game->desc.name);
    fr_free((char *)game->desc.assets);
    fr_free(game->start_folder);
    fr_free(game->loop->unmarked.pixels);
    fr_free(game->loop);
    fr_free(game);
}

int frost_run(const FGameDesc *desc)
{
    FError error;
    FGame *game = frost_game_create(desc, &error);
    if (!game)
        return desc && desc->quiet ? 1 : frost_error_report(&error);
    int status = frost_game_run(game);
    frost_game_destroy(game);
    return status;
}

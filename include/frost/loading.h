/* Loading in the background. Work runs on other threads, and each result arrives at the start of a
 * tick, the same one in a replay. Any callback may call these functions. */
#ifndef FROST_LOADING_H
#define FROST_LOADING_H

#include <frost/game.h>

FROST_BEGIN_API

/* Assets. Each call starts to fill the cache of assets.h, and does nothing for what is already
 * there or on its way. Asking the cache too early is safe: it then loads at once */

void frost_game_preload_image(FGame *game, const char *name);
void frost_game_preload_font(FGame *game, const char *name);
void frost_game_preload_sound(FGame *game, const char *name);

/* Of one round of loading. The first load that starts while there is none begins a new round. */
typedef struct {
    size_t done, total; /* failed loads count as done */
    double fraction;    /* done / total; 1 when there is nothing to load */
    bool loading;       /* done < total */
    /* The round's first failure, or NULL; valid until the next round. It does not fail the game,
     * and asking for that asset tries again. */
    const FError *error;
} FLoadProgress;

/* Between ticks, it changes only when a load is started. */
FLoadProgress frost_game_load_progress(const FGame *game);

/* Jobs: any slow work of your own */

typedef struct FJob FJob;
typedef uint64_t FJobId; /* never 0 */

typedef struct {
    /* On another thread: it may use only `user`, and what it creates. `error` is never NULL. */
    bool (*work)(const FJob *job, void *user, FError *error);
    /* Optional. Once, on the game's thread, after the work; `error` is NULL after a success.
     * A cancelled job has FROST_ERROR_CANCELLED, whether its work ran or not. */
    void (*done)(FGame *game, void *user, const FError *error);
    void *user;
    bool waits;     /* mostly for a network or the like, so it must not hold up other jobs */
    bool uncounted; /* by frost_game_load_progress */
} FJobDesc;

/* 0, having failed the game and with no call to `done`, when out of memory or threads. In a
 * headless game, jobs that do not `wait` arrive in order, one in each tick, so runs repeat. */
FJobId frost_game_start_job(FGame *game, const FJobDesc *desc);
/* Harmless on a job that is done. Destroying the game cancels all, and waits for work that runs. */
void frost_game_cancel_job(FGame *game, FJobId id);
/* For long work to ask now and then. */
bool frost_job_is_cancelled(const FJob *job);

FROST_END_API

#endif

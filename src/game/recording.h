/* Recording a game, and playing a recording back. */
#ifndef GAME_RECORDING_H
#define GAME_RECORDING_H

#include "platform/platform.h"
#include "stage/stage.h"

typedef struct Recorder Recorder;
typedef struct Player Player;

/* What a game starts from, besides its settings. */
typedef struct {
    uint64_t seed;
    WindowSize size;
    double scale;
    const char *name; /* empty if the game gave none */
} Opening;

/* Counts the questions that a tick asks. Draw hooks run any number of times, so they share one
 * moment, after the last of the others. */
typedef struct {
    uint64_t tick, asked;
} Moment;

static inline uint64_t fr_next_moment(Moment *moment, const FGame *game)
{
    if (moment->tick != game->ticks)
        *moment = (Moment){game->ticks};
    return game->drawing ? 2 * moment->asked + 1 : 2 * ++moment->asked;
}

/* record.c. All but the first accept NULL, and a failure to write fails the game. */

/* Becomes the game's witness. */
Recorder *fr_recorder_open(FGame *game, const char *path, const Opening *opening, FError *error);
void fr_recorder_close(Recorder *recorder);
/* Each comes before what it records can run users' code, which may crash. */
void fr_record_tick(Recorder *recorder);
void fr_record_arrival(Recorder *recorder, const Arrival *arrival);
void fr_record_skip(Recorder *recorder, uint64_t count);
void fr_record_end(Recorder *recorder);

/* replay.c */

/* Reads and checks the whole file, and becomes the game's witness. `opening` comes with the game's
 * name, and is filled. */
Player *fr_player_open(FGame *game, const char *path, Opening *opening, FError *error);
/* Accepts NULL. */
void fr_player_close(Player *player);
uint64_t fr_replay_last_tick(const Player *player);
/* How many ticks the recorded game skipped from where this one is. */
uint64_t fr_replay_skip(Player *player);
/* Takes the next arrival of this tick. */
bool fr_replay_take(Player *player, Arrival *arrival);

#endif

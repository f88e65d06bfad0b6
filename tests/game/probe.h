/* A game in a window and a process of its own, whose progress the test can watch. */
#ifndef GAME_PROBE_H
#define GAME_PROBE_H

#include "support/xserver.h"

#include <stdatomic.h>

/* The game's user data, in memory that both processes share. */
typedef struct {
    atomic_long ticks;     /* the game's count, as of the last refresh */
    atomic_long refreshes; /* those that ran */
    atomic_long frames, presses, exits;
    atomic_long marks[4]; /* for a test's own hooks */
    atomic_bool stop;
} Probe;

extern XServer server;
extern Probe *probe;
extern pid_t child;
/* If set at the launch, it runs in the game's process after the game. */
extern void (*before_exit)(void);

/* For cmocka. Each case's game is killed after it. */
int start_bare_server(void **state);
int start_managed_server(void **state);
int stop_server(void **state);
int end_game(void **state);
#define GAME_TEST(name) cmocka_unit_test_teardown(name, end_game)

/* The hooks that fill the probe, for a test's own to call. */
void probe_refresh(FGame *game, void *user, double dt);
void probe_draw(FGame *game, void *user, FCanvas *canvas);
/* Starts the game, with the probe's hooks where it has none, and returns its window once that has
 * been drawn and has the focus. Its stderr goes to the scratch file "stderr". */
uint32_t launch(FGameDesc desc);
/* Sends `signal` unless it is 0, and gives the game's exit status. */
int await_exit(int signal);
/* Returns once no thread of the game has woken for a quarter of a second. */
void await_sleep(void);
bool is_asleep(void);
long count_wakeups(void);

#endif

/* The state of a game that hooks and parts can reach without knowing the loop. */
#ifndef STAGE_STAGE_H
#define STAGE_STAGE_H

#include "base/array.h"
#include "input/input.h"
#include "stage/parts.h"
#include "stage/queue.h"
#include "time/clock.h"

#include <frost/game.h>

/* How the game's coordinates lie in the window. It changes only at a resize event. */
typedef struct {
    int pixel_width, pixel_height;
    FVec2 size;   /* in the game's units */
    double zoom;  /* pixels to a unit */
    FVec2 origin; /* in pixels */
} View;

struct FGame {
    struct Scene *scene; /* a part; NULL until the first object */
    struct Loop *loop;
    Part *parts;    /* by phase */
    FGameDesc desc; /* `name` and `assets` are the game's own copies; other strings are NULL */
    char *start_folder;
    FWindow *window;
    View view;
    Queue queue;
    struct Witness *witness; /* while recording or replaying */
    bool replaying;

    uint64_t ticks;
    StepClock game_clock, real_clock; /* their steps are this tick's */
    double time_scale, frame_progress;
    double wake_in; /* the least that frost_game_wake_in was given in this tick */
    bool paused, away, single_step;
    bool frozen; /* game time stands still in this tick */
    bool ticking, drawing;

    FRandom random;
    bool debug, stopping;
    bool closing; /* it is being destroyed */
    FError error;
    FInput input;
    /* Each may hide an event from all that follows: a press that is being bound, then the UI's. */
    bool (*capture)(FGame *game, const FEvent *event);
    bool (*intercept)(FGame *game, const FEvent *event);
};

/* Hands `failure` to `error`, or with none fails the game. Returns false. */
bool fr_game_report(FGame *game, const FError *failure, FError *error);
/* Fails the game. Returns false. */
bool fr_game_out_of_memory(FGame *game);
/* Prints a line on stderr under FROST_DEBUG. */
void fr_game_warn(const FGame *game, const char *format, ...) FROST_PRINTF(2, 3);

/* Counts a tick and moves the clocks on. */
void fr_game_advance_clocks(FGame *game);
/* The same for ticks that do not run. */
void fr_game_skip_ticks(FGame *game, uint64_t count);
/* The real time that so much game time will take: INFINITY while that stands still. */
double fr_game_real_seconds(const FGame *game, double game_seconds);

/* The value of an environment variable, or NULL if it is unset or empty. */
const char *fr_variable(const char *name);

#endif

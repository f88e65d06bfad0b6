/* What the loop keeps to itself. */
#ifndef GAME_LOOP_H
#define GAME_LOOP_H

#include "canvas/screen.h"
#include "game/recording.h"

typedef struct {
    int64_t spent; /* nanoseconds */
    int count;
} Tally;

typedef struct {
    int64_t since;
    Tally ticks, frames;
    FGameStats stats;
} Meter;

/* What a game on demand sleeps by. */
typedef struct {
    int64_t spare_ticks; /* before the next that must run on time */
    bool postpones;      /* they run late, and are not skipped */
    /* A tick that was needed or had arrivals is followed by another, in which hooks can ask. */
    uint64_t needed_tick, eventful_tick;
    bool undrawn, picture_moves; /* of the last tick */
} Rest;

typedef struct Loop {
    Pacer ticks, frames;
    bool paced;       /* the pacers have started */
    int64_t deadline; /* of the next turn */
    bool heeds_signals;
    Rest rest;
    Recorder *recorder;
    Player *player;
    FCanvas *canvas;
    uint64_t tick_limit;
    const char *screenshot; /* where the last frame goes */
    bool unfinished;        /* something has run since the exit hook last did */
    bool in_load_or_exit;
    Meter meter;
    PixelBuffer unmarked; /* under FROST_DEBUG: the frame before its repainted areas are marked */
} Loop;

/* tick.c */

/* Moves what the window has received into the queue. */
void fr_loop_gather(FGame *game);
void fr_loop_tick(FGame *game);
bool fr_loop_is_over(const FGame *game);

/* rest.c */

void fr_rest_plan(FGame *game);
/* Gets past `count` of the spare ticks. */
void fr_rest_pass(FGame *game, int64_t count);

/* view.c */

View fr_view_fit(const FGame *game, int pixel_width, int pixel_height);
/* From the window's pixels to the game's coordinates. */
void fr_view_map(const View *view, FEvent *event);

/* run.c */

/* False for NULL, and with a warning inside a callback. */
bool fr_loop_may_enter(const FGame *game, const char *caller);
/* Runs all that follows the end of the loop, unless nothing has happened since the last time. */
void fr_loop_finish(FGame *game);

/* signals.c: SIGINT, SIGTERM and SIGHUP, for as long as any game runs */

/* A signal also ends the window's waits. */
void fr_signals_catch(FWindow *window);
bool fr_signals_caught(void);
void fr_signals_release(void);

/* overlay.c */

/* Adds the work begun at `start` to a tally of the meter. */
void fr_meter_add(Meter *meter, Tally *tally, int64_t start);
/* The frame rate, and under FROST_DEBUG the times. */
void fr_overlay_draw(const FGame *game, FCanvas *canvas);
/* Where to paint a frame that fr_overlay_mark will copy to `target`. NULL when out of memory. */
const PixelBuffer *fr_overlay_buffer(Loop *loop, const PixelBuffer *target);
void fr_overlay_mark(const Loop *loop, const PixelBuffer *target, Changes changes);

#endif

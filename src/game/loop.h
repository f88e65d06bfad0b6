/* What the loop keeps to itself. */
#ifndef GAME_LOOP_H
#define GAME_LOOP_H

#include "canvas/screen.h"
#include "stage/stage.h"

typedef struct {
    int64_t spent; /* nanoseconds */
    int count;
} Tally;

typedef struct {
    int64_t since;
    Tally ticks, frames;
    FGameStats stats;
} Meter;

typedef struct Loop {
    FCanvas *canvas;
    uint64_t tick_limit;
    const char *screenshot; /* where the last frame goes */
    bool unfinished;        /* something has run since the exit hook last did */
    Meter meter;
    PixelBuffer unmarked; /* under FROST_DEBUG: the frame before its repainted areas are marked */
} Loop;

/* tick.c */

/* Moves what the window has received into the queue. */
void fr_loop_gather(FGame *game);
void fr_loop_tick(FGame *game);
bool fr_loop_is_over(const FGame *game);

/* view.c */

View fr_view_fit(const FGame *game, int pixel_width, int pixel_height);
/* From the window's pixels to the game's coordinates. */
void fr_view_map(const View *view, FEvent *event);

/* run.c */

/* Runs all that follows the end of the loop, unless nothing has happened since the last time. */
void fr_loop_finish(FGame *game);

/* signals.c: SIGINT and SIGTERM, for as long as any game runs */

void fr_signals_catch(void);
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

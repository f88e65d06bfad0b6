/* Parts: all that a game may do without. A part starts at its first use, and the loop knows it only
 * by its class, so that a static game links just the parts that it calls. */
#ifndef STAGE_PARTS_H
#define STAGE_PARTS_H

#include <frost/game.h>

/* The order of work in a tick. Within a phase, parts run in the order in which they started. */
typedef enum {
    PHASE_INPUT, /* after this tick's events */
    PHASE_TIMERS,
    PHASE_REFRESH, /* after the game's own refresh hook */
    PHASE_TASKS,
    PHASE_OBJECTS,
    PHASE_EFFECTS,
    PHASE_COLLISIONS,
    PHASE_CAMERA,
    PHASE_OUTPUT,
} Phase;

/* The order of a frame. The game's own draw hook comes between the first two. */
typedef enum { LAYER_WORLD, LAYER_HUD, LAYER_OVERLAY } Layer;

/* Which part a notice is for. Recordings store these numbers. */
typedef enum { NOTICE_NONE, NOTICE_LOADER } NoticeId;

/* Every hook is optional, and is handed the part's state. */
typedef struct {
    size_t size; /* of the state, which starts as zeros and never moves */
    Phase phase;
    NoticeId notice_id;
    /* After a failure the part is dropped, with no call to `destroy`. */
    bool (*start)(FGame *game, void *state, FError *error);
    /* Before ticks: posts notices of what other threads have done. A replay has them already. */
    void (*gather)(FGame *game, void *state);
    /* From the queue: an event, after the input state has taken it; or this part's own notice. */
    void (*event)(FGame *game, void *state, const FEvent *event);
    void (*notice)(FGame *game, void *state, uint64_t token);
    /* In every tick, paused or not: see `frozen` and the clocks' steps. */
    void (*tick)(FGame *game, void *state);
    /* After every part's tick. It may not call users' code. */
    void (*end_tick)(FGame *game, void *state);
    /* For a game on demand: seconds of real time until it needs a tick, or INFINITY. */
    double (*next_need)(FGame *game, void *state);
    /* The clocks have jumped over ticks that nothing needed. It may not call users' code. */
    void (*skip)(FGame *game, void *state, double real_seconds);
    void (*draw)(FGame *game, void *state, FCanvas *canvas, Layer layer);
    /* The loop has ended, and may start again. */
    void (*leave)(FGame *game, void *state);
    /* The game is being destroyed: the last chance to call users' code, which may use any part. */
    void (*close)(FGame *game, void *state);
    /* Frees what the state holds. Other parts may be gone. */
    void (*destroy)(FGame *game, void *state);
} PartClass;

typedef struct Part Part;
struct Part {
    const PartClass *cls;
    Part *next;
    max_align_t state[];
};

/* The part's state, started if need be. NULL, having failed the game, if it cannot start. */
void *fr_part(FGame *game, const PartClass *cls);
/* NULL if it has not started. */
void *fr_part_find(const FGame *game, const PartClass *cls);

/* For the loop: each calls one hook of every part. */
void fr_parts_gather(FGame *game);
void fr_parts_event(FGame *game, const FEvent *event);
void fr_parts_tick(FGame *game, Phase first, Phase last);
void fr_parts_end_tick(FGame *game);
void fr_parts_draw(FGame *game, FCanvas *canvas, Layer layer);
void fr_parts_leave(FGame *game);
/* Closes them all, then destroys them all. */
void fr_parts_destroy(FGame *game);

#endif

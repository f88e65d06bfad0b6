/* An effect is a tree of steps. Only its leaves that are under way cost anything in a tick: each
 * is a Tween in one array, and the tree is walked only when one of those ends. */
#ifndef OBJECTS_EFFECTS_H
#define OBJECTS_EFFECTS_H

#include "objects/jobs.h"

#include <frost/effect.h>

typedef struct Step Step;
struct Step {
    Job *job;
    Step *parent, *children;
    size_t place;          /* of its tween, from 1; 0 for none */
    size_t finished;       /* children, in this pass */
    uint64_t pass;         /* one way there or back */
    double entered, began; /* it, and this pass */
    double ended;          /* the last of those children */
    double length, inner;  /* the seconds that it, and its last pass, took on the way there */
    FVec2 from, to;
    bool reversed; /* by its parent */
    bool backward; /* this pass */
    bool idle;     /* its tween is a delay */
    FPath *path;
    FEffect effect;
};

/* All that a tick needs of a simple leaf. Times are the object's. */
typedef struct {
    Tempo *tempo; /* NULL for a hole */
    Step *step;
    double begin, duration;
    FVec2 from, to;
    FVec2 last; /* what it last wrote; or, in x, the seconds that it has steered */
    FEffectKind kind;
    uint8_t ease;
    bool backward, curved;
} Tween;

typedef struct {
    TaskSet *set;
    FR_ARRAY(Tween) tweens;
    size_t holes;
    size_t vacant; /* a place for the next tween, from 1, so that successors keep their order */
    Job *heir;     /* whose tween may take it */
} Player;

/* effect_kinds.c */

typedef enum { TWEEN_GOES_ON, TWEEN_ARRIVED, TWEEN_LOST } TweenResult;

/* Sets up a leaf's tween for the step's present pass. */
void fr_tween_aim(Tween *tween, Step *step, FObject self);
/* Shows it `elapsed` seconds in, at most its duration. Users' code may run, and move `tween`. */
TweenResult fr_tween_apply(Tween *tween, FObject self, double elapsed);

/* effect_steps.c */

/* Starts a step at the object's `time`. */
void fr_step_enter(Player *player, Step *step, double time, bool reversed);
/* Its tween, which has been removed, ended at `time`. */
void fr_step_resume(Player *player, Step *step, double time);

/* effects.c */

/* Gives the step a tween that does nothing for `duration`. NULL when out of memory. */
Tween *fr_tween_add(Player *player, Step *step, double begin, double duration);

#endif

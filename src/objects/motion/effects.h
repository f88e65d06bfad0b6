/* An effect is a tree of steps. Only its leaves that are under way cost anything in a tick: each
 * is a Tween in one array, and the tree is walked only when one of those ends. */
#ifndef OBJECTS_MOTION_EFFECTS_H
#define OBJECTS_MOTION_EFFECTS_H

#include "objects/motion/activity.h"

#include <frost/effect.h>

enum { EASE_CELLS = 1024 };

typedef struct Step Step;

/* Times are the object's. */
struct Step {
    Activity *activity;
    Tempo *tempo;
    Step *parent, *children;
    size_t place;           /* of its tween, from 1; 0 for none */
    double begin, duration; /* of its tween */
    size_t finished;        /* children, in this pass */
    uint64_t pass;          /* one way there or back */
    double entered, began;  /* it, and this pass */
    double ended;           /* the last of those children */
    double length, inner;   /* the seconds that it, and its last pass, took on the way there */
    FVec2 from, to;
    bool reversed; /* by its parent */
    bool backward; /* this pass */
    bool idle;     /* its tween is a delay */
    FPath *path;
    FEffect effect;
};

typedef enum { CLOCK_NONE, CLOCK_GAME, CLOCK_REAL, CLOCK_COUNT } TweenClock;

/* All that a tick needs of a leaf that is under way. */
typedef struct {
    Node *node;
    Step *step;         /* NULL for a hole */
    double begin, pace; /* on its clock: the share of the way is (now - begin) * pace */
    FVec2 from, to;
    double shown; /* the eased share that it last wrote, or the seconds that it has steered */
    uint32_t slot;
    uint8_t kind, ease, clock;
    bool backward : 1, curved : 1;
    bool slow : 1; /* it steers, or calls users' code */
} Tween;

typedef struct {
    TaskSet *set;
    FR_ARRAY(Tween) tweens;
    size_t holes;
    /* While a tween ends: its place from 1, and its activity, whose next tween may take that place.
     */
    size_t cursor;
    Activity *heir;
    double now[CLOCK_COUNT];                 /* -INFINITY for one that stands still */
    double *curves[FROST_IN_OUT_BOUNCE + 1]; /* tables of the smooth ones in use */
} Player;

/* effect_kinds.c */

typedef enum { TWEEN_GOES_ON, TWEEN_ARRIVED, TWEEN_LOST } TweenResult;

/* Sets up a leaf's tween, and its duration, for the step's present pass. */
void fr_tween_aim(Player *player, Tween *tween, Step *step);
/* Shows it `elapsed` seconds in, at most its duration. Users' code may run, and move `tween`. */
TweenResult fr_tween_apply(const Player *player, Tween *tween, double elapsed);
/* Shows the tweens from `index` up to one that is slow or may be ending, and returns its index. */
size_t fr_tweens_glide(const Player *player, size_t index);

/* effect_steps.c */

/* Starts a step at the object's `time`. */
void fr_step_enter(Player *player, Step *step, double time, bool reversed);
/* Its tween, which has been removed, ended at `time`. */
void fr_step_resume(Player *player, Step *step, double time);

/* effects.c */

/* Gives the step a tween: that of its kind, or if it is idle one that lasts `rest` seconds. */
void fr_tween_add(Player *player, Step *step, double begin, double rest);

#endif

/* Effects: changes to an object over time.
 *
 * A playing effect is a task (see task.h): it runs on its object's time and ends with it, and it
 * can be awaited, cancelled and given a frost_task_then. Every call here is legal in every
 * callback. Running out of memory fails the game. */
#ifndef FROST_EFFECT_H
#define FROST_EFFECT_H

#include <frost/task.h>
#include <frost/timer.h>

FROST_BEGIN_API

#define FROST_EFFECT_MAX_DEPTH 32
#define FROST_EFFECT_MAX_STEPS 65536

/* IN starts gently, and OUT ends gently. BACK and ELASTIC overshoot. */
/* clang-format off */
typedef enum {
    FROST_LINEAR,
    FROST_IN_QUAD, FROST_OUT_QUAD, FROST_IN_OUT_QUAD,
    FROST_IN_CUBIC, FROST_OUT_CUBIC, FROST_IN_OUT_CUBIC,
    FROST_IN_QUART, FROST_OUT_QUART, FROST_IN_OUT_QUART,
    FROST_IN_QUINT, FROST_OUT_QUINT, FROST_IN_OUT_QUINT,
    FROST_IN_SINE, FROST_OUT_SINE, FROST_IN_OUT_SINE,
    FROST_IN_EXPO, FROST_OUT_EXPO, FROST_IN_OUT_EXPO,
    FROST_IN_CIRC, FROST_OUT_CIRC, FROST_IN_OUT_CIRC,
    FROST_IN_BACK, FROST_OUT_BACK, FROST_IN_OUT_BACK,
    FROST_IN_ELASTIC, FROST_OUT_ELASTIC, FROST_IN_OUT_ELASTIC,
    FROST_IN_BOUNCE, FROST_OUT_BOUNCE, FROST_IN_OUT_BOUNCE,
} FEase;
/* clang-format on */

/* Exactly 0 up to a progress of 0, and exactly 1 from 1. */
double frost_ease(FEase ease, double progress);

/* Each starts from what it finds when its turn comes, and names the fields that it reads. */
typedef enum {
    FROST_SEQUENCE, /* `steps`, one after another */
    FROST_PARALLEL, /* `steps`, all at once */
    FROST_REST,     /* does nothing for its duration */
    FROST_DESTROY,  /* completes the whole effect, and destroys the object */

    FROST_MOVE_BY,   /* `to`. These two add to whatever else moves or turns the object */
    FROST_ROTATE_BY, /* `value` */
    FROST_MOVE_TO,   /* `to` */
    FROST_ROTATE_TO, /* `value` */
    FROST_SCALE_TO,  /* `to`; or else `value`, both ways */
    FROST_RESIZE_TO, /* `to` */
    FROST_FADE_TO,   /* `value`, an opacity */
    FROST_COLOR_TO,  /* `color` */
    FROST_FOLLOW,    /* `path` at an even pace, shifted by `to`; `orient` */
    FROST_TWEEN,     /* `variable` or `float_variable`, to `value`; `on_progress` */

    /* With no duration these go on until they arrive, or for ever. They have no easing. */
    FROST_ACCELERATE, /* the velocity by `to` a second, up to `speed` if that is set */
    /* These two head for `target` plus `to`, or else for `to`, until within `value`; `orient`.
     * They cancel the whole effect if the target is destroyed. */
    FROST_CHASE,    /* at `speed` */
    FROST_APPROACH, /* at `speed` times the distance left, a second; default: 5 */
} FEffectKind;

/* Places are in the coordinates of the object's parent. */
typedef struct FEffect FEffect;
struct FEffect {
    FEffectKind kind;
    FEase ease;
    double (*curve)(double progress); /* in place of `ease`; it must change nothing */
    double duration;                  /* seconds, one way */
    double speed;                     /* units a second, in place of a duration */
    double delay;                     /* seconds before the first time */
    int times;                        /* default: 1; or FROST_FOREVER */
    bool alternate;                   /* each time goes there and back */
    bool orient;                      /* turns the object's x axis the way it is going */

    FVec2 to;
    double value;
    FColor color;
    FObject target;
    const FPath *path;
    double *variable; /* these two must outlive the effect, as the object's own data does */
    float *float_variable;
    const FEffect *steps;
    size_t step_count;

    /* With the value that a FROST_TWEEN has reached, which with no variable starts from 0. */
    void (*on_progress)(FObject self, double value, void *user);
    FObjectCallback on_complete; /* after its last time; not when cancelled */
    void *user;
};

/* Fills `steps` and `step_count` from a list of initialisers. Not in C++. */
#define FROST_STEPS(...)                     \
    .steps = (const FEffect[]){__VA_ARGS__}, \
    .step_count = sizeof((const FEffect[]){__VA_ARGS__}) / sizeof(FEffect)

/* Copies `effect`, with its steps and paths. Past the limits above, it fails the game.
 * A lone effect named _TO with no delay cancels any other such of its kind on the object. */
FTask frost_object_play(FObject object, const FEffect *effect);

/* Short forms */

FTask frost_object_move_to(FObject object, double x, double y, double seconds, FEase ease);
FTask frost_object_move_by(FObject object, double dx, double dy, double seconds, FEase ease);
FTask frost_object_rotate_to(FObject object, double angle, double seconds, FEase ease);
FTask frost_object_rotate_by(FObject object, double angle, double seconds, FEase ease);
FTask frost_object_scale_to(FObject object, double scale, double seconds, FEase ease);
FTask frost_object_color_to(FObject object, FColor color, double seconds);
FTask frost_object_fade_to(FObject object, double opacity, double seconds);
/* Makes it visible. It starts from clear, unless it is partly faded already. */
FTask frost_object_fade_in(FObject object, double seconds);
/* Fades it out, and then destroys it. */
FTask frost_object_fade_away(FObject object, double seconds);
FTask frost_object_tween(FObject object, double *variable, double to, double seconds, FEase ease);

FROST_END_API

#endif

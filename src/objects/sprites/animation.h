/* An animation's insides. */
#ifndef OBJECTS_SPRITES_ANIMATION_H
#define OBJECTS_SPRITES_ANIMATION_H

#include "base/resource.h"
#include "time/clock.h"

#include <frost/sheet.h>

typedef struct {
    FImage *image;
    double end; /* seconds into the round */
    int frame;
} AnimationStep;

struct FAnimation {
    Resource resource;
    bool once;
    int count;
    AnimationStep steps[]; /* one round: ping-pong's way back too */
};

/* `time` brought into one round, or for an animation that plays once, up to its end. */
double fr_animation_fold(const FAnimation *animation, double time);
const AnimationStep *fr_animation_step(const FAnimation *animation, double folded_time);

#endif

/* Particle emitters. Particles are not objects: they are rows of one array, which goes with its
 * emitter. Every call here is legal in every callback, and does nothing to an object of another
 * class. Running out of memory fails the game. */
#ifndef FROST_PARTICLES_H
#define FROST_PARTICLES_H

#include <frost/object.h>

FROST_BEGIN_API

/* In one emitter. While it is full, no more are born. */
#define FROST_MAX_PARTICLES 4000000
#define FROST_MAX_RAMP 8

/* Each particle gets a random value between the two. With a `high` of 0, all get `low`. */
typedef struct {
    double low, high;
} FChoice;

/* Values spread evenly from a particle's birth to its death. */
typedef struct {
    int count;
    double values[FROST_MAX_RAMP];
} FRamp;

/* `.size = FROST_RAMP(2, 12, 0)` swells and shrinks. Not in C++. */
/* clang-format off */
#define FROST_RAMP(...) {sizeof((double[]){__VA_ARGS__}) / sizeof(double), {__VA_ARGS__}}
/* clang-format on */

typedef enum {
    FROST_PARTICLE_CIRCLE,
    FROST_PARTICLE_SQUARE,
    FROST_PARTICLE_GLOW, /* a circle that fades towards its rim */
} FParticleShape;

typedef struct {
    double rate;            /* particles a second */
    double duration;        /* seconds that the rate lasts; default: for ever */
    int burst;              /* particles in its first tick */
    bool destroy_when_done; /* once it has no particles, and none are to come */
    bool local; /* particles move, turn and scale with it; else they stay in the world */

    /* Birth, in the emitter's coordinates. Particles start anywhere in its box, */
    double radius;    /* and then up to so far from there */
    FChoice life;     /* seconds; default: 1 */
    FChoice speed;    /* pixels a second */
    double direction; /* 0 is to the right */
    double spread;    /* the whole fan about that; default: a full turn; negative: none */
    FChoice scale;    /* multiplies the size; default: 1 */
    FChoice rotation, spin;

    /* Flight */
    FVec2 gravity; /* pixels a second, a second */
    double drag;   /* speed falls by a factor of e so many times a second */

    /* Look */
    FImage *image; /* in place of the shape; the emitter holds a reference */
    FParticleShape shape;
    bool additive;
    bool orient;                   /* adds the direction of flight to the rotation */
    FRamp size;                    /* width in pixels; default: 4, or the image's */
    FRamp opacity;                 /* default: 1 */
    FColor colors[FROST_MAX_RAMP]; /* a ramp up to the first 0; default: the object's colour */
} FEmitterDesc;

typedef struct {
    FVec2 position, velocity; /* the world's, or for `local` the emitter's */
    double progress;          /* through its life, from 0 to 1 */
    double size, rotation;
    FColor color; /* with the opacity */
} FParticle;

extern const FObjectClass FEmitterObject;

/* frost_add for this class or a subclass. It takes one number from the game's generator. */
FObject frost_add_emitter(FObject parent, const FEmitterDesc *emitter, const FObjectDesc *desc);
/* Starts its burst and duration again. Living particles take the new flight and look. */
void frost_emitter_set(FObject object, const FEmitterDesc *emitter);
/* 0 stops the stream, and lets the particles live out their lives. */
void frost_emitter_set_rate(FObject object, double rate);
/* Emits `count` particles from where it is now. */
void frost_emitter_burst(FObject object, int count);
size_t frost_emitter_count(FObject object);
/* The oldest is first, and is drawn first. All zero past the last. */
FParticle frost_emitter_particle(FObject object, size_t index);

FROST_END_API

#endif

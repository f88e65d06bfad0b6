#ifndef OBJECTS_MOTION_PARTICLES_H
#define OBJECTS_MOTION_PARTICLES_H

#include "scene/scene.h"

#include <frost/particles.h>

enum { LOOKS = 128 };

/* Only the position needs a double, to hold far from the origin. */
typedef struct {
    FVec2 position;
    float vx, vy;
    float progress, pace; /* shares of its life: so far, and a second */
    float scale, rotation;
    float turn; /* in its whole life */
} Particle;

/* The ramps at one point of a life. */
typedef struct {
    float size;
    FColor color;
} Look;

typedef struct {
    FEmitterDesc desc;
    FR_ARRAY(Particle) particles;
    FRandom random;
    double age, owed; /* seconds, and the fraction of a particle that the rate has earned */
    double dt;        /* of the update in tick `updated` */
    uint64_t updated;
    FVec2 source; /* its origin then, in the particles' coordinates */
    Look looks[LOOKS];
} Emitter;

static inline Look fr_particle_look(const Emitter *emitter, const Particle *particle)
{
    Look look = emitter->looks[(int)(particle->progress * (LOOKS - 1) + 0.5F)];
    look.size *= particle->scale;
    return look;
}

double fr_particle_rotation(const Emitter *emitter, const Particle *particle);
void fr_particles_draw(FObject self, void *data, FCanvas *canvas);

#endif

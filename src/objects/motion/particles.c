/* The birth, flight and death of particles. */
#include "objects/motion/particles.h"

#include "base/geometry.h"

/* Pixels in a tick. A stream fills in the way that its emitter has moved, unless that was a jump */
static const double LONGEST_STRIDE = 256;
/* So that a life of a whole number of ticks ends in that tick, however its floats were rounded. */
static const float END_OF_LIFE = 1 - 1e-5F;

static double ramp_at(const FRamp *ramp, double progress, double fallback)
{
    int last = fr_min(ramp->count, FROST_MAX_RAMP) - 1;
    if (last < 0)
        return fallback;
    int index = (int)(progress * last);
    double low = ramp->values[index], high = ramp->values[fr_min(index + 1, last)];
    return low + (high - low) * (progress * last - index);
}

static void configure(FObject self, Emitter *emitter)
{
    const FEmitterDesc *desc = &emitter->desc;
    FColor plain = frost_object_color(self);
    const FColor *colors = desc->colors[0] ? desc->colors : &plain;
    int last = 0;
    while (last + 1 < FROST_MAX_RAMP && desc->colors[0] && desc->colors[last + 1])
        last++;
    double natural = desc->image ? frost_image_width(desc->image) : 4;
    for (int i = 0; i < LOOKS; i++) {
        double progress = (double)i / (LOOKS - 1);
        int index = (int)(progress * last);
        FColor color = frost_color_mix(colors[index], colors[fr_min(index + 1, last)],
                                       progress * last - index);
        emitter->looks[i] = (Look){(float)ramp_at(&desc->size, progress, natural),
                                   frost_color_fade(color, ramp_at(&desc->opacity, progress, 1))};
    }
    emitter->age = 0;
    frost_image_retain(desc->image);
    frost_game_wake_in(self.game, 0);
}

static double choose(Emitter *emitter, FChoice choice, double fallback)
{
    if (choice.high != 0)
        return frost_random_range(&emitter->random, choice.low, choice.high);
    return choice.low != 0 ? choice.low : fallback;
}

/* What some seconds do to any particle. It is exact, so flight does not depend on the tick rate. */
typedef struct {
    double reach; /* the velocity's share in the position */
    FVec2 fall;
    float kept, gain_x, gain_y, seconds;
} Flight;

static Flight flight_of(const FEmitterDesc *desc, double dt)
{
    bool drags = desc->drag > 1e-6;
    double reach = drags ? -expm1(-desc->drag * dt) / desc->drag : dt;
    double fall = drags ? (dt - reach) / desc->drag : dt * dt / 2;
    return (Flight){reach,
                    {desc->gravity.x * fall, desc->gravity.y * fall},
                    (float)(drags ? 1 - desc->drag * reach : 1),
                    (float)(desc->gravity.x * reach),
                    (float)(desc->gravity.y * reach),
                    (float)dt};
}

/* Returns whether it still lives. */
static inline bool fly(Particle *particle, const Flight *flight)
{
    /* Too little to see, but it keeps drag from ever reaching slow, denormal numbers. */
    const float breeze = 1e-20F;
    particle->position.x += particle->vx * flight->reach + flight->fall.x;
    particle->position.y += particle->vy * flight->reach + flight->fall.y;
    particle->vx = particle->vx * flight->kept + (flight->gain_x + breeze);
    particle->vy = particle->vy * flight->kept + (flight->gain_y + breeze);
    particle->progress += particle->pace * flight->seconds;
    return particle->progress < END_OF_LIFE;
}

/* From the emitter's coordinates to its particles'. */
static FTransform space_of(FObject self, const Emitter *emitter)
{
    return emitter->desc.local ? frost_transform_identity() : frost_object_transform(self);
}

static Particle conceive(Emitter *emitter, const FTransform *space, FRect box)
{
    const FEmitterDesc *desc = &emitter->desc;
    FRandom *random = &emitter->random;
    FVec2 at = {0, 0};
    if (box.width != 0 || box.height != 0) {
        at.x = frost_random_range(random, box.x, box.x + box.width);
        at.y = frost_random_range(random, box.y, box.y + box.height);
    }
    if (desc->radius > 0) {
        double distance = desc->radius * sqrt(frost_random_range(random, 0, 1));
        double bearing = frost_random_range(random, 0, 2 * FROST_PI);
        at = (FVec2){at.x + distance * cos(bearing), at.y + distance * sin(bearing)};
    }
    double fan = desc->spread == 0 ? FROST_PI : fr_greater(desc->spread / 2, 0);
    double angle = desc->direction + frost_random_range(random, -fan, fan);
    double speed = choose(emitter, desc->speed, 0);
    double life = fr_greater(choose(emitter, desc->life, 1), 1e-6);
    FVec2 velocity = {speed * cosf((float)angle), speed * sinf((float)angle)};
    Particle particle = {
        fr_apply(space, at), (float)(space->xx * velocity.x + space->xy * velocity.y),
        (float)(space->yx * velocity.x + space->yy * velocity.y), .pace = (float)(1 / life)};
    /* One at a time: an initialiser would leave the order of the random numbers to the compiler. */
    particle.scale = (float)choose(emitter, desc->scale, 1);
    particle.rotation = (float)choose(emitter, desc->rotation, 0);
    particle.turn = (float)(choose(emitter, desc->spin, 0) * life);
    return particle;
}

/* The first was born `age` seconds ago, and the others each `interval` later. */
static void emit(FObject self, Emitter *emitter, double wanted, double age, double interval)
{
    size_t count = (size_t)fr_clamp(wanted, 0, FROST_MAX_PARTICLES - emitter->particles.count);
    if (!FR_ARRAY_RESERVE(&emitter->particles, emitter->particles.count + count)) {
        fr_game_out_of_memory(self.game);
        return;
    }
    FTransform space = space_of(self, emitter);
    FRect box = frost_object_box(self);
    FVec2 back = {emitter->source.x - space.tx, emitter->source.y - space.ty};
    bool strode = emitter->updated && fabs(back.x) + fabs(back.y) < LONGEST_STRIDE;
    for (size_t i = 0; i < count; i++) {
        Particle particle = conceive(emitter, &space, box);
        double since = fr_greater(age - (double)i * interval, 0);
        if (strode && since > 0) {
            particle.position.x += back.x * since / emitter->dt;
            particle.position.y += back.y * since / emitter->dt;
        }
        Flight flight = flight_of(&emitter->desc, since);
        if (fly(&particle, &flight))
            emitter->particles.items[emitter->particles.count++] = particle;
    }
    fr_object_draws_within(self, &FEmitterObject, INFINITY);
}

/* One pass moves them and closes the gaps, so that they keep their order on the screen. */
static void fly_all(Emitter *emitter, double dt)
{
    const Flight flight = flight_of(&emitter->desc, dt);
    Particle *particles = emitter->particles.items;
    size_t kept = 0, count = emitter->particles.count;
    for (size_t i = 0; i < count; i++) {
        Particle particle = particles[i];
        bool lives = fly(&particle, &flight);
        particles[kept] = particle;
        kept += lives;
    }
    emitter->particles.count = kept;
}

static void update(FObject self, void *data, double dt)
{
    Emitter *emitter = data;
    FEmitterDesc *desc = &emitter->desc;
    emitter->dt = dt;
    fly_all(emitter, dt);
    if (desc->burst > 0)
        emit(self, emitter, desc->burst, dt, 0);
    desc->burst = 0;

    double left = desc->duration > 0 ? desc->duration - emitter->age : INFINITY;
    double rate = fr_clamp(desc->rate, 0, 1e12), owed = emitter->owed;
    double earned = owed + rate * fr_clamp(left, 0, dt), born = floor(earned + 1e-6);
    if (born > 0 && rate > 0)
        emit(self, emitter, born, dt - (1 - owed) / rate, 1 / rate);
    emitter->owed = earned - born;
    emitter->age += dt;
    emitter->updated = self.game->ticks;
    FTransform space = space_of(self, emitter);
    emitter->source = (FVec2){space.tx, space.ty};

    bool streams = rate > 0 && left > dt;
    if (emitter->particles.count == 0 && !streams)
        fr_object_draws_within(self, &FEmitterObject, 0);
    if (emitter->particles.count == 0 && !streams && desc->destroy_when_done)
        frost_object_destroy(self);
    else if (dt > 0 && (emitter->particles.count > 0 || streams))
        frost_game_wake_in(self.game, emitter->particles.count ? 0 : (1 - emitter->owed) / rate);
}

static bool load(FObject self, void *data, FError *error)
{
    (void)error;
    Emitter *emitter = data;
    emitter->random.state = frost_random_bits(frost_game_generator(self.game));
    configure(self, emitter);
    return true;
}

static void destroy(FObject self, void *data)
{
    (void)self;
    Emitter *emitter = data;
    frost_image_release(emitter->desc.image);
    emitter->desc.image = NULL;
    FR_ARRAY_FREE(&emitter->particles);
}

const FObjectClass FEmitterObject = {.name = "FEmitterObject",
                                     .data_size = sizeof(Emitter),
                                     .load = load,
                                     .destroy = destroy,
                                     .update = update,
                                     .draw = fr_particles_draw};

FObject frost_add_emitter(FObject parent, const FEmitterDesc *emitter, const FObjectDesc *desc)
{
    return frost_add_derived(parent, &FEmitterObject, emitter ? &(Emitter){*emitter} : NULL, desc);
}

void frost_emitter_set(FObject object, const FEmitterDesc *emitter)
{
    Emitter *own = fr_object_cast(object, &FEmitterObject, __func__);
    if (!own)
        return;
    FImage *old = own->desc.image;
    own->desc = *emitter;
    configure(object, own);
    frost_image_release(old);
}

void frost_emitter_set_rate(FObject object, double rate)
{
    Emitter *emitter = fr_object_cast(object, &FEmitterObject, __func__);
    if (emitter && emitter->desc.rate != rate) {
        emitter->desc.rate = rate;
        frost_game_wake_in(object.game, 0);
    }
}

void frost_emitter_burst(FObject object, int count)
{
    Emitter *emitter = fr_object_cast(object, &FEmitterObject, __func__);
    if (emitter) {
        emit(object, emitter, count, 0, 0);
        frost_game_wake_in(object.game, 0);
    }
}

size_t frost_emitter_count(FObject object)
{
    const Emitter *emitter = fr_object_cast(object, &FEmitterObject, __func__);
    return emitter ? emitter->particles.count : 0;
}

FParticle frost_emitter_particle(FObject object, size_t index)
{
    const Emitter *emitter = fr_object_cast(object, &FEmitterObject, __func__);
    if (!emitter || index >= emitter->particles.count)
        return (FParticle){0};
    const Particle *particle = &emitter->particles.items[index];
    Look look = fr_particle_look(emitter, particle);
    return (FParticle){particle->position,
                       {particle->vx, particle->vy},
                       particle->progress,
                       look.size,
                       fr_particle_rotation(emitter, particle),
                       look.color};
}

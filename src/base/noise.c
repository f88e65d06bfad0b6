#include <frost/noise.h>

#include "base/geometry.h"
#include "base/hash.h"

enum { MAX_AXES = 3, MAX_OCTAVES = 16, DEFAULT_SIZE = 16 };

/* Sixteen bits of a hash, from -1 to 1. */
static double component(uint64_t hash, int axis)
{
    return (double)(hash >> 16 * axis & 0xffff) * (2.0 / 0xffff) - 1;
}

/* Each lattice point has a random slope, and their planes are blended. */
static inline __attribute__((always_inline)) double layer(uint64_t seed, const double *point,
                                                          double scale, int axes)
{
    uint64_t hashes[1 << MAX_AXES] = {seed};
    double within[MAX_AXES], values[1 << MAX_AXES];
    for (int axis = 0; axis < axes; axis++) {
        /* The value is 0 on the lattice, so each layer's lattice is shifted. */
        double position = point[axis] * scale + component(seed, axis);
        if (!(fabs(position) < 0x1p62))
            return 0;
        int64_t cell = (int64_t)position - (position < (double)(int64_t)position);
        within[axis] = position - (double)cell;
        for (int corner = 0; corner < 1 << axis; corner++) {
            hashes[corner + (1 << axis)] = fr_hash_mix(hashes[corner], (uint64_t)cell + 1);
            hashes[corner] = fr_hash_mix(hashes[corner], (uint64_t)cell);
        }
    }
    for (int corner = 0; corner < 1 << axes; corner++) {
        values[corner] = 0;
        for (int axis = 0; axis < axes; axis++)
            values[corner] +=
                component(hashes[corner], axis) * (within[axis] - (corner >> axis & 1));
    }
    for (int axis = axes - 1; axis >= 0; axis--) {
        double t = within[axis], blend = t * t * t * (t * (t * 6 - 15) + 10);
        for (int corner = 0; corner < 1 << axis; corner++)
            values[corner] += blend * (values[corner + (1 << axis)] - values[corner]);
    }
    return values[0] * 2 / axes; /* each axis adds a half at most */
}

static inline __attribute__((always_inline)) double layers(FNoise noise, const double *point,
                                                           int axes)
{
    double scale = 1 / (noise.size > 0 ? noise.size : DEFAULT_SIZE);
    double strength = 1, sum = 0, total = 0;
    for (int octave = 0; octave < fr_min(fr_max(noise.octaves, 1), MAX_OCTAVES); octave++) {
        uint64_t seed = fr_hash_mix(fr_hash_mix(noise.seed, MAX_OCTAVES), (uint64_t)octave);
        sum += strength * layer(seed, point, scale, axes);
        total += strength;
        strength *= noise.roughness > 0 ? noise.roughness : 0.5;
        scale *= 2;
    }
    return sum / total;
}

double frost_noise_2d(FNoise noise, double x, double y)
{
    return layers(noise, (const double[]){x, y}, 2);
}

double frost_noise_3d(FNoise noise, double x, double y, double z)
{
    return layers(noise, (const double[]){x, y, z}, 3);
}

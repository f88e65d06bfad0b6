/* Smooth gradient noise for terrain, clouds and shakes. It is the same on every machine, has no
 * state, and does not repeat. */
#ifndef FROST_NOISE_H
#define FROST_NOISE_H

#include <frost/api.h>

FROST_BEGIN_API

typedef struct {
    uint64_t seed;
    double size;      /* of the largest features, in the units of x and y; default 16 */
    int octaves;      /* layers, each twice as fine as the last; default 1, at most 16 */
    double roughness; /* each layer's strength against the last; default 0.5 */
} FNoise;

/* From -1 to 1, and mostly within half of that. 0 where a coordinate is not finite. */
double frost_noise_2d(FNoise noise, double x, double y);
double frost_noise_3d(FNoise noise, double x, double y, double z);

FROST_END_API

#endif

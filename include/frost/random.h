/* Seeded random numbers, the same on every machine. Not for secrets. */
#ifndef FROST_RANDOM_H
#define FROST_RANDOM_H

#include <frost/api.h>

FROST_BEGIN_API

/* Any value is a valid seed: `FRandom random = {42};`. A copy repeats the sequence. */
typedef struct {
    uint64_t state;
} FRandom;

uint64_t frost_random_bits(FRandom *random);
/* Uniform from `low` up to `high`. */
double frost_random_range(FRandom *random, double low, double high);
/* Uniform from `low` to `high`, both included; `low` when `high` is smaller. */
int frost_random_int(FRandom *random, int low, int high);

FROST_END_API

#endif

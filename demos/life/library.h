/* Well-known patterns, and random soups. */
#ifndef LIFE_LIBRARY_H
#define LIFE_LIBRARY_H

#include "plane.h"

#include <frost/random.h>

typedef struct {
    const char *name, *note;
    const char *rle; /* NULL for a soup */
    int soup_side;
} Pattern;

extern const Pattern library[];
extern const size_t library_count;

Plane *pattern_plant(const Pattern *pattern, FRandom *random, FError *error);

#endif

/* Patterns as text: Golly's extended RLE. */
#ifndef LIFE_RLE_H
#define LIFE_RLE_H

#include "plane.h"

#define RLE_MAX_BYTES (256 << 20)
#define RLE_MAX_COORDINATE 1000000000000000LL
#define RLE_MAX_GENERATION 1000000000000000000LL

/* Errors start with `name` and the line. */
Plane *rle_parse(const char *text, const char *name, FError *error);
Plane *rle_load(const char *path, FError *error);
/* For the caller to free. */
char *rle_format(Plane *plane, FError *error);
bool rle_save(Plane *plane, const char *path, FError *error);

#endif

/* Seeded drawings that mix every feature of the canvas but text. */
#ifndef PAINTERS_RANDOM_DRAWING_H
#define PAINTERS_RANDOM_DRAWING_H

#include "canvas/painters/painter.h"

#include <frost/random.h>

/* Of the picture that they are made for, and of its art. */
enum { DRAWING_SIDE = 96, DRAWING_ART_SIDE = 32 };

typedef struct {
    Drawing drawing;
    FColorStop stops[4];
    FPath *paths[1 + MAX_CLIPS];
} RandomDrawing;

void make_random_drawing(RandomDrawing *made, uint64_t seed);
void free_random_drawing(RandomDrawing *made);

#endif

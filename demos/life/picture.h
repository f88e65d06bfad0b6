/* The cells in view as one image, with a pixel for each cell or for each square of them. */
#ifndef LIFE_PICTURE_H
#define LIFE_PICTURE_H

#include "plane.h"

#include <frost/canvas.h>

#define SPACE FROST_RGB(0x0b101b)

typedef struct {
    FImage *image;
    uint32_t *pixels;
    uint64_t version;
    int shift;   /* a pixel is 1 << shift cells wide */
    Area blocks; /* in those pixels */
} Picture;

/* Where the plane is on the screen. */
typedef struct {
    FRect screen;
    FVec2 corner; /* the place at its top left */
    double zoom;
} View;

/* Makes the image anew only for another view or `version`. False when out of memory. */
bool picture_draw(Picture *picture, FCanvas *canvas, Plane *plane, uint64_t version, View view);
void picture_free(Picture *picture);

/* In squares of 1 << shift cells. */
Area view_area(View view, int shift);
FRect view_rect(View view, Area cells);

#endif

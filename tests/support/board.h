/* An image with a canvas on it, and random things to draw there. */
#ifndef SUPPORT_BOARD_H
#define SUPPORT_BOARD_H

#include "support/test.h"

typedef struct {
    FImage *image;
    FCanvas *canvas;
    int width, height;
} Board;

Board board_create(int width, int height);
/* Fails the test if an error stuck to the canvas. */
void board_destroy(Board *board);
/* Premultiplied, rows packed; for the caller to free. */
uint32_t *pixels_of(FImage *image);
uint32_t premultiplied_at(FImage *image, int x, int y);
void assert_same_pixels(FImage *actual, FImage *expected, const char *what, int seed);
/* The largest difference in any channel. */
int channel_distance(uint32_t a, uint32_t b);

/* Clear, opaque and translucent patches, with a clear margin if `margin` is not 0. */
FImage *random_image(FRandom *random, int width, int height, int margin);

enum { SCENE_IMAGES = 4 };

typedef struct {
    FImage *images[SCENE_IMAGES];
} Props;

Props props_create(void);
void props_destroy(Props *props);
/* One operation of any kind in any state, decided by the seed. It leaves the state as it was. */
void draw_anything(FCanvas *canvas, const Props *props, uint64_t seed);

#endif

/* Chooses how an image is sampled under a transform, for sprites and textures alike. */
#ifndef CANVAS_SAMPLING_H
#define CANVAS_SAMPLING_H

#include "canvas/record.h"

/* A part of a pixmap, and where device pixels fall on it. */
typedef struct {
    Pixmap *pixmap;
    Box part;
    FTransform to_part; /* to pixels from the part's top left */
    bool bilinear;
    FVec2 density; /* the part's pixels for each device pixel, across and down the part */
} Sampling;

/* Keeps the pixmap as it now is until the canvas has painted. False when out of memory. */
static inline bool fr_canvas_hold_pixmap(FCanvas *canvas, Pixmap *pixmap)
{
    if (pixmap->resource.held_by == canvas->list.stamp)
        return true;
    fr_pixmap_stamp(pixmap);
    return fr_list_hold(&canvas->list, &pixmap->resource, fr_pixmap_bytes(pixmap)) ||
           fr_canvas_fail_memory(canvas);
}

/* Given the first three fields, sets the rest, swaps in a reduced copy where the filter wants one,
 * and holds the pixmap. False when out of memory. */
bool fr_canvas_choose_sampling(FCanvas *canvas, Sampling *sampling, bool repeats);

/* It is most exact near the top left of `bounds`. */
Sampler fr_make_sampler(const Sampling *sampling, Box bounds, bool repeats);

#endif

/* Averaged-down copies of parts of a pixmap, which keep minified images from shimmering. Each part
 * is reduced alone, so that its neighbours in an atlas never bleed in. */
#ifndef RASTER_REDUCE_H
#define RASTER_REDUCE_H

#include "raster/pixmap.h"

/* `source`, halved `across` times in width and `down` times in height, rounding up. The pixmap owns
 * the result and may drop it at the next call. NULL when out of memory.
 * The pixmap must have its stamp. */
Pixmap *fr_pixmap_reduce(Pixmap *pixmap, Box source, int across, int down);
void fr_reductions_free(Reductions *reductions);

#endif

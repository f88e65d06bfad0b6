#ifndef CANVAS_PAINT_H
#define CANVAS_PAINT_H

#include "raster/command.h"

struct FPaint {
    Resource resource;
    FTransform
        to_unit;     /* from the user's coordinates to a gradient's (u, v) or a texture's pixels */
    FImage *texture; /* NULL for a gradient */
    Gradient gradient; /* without its position */
    Ramp ramp[];       /* one for a gradient */
};

#endif

/* Vectors, and boxes by their corners. */
#ifndef PATH_VECTOR_H
#define PATH_VECTOR_H

#include "base/vector.h"

/* An upright box by its corners, which unlike an FRect may be a point or span all doubles. */
typedef struct {
    FVec2 low, high;
} Extent;

static inline Extent extent_with(Extent extent, FVec2 point)
{
    return (Extent){{fr_lesser(extent.low.x, point.x), fr_lesser(extent.low.y, point.y)},
                    {fr_greater(extent.high.x, point.x), fr_greater(extent.high.y, point.y)}};
}

static inline Extent extent_of_rect(FRect rect)
{
    return (Extent){{rect.x, rect.y}, {rect.x + rect.width, rect.y + rect.height}};
}

/* False for a NaN. */
static inline bool extent_touches(Extent a, Extent b)
{
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

static inline double extent_size(Extent extent)
{
    return fr_greater(extent.high.x - extent.low.x, extent.high.y - extent.low.y);
}

#endif

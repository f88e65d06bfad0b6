/* Rectangles by their edges, for culling. Unlike an FRect, one with no area still has a place. */
#ifndef SCENE_EXTENT_H
#define SCENE_EXTENT_H

#include "base/geometry.h"

/* Stands for infinity, and leaves room for arithmetic. */
#define EXTENT_LIMIT 1e100

typedef struct {
    double left, top, right, bottom;
} Extent;

static inline Extent fr_extent_none(void)
{
    return (Extent){EXTENT_LIMIT, EXTENT_LIMIT, -EXTENT_LIMIT, -EXTENT_LIMIT};
}

static inline bool fr_extent_is_none(Extent extent)
{
    return !(extent.left <= extent.right && extent.top <= extent.bottom);
}

/* Its width and height may be negative. */
static inline Extent fr_extent_of(FRect rect)
{
    double right = rect.x + rect.width, bottom = rect.y + rect.height;
    return (Extent){fr_lesser(rect.x, right), fr_lesser(rect.y, bottom), fr_greater(rect.x, right),
                    fr_greater(rect.y, bottom)};
}

static inline Extent fr_extent_grow(Extent extent, double margin)
{
    return (Extent){extent.left - margin, extent.top - margin, extent.right + margin,
                    extent.bottom + margin};
}

static inline Extent fr_extent_move(Extent extent, FVec2 by)
{
    return (Extent){extent.left + by.x, extent.top + by.y, extent.right + by.x,
                    extent.bottom + by.y};
}

static inline Extent fr_extent_union(Extent a, Extent b)
{
    return (Extent){fr_lesser(b.left, a.left), fr_lesser(b.top, a.top),
                    fr_greater(b.right, a.right), fr_greater(b.bottom, a.bottom)};
}

static inline bool fr_extents_meet(Extent a, Extent b)
{
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

#endif

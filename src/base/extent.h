/* Rectangles by their edges. Unlike an FRect, one with no area still has a place. */
#ifndef BASE_EXTENT_H
#define BASE_EXTENT_H

#include "base/vector.h"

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

static inline Extent fr_extent_at(FVec2 point)
{
    return (Extent){point.x, point.y, point.x, point.y};
}

static inline Extent fr_extent_with(Extent extent, FVec2 point)
{
    return fr_extent_union(fr_extent_at(point), extent);
}

static inline FVec2 fr_extent_size(Extent extent)
{
    return (FVec2){extent.right - extent.left, extent.bottom - extent.top};
}

/* Its longer side. */
static inline double fr_extent_span(Extent extent)
{
    return fr_greater(extent.right - extent.left, extent.bottom - extent.top);
}

/* False for a NaN. */
static inline bool fr_extents_meet(Extent a, Extent b)
{
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

#endif

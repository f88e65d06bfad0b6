/* Whole-pixel boxes, and planes of 32-bit values addressed by device position. */
#ifndef RASTER_BOX_H
#define RASTER_BOX_H

#include "base/geometry.h"

/* The right and bottom edges are outside. */
typedef struct {
    int left, top, right, bottom;
} Box;

/* The same, for storing. */
typedef struct {
    int16_t left, top, right, bottom;
} SmallBox;

typedef struct {
    uint32_t *data; /* the value at (left, top) */
    ptrdiff_t stride;
    int left, top;
} Plane;

static inline bool fr_box_is_empty(Box box)
{
    return box.left >= box.right || box.top >= box.bottom;
}

static inline int fr_box_area(Box box)
{
    return (box.right - box.left) * (box.bottom - box.top);
}

static inline Box fr_box_meet(Box a, Box b)
{
    return (Box){fr_max(a.left, b.left), fr_max(a.top, b.top), fr_min(a.right, b.right),
                 fr_min(a.bottom, b.bottom)};
}

static inline Box fr_box_join(Box a, Box b)
{
    return (Box){fr_min(a.left, b.left), fr_min(a.top, b.top), fr_max(a.right, b.right),
                 fr_max(a.bottom, b.bottom)};
}

static inline bool fr_box_holds(Box outer, Box inner)
{
    return outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right &&
           outer.bottom >= inner.bottom;
}

static inline Box fr_box_shift(Box box, int x, int y)
{
    return (Box){box.left + x, box.top + y, box.right + x, box.bottom + y};
}

static inline SmallBox fr_box_pack(Box box)
{
    return (SmallBox){(int16_t)box.left, (int16_t)box.top, (int16_t)box.right, (int16_t)box.bottom};
}

static inline Box fr_box_unpack(SmallBox box)
{
    return (Box){box.left, box.top, box.right, box.bottom};
}

static inline FRect fr_box_rect(Box box)
{
    return (FRect){box.left, box.top, box.right - box.left, box.bottom - box.top};
}

static inline uint32_t *fr_plane_at(const Plane *plane, int x, int y)
{
    return plane->data + ((y - plane->top) * plane->stride + (x - plane->left));
}

#endif

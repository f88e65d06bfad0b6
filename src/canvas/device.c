#include "canvas/device.h"

static const double FAR_AWAY = 1e5;    /* beyond any target, and still exact enough as a float */
static const float LEAST_TILT = 1e-9F; /* so that a level edge still crosses each row somewhere */
static const float THICK_ENOUGH = 2;   /* no pixel then reaches both of a slab's edges */

/* Between the line along `side` through `start`, and the one through `start` + `width`. */
static Slab make_slab(FVec2 start, FVec2 side, FVec2 width)
{
    double scale = copysign(fr_greater(fr_greater(fabs(side.x), fabs(side.y)), 1e-300), side.y);
    FVec2 normal = {side.y / scale, -side.x / scale};
    double first = normal.x * start.x + normal.y * start.y;
    double second = first + (normal.x * width.x + normal.y * width.y);
    return (Slab){(float)fr_greater(normal.x, LEAST_TILT), (float)normal.y,
                  (float)-fr_clamp(fr_lesser(first, second), -FAR_AWAY, FAR_AWAY),
                  (float)fr_clamp(fr_greater(first, second), -FAR_AWAY, FAR_AWAY)};
}

bool fr_make_quad(Quad *quad, const FTransform *unit, Box bounds)
{
    FVec2 start = {unit->tx - (bounds.left + 0.5), unit->ty - (bounds.top + 0.5)};
    FVec2 across = {unit->xx, unit->yx}, down = {unit->xy, unit->yy};
    Slab a = make_slab(start, across, down), b = make_slab(start, down, across);
    *quad = a.near + a.far < b.near + b.far ? (Quad){{a, b}} : (Quad){{b, a}};
    return quad->slabs[1].near + quad->slabs[1].far >= THICK_ENOUGH;
}

bool fr_add_outline(Edges *edges, const Outline *outline, Box clip, Run *run, Box *bounds)
{
    size_t first = edges->count, start = 0;
    Box reach = {INT32_MAX, INT32_MAX, 0, 0};
    bool added = true;
    for (size_t i = 0; added && i < outline->ends.count; start = outline->ends.items[i++])
        added = fr_edges_add_polygon(edges, outline->points.items + start,
                                     outline->ends.items[i] - start, clip, &reach);
    added &= edges->count <= UINT32_MAX;
    *bounds = added ? fr_pixels_touched(reach) : (Box){0};
    if (fr_box_is_empty(*bounds))
        edges->count = first;
    *run = (Run){(uint32_t)first, (uint32_t)(edges->count - first)};
    return added;
}

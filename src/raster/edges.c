#include "raster/edges.h"

enum { SLOPE_BITS = 24 };

/* For a value that is not negative. */
static int32_t to_subpixels(double value)
{
    return (int32_t)(value * SUBPIXELS + 0.5); // NOLINT(bugprone-incorrect-roundings): see above
}

/* There must be room for it. */
static inline void append(Edges *edges, FVec2 from, FVec2 to, Box *reach)
{
    Edge edge = {to_subpixels(from.x), to_subpixels(from.y), to_subpixels(to.x),
                 to_subpixels(to.y)};
    if (edge.y0 == edge.y1)
        return;
    edges->items[edges->count++] = edge;
    *reach = fr_box_join(*reach, (Box){fr_min(edge.x0, edge.x1), fr_min(edge.y0, edge.y1),
                                       fr_max(edge.x0, edge.x1), fr_max(edge.y0, edge.y1)});
}

/* The b at which the line through (a0, b0) and (a1, b1) reaches `a`. It starts from the nearer end
 * and works in halves, so that far points cost neither precision nor range. */
static double b_at(double a, double a0, double b0, double a1, double b1)
{
    bool first = fabs(a - a0) < fabs(a - a1);
    double share = (a - (first ? a0 : a1)) / 2 / (a1 / 2 - a0 / 2);
    return fr_clamp((first ? b0 : b1) + 2 * (share * (b1 / 2 - b0 / 2)), fr_lesser(b0, b1),
                    fr_greater(b0, b1));
}

/* What lies above or below goes. What lies to a side still winds, so it is laid on that side. */
static void append_cut(Edges *edges, FVec2 from, FVec2 to, Box clip, Box *reach)
{
    FVec2 start = {from.x, fr_clamp(from.y, clip.top, clip.bottom)};
    FVec2 end = {to.x, fr_clamp(to.y, clip.top, clip.bottom)};
    if (start.y == end.y)
        return;
    if (start.y != from.y)
        start.x = b_at(start.y, from.y, from.x, to.y, to.x);
    if (end.y != to.y)
        end.x = b_at(end.y, from.y, from.x, to.y, to.x);
    FVec2 enter = {fr_clamp(start.x, clip.left, clip.right), start.y};
    FVec2 leave = {fr_clamp(end.x, clip.left, clip.right), end.y};
    if (enter.x != leave.x && enter.x != start.x)
        enter.y = b_at(enter.x, start.x, start.y, end.x, end.y);
    if (enter.x != leave.x && leave.x != end.x)
        leave.y = b_at(leave.x, start.x, start.y, end.x, end.y);
    append(edges, (FVec2){enter.x, start.y}, enter, reach);
    append(edges, enter, leave, reach);
    append(edges, leave, (FVec2){leave.x, end.y}, reach);
}

bool fr_edges_add_polygon(Edges *edges, const FVec2 *points, size_t count, Box clip, Box *reach)
{
    if (count < 3)
        return true;
    if (!FR_ARRAY_RESERVE(edges, edges->count + 3 * count))
        return false;
    FVec2 low = points[0], high = low;
    for (size_t i = 1; i < count; i++) {
        low = (FVec2){fr_lesser(low.x, points[i].x), fr_lesser(low.y, points[i].y)};
        high = (FVec2){fr_greater(high.x, points[i].x), fr_greater(high.y, points[i].y)};
    }
    if (high.x <= clip.left || low.x >= clip.right)
        return true;
    bool inside =
        low.x >= clip.left && low.y >= clip.top && high.x <= clip.right && high.y <= clip.bottom;
    Box widened = *reach;
    FVec2 from = points[count - 1];
    for (size_t i = 0; i < count; from = points[i++])
        if (inside)
            append(edges, from, points[i], &widened);
        else
            append_cut(edges, from, points[i], clip, &widened);
    *reach = widened;
    return true;
}

/* An edge made to run downwards, with the cells' top left as its origin. */
typedef struct {
    int x, y, end;
    int64_t run;   /* x for each step in y, in SLOPE_BITS */
    int64_t rise;  /* y for each step in x, without its sign, likewise */
    uint32_t sign; /* 1, or -1 if it ran upwards */
} Walk;

static int x_at(const Walk *walk, int y)
{
    return walk->x + (int)((walk->run * (y - walk->y) + (1 << (SLOPE_BITS - 1))) >> SLOPE_BITS);
}

static inline void touch(Cells *cells, int row, int left, int right)
{
    cells->touched.left[row] = fr_min(cells->touched.left[row], left);
    cells->touched.right[row] = fr_max(cells->touched.right[row], right);
}

/* A piece of edge `height` high, whose ends are at offsets in one cell that add up to `offsets`.
 * Returns the area that it hands to the next cell. */
static inline uint32_t add_piece(uint32_t *cell, uint32_t height, int offsets, uint32_t handed)
{
    *cell += handed + height * (uint32_t)(2 * SUBPIXELS - offsets);
    return height * (uint32_t)offsets;
}

/* The part of an edge in one row, between x = low and x = high. */
static inline void add_row(Cells *cells, const Walk *walk, int row, int low, int high, int height)
{
    uint32_t *areas = cells->areas.data + row * cells->areas.stride;
    int column = low >> SUBPIXEL_BITS, last = high >> SUBPIXEL_BITS;
    touch(cells, row, column, last + 2);
    int offset = low & (SUBPIXELS - 1), done = 0;
    uint32_t handed = 0;
    for (int64_t climbed = (SUBPIXELS - offset) * walk->rise; column < last;
         column++, climbed += SUBPIXELS * walk->rise, offset = 0) {
        int reached = fr_min((int)(climbed >> SLOPE_BITS), height);
        handed = add_piece(&areas[column], walk->sign * (uint32_t)(reached - done),
                           offset + SUBPIXELS, handed);
        done = reached;
    }
    areas[last + 1] += add_piece(&areas[last], walk->sign * (uint32_t)(height - done),
                                 offset + (high & (SUBPIXELS - 1)), handed);
}

/* The same where it meets two cells at most, without a branch that could not be predicted. */
static inline void add_steep_row(Cells *cells, const Walk *walk, int row, int low, int high,
                                 int height)
{
    int column = low >> SUBPIXEL_BITS, offset = low & (SUBPIXELS - 1);
    uint32_t *areas = cells->areas.data + row * cells->areas.stride + column;
    touch(cells, row, column, column + 3);
    int beyond = fr_max(offset + high - low - SUBPIXELS, 0);
    int second = fr_min((int)(beyond * walk->rise >> SLOPE_BITS), height);
    uint32_t handed = add_piece(&areas[0], walk->sign * (uint32_t)(height - second),
                                2 * offset + high - low - beyond, 0);
    areas[2] += add_piece(&areas[1], walk->sign * (uint32_t)second, beyond, handed);
}

static void add_soft_edge(Cells *cells, const Walk *walk, int height)
{
    bool steep = llabs(walk->run) < 1 << SLOPE_BITS;
    int y = fr_max(walk->y, 0), end = fr_min(walk->end, height), x = x_at(walk, y);
    for (int row = y >> SUBPIXEL_BITS; y < end; row++) {
        int next_y = fr_min((row + 1) << SUBPIXEL_BITS, end), next_x = x_at(walk, next_y);
        if (steep)
            add_steep_row(cells, walk, row, fr_min(x, next_x), fr_max(x, next_x), next_y - y);
        else
            add_row(cells, walk, row, fr_min(x, next_x), fr_max(x, next_x), next_y - y);
        x = next_x;
        y = next_y;
    }
}

/* Without anti-aliasing, a pixel is in when its centre is. */
static void add_hard_edge(Cells *cells, const Walk *walk, int height)
{
    const int half = SUBPIXELS / 2;
    int end = (fr_min(walk->end, height) + half) >> SUBPIXEL_BITS;
    for (int row = (fr_max(walk->y, 0) + half) >> SUBPIXEL_BITS; row < end; row++) {
        int column = (x_at(walk, row * SUBPIXELS + half) + half) >> SUBPIXEL_BITS;
        cells->areas.data[row * cells->areas.stride + column] += walk->sign << CELL_BITS;
        touch(cells, row, column, column + 1);
    }
}

void fr_cells_gather(Cells *cells, const Edge *edges, Run run, Box bounds, int top, int bottom)
{
    cells->areas = (Plane){cells->areas.data, fr_padded_stride(bounds.right - bounds.left + 3),
                           bounds.left, top};
    for (int row = 0; row < MAX_BAND_HEIGHT; row++) {
        cells->touched.left[row] = INT16_MAX;
        cells->touched.right[row] = 0;
    }
    int left = bounds.left * SUBPIXELS, origin = top * SUBPIXELS;
    int height = (bottom - top) * SUBPIXELS;
    for (const Edge *edge = edges + run.first; edge < edges + run.first + run.count; edge++) {
        bool down = edge->y0 < edge->y1;
        Walk walk = {.y = fr_min(edge->y0, edge->y1) - origin,
                     .end = fr_max(edge->y0, edge->y1) - origin};
        if (walk.y >= height || walk.end <= 0)
            continue;
        double width = edge->x1 - edge->x0, depth = edge->y1 - edge->y0;
        walk.x = (down ? edge->x0 : edge->x1) - left;
        walk.sign = down ? 1 : UINT32_MAX;
        walk.run = (int64_t)(width / depth * (1 << SLOPE_BITS));
        walk.rise = (int64_t)(fabs(depth) / fr_greater(fabs(width), 1) * (1 << SLOPE_BITS));
        if (run.hard)
            add_hard_edge(cells, &walk, height);
        else
            add_soft_edge(cells, &walk, height);
    }
}

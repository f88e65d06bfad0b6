#include "raster/edges.h"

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
    if (edge.y0 == edge.y1 && edge.x0 == edge.x1)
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
    if (start.y == end.y && (start.y == clip.top || start.y == clip.bottom))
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

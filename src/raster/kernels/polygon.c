/* Fills edges by signed areas. The areas add up down the columns, not along the rows as is usual,
 * so that one vector works on many columns and no sum ever crosses lanes. Each edge leaves in a
 * cell how much the winding changes from the pixel above. The winding along the box's top comes
 * from the edges that cross that line. */
#include "raster/kernels/sink.h"

enum {
    /* A winding of one. Coarse enough that no rounding error of a float can reach half a unit. */
    WINDING_BITS = 12,
    WINDING = 1 << WINDING_BITS,
    /* A strip's cells: a vector for the winding along the top, then one for each row. */
    STRIP_CELLS = (1 + MAX_BAND_HEIGHT) * LANES,
    STRIP_WIDTH = LANES * SUBPIXELS,
};

/* The box being filled. Its top left is the origin of all below, which counts in subpixels. */
typedef struct {
    Strip *strips;
    uint32_t *cells;
    int width, rows;
    bool hard;
} Sheet;

/* Without anti-aliasing, a pixel is in when its centre is. */
INLINE int snapped(const Sheet *sheet, int x)
{
    return sheet->hard ? (x + SUBPIXELS / 2) & -SUBPIXELS : x;
}

INLINE void add_crossing(const Sheet *sheet, int x, int sign)
{
    x = fr_max(snapped(sheet, x), 0);
    if (x >= sheet->width)
        return;
    int strip = x / STRIP_WIDTH;
    uint32_t *cells = sheet->cells + strip * STRIP_CELLS;
    I32 beyond = clamp((lane_numbers() + 1) * SUBPIXELS - x % STRIP_WIDTH, 0, SUBPIXELS);
    beyond *= WINDING / SUBPIXELS;
    store(cells, load(cells) + (U32)(sign > 0 ? beyond : -beyond));
    sheet->strips[strip + 1].entering += sign * WINDING;
}

/* An edge from its upper end, in pixels. Its columns are those from `left` to `right` subpixels. */
typedef struct {
    float x, y, slope;
    int left, right;
    float weight; /* the winding that it adds below each subpixel of its width */
} Line;

INLINE float line_y(const Line *line, float x)
{
    return line->y + fabsf(x - line->x) * line->slope;
}

INLINE F32 magnitude(F32 value)
{
    return (F32)((U32)value & 0x7fffffff);
}

INLINE void add_to_strip(const Sheet *sheet, const Line *line, int strip)
{
    const float pixel = 1.0F / SUBPIXELS;
    int start = strip * STRIP_WIDTH;
    float y0 = line_y(line, (float)fr_max(line->left, start) * pixel);
    float y1 = line_y(line, (float)fr_min(line->right, start + STRIP_WIDTH) * pixel);
    int first = (int)(y0 < y1 ? y0 : y1), end = (int)(y0 < y1 ? y1 : y0) + 2;
    if (sheet->hard) /* where snapping may have moved its ends past the upper one */
        first = (int)line->y;
    end = fr_min(end, sheet->rows);
    if (first >= end)
        return;
    sheet->strips[strip].touched |= UINT64_MAX >> (64 - (end - first)) << first;

    F32 sides = to_float(lane_numbers() * SUBPIXELS + start);
    F32 from = clamp_float(sides, (float)line->left, (float)line->right);
    F32 to = clamp_float(sides + SUBPIXELS, (float)line->left, (float)line->right);
    F32 weight = (to - from) * line->weight;
    F32 enters =
        line->y + least_float(magnitude(from * pixel - line->x), magnitude(to * pixel - line->x)) *
                      line->slope;
    F32 drop = most_float((to - from) * (pixel * line->slope), all_float(1e-6F));
    if (sheet->hard) {
        enters = line->y + magnitude((from + to) * (pixel / 2) - line->x) * line->slope;
        enters = to_float(to_int(enters + 0.5F));
        drop = all_float(1e-6F);
    }
    F32 bend = 0.5F / drop, bottom = to_float(all_int(first + 1)), area_before = all_float(0);
    float rounding = copysignf(0.5F, line->weight);
    I32 winding_before = all_int(0);
    uint32_t *cells = sheet->cells + strip * STRIP_CELLS + (1 + first) * LANES;
    for (int row = first; row < end; row++, cells += LANES, bottom += 1) {
        /* The mean height, across the column, from the edge down to this row's bottom. */
        F32 depth = most_float(bottom - enters, all_float(0)), crossed = least_float(depth, drop);
        F32 area = depth + crossed * (crossed * bend - 1);
        I32 winding = to_int((area - area_before) * weight + rounding);
        store(cells, load(cells) + (U32)(winding - winding_before));
        area_before = area;
        winding_before = winding;
    }
}

/* For a whole-numbered edge that is not level. */
INLINE int x_at(Edge edge, int y)
{
    return edge.x0 + (int)((double)(edge.x1 - edge.x0) * (y - edge.y0) / (edge.y1 - edge.y0));
}

INLINE void add_edge(const Sheet *sheet, Edge edge)
{
    int sign = edge.y0 < edge.y1 ? 1 : -1, bottom = sheet->rows * SUBPIXELS;
    if (sign < 0)
        edge = (Edge){edge.x1, edge.y1, edge.x0, edge.y0};
    if (edge.y0 <= 0) {
        edge = (Edge){x_at(edge, 0), 0, edge.x1, edge.y1};
        add_crossing(sheet, edge.x0, -sign);
    }
    Line line = {(float)edge.x0 / SUBPIXELS, (float)edge.y0 / SUBPIXELS,
                 .left = snapped(sheet, fr_min(edge.x0, edge.x1)),
                 .right = snapped(sheet, fr_max(edge.x0, edge.x1))};
    if (line.left == line.right)
        return;
    line.slope = (float)(edge.y1 - edge.y0) / (float)abs(edge.x1 - edge.x0);
    line.weight = (float)(edge.x1 > edge.x0 ? sign : -sign) * ((float)WINDING / SUBPIXELS);
    int left = fr_max(line.left, 0), right = fr_min(line.right, sheet->width);
    if (edge.y1 > bottom + 2 * STRIP_WIDTH) { /* so that a long edge visits only its strips here */
        int leaves = x_at(edge, bottom);
        left = fr_max(left, fr_min(edge.x0, leaves) - SUBPIXELS);
        right = fr_min(right, fr_max(edge.x0, leaves) + SUBPIXELS);
    }
    for (int strip = left / STRIP_WIDTH; strip * STRIP_WIDTH < right && left < right; strip++)
        add_to_strip(sheet, &line, strip);
}

static void add_edges(Box box, const Figure *figure)
{
    Run run = figure->geometry->run;
    Sheet sheet = {figure->strips, figure->cells, (box.right - box.left) * SUBPIXELS,
                   box.bottom - box.top, run.hard};
    int left = box.left * SUBPIXELS, top = box.top * SUBPIXELS, bottom = box.bottom * SUBPIXELS;
    const Edge *end = figure->edges + run.first + run.count;
    for (const Edge *edge = end - run.count; edge < end; edge++)
        if (fr_max(edge->y0, edge->y1) > top && fr_min(edge->y0, edge->y1) < bottom)
            add_edge(&sheet,
                     (Edge){edge->x0 - left, edge->y0 - top, edge->x1 - left, edge->y1 - top});
}

INLINE U16 share_of(const Sink *sink, U32 winding, bool even_odd)
{
    F32 amount = magnitude(to_float((I32)winding));
    if (even_odd)
        amount = WINDING - magnitude(to_float((I32)(winding % (2 * WINDING)) - WINDING));
    return to_share(least_float(amount, all_float(WINDING)) * (sink->strength / WINDING));
}

/* Widens the spans of the rows [first, end) to hold the strip at `x`. */
INLINE void widen_spans(RowSpans *spans, int first, int end, int x, int right)
{
    for (int row = first; row < end; row += LANES) {
        uint32_t *lefts = (uint32_t *)spans->left + row;
        Part part = part_of(end - row);
        store_part(lefts, (U32)least((I32)load(lefts), all_int(x)), part);
        store_part((uint32_t *)spans->right + row, all((uint32_t)fr_min(x + LANES, right)), part);
    }
}

INLINE void sweep_strip(const Sink *sink, Box box, int x, uint64_t touched, uint32_t *cells,
                        U32 winding, bool even_odd)
{
    Part part = part_of(box.right - x);
    uint32_t *at = fr_plane_at(&sink->plane, x, box.top);
    for (int row = 0, rows = box.bottom - box.top; row < rows;) {
        int level = touched ? __builtin_ctzll(touched) : rows;
        int end =
            touched + (touched & -touched) ? __builtin_ctzll(touched + (touched & -touched)) : rows;
        touched &= touched + (touched & -touched);
        U16 share = share_of(sink, winding, even_odd);
        if (!sink->paints)
            widen_spans(&sink->coverage->spans, is_zero((U32)share) ? level : row, end, x,
                        box.right);
        put_column(sink, at, level - row, share, part);
        at += (level - row) * sink->plane.stride;
        for (row = level; row < end; row++, at += sink->plane.stride) {
            winding += load(cells + row * LANES);
            store(cells + row * LANES, all(0));
            put_part(sink, at, share_of(sink, winding, even_odd), part);
        }
    }
}

INLINE void draw_edges(const Sink *sink, Box box, const Figure *figure)
{
    if (!sink->paints)
        span_box(&sink->coverage->spans, &(Box){box.right, box.top, box.left, box.bottom});
    add_edges(box, figure);
    Strip *strip = figure->strips;
    uint32_t *cells = figure->cells;
    int32_t entered = 0;
    for (int x = box.left; x < box.right; x += LANES, strip++, cells += STRIP_CELLS) {
        entered += strip->entering;
        U32 winding = load(cells) + (uint32_t)entered;
        store(cells, all(0));
        sweep_strip(sink, box, x, strip->touched, cells + LANES, winding,
                    figure->geometry->run.even_odd);
        *strip = (Strip){0};
    }
    *strip = (Strip){0};
}

SHAPE_KERNELS(edges)

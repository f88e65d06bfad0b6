/* Line of sight and symmetric shadow casting. Both look along rows that lie across the main
 * direction. An opaque cell blocks its full width on its row's centre line. A clear cell is seen
 * when light reaches its centre, and an opaque one when light reaches any of that width. */
#include "base/error.h"
#include "base/geometry.h"
#include "grid/grid.h"

/* Columns across for rows along, from -1 to 1. */
typedef struct {
    int across, along;
} Slope;

typedef struct {
    Slope low, high;
    int row; /* the next to light */
} Beam;

/* Both corners are inside. */
typedef struct {
    FCell least, most;
} Bounds;

struct FViewshed {
    const FGrid *grid;
    int radius;
    /* A window on the map that starts at `origin`. A cell is visible if it has the latest stamp. */
    uint8_t *stamps;
    int width, height;
    FCell origin;
    uint8_t stamp;
    Bounds seen;    /* on the map */
    Bounds stamped; /* in the window, since it was last cleared */
    Beam *beams;    /* those that wait their turn */
    int *reach;     /* by row, the last column in range */
};

/* A row's cells by column, which is 0 straight ahead of the eye. */
typedef struct {
    FCell centre, across;
    const uint8_t *kinds;
    uint8_t *stamps;
    ptrdiff_t kind_step, stamp_step;
} Row;

enum { GROUP = 4, STRETCH = 32 };

static const Bounds NOWHERE = {{FROST_GRID_MAX_SIDE, FROST_GRID_MAX_SIDE}, {-1, -1}};

static inline bool is_opaque(const FGrid *grid, FCell cell)
{
    return grid->kinds ? grid->opaque[*fr_grid_kind(grid, cell)]
                       : grid->terrain_at(cell, grid->user).opaque;
}

static inline FCell advance(FCell cell, FCell direction, int steps)
{
    return (FCell){cell.x + direction.x * steps, cell.y + direction.y * steps};
}

bool frost_grid_sees(const FGrid *grid, FCell from, FCell to)
{
    if (!fr_grid_contains(grid, from) || !fr_grid_contains(grid, to))
        return false;
    FCell along = {to.x < from.x ? -1 : 1, 0}, across = {0, to.y < from.y ? -1 : 1};
    int rows = abs(to.x - from.x), columns = abs(to.y - from.y);
    if (columns > rows) {
        along = across;
        across = (FCell){to.x < from.x ? -1 : 1, 0};
        columns = rows;
        rows = abs(to.y - from.y);
    }
    /* A line that runs just between two cells may pass on either side, but the same throughout. */
    bool near_side = true, far_side = true;
    for (int row = 1, offset = 0; row < rows && (near_side || far_side); row++) {
        from = advance(from, along, 1);
        offset += 2 * columns;
        if (offset > rows) {
            offset -= 2 * rows;
            from = advance(from, across, 1);
        }
        bool clear = !is_opaque(grid, from);
        near_side &= clear;
        far_side &= offset == rows ? !is_opaque(grid, advance(from, across, 1)) : clear;
    }
    return near_side || far_side;
}

FViewshed *frost_viewshed_create(const FGrid *grid, int radius, FError *error)
{
    if (radius < 0) {
        frost_error_set(error, FROST_ERROR_ARGUMENT, "a viewshed cannot have a radius of %d",
                        radius);
        return NULL;
    }
    FViewshed *view = FR_NEW(FViewshed);
    if (view) {
        int beyond_all = grid->width + grid->height;
        radius = radius ? fr_min(radius, beyond_all) : beyond_all;
        *view = (FViewshed){grid,
                            radius,
                            .width = fr_min(grid->width, 2 * radius + 1),
                            .height = fr_min(grid->height, 2 * radius + 1),
                            .seen = NOWHERE,
                            .stamped = NOWHERE};
        view->stamps = fr_alloc_zeroed((size_t)view->width, (size_t)view->height);
        /* Shadows part the beams, and each is over a column wide. */
        view->beams = fr_alloc(2 * (size_t)radius + 2, sizeof(Beam));
        view->reach = fr_alloc((size_t)radius + 1, sizeof(int));
        for (int row = 0; view->reach && row <= radius; row++)
            view->reach[row] = (int)sqrt(radius * radius + radius - row * row);
        if (view->stamps && view->beams && view->reach)
            return view;
    }
    frost_viewshed_destroy(view);
    fr_error_memory(error);
    return NULL;
}

void frost_viewshed_destroy(FViewshed *view)
{
    if (!view)
        return;
    fr_free(view->stamps);
    fr_free(view->beams);
    fr_free(view->reach);
    fr_free(view);
}

static inline uint8_t *stamp_at(const FViewshed *view, FCell cell)
{
    return view->stamps + (ptrdiff_t)(cell.y - view->origin.y) * view->width +
           (cell.x - view->origin.x);
}

static inline void include(Bounds *bounds, FCell cell)
{
    bounds->least = (FCell){fr_min(bounds->least.x, cell.x), fr_min(bounds->least.y, cell.y)};
    bounds->most = (FCell){fr_max(bounds->most.x, cell.x), fr_max(bounds->most.y, cell.y)};
}

/* The column that a slope crosses in a row; between two, the higher. */
static inline int column_at(int row, int across, int along)
{
    return (int)(((unsigned)(2 * row * (across + along)) + (unsigned)along) /
                 (2U * (unsigned)along)) -
           row;
}

/* Stamps a stretch of columns, and returns which are opaque as bits. It goes by groups, repeating
 * the last column if need be, because a loop whose length keeps changing is mispredicted. */
static inline __attribute__((always_inline)) uint64_t
light(const FGrid *grid, const Row *row, int first, int last, uint8_t stamp, bool has_kinds)
{
    uint64_t opaque = 0;
    int column = last;
    if (!has_kinds) {
        for (; column >= first; column--) {
            opaque = 2 * opaque + is_opaque(grid, advance(row->centre, row->across, column));
            row->stamps[column * row->stamp_step] = stamp;
        }
        return opaque;
    }
    for (; column - GROUP >= first; column -= GROUP) {
#pragma GCC unroll 4
        for (ptrdiff_t i = 0; i < GROUP; i++) {
            opaque = 2 * opaque + grid->opaque[row->kinds[(column - i) * row->kind_step]];
            row->stamps[(column - i) * row->stamp_step] = stamp;
        }
    }
#pragma GCC unroll 4
    for (int i = 0; i < GROUP; i++) {
        int own = fr_max(column - i, first);
        opaque = 2 * opaque + grid->opaque[row->kinds[own * row->kind_step]];
        row->stamps[own * row->stamp_step] = stamp;
    }
    return opaque >> (first - (column - GROUP + 1));
}

/* Lights a beam's next row. The parts that pass between opaque cells are added to `waiting`, but
 * for one that reaches the last column: that becomes `beam`, and the result is true. */
static inline __attribute__((always_inline)) bool pass(const FGrid *grid, const Row *row,
                                                       Beam *beam, int first, int last,
                                                       uint8_t stamp, Beam **waiting,
                                                       bool has_kinds)
{
    /* At either end the beam may miss a clear cell's centre, which then keeps its old stamp. */
    uint8_t *low = &row->stamps[first * row->stamp_step], old_low = *low;
    uint8_t *high = &row->stamps[last * row->stamp_step], old_high = *high;
    unsigned misses_low = first * beam->low.along < beam->row * beam->low.across;
    unsigned misses_high = last * beam->high.along > beam->row * beam->high.across;
    uint64_t opaque = 0, before = 0;
    for (int start = first, end; start <= last; start = end + 1) {
        end = fr_min(last, start + STRETCH - 1);
        opaque = light(grid, row, start, end, stamp, has_kinds);
        if (start == first) {
            before = opaque & 1;
            misses_low &= !before;
        }
        uint64_t edges = (opaque ^ (opaque << 1 | before)) & ((UINT64_C(2) << (end - start)) - 1);
        for (; edges; edges &= edges - 1) {
            int offset = __builtin_ctzll(edges);
            Slope edge = {2 * (start + offset) - 1, 2 * beam->row};
            **waiting = (Beam){beam->low, edge, beam->row + 1};
            *waiting += opaque >> offset & 1;
            beam->low = edge;
        }
        before = opaque >> (end - start);
    }
    misses_high &= !before;
    *low ^= (uint8_t)((*low ^ old_low) & -misses_low);
    *high ^= (uint8_t)((*high ^ old_high) & -misses_high);
    return !before;
}

/* One quarter of the view. Each beam is followed to its end before the next is taken up. */
static inline __attribute__((always_inline)) void cast(FViewshed *view, FCell eye, FCell along,
                                                       bool has_kinds)
{
    const FGrid *grid = view->grid;
    bool is_upright = along.y != 0;
    int position = is_upright ? eye.y : eye.x, length = is_upright ? grid->height : grid->width;
    int rows = fr_min(view->radius, along.x + along.y < 0 ? position : length - 1 - position);
    int lowest = is_upright ? -eye.x : -eye.y;
    int highest = lowest + (is_upright ? grid->width : grid->height) - 1;
    Row row = {.across = {is_upright, !is_upright},
               .kind_step = is_upright ? grid->cell_stride : grid->row_stride,
               .stamp_step = is_upright ? 1 : view->width};
    const uint8_t *kinds = has_kinds ? fr_grid_kind(grid, eye) : NULL, stamp = view->stamp;
    uint8_t *stamps = stamp_at(view, eye);
    ptrdiff_t kind_advance = along.x * grid->cell_stride + along.y * grid->row_stride;
    ptrdiff_t stamp_advance = along.x + along.y * view->width;
    int least = 0, most = 0, farthest = 0;
    Beam *waiting = view->beams;
    *waiting++ = (Beam){{-1, 1}, {1, 1}, 1};
    while (waiting > view->beams) {
        for (Beam beam = *--waiting; beam.row <= rows; beam.row++) {
            int reach = view->reach[beam.row];
            int first = fr_max(fr_max(lowest, -reach),
                               column_at(beam.row, beam.low.across, beam.low.along));
            int last = fr_min(fr_min(highest, reach),
                              -column_at(beam.row, -beam.high.across, beam.high.along));
            if (first > last)
                break;
            least = fr_min(least, first);
            most = fr_max(most, last);
            farthest = fr_max(farthest, beam.row);
            row.centre = advance(eye, along, beam.row);
            row.kinds = has_kinds ? kinds + beam.row * kind_advance : NULL;
            row.stamps = stamps + beam.row * stamp_advance;
            if (!pass(grid, &row, &beam, first, last, stamp, &waiting, has_kinds))
                break;
        }
    }
    include(&view->seen, advance(advance(eye, along, farthest), row.across, least));
    include(&view->seen, advance(eye, row.across, most));
}

static void take_new_stamp(FViewshed *view)
{
    if (++view->stamp != 0)
        return;
    Bounds used = view->stamped;
    for (int y = used.least.y; y <= used.most.y; y++)
        memset(view->stamps + (ptrdiff_t)y * view->width + used.least.x, 0,
               (size_t)(used.most.x - used.least.x) + 1);
    view->stamped = NOWHERE;
    view->stamp = 1;
}

void frost_viewshed_update(FViewshed *view, FCell eye)
{
    view->seen = NOWHERE;
    if (!fr_grid_contains(view->grid, eye))
        return;
    take_new_stamp(view);
    view->origin = (FCell){fr_max(0, eye.x - view->radius), fr_max(0, eye.y - view->radius)};
    *stamp_at(view, eye) = view->stamp;
    for (int i = DIRECTIONS / 2; i < DIRECTIONS; i++) {
        if (view->grid->kinds)
            cast(view, eye, DIRECTION[i], true);
        else
            cast(view, eye, DIRECTION[i], false);
    }
    include(&view->stamped, advance(view->seen.least, view->origin, -1));
    include(&view->stamped, advance(view->seen.most, view->origin, -1));
}

bool frost_viewshed_contains(const FViewshed *view, FCell cell)
{
    const Bounds *seen = &view->seen;
    return cell.x >= seen->least.x && cell.x <= seen->most.x && cell.y >= seen->least.y &&
           cell.y <= seen->most.y && *stamp_at(view, cell) == view->stamp;
}

bool frost_viewshed_next(const FViewshed *view, FCell *cell)
{
    const Bounds *seen = &view->seen;
    FCell at = seen->least;
    if (cell->y >= at.y)
        at = (FCell){fr_max(at.x, fr_min(cell->x, seen->most.x) + 1), cell->y};
    for (; at.y <= seen->most.y; at = (FCell){seen->least.x, at.y + 1}) {
        const uint8_t *row = stamp_at(view, at);
        const uint8_t *found = memchr(row, view->stamp, (size_t)(seen->most.x + 1 - at.x));
        if (found) {
            *cell = (FCell){at.x + (int)(found - row), at.y};
            return true;
        }
    }
    return false;
}

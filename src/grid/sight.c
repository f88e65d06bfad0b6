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
    Beam *beams;    /* two rows' worth */
    size_t row_beams;
};

/* One of the four quarters of a view. */
typedef struct {
    FCell eye, along, across;
    int least, most;                 /* the columns that are on the map and in range */
    ptrdiff_t kind_step, stamp_step; /* from column to column */
} Quarter;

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
        *view = (FViewshed){grid, radius, .width = fr_min(grid->width, 2 * radius + 1),
                            .height = fr_min(grid->height, 2 * radius + 1), .seen = NOWHERE,
                            .stamped = NOWHERE,
                            /* Shadows part the beams, and each is over a column wide. */
                            .row_beams = 2 * (size_t)radius + 2};
        view->stamps = fr_alloc_zeroed((size_t)view->width, (size_t)view->height);
        view->beams = fr_alloc(2 * view->row_beams, sizeof(Beam));
        if (view->stamps && view->beams)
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

/* Lights one row of a beam from column `first` to `last`, and appends what passes to `next`. */
static inline __attribute__((always_inline)) Beam *light(const FViewshed *view,
                                                         const Quarter *quarter, Beam beam, int row,
                                                         int first, int last, Beam *next,
                                                         bool has_kinds)
{
    const FGrid *grid = view->grid;
    const FCell centre = advance(quarter->eye, quarter->along, row);
    const uint8_t *kinds = has_kinds ? fr_grid_kind(grid, centre) : NULL, stamp = view->stamp;
    const ptrdiff_t kind_step = quarter->kind_step, stamp_step = quarter->stamp_step;
    uint8_t *stamps = stamp_at(view, centre);
    /* At either end the beam may miss the cell's centre. */
    int low = first + (first * beam.low.along < row * beam.low.across);
    int high = last - (last * beam.high.along > row * beam.high.across);
    bool was_opaque = true;
    for (int column = first; column <= last; column++) {
        bool opaque = has_kinds ? grid->opaque[kinds[column * kind_step]]
                                : is_opaque(grid, advance(centre, quarter->across, column));
        uint8_t *own = &stamps[column * stamp_step];
        if (opaque != was_opaque) {
            Slope edge = {2 * column - 1, 2 * row};
            if (opaque)
                *next++ = (Beam){beam.low, edge};
            else if (column > first)
                beam.low = edge;
            was_opaque = opaque;
        }
        if (opaque || (column >= low && column <= high))
            *own = stamp;
    }
    if (!was_opaque)
        *next++ = beam;
    return next;
}

static inline __attribute__((always_inline)) void cast(FViewshed *view, FCell eye, FCell along,
                                                       bool has_kinds)
{
    const FGrid *grid = view->grid;
    bool is_upright = along.y != 0;
    int position = is_upright ? eye.y : eye.x, column = is_upright ? eye.x : eye.y;
    int length = is_upright ? grid->height : grid->width;
    int rows = fr_min(view->radius, along.x + along.y < 0 ? position : length - 1 - position);
    Quarter quarter = {eye,
                       along,
                       {is_upright, !is_upright},
                       -column,
                       (is_upright ? grid->width : grid->height) - 1 - column,
                       is_upright ? grid->cell_stride : grid->row_stride,
                       is_upright ? 1 : view->width};
    Beam *beams = view->beams, *end = beams;
    *end++ = (Beam){{-1, 1}, {1, 1}};
    int range = view->radius * view->radius + view->radius, least = 0, most = 0, row = 0;
    for (int reach = 0; row < rows && beams < end;) {
        row++;
        for (reach++; reach * reach + row * row > range;)
            reach--;
        int low = fr_max(quarter.least, -reach), high = fr_min(quarter.most, reach);
        Beam *following = view->beams + (row % 2 ? view->row_beams : 0), *next = following;
        for (const Beam *beam = beams; beam < end; beam++) {
            int first = fr_max(low, column_at(row, beam->low.across, beam->low.along));
            int last = fr_min(high, -column_at(row, -beam->high.across, beam->high.along));
            least = fr_min(least, fr_min(first, high));
            most = fr_max(most, fr_max(last, low));
            next = light(view, &quarter, *beam, row, first, last, next, has_kinds);
        }
        beams = following;
        end = next;
    }
    include(&view->seen, advance(advance(eye, along, row), quarter.across, least));
    include(&view->seen, advance(eye, quarter.across, most));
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

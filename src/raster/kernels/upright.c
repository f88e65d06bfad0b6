/* Images that are only moved, scaled or flipped. */
#include "raster/kernels/texture.h"

/* The cheapest way to read the same columns from many rows. Near columns lie within a vector of
 * the first or last of them, where a load and a shuffle do the work of a gather. */
typedef struct {
    enum { IN_ORDER, ONE_WINDOW, TWO_WINDOWS, SCATTERED } layout;
    int first, second;
    I32 index, in_first, in_second;
    U32 from_first;
} Columns;

INLINE bool fits_window(I32 index, int start)
{
    return is_zero((U32)(index - start) & ~(LANES - 1U));
}

INLINE Columns plan_columns(I32 index, int size)
{
    int low = fr_min(index[0], index[LANES - 1]);
    Columns columns = {SCATTERED, .first = low, .index = index};
    if (is_zero((U32)(index - low - lane_numbers()))) {
        columns.layout = IN_ORDER;
    } else if (LANES > 4 && fits_window(index, low)) {
        columns.layout = ONE_WINDOW;
        columns.in_first = index - low;
    } else if (LANES > 4) {
        int high = fr_max(index[0], index[LANES - 1]);
        if (!is_zero((U32)(index < low))) /* a repeating image ends and starts again */
            columns.first = 0, high = size - 1;
        columns.second = fr_max(high - (LANES - 1), 0);
        columns.from_first = (U32)(index < columns.first + LANES);
        columns.in_first = (index - columns.first) & (I32)columns.from_first;
        columns.in_second = (index - columns.second) & ~(I32)columns.from_first;
        if (fits_window(columns.in_second, 0))
            columns.layout = TWO_WINDOWS;
    }
    return columns;
}

/* Rare, and so not repeated wherever columns are read. */
__attribute__((noinline)) static U32 read_scattered(const uint32_t *row, I32 index)
{
    return gather(row, index);
}

INLINE U32 read_columns(const Columns *columns, const uint32_t *row)
{
#if LANES > 4
    if (columns->layout == ONE_WINDOW)
        return pick(row + columns->first, columns->in_first);
    if (columns->layout == TWO_WINDOWS)
        return choose(columns->from_first, pick(row + columns->first, columns->in_first),
                      pick(row + columns->second, columns->in_second));
#endif
    if (columns->layout == IN_ORDER)
        return load(row + columns->first);
    return LANES > 4 ? read_scattered(row, columns->index) : gather(row, columns->index);
}

/* Which rows of the image each row of the box reads, as offsets. */
typedef struct {
    uint32_t upper[MAX_BAND_HEIGHT], lower[MAX_BAND_HEIGHT], weight[MAX_BAND_HEIGHT];
} RowPlan;

INLINE void plan_rows(RowPlan *plan, const Texture *texture, const Box *box)
{
    Axis down = {texture->v.axis.origin, texture->v.axis.down, 0};
    for (int row = 0; row == 0 || row < box->bottom - box->top; row += LANES) {
        Taps taps = taps_at(&texture->v, position(down, box->top + row, 0));
        store(plan->upper + row, (U32)(taps.index * texture->stride));
        store(plan->lower + row, (U32)(taps.next * texture->stride));
        store(plan->weight + row, (U32)taps.weight);
    }
}

INLINE Channels mix_row(const Columns pair[2], const uint32_t *row, U16 weight)
{
    return mix(split(read_columns(&pair[0], row)), split(read_columns(&pair[1], row)), weight);
}

INLINE void pick_rows(Columns columns, const RowPlan *plan, const uint32_t *pixels, uint32_t *to,
                      ptrdiff_t stride, int rows, Part part)
{
    U32 picked = read_columns(&columns, pixels + plan->upper[0]);
    store_part(to, picked, part);
    for (int row = 1; row < rows; row++) {
        if (columns.layout == ONE_WINDOW || plan->upper[row] != plan->upper[row - 1])
            picked = read_columns(&columns, pixels + plan->upper[row]);
        store_part(to += stride, picked, part);
    }
}

/* Goes down one strip at a time, so that the columns are worked out once, and each row of the
 * image is read and mixed once however many rows show it. */
INLINE void sample_strips(const Plane *out, const Box *box, const Texture *texture, bool bilinear)
{
    RowPlan plan;
    plan_rows(&plan, texture, box);
    int rows = box->bottom - box->top;
    ptrdiff_t stride = out->stride;
    const uint32_t *pixels = texture->pixels;
    for (int x = box->left; x < box->right; x += LANES) {
        Taps taps = taps_at(&texture->u, position(texture->u.axis, x, 0));
        uint32_t *to = fr_plane_at(out, x, box->top);
        Part part = part_of(box->right - x);
        Columns pair[2];
        pair[0] = plan_columns(taps.index, texture->u.size);
        if (!bilinear) {
            if (pair[0].layout == ONE_WINDOW) /* the commonest, kept free of branches */
                pick_rows((Columns){ONE_WINDOW, pair[0].first, .in_first = pair[0].in_first}, &plan,
                          pixels, to, stride, rows, part);
            else
                pick_rows(pair[0], &plan, pixels, to, stride, rows, part);
            continue;
        }
        pair[1] = plan_columns(taps.next, texture->u.size);
        U16 weight = taps.weight;
        Channels upper = {0}, lower = {0};
        uint32_t upper_row = UINT32_MAX, lower_row = UINT32_MAX;
        for (int row = 0; row < rows; row++, to += stride) {
            if (plan.upper[row] != upper_row) {
                upper_row = plan.upper[row];
                upper = upper_row == lower_row ? lower : mix_row(pair, pixels + upper_row, weight);
                lower_row = plan.lower[row];
                lower = mix_row(pair, pixels + lower_row, weight);
            }
            store_part(to, join(mix(upper, lower, (U16)all(plan.weight[row]))), part);
        }
    }
}

void KERNEL(sample_upright)(const Plane *out, const Box *box, const Sampler *sampler)
{
    Texture texture = texture_of(sampler);
    if (sampler->bilinear)
        sample_strips(out, box, &texture, true);
    else
        sample_strips(out, box, &texture, false);
}

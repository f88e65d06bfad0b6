/* Images under a transform. */
#include "raster/kernels/set.h"

/* One direction of a sampler. */
typedef struct {
    Axis axis;
    int size, bits;
    bool repeats;
} Ruler;

typedef struct {
    I32 index, next; /* pixels of the part */
    U16 weight;      /* the share of `next` */
} Taps;

INLINE U32 position(Axis axis, int x, int y)
{
    return (U32)lane_numbers() * axis.across +
           (axis.origin + (uint32_t)x * axis.across + (uint32_t)y * axis.down);
}

INLINE Taps taps_at(const Ruler *ruler, U32 at)
{
    Taps taps;
    if (ruler->repeats) {
        at = (at >> 16) * (uint32_t)ruler->size + ((at & 0xffff) * (uint32_t)ruler->size >> 16);
        taps.index = (I32)(at >> 16);
        taps.next = (taps.index + 1) & (taps.index + 1 < ruler->size);
        taps.weight = twice(at) >> 1;
    } else {
        /* At the last pixel the weight is zero, so what lies beyond is read but never shows. */
        at = (U32)clamp((I32)at, 0, (ruler->size - 1) << ruler->bits);
        taps.index = (I32)(at >> ruler->bits);
        taps.next = taps.index + 1;
        taps.weight = twice(at >> (ruler->bits - 15)) & WHOLE_SHARE;
    }
    return taps;
}

typedef struct {
    Ruler u, v;
    const uint32_t *pixels;
    int stride;
} Texture;

INLINE U32 sample_vector(const Texture *texture, bool bilinear, U32 u, U32 v)
{
    Taps across = taps_at(&texture->u, u), down = taps_at(&texture->v, v);
    I32 row = down.index * texture->stride;
    if (!bilinear)
        return gather(texture->pixels, row + across.index);
    U32 corners[4];
    if (texture->u.repeats) {
        for (int i = 0; i < 4; i++)
            corners[i] = gather(texture->pixels, (i & 2 ? down.next * texture->stride : row) +
                                                     (i & 1 ? across.next : across.index));
    } else {
        corners[0] = gather_pairs(texture->pixels, row + across.index, &corners[1]);
        corners[2] =
            gather_pairs(texture->pixels + texture->stride, row + across.index, &corners[3]);
    }
    U16 weight = across.weight;
    return join(mix(mix(split(corners[0]), split(corners[1]), weight),
                    mix(split(corners[2]), split(corners[3]), weight), down.weight));
}

INLINE void sample_turned(const Plane *out, const Box *box, const Coverage *coverage,
                          Texture texture, bool bilinear, bool repeats)
{
    texture.u.repeats = texture.v.repeats = repeats;
    for (int y = box->top, bottom = box->bottom; y < bottom; y++) {
        int left, right;
        covered_columns(coverage, box, y, &left, &right);
        U32 u = position(texture.u.axis, left, y), v = position(texture.v.axis, left, y);
        uint32_t *to = fr_plane_at(out, box->left, y);
        for (int x = left - box->left, end = right - box->left; x < end; x += LANES) {
            store(to + x, sample_vector(&texture, bilinear, u, v));
            u += LANES * texture.u.axis.across;
            v += LANES * texture.v.axis.across;
        }
    }
}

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
    int low = fr_min(index[0], index[LANES - 1]), high = fr_max(index[0], index[LANES - 1]);
    Columns columns = {SCATTERED, .first = low, .index = index};
    if (is_zero((U32)(index - low - lane_numbers()))) {
        columns.layout = IN_ORDER;
    } else if (LANES > 4 && fits_window(index, low)) {
        columns.layout = ONE_WINDOW;
        columns.in_first = index - low;
    } else if (LANES > 4) {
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

INLINE U32 read_columns(const Columns *columns, const uint32_t *row)
{
    if (LANES > 4 && columns->layout == ONE_WINDOW)
        return pick(row + columns->first, columns->in_first);
    if (columns->layout == IN_ORDER)
        return load(row + columns->first);
    if (LANES > 4 && columns->layout == TWO_WINDOWS)
        return choose(columns->from_first, pick(row + columns->first, columns->in_first),
                      pick(row + columns->second, columns->in_second));
    return gather(row, columns->index);
}

/* Which rows of the image each row of the box reads, as offsets. */
typedef struct {
    uint32_t upper[MAX_BAND_HEIGHT], lower[MAX_BAND_HEIGHT], weight[MAX_BAND_HEIGHT];
} RowPlan;

INLINE void plan_rows(RowPlan *plan, const Texture *texture, const Box *box)
{
    Axis down = {texture->v.axis.origin, texture->v.axis.down, 0};
    for (int row = 0; row < box->bottom - box->top; row += LANES) {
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

/* Goes down one strip at a time, so that the columns are worked out once, and each row of the
 * image is read and mixed once however many rows show it. */
INLINE void sample_upright(const Plane *out, const Box *box, const Texture *texture, bool bilinear)
{
    RowPlan plan;
    plan_rows(&plan, texture, box);
    int rows = box->bottom - box->top;
    ptrdiff_t stride = out->stride;
    const uint32_t *pixels = texture->pixels;
    for (int x = box->left; x < box->right; x += LANES) {
        Taps taps = taps_at(&texture->u, position(texture->u.axis, x, 0));
        uint32_t *to = fr_plane_at(out, x, box->top);
        Columns pair[2] = {plan_columns(taps.index, texture->u.size)};
        if (!bilinear) {
            for (int row = 0; row < rows; row++, to += stride)
                store(to, read_columns(&pair[0], pixels + plan.upper[row]));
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
            store(to, join(mix(upper, lower, (U16)all(plan.weight[row]))));
        }
    }
}

static void flash(const Plane *out, const Box *box, FColor color)
{
    for (int y = box->top; y < box->bottom; y++)
        for (int x = box->left; x < box->right; x += LANES) {
            uint32_t *at = fr_plane_at(out, x, y);
            U32 flat = times(all(color | FROST_BLACK), grey(alpha_share(load(at))));
            store(at, join(mix(split(load(at)), split(flat), alpha_share(all(color)))));
        }
}

void KERNEL(sample)(const Plane *out, const Box *box, const Coverage *coverage,
                    const Sampler *sampler)
{
    Box part = fr_box_unpack(sampler->part);
    Texture texture = {
        {sampler->u, part.right - part.left, sampler->fraction_bits, sampler->repeats},
        {sampler->v, part.bottom - part.top, sampler->fraction_bits, sampler->repeats},
        fr_pixel_at(&sampler->pixmap->buffer, part.left, part.top),
        sampler->pixmap->buffer.stride,
    };
    bool upright = sampler->u.down == 0 && sampler->v.across == 0;
    if (upright && sampler->bilinear)
        sample_upright(out, box, &texture, true);
    else if (upright)
        sample_upright(out, box, &texture, false);
    else if (sampler->bilinear && !sampler->repeats)
        sample_turned(out, box, coverage, texture, true, false);
    else
        sample_turned(out, box, coverage, texture, sampler->bilinear, sampler->repeats);
    if (sampler->flash)
        flash(out, box, sampler->flash);
}

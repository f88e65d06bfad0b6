/* Gradients. */
#include "raster/kernels/set.h"

/* Keeps an offset within the range of an int. */
enum { FAR = 1 << 30 };

INLINE I32 ramp_index(const Gradient *gradient, F32 across, float down)
{
    F32 offset = across * gradient->across[0] + (down * gradient->down[0] + gradient->origin[0]);
    if (gradient->radial) {
        F32 v = across * gradient->across[1] + (down * gradient->down[1] + gradient->origin[1]);
        offset = offset * gradient->pull +
                 root(offset * offset * gradient->reach + v * v * gradient->spread);
    }
    offset *= RAMP_SIZE;
    if (gradient->extend == FROST_EXTEND_PAD)
        return to_int(clamp_float(offset, 0, RAMP_SIZE - 1));
    offset = clamp_float(offset, -FAR, FAR);
    I32 index = to_int(offset);
    index += to_float(index) > offset;
    if (gradient->extend == FROST_EXTEND_REFLECT)
        index ^= (index & RAMP_SIZE) != 0;
    return index & (RAMP_SIZE - 1);
}

void KERNEL(shade)(const Plane *out, const Box *box, const Coverage *coverage,
                   const Gradient *gradient)
{
    Gradient copy = *gradient;
    const uint32_t *ramp = copy.ramp->pixels;
    bool rows_alike = !copy.radial && copy.down[0] == 0;
    bool columns_alike = !copy.radial && copy.across[0] == 0;
    for (int y = box->top; y < (rows_alike ? box->top + 1 : box->bottom); y++) {
        float down = (float)y;
        if (columns_alike) {
            KERNEL(fill)
            (out, &(Box){box->left, y, box->right, y + 1},
             ramp[ramp_index(&copy, all_float(0), down)[0]]);
            continue;
        }
        int left = box->left, right = box->right;
        if (!rows_alike)
            covered_columns(coverage, box, y, &left, &right);
        if (left >= right)
            continue;
        uint32_t *to = fr_plane_at(out, left, y);
        F32 across = to_float(lane_numbers() + left);
        for (int x = 0; x < right - left; x += LANES, across += LANES)
            store(to + x, (U32)ramp_index(&copy, across, down));
        look_up(to, right - left, ramp);
    }
    if (rows_alike) {
        Plane first_row = {fr_plane_at(out, box->left, box->top), 0, box->left, box->top};
        KERNEL(copy)(out, box, &first_row, NO_FACTOR);
    }
}

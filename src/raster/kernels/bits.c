/* Fills and reads the bit planes of a study. */
#include "raster/kernels/set.h"

bool KERNEL(study)(const Study *study, const PixelBuffer *buffer)
{
    uint32_t lacking = 0;
    for (int y = 0; y < buffer->height; y++)
        for (int x = 0; x < buffer->width; x += WORD_BITS) {
            uint32_t visible = 0, see_through = 0;
            int count = fr_min(buffer->width - x, WORD_BITS);
            for (int bit = 0; bit < count; bit += LANES) {
                U32 pixels = load(fr_pixel_at(buffer, x + bit, y));
                visible |= nonzero_lanes(pixels) << bit;
                see_through |= nonzero_lanes(~pixels >> 24) << bit;
            }
            ptrdiff_t word = x / WORD_BITS * study->column_stride + y;
            study->visible[word] = visible;
            study->opaque[word] = ~see_through;
            lacking |= see_through << (WORD_BITS - count);
        }
    return lacking == 0;
}

INLINE uint32_t columns_within(const Box *box, int x)
{
    return UINT32_MAX << fr_max(box->left - x, 0) &
           UINT32_MAX >> fr_max(x + WORD_BITS - box->right, 0);
}

/* The bounds within `box` of the bits of a plane that differ from `background`. */
static Box bounds_of_bits(const uint32_t *plane, ptrdiff_t stride, uint32_t background,
                          const Box *box)
{
    Box found = {box->right, box->bottom, box->left, box->top};
    for (int x = box->left & -WORD_BITS; x < box->right; x += WORD_BITS) {
        const uint32_t *column = plane + x / WORD_BITS * stride;
        U32 any = all(0);
        for (int y = box->top; y < box->bottom; y += LANES) {
            U32 bits = (load(column + y) ^ background) & columns_within(box, x) &
                       first_lanes(box->bottom - y);
            uint32_t rows = nonzero_lanes(bits);
            found.top = rows ? fr_min(found.top, y + __builtin_ctz(rows)) : found.top;
            found.bottom = rows ? fr_max(found.bottom, y + 32 - __builtin_clz(rows)) : found.bottom;
            any |= bits;
        }
        uint32_t columns = merge_lanes(any);
        found.left = columns ? fr_min(found.left, x + __builtin_ctz(columns)) : found.left;
        found.right = columns ? x + WORD_BITS - __builtin_clz(columns) : found.right;
    }
    return found;
}

bool KERNEL(measure)(const Study *study, Box *box)
{
    if (fr_box_is_empty(bounds_of_bits(study->opaque, study->column_stride, UINT32_MAX, box)))
        return true;
    *box = bounds_of_bits(study->visible, study->column_stride, 0, box);
    return !fr_box_is_empty(*box) &&
           fr_box_is_empty(bounds_of_bits(study->opaque, study->column_stride, UINT32_MAX, box));
}

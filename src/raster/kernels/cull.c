/* Finds what is hidden, with a bit for each pixel that something in front of it covers. */
#include "raster/kernels/set.h"

/* The hidden pixels that it is cheaper to paint than to start a new piece for. */
enum { TOLERATED_WASTE = 384 };
enum { LOOK_AHEAD = 16 }; /* commands */

/* For some rows, the 32 bits from bit `shift` of one column on into the next. */
INLINE U32 bits_from(const uint32_t *column, ptrdiff_t stride, unsigned shift)
{
    return load(column) >> shift | load(column + stride) << 1 << (WORD_BITS - 1 - shift);
}

/* Up to WORD_BITS columns of a command, and where its bits are. */
typedef struct {
    Box box;
    uint32_t *cover;
    unsigned cover_shift;
    const Study *study; /* NULL if the box is filled */
    ptrdiff_t word;
    unsigned study_shift;
} Slice;

INLINE Slice slice_at(const Culling *culling, Box box, int x, const Command *command,
                      const Study *study)
{
    Slice slice = {{x, box.top, fr_min(x + WORD_BITS, box.right), box.bottom},
                   culling->cover + (unsigned)x / WORD_BITS * COVER_STRIDE +
                       (box.top - culling->window.top),
                   (unsigned)x % WORD_BITS,
                   study};
    if (study) {
        unsigned column = (unsigned)(x - command->x);
        slice.word = column / WORD_BITS * study->column_stride + (box.top - command->y);
        slice.study_shift = column % WORD_BITS;
    }
    return slice;
}

INLINE uint32_t slice_columns(const Slice *slice)
{
    return UINT32_MAX >> (WORD_BITS - (slice->box.right - slice->box.left));
}

/* The slice's pixels in the rows from `row` that have their bit set in a plane of its study. */
INLINE U32 slice_bits(const Slice *slice, int row, bool opaque)
{
    U32 bits = first_lanes(slice->box.bottom - slice->box.top - row) & slice_columns(slice);
    if (!slice->study)
        return bits;
    const uint32_t *plane = opaque ? slice->study->opaque : slice->study->visible;
    return bits &
           bits_from(plane + slice->word + row, slice->study->column_stride, slice->study_shift);
}

/* The bounds of what shows, or all zero. */
INLINE Box look(const Slice *slice, bool finds_columns)
{
    uint64_t rows = 0;
    U32 any = all(0);
    for (int row = 0; row < slice->box.bottom - slice->box.top; row += 2 * LANES) {
        U32 shown[2];
#pragma GCC unroll 2
        for (int i = 0; i < 2; i++)
            shown[i] = slice_bits(slice, row + i * LANES, false) &
                       ~bits_from(slice->cover + row + i * LANES, COVER_STRIDE, slice->cover_shift);
        rows |= (uint64_t)(nonzero_lanes(shown[0]) | nonzero_lanes(shown[1]) << LANES) << row;
        any |= shown[0] | shown[1];
    }
    if (!rows)
        return (Box){0};
    uint32_t columns = finds_columns ? merge_lanes(any) : slice_columns(slice);
    return fr_box_shift((Box){__builtin_ctz(columns), __builtin_ctzll(rows),
                              WORD_BITS - __builtin_clz(columns), 64 - __builtin_clzll(rows)},
                        slice->box.left, slice->box.top);
}

INLINE void hide(const Slice *slice)
{
    for (int row = 0; row < slice->box.bottom - slice->box.top; row += 2 * LANES)
#pragma GCC unroll 2
        for (int i = 0; i < 2; i++) {
            U32 hidden = slice_bits(slice, row + i * LANES, true);
            uint32_t *left = slice->cover + row + i * LANES, *right = left + COVER_STRIDE;
            store(left, load(left) | hidden << slice->cover_shift);
            store(right, load(right) | hidden >> 1 >> (WORD_BITS - 1 - slice->cover_shift));
        }
}

static void hide_interior(const Culling *culling, const Command *command, Box box)
{
    const Geometry *geometry = &culling->list->geometries.items[command->geometry];
    Box interior;
    if (command->shape == SHAPE_SOFT_BOX) {
        Box soft = geometry->soft_box;
        interior =
            (Box){(soft.left + SUBPIXELS - 1) / SUBPIXELS, (soft.top + SUBPIXELS - 1) / SUBPIXELS,
                  soft.right / SUBPIXELS, soft.bottom / SUBPIXELS};
    } else {
        Ring disc = geometry->ring;
        float half = sqrtf((disc.outer_base - 1) / disc.outer_slope / 2) - 0.01F;
        interior =
            fr_box_shift((Box){(int)ceilf(disc.x - half), (int)ceilf(disc.y - half),
                               (int)floorf(disc.x + half) + 1, (int)floorf(disc.y + half) + 1},
                         command->bounds.left, command->bounds.top);
    }
    interior = fr_box_meet(interior, box);
    if (fr_box_is_empty(interior))
        return;
    for (int x = interior.left; x < interior.right; x += WORD_BITS) {
        Slice slice = slice_at(culling, interior, x, NULL, NULL);
        hide(&slice);
    }
}

/* Most commands are small sprites, for which the columns are not worth finding. */
INLINE Piece *cut_sprite(const Culling *culling, uint32_t index, Box box, const Study *study,
                         Piece *out)
{
    const Command *command = &culling->commands[index];
    Slice slice = slice_at(culling, box, box.left, command, study);
    Box shown = look(&slice, false);
    if (shown.right == 0)
        return out;
    hide(&slice);
    *out = (Piece){fr_box_pack(shown), index};
    return out + 1;
}

/* Writes the pieces of one command, of which those beyond the first use up `spare`. */
INLINE Piece *cut(const Culling *culling, uint32_t index, Box box, Piece *out, int *spare)
{
    const Command *command = &culling->commands[index];
    const Study *study = NULL;
    if (command->source == SOURCE_PIXMAP && command->cover != COVER_BOUNDS &&
        fr_blend_ignores_clear(command->blend))
        study = fr_list_pixmap(culling->list, command)->study;
    bool hides = command->cover == COVER_BOUNDS || (study && command->cover == COVER_OPAQUE);
    /* The others would go through all their edges or masks for each piece. */
    bool divisible = command->shape != SHAPE_EDGES && command->shape != SHAPE_MASKS;
    Box piece = {0};
    for (int x = box.left; x < box.right; x += WORD_BITS) {
        Slice slice = slice_at(culling, box, x, command, study);
        Box shown = look(&slice, true);
        if (shown.right == 0)
            continue;
        if (hides)
            hide(&slice);
        if (piece.right != 0) {
            Box both = fr_box_join(piece, shown);
            int waste = fr_box_area(both) - fr_box_area(piece) - fr_box_area(shown);
            if (waste > TOLERATED_WASTE && divisible && *spare > 0) {
                *out++ = (Piece){fr_box_pack(piece), index};
                --*spare;
            } else {
                shown = both;
            }
        }
        piece = shown;
    }
    if (piece.right == 0)
        return out;
    if (command->shape == SHAPE_EDGES)
        piece.top = box.top;
    if (command->cover == COVER_INTERIOR)
        hide_interior(culling, command, box);
    *out = (Piece){fr_box_pack(piece), index};
    return out + 1;
}

size_t KERNEL(cull)(const Culling *culling)
{
    Culling copy = *culling;
    int first = copy.window.left / WORD_BITS, columns = copy.window.right / WORD_BITS + 2 - first;
    memset(copy.cover + first * COVER_STRIDE, 0, sizeof(uint32_t) * COVER_STRIDE * (size_t)columns);
    Piece *out = copy.pieces;
    int spare = SPARE_PIECES;
    for (uint32_t index = (uint32_t)copy.count; index-- > 0;) {
        __builtin_prefetch(&copy.commands[fr_max((int)index - LOOK_AHEAD, 0)]);
        Box box = fr_box_meet(fr_box_unpack(copy.commands[index].bounds), copy.window);
        if (box.left >= box.right)
            continue;
        const Command *command = &copy.commands[index];
        const Study *study =
            command->cover == COVER_OPAQUE ? fr_list_pixmap(copy.list, command)->study : NULL;
        if (study && box.right - box.left <= WORD_BITS)
            out = cut_sprite(&copy, index, box, study, out);
        else if (command->source == SOURCE_LAYER) /* which must be wiped in full */
            *out++ = (Piece){fr_box_pack(box), index};
        else
            out = cut(&copy, index, box, out, &spare);
    }
    return (size_t)(out - copy.pieces);
}

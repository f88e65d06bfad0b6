/* Finds what is hidden, with a bit for each pixel that something in front of it covers. */
#include "raster/kernels/set.h"

/* The hidden pixels that it is cheaper to paint than to start a new piece for. */
enum { TOLERATED_WASTE = 384 };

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

/* For some rows, the 32 bits from bit `shift` of one column on into the next. */
INLINE U32 bits_from(const uint32_t *column, ptrdiff_t stride, unsigned shift)
{
    return load(column) >> shift | load(column + stride) << 1 << (WORD_BITS - 1 - shift);
}

/* Returns the bounds of what shows of a strip at most WORD_BITS wide, and adds what it hides. With
 * no sprite, the strip is filled. */
INLINE Box uncover(const Culling *culling, Box strip, const Command *sprite, bool hides)
{
    unsigned shift = (unsigned)strip.left % WORD_BITS, sprite_shift = 0;
    uint32_t *cover = culling->cover + (unsigned)strip.left / WORD_BITS * COVER_STRIDE +
                      (strip.top - culling->window.top);
    const uint32_t *visible = NULL, *opaque = NULL;
    ptrdiff_t stride = 0;
    if (sprite) {
        const Study *study = sprite->pixmap->study;
        unsigned x = (unsigned)(strip.left - sprite->at.x);
        stride = study->column_stride;
        ptrdiff_t word = x / WORD_BITS * stride + (strip.top - sprite->at.y);
        sprite_shift = x % WORD_BITS;
        visible = study->visible + word;
        opaque = study->opaque + word;
    }
    uint32_t columns = UINT32_MAX >> (WORD_BITS - (strip.right - strip.left));
    uint64_t rows = 0;
    U32 any = all(0);
    for (int row = 0, count = strip.bottom - strip.top; row < count; row += LANES) {
        U32 open =
            first_lanes(count - row) & columns & ~bits_from(cover + row, COVER_STRIDE, shift);
        U32 shown = sprite ? open & bits_from(visible + row, stride, sprite_shift) : open;
        rows |= (uint64_t)nonzero_lanes(shown) << row;
        any |= shown;
        if (!hides)
            continue;
        U32 hidden = sprite ? open & bits_from(opaque + row, stride, sprite_shift) : open;
        store(cover + row, load(cover + row) | hidden << shift);
        store(cover + COVER_STRIDE + row,
              load(cover + COVER_STRIDE + row) | hidden >> 1 >> (WORD_BITS - 1 - shift));
    }
    if (!rows)
        return (Box){0};
    columns = merge_lanes(any);
    return (Box){strip.left + __builtin_ctz(columns), strip.top + __builtin_ctzll(rows),
                 strip.left + WORD_BITS - __builtin_clz(columns),
                 strip.top + 64 - __builtin_clzll(rows)};
}

INLINE Box strip_at(Box box, int x)
{
    return (Box){x, box.top, fr_min(x + WORD_BITS, box.right), box.bottom};
}

static void hide_interior(const Culling *culling, const Command *command, Box box)
{
    const Geometry *geometry = &culling->geometries[command->geometry];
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
    for (int x = interior.left; x < interior.right && interior.top < interior.bottom;
         x += WORD_BITS)
        uncover(culling, strip_at(interior, x), NULL, true);
}

/* Writes the pieces of one command, of which those beyond the first use up `spare`. */
INLINE Piece *cut(const Culling *culling, uint32_t index, Box box, Piece *out, int *spare)
{
    const Command *command = &culling->commands[index];
    bool sprite = command->source == SOURCE_PIXMAP && command->cover != COVER_BOUNDS &&
                  command->pixmap->study && fr_blend_ignores_clear(command->blend);
    bool hides = command->cover == COVER_BOUNDS || (sprite && command->cover == COVER_OPAQUE);
    /* The others would go through all their edges or masks for each piece. */
    bool divisible = command->shape != SHAPE_EDGES && command->shape != SHAPE_MASKS;
    Box piece = {0};
    for (int x = box.left; x < box.right; x += WORD_BITS) {
        Box shown = sprite ? uncover(culling, strip_at(box, x), command, hides)
                           : uncover(culling, strip_at(box, x), NULL, hides);
        if (shown.right == 0)
            continue;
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
        Box box = fr_box_meet(fr_box_unpack(copy.commands[index].bounds), copy.window);
        if (box.left >= box.right)
            continue;
        if (copy.commands[index].source == SOURCE_LAYER) /* which must be wiped in full */
            *out++ = (Piece){fr_box_pack(box), index};
        else
            out = cut(&copy, index, box, out, &spare);
    }
    return (size_t)(out - copy.pieces);
}

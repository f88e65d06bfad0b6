/* Pixels onto a target through coverage, by any rule. */
#include "raster/kernels/set.h"

/* A rule is source * share + target * share, where each share follows from the
 * other's alpha. Multiply and screen also move the target's share by the source's colour. */
typedef enum { NONE, WHOLE, INSIDE, OUTSIDE } Share;

typedef struct {
    Share source, target;
    int by_color;
} Formula;

static const Formula FORMULAS[] = {
    [FROST_BLEND_MULTIPLY] = {OUTSIDE, OUTSIDE, 1},
    [FROST_BLEND_SCREEN] = {WHOLE, WHOLE, -1},
    [FROST_BLEND_CLEAR] = {NONE, NONE},
    [FROST_BLEND_SRC] = {WHOLE, NONE},
    [FROST_BLEND_DST] = {NONE, WHOLE},
    [FROST_BLEND_DST_OVER] = {OUTSIDE, WHOLE},
    [FROST_BLEND_SRC_IN] = {INSIDE, NONE},
    [FROST_BLEND_DST_IN] = {NONE, INSIDE},
    [FROST_BLEND_SRC_OUT] = {OUTSIDE, NONE},
    [FROST_BLEND_DST_OUT] = {NONE, OUTSIDE},
    [FROST_BLEND_SRC_ATOP] = {INSIDE, OUTSIDE},
    [FROST_BLEND_DST_ATOP] = {OUTSIDE, INSIDE},
    [FROST_BLEND_XOR] = {OUTSIDE, OUTSIDE},
};

typedef enum { OVER, ADD, FORMULA } Rule;

/* A share is (alpha & mask) ^ flip. */
typedef struct {
    U16 mask, flip;
} Picker;

INLINE Picker picker_of(Share share)
{
    return (Picker){twice(all(share >= INSIDE ? WHOLE_SHARE : 0)),
                    twice(all(share % 2 ? WHOLE_SHARE : 0))};
}

INLINE Channels share_of(Picker picker, U32 other)
{
    return grey((alpha_share(other) & picker.mask) ^ picker.flip);
}

INLINE U32 by_formula(int by_color, const Picker pickers[2], U32 source, U32 target)
{
    Channels kept = by_color == 0 ? share_of(pickers[1], source)
                    : by_color > 0
                        ? shares(add_bytes((U32)alpha_bytes(source) ^ UINT32_MAX, source))
                        : shares(source ^ UINT32_MAX);
    return add_bytes(times(source, share_of(pickers[0], target)), times(target, kept));
}

INLINE void composite(Rule rule, const Plane *target, const Box *box, const Plane *source,
                      uint32_t factor, const Coverage *coverage, Formula formula)
{
    Channels fade = shares(all(factor));
    Picker pickers[2] = {picker_of(formula.source), picker_of(formula.target)};
    bool hard = coverage->hard;
    for (int y = box->top, bottom = box->bottom; y < bottom; y++) {
        int left, right;
        covered_columns(coverage, box, y, &left, &right);
        if (left >= right)
            continue;
        uint32_t *to = fr_plane_at(target, left, y);
        const uint32_t *from = fr_plane_at(source, left, y);
        const uint32_t *values = hard ? from : fr_plane_at(&coverage->values, left, y);
        for (int x = 0; x < right - left; x += LANES) {
            Part part = part_of(right - left - x);
            U32 pixels = load(from + x), old = load_part(to + x, part);
            if (factor != NO_FACTOR)
                pixels = times(pixels, fade);
            if (rule == FORMULA) {
                pixels = by_formula(formula.by_color, pickers, pixels, old);
                if (!hard)
                    pixels = join(mix(split(old), split(pixels), (U16)load(values + x)));
            } else {
                if (!hard)
                    pixels = times(pixels, grey((U16)load(values + x)));
                pixels = rule == ADD ? add_bytes(pixels, old) : over(pixels, old);
            }
            store_part(to + x, pixels, part);
        }
    }
}

void KERNEL(composite)(const Plane *target, const Box *box, const Plane *source, uint32_t factor,
                       const Coverage *coverage, FBlend blend)
{
    if (blend == FROST_BLEND_SRC_OVER)
        composite(OVER, target, box, source, factor, coverage, (Formula){NONE});
    else if (blend == FROST_BLEND_ADD)
        composite(ADD, target, box, source, factor, coverage, (Formula){NONE});
    else
        composite(FORMULA, target, box, source, factor, coverage, FORMULAS[blend]);
}

void KERNEL(narrow)(Coverage *coverage, const Box *box, const Plane *mask)
{
    bool hard = coverage->hard;
    for (int y = box->top; y < box->bottom; y++) {
        int left, right;
        covered_columns(coverage, box, y, &left, &right);
        for (int x = left; x < right; x += LANES) {
            uint32_t *values = fr_plane_at(&coverage->values, x, y);
            U32 share = load(fr_plane_at(mask, x, y)), own = load(values);
            /* Where the shape is whole, this must give what a hard shape gets. */
            U32 whole = hard ? all(UINT32_MAX) : (U32)((U16)own == WHOLE_SHARE);
            store(values, choose(whole, share, (U32)share_of_share((U16)share, (U16)own)));
        }
    }
    coverage->hard = false;
}

void KERNEL(flash)(const Plane *out, const Box *box, FColor color)
{
    Channels flat = split(all(color | FROST_BLACK));
    U16 strength = alpha_share(all(color));
    for (int y = box->top, width = box->right - box->left; y < box->bottom; y++)
        for (uint32_t *at = fr_plane_at(out, box->left, y), *end = at + width; at < end;
             at += LANES) {
            U16 alpha = alpha_share(load(at));
            Channels shaped = {scale16(flat.blue_red, alpha), scale16(flat.green_alpha, alpha)};
            store(at, join(mix(split(load(at)), shaped, strength)));
        }
}

/* Geometry in device pixels: from doubles, which may be anything, to what commands hold. */
#ifndef CANVAS_DEVICE_H
#define CANVAS_DEVICE_H

#include "path/outline.h"
#include "raster/edges.h"

/* A parallelogram is the unit square under a transform. */
static inline FTransform fr_place_rect(const FTransform *m, FRect rect)
{
    FVec2 corner = fr_apply(m, (FVec2){rect.x, rect.y});
    return (FTransform){m->xx * rect.width,  m->yx * rect.width, m->xy * rect.height,
                        m->yy * rect.height, corner.x,           corner.y};
}

static inline bool fr_is_finite(const FTransform *m)
{
    return isfinite((fabs(m->xx) + fabs(m->yx) + fabs(m->xy)) +
                    (fabs(m->yy) + fabs(m->tx) + fabs(m->ty)));
}

static inline bool fr_is_whole(double value)
{
    return fabs(value) < INT32_MAX && (int32_t)value == value;
}

/* To the nearest subpixel between two whole pixels that are not negative. NaN gives `low`. */
static inline int fr_to_subpixels(double value, int low, int high)
{
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is not negative
    return (int)(fr_clamp(value, low, high) * SUBPIXELS + 0.5);
}

/* The bounds of a finite parallelogram, in subpixels, cut to `clip`. */
static inline Box fr_soft_bounds(const FTransform *unit, Box clip)
{
    double left = unit->tx + fr_lesser(unit->xx, 0) + fr_lesser(unit->xy, 0);
    double top = unit->ty + fr_lesser(unit->yx, 0) + fr_lesser(unit->yy, 0);
    double right = unit->tx + fr_greater(unit->xx, 0) + fr_greater(unit->xy, 0);
    double bottom = unit->ty + fr_greater(unit->yx, 0) + fr_greater(unit->yy, 0);
    return (Box){fr_to_subpixels(left, clip.left, clip.right),
                 fr_to_subpixels(top, clip.top, clip.bottom),
                 fr_to_subpixels(right, clip.left, clip.right),
                 fr_to_subpixels(bottom, clip.top, clip.bottom)};
}

static inline Box fr_pixels_rounded(Box soft, int before, int after)
{
    return (Box){(soft.left + before) >> SUBPIXEL_BITS, (soft.top + before) >> SUBPIXEL_BITS,
                 (soft.right + after) >> SUBPIXEL_BITS, (soft.bottom + after) >> SUBPIXEL_BITS};
}

/* Of a box in subpixels: the pixels that it touches, that it fills, and whose centres it holds. */
static inline Box fr_pixels_touched(Box soft)
{
    return fr_box_is_empty(soft) ? (Box){0} : fr_pixels_rounded(soft, 0, SUBPIXELS - 1);
}

static inline Box fr_pixels_filled(Box soft)
{
    return fr_pixels_rounded(soft, SUBPIXELS - 1, 0);
}

static inline Box fr_pixels_centered(Box soft)
{
    return fr_pixels_rounded(soft, SUBPIXELS / 2, SUBPIXELS / 2);
}

/* A finite parallelogram for a command with these bounds. False if it is too small both ways for
 * a quad to be accurate. */
bool fr_make_quad(Quad *quad, const FTransform *unit, Box bounds);

/* Appends an outline's edges, cut to `clip`, and sets `run` and `bounds`. False when out of memory.
 */
bool fr_add_outline(Edges *edges, const Outline *outline, Box clip, Run *run, Box *bounds);

#endif

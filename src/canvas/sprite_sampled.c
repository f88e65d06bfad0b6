/* Images that are scaled, turned or between pixels. */
#include "canvas/sprite.h"

/* Where a sampling's visible pixels can show, and whether the image's own edges stay clear. */
typedef struct {
    FTransform unit;
    bool inset;
    bool opaque;
} Reach;

static bool find_reach(const FCanvas *canvas, const Sampling *sampling, Reach *reach)
{
    Trim trim = fr_canvas_trim(canvas, sampling->pixmap, sampling->part);
    Box part = sampling->part, visible = fr_box_unpack(trim.visible);
    FTransform to_device;
    if (fr_box_is_empty(visible) || !frost_transform_invert(sampling->to_part, &to_device))
        return false;
    double spread = sampling->bilinear ? 0.51 : 0.01;
    /* A pixel that an edge crosses has its centre up to half a diagonal from it. */
    FVec2 margin = {spread + 0.75 * sampling->density.x, spread + 0.75 * sampling->density.y};
    Box gaps = {visible.left - part.left, visible.top - part.top, part.right - visible.right,
                part.bottom - visible.bottom};
    reach->inset =
        fr_min(gaps.left, gaps.right) > margin.x && fr_min(gaps.top, gaps.bottom) > margin.y;
    reach->opaque = trim.opaque && fr_box_holds(visible, part);
    FVec2 wider = reach->inset ? (FVec2){spread, spread} : margin;
    reach->unit = fr_place_rect(&to_device, (FRect){gaps.left - wider.x, gaps.top - wider.y,
                                                    visible.right - visible.left + 2 * wider.x,
                                                    visible.bottom - visible.top + 2 * wider.y});
    return fr_is_finite(&reach->unit);
}

void fr_canvas_sample(FCanvas *canvas, const FImage *image, Box part, const FTransform *to_device,
                      Coloring coloring)
{
    const State *state = &canvas->state;
    FTransform unit =
        fr_place_rect(to_device, fr_box_rect(fr_box_shift(part, -part.left, -part.top)));
    Box soft = fr_soft_bounds(&unit, state->clip_box), whole = fr_pixels_touched(soft);
    Sampling sampling = {.part = part};
    if (fr_box_is_empty(whole) || !fr_is_finite(&unit) ||
        !frost_transform_invert(*to_device, &sampling.to_part))
        return;
    sampling.pixmap = fr_canvas_current_pixmap(canvas, image);
    Reach reach;
    if (!fr_canvas_choose_sampling(canvas, &sampling, false) ||
        !find_reach(canvas, &sampling, &reach))
        return;
    Pattern pattern = {.sampler = fr_make_sampler(&sampling, whole, false)};
    pattern.sampler.flash = coloring.flash;
    Brush brush = {.color = coloring.factor,
                   .opaque = reach.opaque && coloring.factor == NO_FACTOR};
    if (!fr_canvas_add_pattern(canvas, &pattern, SOURCE_SAMPLER, &brush))
        return;

    Box bounds = fr_pixels_touched(fr_soft_bounds(&reach.unit, whole));
    if (!fr_keeps_boxes(&unit)) {
        /* A quad rounds from its bounds, and its edges must not depend on what was studied. */
        bounds = reach.inset ? bounds : whole;
        Geometry geometry;
        fr_make_quad(&geometry.quad, reach.inset ? &reach.unit : &unit, bounds);
        geometry.quad.hard = reach.inset || !state->antialias;
        fr_canvas_record(canvas, &brush, SHAPE_QUAD, &geometry, bounds);
    } else if (state->antialias && state->filter >= FROST_FILTER_BILINEAR) {
        fr_canvas_record_soft_box(canvas, &brush, soft, bounds);
    } else {
        fr_canvas_record(canvas, &brush, SHAPE_BOX, NULL,
                         fr_box_meet(fr_pixels_centered(soft), bounds));
    }
}

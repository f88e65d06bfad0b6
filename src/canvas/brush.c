/* Brushes for gradients and textures. */
#include "canvas/paint.h"
#include "canvas/sampling.h"

static bool gradient_brush(FCanvas *canvas, FPaint *paint, const FTransform *m, Brush *brush)
{
    const double far = 1e12; /* whose square, and more, is still a finite float */
    FVec2 origin = fr_apply(m, (FVec2){0.5, 0.5});
    const double terms[3][2] = {{origin.x, origin.y}, {m->xx, m->yx}, {m->xy, m->yy}};
    Pattern pattern = {.gradient = paint->gradient};
    for (int i = 0; i < 2; i++) {
        pattern.gradient.origin[i] = (float)fr_clamp(terms[0][i], -far, far);
        pattern.gradient.across[i] = (float)fr_clamp(terms[1][i], -far, far);
        pattern.gradient.down[i] = (float)fr_clamp(terms[2][i], -far, far);
    }
    brush->opaque &= paint->ramp->opaque;
    return (fr_list_hold(&canvas->list, &paint->resource, sizeof(Ramp)) ||
            fr_canvas_fail_memory(canvas)) &&
           fr_canvas_add_pattern(canvas, &pattern, SOURCE_GRADIENT, brush);
}

static bool texture_brush(FCanvas *canvas, const FImage *image, const FTransform *m, Box bounds,
                          Brush *brush)
{
    Sampling sampling = {image->sheet->pixmap, image->part, *m};
    if (!fr_canvas_choose_sampling(canvas, &sampling, true))
        return false;
    Trim trim = fr_study_trim(sampling.pixmap, sampling.part, canvas->renderer.kernels);
    brush->opaque &= trim.opaque && fr_box_holds(fr_box_unpack(trim.visible), sampling.part);
    Pattern pattern = {.sampler = fr_make_sampler(&sampling, bounds, true)};
    return fr_canvas_add_pattern(canvas, &pattern, SOURCE_SAMPLER, brush);
}

bool fr_canvas_paint_brush(FCanvas *canvas, Box bounds, Brush *brush)
{
    const State *state = &canvas->state;
    FPaint *paint = state->paint;
    FTransform to_user;
    if (!frost_transform_invert(state->transform, &to_user))
        return false;
    FTransform to_unit = fr_multiply(&paint->to_unit, &to_user);
    if (paint->texture)
        fr_image_settle(paint->texture);
    fr_canvas_ready(canvas);
    *brush = (Brush){.color = state->alpha * 0x01010101U, .opaque = state->alpha == 255};
    return paint->texture ? texture_brush(canvas, paint->texture, &to_unit, bounds, brush)
                          : gradient_brush(canvas, paint, &to_unit, brush);
}

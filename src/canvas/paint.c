#include "canvas/paint.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/memory.h"

/* On the circle itself, half the plane would have no offset. */
static const double FARTHEST_FOCUS = 0.99;

static void destroy(Resource *resource)
{
    frost_image_release(((FPaint *)resource)->texture);
    fr_free(resource);
}

static FPaint *create(FTransform to_unit, size_t ramps, FError *error)
{
    if (!isfinite(to_unit.xx + to_unit.yx + to_unit.xy + to_unit.yy + to_unit.tx + to_unit.ty)) {
        frost_error_set(error, FROST_ERROR_ARGUMENT, "a paint's coordinates must be finite");
        return NULL;
    }
    FPaint *paint = fr_alloc_zeroed(1, sizeof *paint + ramps * sizeof(Ramp));
    if (!paint) {
        fr_error_memory(error);
        return NULL;
    }
    fr_resource_init(&paint->resource, destroy);
    paint->to_unit = to_unit;
    return paint;
}

/* Colours are mixed before they are premultiplied, as in Java2D, Cairo and SVG. */
static void fill_between(uint32_t *pixels, FColorStop from, FColorStop to)
{
    int first = (int)lround(from.offset * RAMP_SIZE), end = (int)lround(to.offset * RAMP_SIZE);
    for (int i = first; i < end; i++) {
        uint32_t share =
            (uint32_t)((2 * (i - first) + 1) * 128 + (end - first) / 2) / (uint32_t)(end - first);
        FColor color = 0;
        for (int shift = 0; shift < 16; shift += 8) {
            uint32_t pair = (from.color >> shift & 0xff00ff) * (256 - share) +
                            (to.color >> shift & 0xff00ff) * share + 0x800080;
            color |= (pair >> 8 & 0xff00ff) << shift;
        }
        pixels[i] = color >= FROST_BLACK ? color : fr_premultiply(color);
    }
}

static void fill_ramp(Ramp *ramp, const FColorStop *stops, size_t count, FExtend extend)
{
    ramp->opaque = true;
    ramp->stamp = extend;
    FColorStop before = {0, stops[0].color};
    for (size_t i = 0; i < count; before = stops[i++]) {
        fill_between(ramp->pixels, before, stops[i]);
        ramp->opaque &= stops[i].color >= FROST_BLACK;
        /* By content, so that a gradient made anew in each frame repaints nothing. */
        ramp->stamp = fr_hash_bytes(fr_hash_mix(ramp->stamp, stops[i].color), &stops[i].offset,
                                    sizeof stops[i].offset);
    }
    fill_between(ramp->pixels, before, (FColorStop){1, before.color});
    if (extend == FROST_EXTEND_PAD) {
        ramp->pixels[0] = fr_premultiply(stops[0].color);
        ramp->pixels[RAMP_SIZE - 1] = fr_premultiply(before.color);
    }
}

/* A gradient of no size shows its last colour. */
static FPaint *create_gradient(FTransform to_unit, bool has_size, const FGradient *gradient,
                               FError *error)
{
    const FColorStop ends[] = {{0, gradient->from}, {1, gradient->to}};
    bool listed = gradient->stops && gradient->stop_count > 0;
    const FColorStop *stops = listed ? gradient->stops : ends;
    size_t count = listed ? gradient->stop_count : 2;
    for (size_t i = 0; i < count; i++)
        if (!(stops[i].offset >= (i ? stops[i - 1].offset : 0) && stops[i].offset <= 1)) {
            frost_error_set(error, FROST_ERROR_ARGUMENT,
                            "gradient stop %zu has the offset %g: offsets must rise from 0 to 1", i,
                            stops[i].offset);
            return NULL;
        }
    FPaint *paint = create(has_size ? to_unit : (FTransform){.tx = 1}, 1, error);
    if (!paint)
        return NULL;
    FExtend extend = has_size ? gradient->extend : FROST_EXTEND_PAD;
    paint->gradient = (Gradient){.extend = (uint16_t)extend, .ramp = paint->ramp};
    fill_ramp(paint->ramp, stops, count, extend);
    return paint;
}

/* Takes `origin` to (0, 0), and a step of `unit` from it to (1, 0). */
static FTransform along(FVec2 origin, FVec2 unit)
{
    double squared = unit.x * unit.x + unit.y * unit.y;
    FTransform turn = {unit.x / squared, -unit.y / squared, unit.y / squared, unit.x / squared};
    return frost_transform_multiply(turn, frost_transform_translation(-origin.x, -origin.y));
}

FPaint *frost_paint_linear(FVec2 start, FVec2 end, const FGradient *gradient, FError *error)
{
    FVec2 unit = {end.x - start.x, end.y - start.y};
    return create_gradient(along(start, unit), unit.x != 0 || unit.y != 0, gradient, error);
}

FPaint *frost_paint_radial(FVec2 center, double radius, const FGradient *gradient, FError *error)
{
    double distance = hypot(gradient->focus.x, gradient->focus.y);
    FVec2 unit = {radius, 0};
    if (distance != 0)
        unit =
            (FVec2){-gradient->focus.x / distance * radius, -gradient->focus.y / distance * radius};
    double shift = fr_lesser(distance / radius, FARTHEST_FOCUS), room = 1 - shift * shift;
    FVec2 focus = {center.x - unit.x * shift, center.y - unit.y * shift};
    FPaint *paint = create_gradient(along(focus, unit), !(radius <= 0), gradient, error);
    if (paint && radius > 0) {
        paint->gradient.radial = true;
        paint->gradient.pull = (float)(-shift / room);
        paint->gradient.reach = (float)(1 / (room * room));
        paint->gradient.spread = (float)(1 / room);
    }
    return paint;
}

FPaint *frost_paint_texture(FImage *image, FRect anchor, FError *error)
{
    if (!image || fr_rect_is_empty(anchor)) {
        frost_error_set(error, FROST_ERROR_ARGUMENT,
                        "a texture needs an image and an anchor rectangle that is not empty");
        return NULL;
    }
    FTransform scaling = frost_transform_scaling(frost_image_width(image) / anchor.width,
                                                 frost_image_height(image) / anchor.height);
    FPaint *paint =
        create(frost_transform_multiply(scaling, frost_transform_translation(-anchor.x, -anchor.y)),
               0, error);
    if (paint)
        paint->texture = frost_image_retain(image);
    return paint;
}

FPaint *frost_paint_retain(FPaint *paint)
{
    fr_resource_retain((Resource *)paint);
    return paint;
}

void frost_paint_release(FPaint *paint)
{
    fr_resource_release((Resource *)paint);
}

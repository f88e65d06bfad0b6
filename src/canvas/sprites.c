/* Drawing images. */
#include "canvas/sampling.h"

/* What is done to an image's colours. */
typedef struct {
    uint32_t factor;
    FColor flash;
} Coloring;

static inline Pixmap *current_pixmap(FCanvas *canvas, const FImage *image)
{
    fr_image_settle(image);
    fr_canvas_ready(canvas);
    return image->sheet->pixmap;
}

/* Clear margins need no painting, unless the blend rule gives them an effect. */
static inline Trim trim_part(const FCanvas *canvas, Pixmap *pixmap, Box part)
{
    if (!fr_blend_ignores_clear(canvas->state.blend))
        return (Trim){.visible = fr_box_pack(part), .blended = fr_box_pack(part)};
    return fr_study_trim(pixmap, part, canvas->renderer.kernels);
}

/* The pixel nearest to a point, as fr_pixels_centered rounds. False if it is far from any target.
 */
static inline bool nearest_pixel(FVec2 point, int *x, int *y)
{
    enum { LIFT = 1 << 16 }; /* makes the position positive, so that it rounds the same way */
    if (!(fabs(point.x) + fabs(point.y) < LIFT))
        return false;
    *x = (int)(point.x + (LIFT + 0.5 + 0.5 / SUBPIXELS)) - LIFT;
    *y = (int)(point.y + (LIFT + 0.5 + 0.5 / SUBPIXELS)) - LIFT;
    return true;
}

/* A part of a held pixmap, whose origin lands at (x, y). */
__attribute__((always_inline)) static inline void
record_blit(FCanvas *canvas, const Pixmap *pixmap, const Trim *trim, int x, int y, uint32_t factor)
{
    const State *state = &canvas->state;
    Box bounds = fr_box_meet(fr_box_shift(fr_box_unpack(trim->blended), x, y), state->clip_box);
    if (fr_box_is_empty(bounds))
        return;
    bool covers =
        factor == NO_FACTOR && state->blend == FROST_BLEND_SRC_OVER && fr_may_cover(state);
    Command command = {.source = SOURCE_PIXMAP,
                       .blend = state->blend,
                       .cover = !covers        ? COVER_NONE
                                : trim->opaque ? COVER_BOUNDS
                                               : COVER_OPAQUE,
                       .depth = (unsigned)state->depth,
                       .color = factor,
                       .clip = state->clip,
                       .pattern = pixmap->resource.held_at,
                       .x = (int16_t)x,
                       .y = (int16_t)y};
    if (!fr_list_add(&canvas->list, bounds, &command))
        fr_canvas_fail_memory(canvas);
}

/* At natural size, with the part's top left on the pixel nearest to `corner`. */
__attribute__((noinline)) static void blit(FCanvas *canvas, const FImage *image, Box part,
                                           FVec2 corner, uint32_t factor)
{
    int x, y;
    if (!nearest_pixel(corner, &x, &y) ||
        fr_box_is_empty(
            fr_box_meet(fr_box_shift(part, x - part.left, y - part.top), canvas->state.clip_box)))
        return;
    Pixmap *pixmap = current_pixmap(canvas, image);
    if (!fr_canvas_hold_pixmap(canvas, pixmap))
        return;
    Trim trim = trim_part(canvas, pixmap, part);
    record_blit(canvas, pixmap, &trim, x - part.left, y - part.top, factor);
}

/* Where a sampling's visible pixels can show, and whether the image's own edges stay clear. */
typedef struct {
    FTransform unit;
    bool inset;
    bool opaque;
} Reach;

static bool find_reach(const FCanvas *canvas, const Sampling *sampling, Reach *reach)
{
    Trim trim = trim_part(canvas, sampling->pixmap, sampling->part);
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

/* `to_device` places the part's pixels, from its top left. */
static void sample(FCanvas *canvas, const FImage *image, Box part, const FTransform *to_device,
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
    sampling.pixmap = current_pixmap(canvas, image);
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

/* Whether an image at natural size with its corner there needs no sampling. */
static inline bool lands_on_pixels(const State *state, FVec2 corner)
{
    return state->filter < FROST_FILTER_BILINEAR ||
           (fr_is_whole(corner.x) && fr_is_whole(corner.y));
}

/* Not 0 unless the two are the same, with the same sign. Far cheaper than comparing doubles. */
static inline uint64_t difference(double a, double b)
{
    uint64_t bits[2];
    memcpy(&bits[0], &a, sizeof a);
    memcpy(&bits[1], &b, sizeof b);
    return bits[0] ^ bits[1];
}

static inline bool only_moves(const FTransform *m)
{
    return !(difference(m->xx, 1) | difference(m->yy, 1) |
             (difference(m->xy, 0) | difference(m->yx, 0)) << 1);
}

/* The part of the image's sheet that a sprite's source names. */
static inline Box source_part(const FImage *image, FPixelRect source)
{
    if (source.width == 0 && source.height == 0)
        return image->part;
    const int far = 1 << 20; /* outside any image, and safe to add up */
    int left = image->part.left + fr_max(fr_min(source.x, far), -far);
    int top = image->part.top + fr_max(fr_min(source.y, far), -far);
    return (Box){left, top, left + fr_min(fr_max(source.width, 0), far),
                 top + fr_min(fr_max(source.height, 0), far)};
}

static inline uint32_t alpha_of(const State *state, const FSprite *sprite)
{
    return difference(sprite->transparency, 0)
               ? fr_to_alpha(state->opacity * fr_lesser(1, 1 - sprite->transparency))
               : state->alpha;
}

/* From the pixels of `source`, from its top left, to the user's coordinates. */
static FTransform placement(const FSprite *sprite, FVec2 source, FVec2 size)
{
    FTransform place = {
        .xx = (sprite->flip_x ? -size.x : size.x) / source.x,
        .yy = (sprite->flip_y ? -size.y : size.y) / source.y,
        .tx = (sprite->flip_x - sprite->anchor.x) * size.x,
        .ty = (sprite->flip_y - sprite->anchor.y) * size.y,
    };
    if (sprite->rotation != 0)
        place = frost_transform_multiply(frost_transform_rotation(sprite->rotation), place);
    place.tx += sprite->x;
    place.ty += sprite->y;
    return place;
}

__attribute__((noinline)) static void draw_transformed(FCanvas *canvas, const FImage *image,
                                                       const FSprite *sprite)
{
    const State *state = &canvas->state;
    uint32_t alpha = alpha_of(state, sprite);
    Box asked = source_part(image, sprite->source), part = fr_box_meet(asked, image->part);
    FVec2 source = {asked.right - asked.left, asked.bottom - asked.top};
    FVec2 size = {sprite->width != 0 ? sprite->width : source.x,
                  sprite->height != 0 ? sprite->height : source.y};
    if (fr_box_is_empty(part) || !(size.x > 0 && size.y > 0) ||
        (alpha == 0 && fr_blend_ignores_clear(state->blend)))
        return;
    FTransform place = placement(sprite, source, size), m = fr_multiply(&state->transform, &place);
    FVec2 corner = fr_apply(&m, (FVec2){part.left - asked.left, part.top - asked.top});
    m.tx = corner.x;
    m.ty = corner.y;
    Coloring coloring = {alpha * 0x01010101U, sprite->flash >> 24 ? sprite->flash : 0};
    if (sprite->tint >> 24) {
        uint32_t lost = fr_premultiply(sprite->tint ^ 0xffffff); /* of each channel */
        coloring.factor = fr_premultiply(FROST_RGBA(~lost, alpha));
    }
    if (only_moves(&m) && !coloring.flash && lands_on_pixels(state, corner))
        blit(canvas, image, part, corner, coloring.factor);
    else
        sample(canvas, image, part, &m, coloring);
}

/* Most sprites are only moved, and come through here with as little work as can be. */
void frost_canvas_draw_sprite(FCanvas *canvas, FImage *image, const FSprite *sprite)
{
    if (!image)
        return;
    const State *state = &canvas->state;
    FPixelRect source = sprite->source;
    int64_t width = image->part.right - image->part.left,
            height = image->part.bottom - image->part.top;
    if ((source.width | source.height) == 0)
        source = (FPixelRect){0, 0, (int)width, (int)height};
    /* All of these are 0 or more just when the source is a part of the image. */
    int64_t room = source.x | source.y | (source.width - (int64_t)1) |
                   (source.height - (int64_t)1) | (width - source.x - source.width) |
                   (height - source.y - source.height);
    FVec2 size = {source.width, source.height};
    uint64_t changed = difference(sprite->rotation, 0) | sprite->flip_x | sprite->flip_y |
                       sprite->tint | sprite->flash;
    if (difference(sprite->width, 0) | difference(sprite->height, 0))
        changed |= difference(sprite->width, size.x) | difference(sprite->height, size.y);
    FVec2 corner = {sprite->x - sprite->anchor.x * size.x + state->transform.tx,
                    sprite->y - sprite->anchor.y * size.y + state->transform.ty};
    uint32_t alpha = alpha_of(state, sprite);
    if (changed || room < 0 || alpha == 0 || !only_moves(&state->transform) ||
        !lands_on_pixels(state, corner)) {
        draw_transformed(canvas, image, sprite);
        return;
    }
    int left = image->part.left + source.x, top = image->part.top + source.y;
    Box part = {left, top, left + source.width, top + source.height};
    const Pixmap *pixmap = image->sheet->pixmap;
    const Trim *trim = fr_study_recall(pixmap, part);
    int x, y;
    /* With all at hand there is nothing to call, and so nothing to set aside. */
    if (trim && !image->sheet->painter && fr_canvas_is_ready(canvas) &&
        fr_blend_ignores_clear(state->blend) && pixmap->resource.held_by == canvas->list.stamp &&
        nearest_pixel(corner, &x, &y))
        record_blit(canvas, pixmap, trim, x - left, y - top, alpha * 0x01010101U);
    else
        blit(canvas, image, part, corner, alpha * 0x01010101U);
}

void frost_canvas_draw_image(FCanvas *canvas, FImage *image, double x, double y)
{
    frost_canvas_draw_sprite(canvas, image, &(FSprite){.x = x, .y = y});
}

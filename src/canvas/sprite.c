/* Places images, and records those that land on whole pixels. */
#include "canvas/sprite.h"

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

/* The same box in a mirrored copy of the pixmap. */
static Box mirrored(Box box, const PixelBuffer *buffer, Mirror mirror)
{
    return fr_box_shift(box, mirror & MIRROR_X ? buffer->width - box.left - box.right : 0,
                        mirror & MIRROR_Y ? buffer->height - box.top - box.bottom : 0);
}

/* At natural size, with the top left on the pixel nearest to `corner`. False if it wants a mirrored
 * copy that there is not. */
__attribute__((noinline)) static bool blit(FCanvas *canvas, const FImage *image, Box part,
                                           FVec2 corner, uint32_t factor, Mirror mirror)
{
    int x, y;
    if (!nearest_pixel(corner, &x, &y) ||
        fr_box_is_empty(
            fr_box_meet(fr_box_shift(part, x - part.left, y - part.top), canvas->state.clip_box)))
        return true;
    Pixmap *pixmap = fr_canvas_current_pixmap(canvas, image);
    if (mirror) {
        fr_pixmap_stamp(pixmap);
        if (!(pixmap = fr_pixmap_mirror(pixmap, mirror, fr_box_area(part))))
            return false;
        part = mirrored(part, &pixmap->buffer, mirror);
    }
    if (fr_canvas_hold_pixmap(canvas, pixmap)) {
        Trim trim = fr_canvas_trim(canvas, pixmap, part);
        record_blit(canvas, pixmap, &trim, x - part.left, y - part.top, factor);
    }
    return true;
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
    int x, y;
    if (fabs(m.xx) == 1 && fabs(m.yy) == 1 && m.xy == 0 && m.yx == 0 &&
        lands_on_pixels(state, corner)) {
        FVec2 back = {m.xx < 0 ? part.right - part.left : 0, m.yy < 0 ? part.bottom - part.top : 0};
        FVec2 top_left = {corner.x - back.x, corner.y - back.y};
        Mirror mirror = (m.xx < 0 ? MIRROR_X : 0) | (m.yy < 0 ? MIRROR_Y : 0);
        if (!nearest_pixel(top_left, &x, &y) ||
            (!coloring.flash && blit(canvas, image, part, top_left, coloring.factor, mirror)))
            return;
        /* Sampled from the same whole pixel, it comes out the same. */
        m.tx = x + back.x;
        m.ty = y + back.y;
    }
    fr_canvas_sample(canvas, image, part, &m, coloring);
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
        blit(canvas, image, part, corner, alpha * 0x01010101U, 0);
}

void frost_canvas_draw_image(FCanvas *canvas, FImage *image, double x, double y)
{
    frost_canvas_draw_sprite(canvas, image, &(FSprite){.x = x, .y = y});
}

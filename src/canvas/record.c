#include "canvas/record.h"

/* From this area, a box is cheaper as a plain middle and four thin sides. */
enum { WORTH_SPLITTING = 96 * 96 };

bool fr_canvas_add_pattern(FCanvas *canvas, const Pattern *pattern, Source source, Brush *brush)
{
    CommandList *list = &canvas->list;
    brush->source = source;
    brush->pattern = (uint32_t)list->patterns.count;
    list->weight += sizeof *pattern;
    return FR_ARRAY_PUSH(&list->patterns, *pattern) || fr_canvas_fail_memory(canvas);
}

static Cover cover_of(const State *state, const Brush *brush, Shape shape, const Geometry *geometry)
{
    bool replaces = state->blend == FROST_BLEND_SRC || state->blend == FROST_BLEND_CLEAR ||
                    (state->blend == FROST_BLEND_SRC_OVER && brush->opaque);
    if (!replaces || !fr_may_cover(state))
        return COVER_NONE;
    if (shape == SHAPE_BOX)
        return COVER_BOUNDS;
    bool disc = shape == SHAPE_RING && geometry->ring.inner_slope == 0;
    return disc || shape == SHAPE_SOFT_BOX ? COVER_INTERIOR : COVER_NONE;
}

void fr_canvas_record(FCanvas *canvas, const Brush *brush, Shape shape, const Geometry *geometry,
                      Box bounds)
{
    const State *state = &canvas->state;
    CommandList *list = &canvas->list;
    if (fr_box_is_empty(bounds))
        return;
    Command command = {.shape = shape,
                       .source = brush->source,
                       .blend = state->blend,
                       .cover = cover_of(state, brush, shape, geometry),
                       .depth = (unsigned)state->depth,
                       .color = brush->color,
                       .clip = state->clip,
                       .geometry = (uint32_t)list->geometries.count,
                       .pattern = brush->pattern};
    if (state->blend == FROST_BLEND_CLEAR) { /* which ignores the source */
        command.blend = FROST_BLEND_SRC;
        command.source = SOURCE_COLOR;
        command.color = 0;
    }
    list->weight += geometry ? sizeof *geometry : 0;
    if ((geometry && !FR_ARRAY_PUSH(&list->geometries, *geometry)) ||
        !fr_list_add(list, bounds, &command))
        fr_canvas_fail_memory(canvas);
}

void fr_canvas_record_sides(FCanvas *canvas, const Brush *brush, const Geometry *soft_box,
                            Box outer, Box inner)
{
    const Box sides[] = {{outer.left, outer.top, outer.right, inner.top},
                         {outer.left, inner.top, inner.left, inner.bottom},
                         {inner.right, inner.top, outer.right, inner.bottom},
                         {outer.left, inner.bottom, outer.right, outer.bottom}};
    for (size_t i = 0; i < FR_COUNT(sides); i++)
        fr_canvas_record(canvas, brush, soft_box ? SHAPE_SOFT_BOX : SHAPE_BOX, soft_box, sides[i]);
}

void fr_canvas_record_soft_box(FCanvas *canvas, const Brush *brush, Box soft, Box bounds)
{
    const Geometry geometry = {.soft_box = soft};
    Box middle = fr_box_meet(fr_pixels_filled(soft), bounds);
    if (fr_box_holds(middle, bounds)) {
        fr_canvas_record(canvas, brush, SHAPE_BOX, NULL, bounds);
    } else if (fr_box_is_empty(middle) || fr_box_area(middle) < WORTH_SPLITTING) {
        fr_canvas_record(canvas, brush, SHAPE_SOFT_BOX, &geometry, bounds);
    } else {
        fr_canvas_record(canvas, brush, SHAPE_BOX, NULL, middle);
        fr_canvas_record_sides(canvas, brush, &geometry, bounds, middle);
    }
}

void frost_canvas_clear(FCanvas *canvas, FColor color)
{
    FBlend blend = canvas->state.blend;
    fr_canvas_ready(canvas);
    canvas->state.blend = FROST_BLEND_SRC;
    fr_canvas_record(canvas, &(Brush){SOURCE_COLOR, color}, SHAPE_BOX, NULL,
                     canvas->state.clip_box);
    canvas->state.blend = blend;
}

void fr_canvas_fill_masks(FCanvas *canvas, const PlacedMask *masks, size_t count)
{
    CommandList *list = &canvas->list;
    Box clip = canvas->state.clip_box, bounds = {clip.right, clip.bottom, clip.left, clip.top};
    Brush brush;
    if (count == 0 || !fr_canvas_brush(canvas, clip, &brush))
        return;
    if (!FR_ARRAY_RESERVE(&list->masks, list->masks.count + count)) {
        fr_canvas_fail_memory(canvas);
        return;
    }
    PlacedMask *first = list->masks.items + list->masks.count, *out = first;
    for (const PlacedMask *placed = masks; placed < masks + count; placed++) {
        const Mask *mask = placed->mask;
        if (placed->x >= clip.right || placed->x <= clip.left - mask->width ||
            placed->y >= clip.bottom || placed->y <= clip.top - mask->height)
            continue;
        if (mask->owner && !fr_list_hold(list, mask->owner, 0)) {
            fr_canvas_fail_memory(canvas);
            return;
        }
        bounds = fr_box_join(
            bounds, (Box){placed->x, placed->y, placed->x + mask->width, placed->y + mask->height});
        *out++ = *placed;
    }
    Run run = {(uint32_t)list->masks.count, (uint32_t)(out - first)};
    list->masks.count += run.count;
    list->weight += run.count * sizeof *out;
    fr_canvas_record(canvas, &brush, SHAPE_MASKS, &(Geometry){.run = run},
                     fr_box_meet(bounds, clip));
}

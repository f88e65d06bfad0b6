/* Clipping. A box costs nothing, since it only cuts each command's bounds. */
#include "base/hash.h"
#include "canvas/record.h"

static void narrow_box(State *state, Box box)
{
    state->clip_box = fr_box_is_empty(box) ? (Box){0} : box;
}

void frost_canvas_clip_rect(FCanvas *canvas, FRect rect)
{
    State *state = &canvas->state;
    FTransform unit = fr_place_rect(&state->transform, rect);
    if (fr_rect_is_empty(rect) || !fr_is_finite(&unit)) {
        narrow_box(state, (Box){0});
    } else if (fr_keeps_boxes(&unit)) {
        narrow_box(state, fr_pixels_centered(fr_soft_bounds(&unit, state->clip_box)));
    } else {
        frost_path_add_rect(fr_canvas_new_path(canvas), rect);
        frost_canvas_clip_path(canvas, canvas->path);
    }
}

static bool add_clip(FCanvas *canvas, const FPath *path)
{
    State *state = &canvas->state;
    CommandList *list = &canvas->list;
    if (!path || fr_box_is_empty(state->clip_box) ||
        !fr_outline_fill(&canvas->outline, path, &state->transform, fr_box_rect(state->clip_box),
                         fr_canvas_first_error(canvas)))
        return false;
    fr_canvas_ready(canvas);
    Clip clip = {.parent = state->clip};
    if (!fr_add_outline(&list->clip_edges, &canvas->outline, state->clip_box, &clip.edges,
                        &clip.bounds))
        return fr_canvas_fail_memory(canvas);
    if (fr_box_is_empty(clip.bounds))
        return false;
    clip.edges.even_odd = frost_path_winding(path) == FROST_EVEN_ODD;
    clip.edges.hard = !state->antialias;
    uint64_t outer = clip.parent ? list->clips.items[clip.parent - 1].stamp : 0;
    clip.stamp =
        fr_hash_bytes(fr_hash_mix(outer, 2U * clip.edges.even_odd + clip.edges.hard),
                      list->clip_edges.items + clip.edges.first, clip.edges.count * sizeof(Edge));
    if (!FR_ARRAY_PUSH(&list->clips, clip))
        return fr_canvas_fail_memory(canvas);
    list->weight += sizeof clip + clip.edges.count * sizeof(Edge);
    state->clip = state->clip_count = (uint32_t)list->clips.count;
    state->clip_box = clip.bounds;
    return true;
}

void frost_canvas_clip_path(FCanvas *canvas, const FPath *path)
{
    if (!add_clip(canvas, path))
        narrow_box(&canvas->state, (Box){0});
}

FRect frost_canvas_clip_bounds(const FCanvas *canvas)
{
    FTransform inverse;
    if (fr_box_is_empty(canvas->state.clip_box) ||
        !frost_transform_invert(canvas->state.transform, &inverse))
        return (FRect){0};
    return frost_transform_bounds(inverse, fr_box_rect(canvas->state.clip_box));
}

FPixelRect fr_canvas_device_clip(const FCanvas *canvas)
{
    Box box = canvas->state.clip_box;
    return (FPixelRect){box.left, box.top, box.right - box.left, box.bottom - box.top};
}

/* The stack of saved states, and the layers that hang on it. */
#include "canvas/record.h"

static void release_state(const State *state)
{
    frost_paint_release(state->paint);
    fr_resource_release(state->font.font);
}

static bool push_state(FCanvas *canvas)
{
    if (canvas->saved.count == FROST_CANVAS_MAX_SAVES)
        return frost_error_set(fr_canvas_first_error(canvas), FROST_ERROR_LIMIT,
                               "the canvas was saved more than %d times without a restore",
                               FROST_CANVAS_MAX_SAVES);
    if (!FR_ARRAY_PUSH(&canvas->saved, canvas->state))
        return fr_canvas_fail_memory(canvas);
    frost_paint_retain(canvas->state.paint);
    fr_resource_retain(canvas->state.font.font);
    return true;
}

void frost_canvas_save(FCanvas *canvas)
{
    if (canvas->refused_saves > 0 || !push_state(canvas))
        canvas->refused_saves++;
}

void frost_canvas_save_layer(FCanvas *canvas, double opacity)
{
    State *state = &canvas->state;
    frost_canvas_save(canvas);
    if (canvas->refused_saves > 0)
        return;
    if (state->depth == FROST_CANVAS_MAX_LAYERS) {
        frost_error_set(fr_canvas_first_error(canvas), FROST_ERROR_LIMIT,
                        "more than %d layers are open on the canvas", FROST_CANVAS_MAX_LAYERS);
        return;
    }
    canvas->saved.items[canvas->saved.count - 1].layer_opacity = fr_clamp(opacity, 0, 1);
    canvas->list.deepest = fr_max(canvas->list.deepest, ++state->depth);
    state->clip = 0; /* it applies once, to the whole layer */
    state->blend = FROST_BLEND_SRC_OVER;
    frost_canvas_set_opacity(canvas, 1);
}

/* The layer's commands end every bin. This adds, after them, the one that draws and wipes it. */
static void close_layer(FCanvas *canvas)
{
    const State *state = &canvas->state;
    CommandList *list = &canvas->list;
    Command command = {.source = SOURCE_LAYER,
                       .blend = state->blend,
                       .depth = (unsigned)state->depth,
                       .color = fr_to_alpha(state->layer_opacity * state->opacity) * 0x01010101U,
                       .clip = state->clip};
    if (fr_box_is_empty(state->clip_box))
        return;
    for (int band = state->clip_box.top >> list->band_shift;
         band <= (state->clip_box.bottom - 1) >> list->band_shift; band++) {
        Box bounds = fr_blend_ignores_clear(state->blend)
                         ? fr_list_layer_bounds(list, band, state->depth)
                         : fr_box_meet(state->clip_box, fr_list_band(list, band));
        if (!fr_box_is_empty(bounds) && !fr_list_add(list, bounds, &command)) {
            fr_list_drop_layers(list, state->depth);
            fr_canvas_fail_memory(canvas);
        }
    }
}

void frost_canvas_restore(FCanvas *canvas)
{
    if (canvas->refused_saves > 0) {
        canvas->refused_saves--;
        return;
    }
    if (canvas->saved.count == 0) {
        frost_error_set(fr_canvas_first_error(canvas), FROST_ERROR_ARGUMENT,
                        "frost_canvas_restore was called without a matching frost_canvas_save");
        return;
    }
    const State *saved = &canvas->saved.items[--canvas->saved.count];
    bool closes_layer = saved->depth < canvas->state.depth;
    if (closes_layer)
        fr_canvas_ready(canvas);
    release_state(&canvas->state);
    canvas->state = *saved;
    if (closes_layer)
        close_layer(canvas);
}

void fr_canvas_reset(FCanvas *canvas, Box clip_box)
{
    canvas->refused_saves = 0;
    while (canvas->saved.count > 0)
        frost_canvas_restore(canvas);
    release_state(&canvas->state);
    canvas->state = (State){.transform = frost_transform_identity(),
                            .clip_box = clip_box,
                            .color = FROST_WHITE,
                            .antialias = true,
                            .stroke.width = 1};
    frost_canvas_set_opacity(canvas, 1);
}

#include "canvas/screen.h"

#include "canvas/canvas.h"

FCanvas *fr_canvas_create_screen(FError *error)
{
    return fr_canvas_create(error);
}

static void recall_history(FCanvas *canvas, uint64_t id)
{
    if (canvas->history.name == id)
        return;
    History newer = canvas->history;
    canvas->history = canvas->other_history;
    canvas->other_history = newer;
    if (canvas->history.name != id)
        canvas->history.hashes.count = 0;
    canvas->history.name = id;
}

void fr_canvas_begin_frame(FCanvas *canvas, const PixelBuffer *buffer, FColor background)
{
    CommandList *list = &canvas->list;
    fr_canvas_reset(canvas, (Box){0});
    if (buffer->width != list->width || buffer->height != list->height) {
        canvas->history.hashes.count = canvas->other_history.hashes.count = canvas->shown.count = 0;
        if (!fr_list_resize(list, buffer->width, buffer->height)) {
            canvas->buffer = (PixelBuffer){0};
            fr_canvas_fail_memory(canvas);
            return;
        }
    }
    canvas->buffer = *buffer;
    recall_history(canvas, buffer->id);
    fr_canvas_reset(canvas, (Box){0, 0, buffer->width, buffer->height});
    frost_canvas_clear(canvas, FROST_RGB(background));
}

void fr_canvas_magnify(FCanvas *canvas, double zoom, FVec2 origin)
{
    canvas->state.transform = (FTransform){zoom, 0, 0, zoom, origin.x, origin.y};
    canvas->state.grid_zoom = zoom > 1 && zoom != floor(zoom) ? zoom : 0;
    canvas->state.grid_origin = origin;
}

/* A stretch that lies right under one of the same width joins it. There is room for it. */
static void add_change(FCanvas *canvas, Box box)
{
    FPixelRect rect = {box.left, box.top, box.right - box.left, box.bottom - box.top};
    for (size_t i = canvas->changes.count; i-- > 0;) {
        FPixelRect *above = &canvas->changes.items[i];
        if (above->x == rect.x && above->width == rect.width &&
            above->y + above->height == rect.y) {
            above->height += rect.height;
            return;
        }
    }
    canvas->changes.items[canvas->changes.count++] = rect;
}

static void list_changes(FCanvas *canvas, const TileHashes *now)
{
    const CommandList *list = &canvas->list;
    int columns = fr_tile_columns(list);
    canvas->changes.count = 0;
    for (int band = 0; band < list->band_count; band++) {
        const uint64_t *fresh = now->items + band * columns;
        const uint64_t *shown = canvas->shown.items + band * columns;
        Box box = fr_list_band(list, band);
        for (int column = 0; column < columns; column++) {
            if (fresh[column] == shown[column])
                continue;
            box.left = column * TILE_WIDTH;
            while (column < columns && fresh[column] != shown[column])
                column++;
            box.right = fr_min(column * TILE_WIDTH, list->width);
            add_change(canvas, box);
        }
    }
}

Changes fr_canvas_end_frame(FCanvas *canvas)
{
    fr_canvas_reset(canvas, (Box){0});
    frost_canvas_flush(canvas);
    const TileHashes *now = &canvas->history.hashes;
    bool listed = FR_ARRAY_RESERVE(&canvas->changes, now->count) && now->count > 0 &&
                  canvas->shown.count == now->count;
    if (listed)
        list_changes(canvas, now);
    canvas->shown.count = FR_ARRAY_RESERVE(&canvas->shown, now->count) ? now->count : 0;
    if (canvas->shown.count > 0)
        memcpy(canvas->shown.items, now->items, sizeof *now->items * now->count);
    if (listed)
        return (Changes){canvas->changes.items, canvas->changes.count};
    canvas->everything = (FPixelRect){0, 0, canvas->buffer.width, canvas->buffer.height};
    return (Changes){&canvas->everything, canvas->buffer.pixels != NULL};
}

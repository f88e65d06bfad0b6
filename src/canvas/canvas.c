/* A canvas's life, and the painting of what it has recorded. */
#include "canvas/canvas.h"

#include "base/error.h"

FCanvas *fr_canvas_create(FError *error)
{
    FCanvas *canvas = FR_NEW(FCanvas);
    if (!canvas || !(canvas->path = frost_path_create())) {
        fr_free(canvas);
        fr_error_memory(error);
        return NULL;
    }
    fr_renderer_init(&canvas->renderer);
    fr_list_clear(&canvas->list);
    fr_canvas_reset(canvas, (Box){0});
    return canvas;
}

FCanvas *frost_canvas_create(FImage *image, FError *error)
{
    if (!image) {
        frost_error_set(error, FROST_ERROR_ARGUMENT, "a canvas needs an image to draw into");
        return NULL;
    }
    FCanvas *canvas = fr_canvas_create(error);
    if (!canvas)
        return NULL;
    if (!fr_list_resize(&canvas->list, frost_image_width(image), frost_image_height(image))) {
        frost_canvas_destroy(canvas);
        fr_error_memory(error);
        return NULL;
    }
    canvas->image = frost_image_retain(image);
    fr_canvas_reset(canvas, (Box){0, 0, canvas->list.width, canvas->list.height});
    return canvas;
}

void frost_canvas_destroy(FCanvas *canvas)
{
    if (!canvas)
        return;
    fr_canvas_reset(canvas, (Box){0});
    if (canvas->image)
        frost_canvas_flush(canvas);
    fr_renderer_free(&canvas->renderer);
    fr_list_free(&canvas->list);
    FR_ARRAY_FREE(&canvas->saved);
    FR_ARRAY_FREE(&canvas->history.hashes);
    FR_ARRAY_FREE(&canvas->other_history.hashes);
    FR_ARRAY_FREE(&canvas->shown);
    FR_ARRAY_FREE(&canvas->changes);
    frost_path_destroy(canvas->path);
    fr_outline_free(&canvas->outline);
    fr_resource_release(canvas->text_memory);
    frost_image_release(canvas->image);
    fr_free(canvas);
}

void fr_canvas_resume(FCanvas *canvas)
{
    if (canvas->recording && canvas->state.depth > 0)
        return; /* painting would not lighten the list */
    frost_canvas_flush(canvas);
    if (canvas->image) {
        fr_image_settle(canvas->image);
        canvas->image->sheet->painter = canvas;
    }
    canvas->recording = true;
}

static bool paint_image(FCanvas *canvas)
{
    Sheet *sheet = canvas->image->sheet;
    sheet->painter = NULL;
    if (sheet->pixmap->stamp != canvas->history.name)
        canvas->history.hashes.count = 0;
    if (!fr_image_will_change(canvas->image))
        return false;
    canvas->buffer = fr_image_view(canvas->image);
    canvas->history.name = fr_pixmap_stamp(sheet->pixmap);
    return fr_render(&canvas->renderer, &canvas->list, &canvas->buffer, &canvas->history.hashes);
}

void frost_canvas_flush(FCanvas *canvas)
{
    if (!canvas->recording)
        return;
    canvas->recording = false;
    CommandList *list = &canvas->list;
    bool painted = canvas->image
                       ? paint_image(canvas)
                       : list->work == 0 || fr_render(&canvas->renderer, list, &canvas->buffer,
                                                      &canvas->history.hashes);
    if (!painted)
        fr_canvas_fail_memory(canvas);
    if (canvas->state.depth > 0) {
        fr_list_keep_open_layers(list);
        return;
    }
    fr_list_clear(list);
    fr_list_keep_clips(list, canvas->state.clip_count);
}

FImage *frost_canvas_screenshot(FCanvas *canvas, FError *error)
{
    if (canvas->image)
        return frost_image_copy(canvas->image, error);
    const PixelBuffer *buffer = &canvas->buffer;
    if (!buffer->pixels) {
        frost_error_set(error, FROST_ERROR_ARGUMENT, "no frame has been drawn yet");
        return NULL;
    }
    frost_canvas_flush(canvas);
    return fr_image_adopt(fr_pixmap_copy(buffer, (Box){0, 0, buffer->width, buffer->height}),
                          error);
}

const FError *frost_canvas_error(const FCanvas *canvas)
{
    return canvas->error.code == FROST_OK ? NULL : &canvas->error;
}

FError *fr_canvas_first_error(FCanvas *canvas)
{
    return canvas->error.code == FROST_OK ? &canvas->error : NULL;
}

bool fr_canvas_fail_memory(FCanvas *canvas)
{
    return fr_error_memory(fr_canvas_first_error(canvas));
}

void fr_canvas_fail(FCanvas *canvas, const FError *error)
{
    if (canvas->error.code == FROST_OK)
        canvas->error = *error;
}

int frost_canvas_width(const FCanvas *canvas)
{
    return canvas->list.width;
}

int frost_canvas_height(const FCanvas *canvas)
{
    return canvas->list.height;
}

void frost_canvas_set_threads(FCanvas *canvas, int count)
{
    canvas->renderer.threads = fr_max(count, 0);
}

Resource **fr_canvas_text_slot(FCanvas *canvas)
{
    return &canvas->text_memory;
}

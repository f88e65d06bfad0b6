/* One frame, on the window or in an image. */
#include "base/geometry.h"
#include "game/loop.h"
#include "platform/platform.h"

#include "scene/scene.h"
#include <frost/testing.h>

typedef void DrawHook(FGame *game, void *user, FCanvas *canvas);

static void run_hook(FGame *game, DrawHook *hook, FCanvas *canvas)
{
    if (!hook)
        return;
    frost_canvas_save(canvas);
    hook(game, game->desc.user, canvas);
    frost_canvas_restore(canvas);
}

static FRect picture_area(const View *view)
{
    return (FRect){view->origin.x, view->origin.y, round(view->size.x * view->zoom),
                   round(view->size.y * view->zoom)};
}

static bool has_bars(const View *view)
{
    FRect area = picture_area(view);
    return area.width < view->pixel_width || area.height < view->pixel_height;
}

static FColor background(const FGame *game)
{
    return FROST_RGB(game->desc.background);
}

/* What the canvas must be cleared to before draw_all. */
static FColor first_color(const FGame *game)
{
    return has_bars(&game->view) ? FROST_BLACK : background(game);
}

static void draw_all(FGame *game, FCanvas *canvas, double progress)
{
    const View *view = &game->view;
    game->drawing = true;
    game->frame_progress = fr_clamp(progress, 0, 1);
    frost_canvas_save(canvas);
    if (has_bars(view)) {
        frost_canvas_clip_rect(canvas, picture_area(view));
        frost_canvas_clear(canvas, background(game));
    }
    fr_canvas_magnify(canvas, view->zoom, view->origin);
    run_hook(game, game->desc.draw_background, canvas);
    if (game->scene && game->scene->camera)
        game->scene->draw_through(game->scene, game->scene->camera, canvas);
    else
        fr_parts_draw(game, canvas, LAYER_WORLD);
    run_hook(game, game->desc.draw, canvas);
    fr_parts_draw(game, canvas, LAYER_HUD);
    fr_parts_draw(game, canvas, LAYER_OVERLAY);
    frost_canvas_restore(canvas);
    if (game->desc.show_fps || game->debug)
        fr_overlay_draw(game, canvas);
    game->frame_progress = 1;
    game->drawing = false;
}

void frost_game_render(FGame *game, double progress)
{
    if (!game || game->drawing || !fr_window_visible(game->window))
        return;
    Loop *loop = game->loop;
    int64_t start = fr_clock_now();
    FPixelRect whole = {0, 0, game->view.pixel_width, game->view.pixel_height};
    const PixelBuffer *target = fr_window_acquire(game->window, whole.width, whole.height, false);
    if (!target)
        return;
    const PixelBuffer *unmarked = game->debug ? fr_overlay_buffer(loop, target) : NULL;
    fr_canvas_begin_frame(loop->canvas, unmarked ? unmarked : target, first_color(game));
    draw_all(game, loop->canvas, progress);
    Changes changes = fr_canvas_end_frame(loop->canvas);
    loop->rest.picture_moves = changes.count || (loop->rest.picture_moves && !loop->rest.undrawn);
    loop->rest.undrawn = false;
    if (unmarked) {
        fr_overlay_mark(loop, target, changes);
        changes = (Changes){&whole, 1};
    }
    fr_window_present(game->window, changes.rects, changes.count);
    if (frost_canvas_error(loop->canvas))
        frost_game_fail(game, frost_canvas_error(loop->canvas));
    fr_meter_add(&loop->meter, &loop->meter.frames, start);
}

FImage *frost_game_screenshot(FGame *game, FError *error)
{
    if (game->drawing) {
        frost_error_set(error, FROST_ERROR_ARGUMENT,
                        "cannot take a screenshot in a draw hook: use frost_canvas_screenshot");
        return NULL;
    }
    FImage *image = frost_image_create(game->view.pixel_width, game->view.pixel_height, error);
    FCanvas *canvas = image ? frost_canvas_create(image, error) : NULL;
    bool drawn = false;
    if (canvas) {
        frost_canvas_clear(canvas, first_color(game));
        draw_all(game, canvas, 1);
        frost_canvas_flush(canvas);
        const FError *failure = frost_canvas_error(canvas);
        drawn = !failure || frost_error_set(error, failure->code, "%s", failure->message);
    }
    frost_canvas_destroy(canvas);
    if (drawn)
        return image;
    frost_image_release(image);
    return NULL;
}

bool frost_game_save_screenshot(FGame *game, const char *path, FError *error)
{
    FImage *image = frost_game_screenshot(game, error);
    bool saved = image && frost_image_save(image, path, error);
    frost_image_release(image);
    return saved;
}

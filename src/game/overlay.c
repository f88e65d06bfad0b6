/* What a game measures of itself, and how it shows that. */
#include "base/resource.h"
#include "game/loop.h"

#include <frost/text.h>

#include <math.h>
#include <stdio.h>

static const uint32_t MARK = 0xffff30c0;

static double mean_seconds(Tally tally)
{
    return tally.count ? (double)tally.spent / tally.count / NANOSECONDS_PER_SECOND : 0;
}

void fr_meter_add(Meter *meter, Tally *tally, int64_t start)
{
    if (meter->since == 0)
        meter->since = start;
    double elapsed = (double)(start - meter->since) / NANOSECONDS_PER_SECOND;
    if (elapsed >= 0.5) {
        FGameStats stats = {.fps = meter->frames.count / elapsed,
                            .tick_time = mean_seconds(meter->ticks),
                            .frame_time = mean_seconds(meter->frames)};
        *meter = (Meter){.since = start, .stats = stats};
    }
    tally->spent += fr_clock_now() - start;
    tally->count++;
}

FGameStats frost_game_stats(const FGame *game)
{
    FGameStats stats = game->loop->meter.stats;
    Answer answer = {QUESTION_STATS, .numbers = {stats.fps, stats.tick_time, stats.frame_time}};
    fr_witness(game->witness, &answer);
    return (FGameStats){answer.numbers[0], answer.numbers[1], answer.numbers[2]};
}

void fr_overlay_draw(const FGame *game, FCanvas *canvas)
{
    FGameStats stats = frost_game_stats(game);
    char text[128];
    if (game->debug)
        snprintf(text, sizeof text, "%.0f fps  tick %.2f ms  frame %.2f ms", stats.fps,
                 stats.tick_time * 1000, stats.frame_time * 1000);
    else
        snprintf(text, sizeof text, "%.0f fps", stats.fps);
    double zoom = fmax(round(frost_window_scale(game->window)), 1);
    double width = frost_text_width(text, NULL, 0);
    frost_canvas_translate(canvas, game->view.pixel_width, 0);
    frost_canvas_scale(canvas, zoom, zoom);
    frost_canvas_set_color(canvas, FROST_RGBA(0x000000, 176));
    frost_canvas_fill_rect(canvas, (FRect){-width - 12, 0, width + 12, FROST_FONT_SIZE + 6});
    frost_canvas_draw_styled_text(
        canvas, text, -width - 6, 3,
        &(FTextStyle){.color = FROST_RGB(0x9cff9c), .anchor = FROST_TEXT_TOP});
}

/* Marks drawn on the canvas would themselves count as changes, and so never go away. */
const PixelBuffer *fr_overlay_buffer(Loop *loop, const PixelBuffer *target)
{
    PixelBuffer *own = &loop->unmarked;
    if (!own->pixels || own->width != target->width || own->height != target->height) {
        fr_free(own->pixels);
        *own = *target;
        own->pixels = fr_alloc_aligned((size_t)own->stride * own->height, sizeof *own->pixels);
        own->id = fr_new_stamp();
    }
    return own->pixels ? own : NULL;
}

void fr_overlay_mark(const Loop *loop, const PixelBuffer *target, Changes changes)
{
    size_t stride = target->stride;
    memcpy(target->pixels, loop->unmarked.pixels, stride * target->height * sizeof *target->pixels);
    for (size_t i = 0; i < changes.count; i++) {
        FPixelRect rect = changes.rects[i];
        uint32_t *corner = target->pixels + rect.y * stride + rect.x;
        for (int x = 0; x < rect.width; x++)
            corner[x] = corner[(rect.height - 1) * stride + x] = MARK;
        for (int y = 0; y < rect.height; y++)
            corner[y * stride] = corner[y * stride + rect.width - 1] = MARK;
    }
}

/* An image stretched with its borders kept. */
#include "base/geometry.h"

#include <frost/canvas.h>

/* The four cuts along one side, in the image and in the area. */
typedef struct {
    int source[4];
    double target[4];
} Cuts;

/* Borders that do not fit shrink together. */
static Cuts cut(int size, int before, int after, double start, double length)
{
    before = fr_min(fr_max(before, 0), size);
    after = fr_min(fr_max(after, 0), size - before);
    double scale = before + after > length ? length / (before + after) : 1;
    return (Cuts){{0, before, size - after, size},
                  {start, start + before * scale, start + length - after * scale, start + length}};
}

void frost_canvas_draw_nine_slice(FCanvas *canvas, FImage *image, FInsets borders, FRect area)
{
    if (fr_rect_is_empty(area) || !isfinite(area.width + area.height))
        return;
    Cuts x = cut(frost_image_width(image), borders.left, borders.right, area.x, area.width);
    Cuts y = cut(frost_image_height(image), borders.top, borders.bottom, area.y, area.height);
    bool antialias = frost_canvas_antialias(canvas);
    frost_canvas_set_antialias(canvas, false); /* soft edges would leave seams */
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++) {
            FSprite slice = {.x = x.target[column],
                             .y = y.target[row],
                             .width = x.target[column + 1] - x.target[column],
                             .height = y.target[row + 1] - y.target[row],
                             .source = {x.source[column], y.source[row],
                                        x.source[column + 1] - x.source[column],
                                        y.source[row + 1] - y.source[row]}};
            if (slice.width > 0 && slice.height > 0 && slice.source.width > 0 &&
                slice.source.height > 0)
                frost_canvas_draw_sprite(canvas, image, &slice);
        }
    frost_canvas_set_antialias(canvas, antialias);
}

/* SVG path data, parsed, measured and drawn. */
#include "fuzz/fuzz.h"

static void sow(void)
{
    add_text_seed("M2 2h10v10H4V6zm20 1 3,4 l-1-.5.5 2e1L9 9Z");
    add_text_seed("M1 1C9 0 20 5 20 20S3 30 4 9c1 2 3 4 5 6s1 2 3 4Q9 9 1 20T5 5q1 2 3 4t5 6");
    add_text_seed("M4 16A9 6 30 1 0 20 16a5,5 0 015 5\r\nz");
}

static void run(const uint8_t *data, size_t size)
{
    FError error = {0};
    FPath *path = frost_path_from_svg((const char *)data, &error);
    if (!succeeded(path, &error))
        return;
    frost_path_bounds(path);
    frost_path_contains(path, (FVec2){8, 8});
    frost_path_point_at(path, frost_path_length(path) / 3);
    FImage *image = frost_image_create(32, 32, NULL);
    FCanvas *canvas = image ? frost_canvas_create(image, NULL) : NULL;
    if (canvas) {
        frost_canvas_fill_path(canvas, path);
        frost_canvas_set_stroke(canvas, &(FStroke){.width = 3,
                                                   .join = (FJoin)(size % 3),
                                                   .dashes = {3, 2},
                                                   .dash_count = size % 2 ? 2 : 0});
        frost_canvas_stroke_path(canvas, path);
    }
    frost_canvas_destroy(canvas);
    frost_image_release(image);
    frost_path_destroy(path);
}

const Target svg_target = {"svg", 5000, sow, run};

/* What the programs that draw the demos' pictures share. */
#ifndef DEMOS_ART_H
#define DEMOS_ART_H

#include <frost/frost.h>

#include <math.h>
#include <stdio.h>

typedef struct {
    const char *name;
    int width, height;
    void (*draw)(FCanvas *canvas);
} Picture;

static FRandom dice = {7};

static inline double roll(double low, double high)
{
    return frost_random_range(&dice, low, high);
}

static inline void use_stops(FCanvas *canvas, FVec2 start, FVec2 end, const FColorStop *stops,
                             size_t count)
{
    FPaint *paint =
        frost_paint_linear(start, end, &(FGradient){.stops = stops, .stop_count = count}, NULL);
    frost_canvas_set_paint(canvas, paint);
    frost_paint_release(paint);
}

static inline void use_fade(FCanvas *canvas, double top, uint32_t upper, double bottom,
                            uint32_t lower)
{
    use_stops(canvas, (FVec2){0, top}, (FVec2){0, bottom},
              (FColorStop[]){{0, FROST_RGB(upper)}, {1, FROST_RGB(lower)}}, 2);
}

static inline void oval(FCanvas *canvas, FColor color, double x, double y, double rx, double ry)
{
    frost_canvas_set_color(canvas, color);
    frost_canvas_fill_ellipse(canvas, (FRect){x - rx, y - ry, 2 * rx, 2 * ry});
}

static inline void triangle(FCanvas *canvas, FVec2 a, FVec2 b, FVec2 c)
{
    frost_canvas_fill_polygon(canvas, (FVec2[]){a, b, c}, 3);
}

/* Writes FOLDER/NAME.png for each. Returns a status for main. */
static inline int save_pictures(const char *folder, const Picture *pictures, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        FError error;
        char path[4096];
        snprintf(path, sizeof path, "%s/%s.png", folder, pictures[i].name);
        FImage *image = frost_image_create(pictures[i].width, pictures[i].height, &error);
        FCanvas *canvas = image ? frost_canvas_create(image, &error) : NULL;
        if (canvas)
            pictures[i].draw(canvas);
        bool saved = canvas && frost_image_save(image, path, &error);
        frost_canvas_destroy(canvas);
        frost_image_release(image);
        if (!saved)
            return frost_error_report(&error);
    }
    return 0;
}

#endif

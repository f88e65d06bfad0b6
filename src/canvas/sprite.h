/* What the two ways of drawing an image share. */
#ifndef CANVAS_SPRITE_H
#define CANVAS_SPRITE_H

#include "canvas/sampling.h"

/* What is done to an image's colours. */
typedef struct {
    uint32_t factor;
    FColor flash;
} Coloring;

static inline Pixmap *fr_canvas_current_pixmap(FCanvas *canvas, const FImage *image)
{
    fr_image_settle(image);
    fr_canvas_ready(canvas);
    return image->sheet->pixmap;
}

/* Clear margins need no painting, unless the blend rule gives them an effect. */
static inline Trim fr_canvas_trim(const FCanvas *canvas, Pixmap *pixmap, Box part)
{
    if (!fr_blend_ignores_clear(canvas->state.blend))
        return (Trim){.visible = fr_box_pack(part), .blended = fr_box_pack(part)};
    return fr_study_trim(pixmap, part, canvas->renderer.kernels);
}

/* Under any transform: `to_device` places the part's pixels, from its top left. */
void fr_canvas_sample(FCanvas *canvas, const FImage *image, Box part, const FTransform *to_device,
                      Coloring coloring);

#endif

/* What the files of the canvas share. */
#ifndef CANVAS_CANVAS_H
#define CANVAS_CANVAS_H

#include "canvas/image.h"
#include "canvas/text_support.h"
#include "path/outline.h"
#include "raster/renderer.h"

/* Past this weight a list is painted early, which bounds the memory that it holds. */
enum { HEAVIEST_LIST = 256 << 20 };

typedef struct {
    FTransform transform;
    Box clip_box;
    uint32_t clip;       /* as in Command.clip */
    uint32_t clip_count; /* how many of the list's clips this state and those under it need */
    int depth;           /* open layers */
    FColor color;
    uint32_t alpha; /* the opacity, out of 255 */
    FBlend blend;
    FFilter filter;
    bool antialias;
    double opacity;
    double layer_opacity; /* in a saved state: of the layer that was opened on it */
    double grid_zoom;     /* 0, or that of fr_canvas_magnify if it is fractional */
    FVec2 grid_origin;
    FPaint *paint;
    FontChoice font;
    FStroke stroke;
} State;

/* What the canvas left in a buffer. */
typedef struct {
    uint64_t name; /* a window buffer's id, or the stamp that an image's pixmap then had */
    TileHashes hashes;
} History;

struct FCanvas {
    State state;
    bool recording; /* it has commands, and is its image's painter */
    CommandList list;
    Renderer renderer;
    FR_ARRAY(State) saved;
    size_t refused_saves; /* whose restores must do nothing */

    FImage *image; /* the target, or NULL for a screen */
    PixelBuffer buffer;
    History history;
    /* A screen's other buffer, the frame before, and what differs from it. */
    History other_history;
    TileHashes shown;
    FR_ARRAY(FPixelRect) changes;
    FPixelRect everything;

    FPath *path; /* working memory for shapes */
    Outline outline;
    Resource *text_memory;
    FError error;
};

/* With no target and no size. */
FCanvas *fr_canvas_create(FError *error);
/* Restores all that was saved, and returns to the first state with the clip at `clip_box`. */
void fr_canvas_reset(FCanvas *canvas, Box clip_box);
/* Where to put a failure: NULL if one has stuck already. */
FError *fr_canvas_first_error(FCanvas *canvas);
/* Returns false. */
bool fr_canvas_fail_memory(FCanvas *canvas);

void fr_canvas_resume(FCanvas *canvas);

static inline bool fr_canvas_is_ready(const FCanvas *canvas)
{
    return canvas->recording && canvas->list.weight <= HEAVIEST_LIST;
}

/* Comes before all that a drawing call puts in the list, and after it has settled its image. */
static inline void fr_canvas_ready(FCanvas *canvas)
{
    if (!fr_canvas_is_ready(canvas))
        fr_canvas_resume(canvas);
}

/* Whether upright rectangles stay upright. */
static inline bool fr_keeps_boxes(const FTransform *m)
{
    return (m->xy == 0 && m->yx == 0) || (m->xx == 0 && m->yy == 0);
}

#endif

#include "raster/study.h"

#include "base/memory.h"
#include "raster/kernels.h"

enum { PIXELS_PER_TRIM = 64, MIN_TRIM_BITS = 2, MAX_TRIM_BITS = 12 };
enum { WORTH_SKIPPING = 8 }; /* vectors */

/* Sprites that keep their cell's height loop alike, which the processor predicts; and those that
 * start on a whole vector read fewer cache lines. */
static Box pad(Box visible, Box source, int lanes)
{
    int vectors = (visible.right - visible.left - 1) / lanes + 1;
    int left = fr_max(visible.left / lanes * lanes, source.left);
    if (visible.right - left <= vectors * lanes)
        visible.left = left;
    if ((source.bottom - visible.bottom + visible.top - source.top) * vectors < WORTH_SKIPPING)
        return (Box){visible.left, source.top, visible.right, source.bottom};
    return visible;
}

static Study *create_study(const PixelBuffer *buffer, const Kernels *kernels)
{
    int trim_bits = MIN_TRIM_BITS;
    while (trim_bits < MAX_TRIM_BITS &&
           PIXELS_PER_TRIM << trim_bits < buffer->width * buffer->height)
        trim_bits++;
    /* Culling reads one column further, and two vectors past the last row. */
    ptrdiff_t column_stride = fr_padded_stride(buffer->height + PIXELS_PER_LINE);
    size_t words = (size_t)(buffer->width / WORD_BITS + 2) * (size_t)column_stride;
    size_t trims = (size_t)1 << trim_bits;
    Study *study =
        fr_alloc_zeroed(1, sizeof *study + trims * sizeof(Trim) + 2 * words * sizeof(uint32_t));
    if (!study)
        return NULL;
    study->visible = (uint32_t *)(study->trims + trims);
    study->opaque = study->visible + words;
    study->column_stride = column_stride;
    study->trim_shift = 64 - trim_bits;
    study->all_opaque = kernels->study(study, buffer);
    return study;
}

Trim fr_study_trim(Pixmap *pixmap, Box source, const Kernels *kernels)
{
    const Trim *known = fr_study_recall(pixmap, source);
    if (known)
        return *known;
    if (!pixmap->study && (pixmap->study_debt -= fr_box_area(source)) < 0)
        pixmap->study = create_study(&pixmap->buffer, kernels);
    Study *study = pixmap->study;
    Box visible = source, blended = source;
    bool opaque = study && (study->all_opaque || kernels->measure(study, &visible));
    if (study)
        blended =
            opaque || fr_box_is_empty(visible) ? visible : pad(visible, source, kernels->lanes);
    Trim trim = {fr_trim_key(source), fr_box_pack(visible), fr_box_pack(blended), opaque};
    if (study)
        *fr_study_place(study, trim.key) = trim;
    return trim;
}

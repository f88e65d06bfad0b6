#include "raster/study.h"

#include "base/memory.h"
#include "raster/kernels.h"

enum { PIXELS_PER_TRIM = 64, MIN_TRIM_BITS = 2, MAX_TRIM_BITS = 12 };

static Trim measure(const Study *study, Box source, int lanes)
{
    Box visible = {source.right, source.bottom, source.left, source.top};
    int64_t opaque_count = 0;
    for (int x = source.left / WORD_BITS * WORD_BITS; x < source.right; x += WORD_BITS) {
        uint32_t inside = UINT32_MAX << fr_max(source.left - x, 0) &
                          UINT32_MAX >> fr_max(x + WORD_BITS - source.right, 0);
        ptrdiff_t column = x / WORD_BITS * study->column_stride;
        uint32_t any = 0;
        for (int y = source.top; y < source.bottom; y++) {
            uint32_t bits = study->visible[column + y] & inside;
            uint32_t opaque = study->opaque[column + y] & inside;
            any |= bits;
            visible.top = bits ? fr_min(visible.top, y) : visible.top;
            visible.bottom = bits ? fr_max(visible.bottom, y + 1) : visible.bottom;
            opaque_count += opaque == UINT32_MAX ? WORD_BITS
                            : opaque             ? __builtin_popcount(opaque)
                                                 : 0;
        }
        if (any) {
            visible.left = fr_min(visible.left, x + __builtin_ctz(any));
            visible.right = x + WORD_BITS - __builtin_clz(any);
        }
    }
    bool opaque = !fr_box_is_empty(visible) && opaque_count == fr_box_area(visible);
    int lead = visible.left % lanes, width = visible.right - visible.left;
    bool costless = !opaque && width > 0 && visible.left - lead >= source.left &&
                    (width + lead - 1) / lanes == (width - 1) / lanes;
    return (Trim){fr_trim_key(source), fr_box_pack(visible), opaque,
                  (int16_t)(costless ? lead : 0)};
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

Trim fr_study_trim_slowly(Pixmap *pixmap, Box source, const Kernels *kernels)
{
    if (!pixmap->study && (pixmap->study_debt -= fr_box_area(source)) < 0)
        pixmap->study = create_study(&pixmap->buffer, kernels);
    Study *study = pixmap->study;
    Trim whole = {fr_trim_key(source), fr_box_pack(source), study && study->all_opaque};
    if (!study)
        return whole;
    return *fr_study_place(study, whole.key) =
               whole.opaque ? whole : measure(study, source, kernels->lanes);
}

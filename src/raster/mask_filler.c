#include "raster/mask_filler.h"

/* A fixed length, with zeros added past `count`, lets the compiler make vectors of this. */
static void add_block(uint8_t *restrict bytes, const uint32_t *restrict shares, int count)
{
    uint8_t length = (uint8_t)fr_min(count, MASK_SLACK);
    for (int i = 0; i < MASK_SLACK; i++) {
        uint8_t room = (uint8_t)~bytes[i];
        uint8_t added = (uint8_t)(shares[i] >> 7) & (uint8_t)((uint8_t)i < length ? 255 : 0);
        bytes[i] += added < room ? added : room;
    }
}

bool fr_mask_filler_add(MaskFiller *filler, Mask *mask)
{
    int stride = fr_padded_stride(mask->width);
    if (!FR_ARRAY_EXTEND(&filler->strips, fr_strip_count(mask->width)) ||
        !FR_ARRAY_EXTEND(&filler->cells, (size_t)stride * (MAX_BAND_HEIGHT + 1)) ||
        !FR_ARRAY_EXTEND(&filler->values, (size_t)stride * MAX_BAND_HEIGHT))
        return false;
    if (!filler->kernels)
        filler->kernels = fr_kernels(fr_simd_allowed());
    Figure figure = {.geometry = &(Geometry){.run.count = (uint32_t)filler->edges.count},
                     .edges = filler->edges.items,
                     .strips = filler->strips.items,
                     .cells = filler->cells.items};
    for (int top = 0; filler->edges.count > 0 && top < mask->height; top += MAX_BAND_HEIGHT) {
        Box box = {0, top, mask->width, fr_min(top + MAX_BAND_HEIGHT, mask->height)};
        Coverage coverage;
        coverage.values = (Plane){filler->values.items, stride, 0, top};
        filler->kernels->trace[SHAPE_EDGES](&coverage, &box, &figure);
        for (int y = top; y < box.bottom; y++)
            for (int x = 0; x < mask->width; x += MASK_SLACK)
                add_block(mask->coverage + y * mask->width + x, fr_plane_at(&coverage.values, x, y),
                          mask->width - x);
    }
    return true;
}

void fr_mask_filler_free(MaskFiller *filler)
{
    FR_ARRAY_FREE(&filler->edges);
    FR_ARRAY_FREE(&filler->strips);
    FR_ARRAY_FREE(&filler->cells);
    FR_ARRAY_FREE(&filler->values);
}

/* Images under any transform. */
#include "raster/kernels/texture.h"

/* Addresses are worked out for a batch of vectors before any is read. Done together, the two make
 * a chain too long for the processor to overlap. */
enum { BATCH = 48 };

typedef struct {
    int32_t index[LANES];
    U16 across, down; /* weights */
} Request;

typedef struct {
    Request requests[BATCH];
    uint32_t *places[BATCH];
    int counts[BATCH];
    bool blends;
} Batch;

INLINE U32 mix_corners(const U32 corners[4], U16 across, U16 down)
{
    return join(mix(mix(split(corners[0]), split(corners[1]), across),
                    mix(split(corners[2]), split(corners[3]), across), down));
}

static void serve(const Batch *batch, int count, const uint32_t *pixels, ptrdiff_t stride)
{
    for (int i = 0; i < count; i++) {
        const Request *request = &batch->requests[i];
        U32 corners[4];
        corners[0] = gather_pairs(pixels, request->index, &corners[1]);
        corners[2] = gather_pairs(pixels + stride, request->index, &corners[3]);
        U32 mixed = mix_corners(corners, request->across, request->down);
        Part part = part_of(batch->counts[i]);
        uint32_t *to = batch->places[i];
        store_part(to, batch->blends ? over(mixed, load_part(to, part)) : mixed, part);
    }
}

INLINE void sample_rows(const Plane *out, const Box *box, const Coverage *coverage, Texture texture,
                        bool bilinear, bool batched, bool blends)
{
    Batch batch;
    batch.blends = blends;
    int count = 0;
    for (int y = box->top, bottom = box->bottom; y < bottom; y++) {
        int left, right;
        covered_columns(coverage, box, y, &left, &right);
        U32 u = position(texture.u.axis, left, y), v = position(texture.v.axis, left, y);
        uint32_t *to = fr_plane_at(out, box->left, y);
        for (int x = left - box->left, end = right - box->left; x < end; x += LANES) {
            Taps across = taps_at(&texture.u, u), down = taps_at(&texture.v, v);
            I32 row = down.index * texture.stride;
            if (batched) {
                Request *request = &batch.requests[count];
                store((uint32_t *)request->index, (U32)(row + across.index));
                request->across = across.weight;
                request->down = down.weight;
                batch.counts[count] = end - x;
                batch.places[count++] = to + x;
                if (count == BATCH) {
                    serve(&batch, count, texture.pixels, texture.stride);
                    count = 0;
                }
            } else if (bilinear) { /* where a pixel's neighbour may be at the other end */
                U32 corners[4];
                for (int i = 0; i < 4; i++)
                    corners[i] = gather(texture.pixels, (i & 2 ? down.next * texture.stride : row) +
                                                            (i & 1 ? across.next : across.index));
                store(to + x, mix_corners(corners, across.weight, down.weight));
            } else {
                store(to + x, (U32)(row + across.index));
            }
            u += LANES * texture.u.axis.across;
            v += LANES * texture.v.axis.across;
        }
        if (!bilinear && left < right)
            look_up(to + (left - box->left), right - left, texture.pixels);
    }
    if (batched)
        serve(&batch, count, texture.pixels, texture.stride);
}

void KERNEL(sample_turned)(const Plane *out, const Box *box, const Coverage *coverage,
                           const Sampler *sampler, bool blends)
{
    Texture texture = texture_of(sampler);
    if (sampler->bilinear && !sampler->repeats) {
        texture.u.repeats = texture.v.repeats = false;
        sample_rows(out, box, coverage, texture, true, true, blends);
    } else {
        sample_rows(out, box, coverage, texture, sampler->bilinear, false, false);
    }
}

#include "canvas/sampling.h"

#include "raster/reduce.h"

/* Bilinear sampling shimmers past this many of the image's pixels to one on the screen. */
static const double DENSEST = 1 / 0.6;
/* Twice the natural size, with room for rounding. */
static const double BLOCKY = 0.5001;

static int halvings(double density, int size)
{
    int count = 0;
    for (; density > DENSEST && size > 1; count++, size = (size + 1) / 2)
        density /= 2;
    return count;
}

static bool wants_bilinear(FFilter filter, const FTransform *m, FVec2 density)
{
    bool upright = fr_keeps_boxes(m);
    if (filter == FROST_FILTER_AUTO)
        return !((density.x <= BLOCKY || (upright && density.x == 1)) &&
                 (density.y <= BLOCKY || (upright && density.y == 1)));
    bool aligned =
        upright && density.x == 1 && density.y == 1 && fr_is_whole(m->tx) && fr_is_whole(m->ty);
    return filter != FROST_FILTER_NEAREST && !aligned;
}

static bool reduce(Sampling *sampling, bool repeats)
{
    int width = sampling->part.right - sampling->part.left;
    int height = sampling->part.bottom - sampling->part.top;
    int across = halvings(sampling->density.x, width), down = halvings(sampling->density.y, height);
    if (across == 0 && down == 0)
        return true;
    fr_pixmap_stamp(sampling->pixmap);
    Pixmap *reduced = fr_pixmap_reduce(sampling->pixmap, sampling->part, across, down);
    if (!reduced)
        return false;
    /* A last, partial pixel overhangs an image, but must not stretch a texture's period. */
    FVec2 scale = {repeats ? (double)reduced->buffer.width / width : 1.0 / (1 << across),
                   repeats ? (double)reduced->buffer.height / height : 1.0 / (1 << down)};
    sampling->pixmap = reduced;
    sampling->part = (Box){0, 0, reduced->buffer.width, reduced->buffer.height};
    sampling->to_part =
        fr_multiply(&(FTransform){.xx = scale.x, .yy = scale.y}, &sampling->to_part);
    sampling->density = (FVec2){sampling->density.x * scale.x, sampling->density.y * scale.y};
    return true;
}

/* Rounding must not turn a natural size into a blurred one. */
static double length(double x, double y)
{
    double result = sqrt(x * x + y * y);
    return fabs(result - 1) < 1e-9 ? 1 : result;
}

bool fr_canvas_choose_sampling(FCanvas *canvas, Sampling *sampling, bool repeats)
{
    const FTransform *m = &sampling->to_part;
    FFilter filter = canvas->state.filter;
    sampling->density = (FVec2){length(m->xx, m->xy), length(m->yx, m->yy)};
    sampling->bilinear = wants_bilinear(filter, m, sampling->density);
    if (sampling->bilinear && filter != FROST_FILTER_BILINEAR && !reduce(sampling, repeats))
        return fr_canvas_fail_memory(canvas);
    return fr_canvas_hold_pixmap(canvas, sampling->pixmap);
}

/* Rounded, and wrapped to 32 bits. */
static uint32_t to_fixed(double value)
{
    return (uint32_t)(int64_t)(fr_clamp(value, -0x1p62, 0x1p62) + copysign(0.5, value));
}

static Axis make_axis(double across, double down, double origin, double scale, Box bounds)
{
    double start = origin + across * (bounds.left + 0.5) + down * (bounds.top + 0.5);
    Axis axis = {to_fixed(start * scale), to_fixed(across * scale), to_fixed(down * scale)};
    axis.origin -= (uint32_t)bounds.left * axis.across + (uint32_t)bounds.top * axis.down;
    return axis;
}

Sampler fr_make_sampler(const Sampling *sampling, Box bounds, bool repeats)
{
    const FTransform *m = &sampling->to_part;
    int width = sampling->part.right - sampling->part.left;
    int height = sampling->part.bottom - sampling->part.top;
    /* As many as leave room for twice the part's size and a sign. */
    int bits = __builtin_clz((unsigned)fr_max(width, height) + 4) - 2;
    /* On the line between two pixels, the first is nearest.
     */
    double bias = sampling->bilinear ? -0.5 : -1.0 / 2048;
    return (Sampler){
        .u = make_axis(m->xx, m->xy, m->tx + bias, repeats ? 0x1p32 / width : 1 << bits, bounds),
        .v = make_axis(m->yx, m->yy, m->ty + bias, repeats ? 0x1p32 / height : 1 << bits, bounds),
        .part = fr_box_pack(sampling->part),
        .fraction_bits = (uint8_t)bits,
        .bilinear = sampling->bilinear,
        .repeats = repeats,
        .pixmap = sampling->pixmap,
    };
}

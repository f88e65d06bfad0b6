/* A command paints a source through a shape. Everything is in device pixels, and no pixel's value
 * depends on which part of the command is being painted. */
#ifndef RASTER_COMMAND_H
#define RASTER_COMMAND_H

#include "raster/pixmap.h"

#include <frost/canvas.h>

enum { SUBPIXEL_BITS = 8, SUBPIXELS = 1 << SUBPIXEL_BITS, RAMP_SIZE = 1024 };

typedef enum {
    SHAPE_BOX, /* all of the bounds */
    SHAPE_SOFT_BOX,
    SHAPE_RING,
    SHAPE_QUAD,
    SHAPE_EDGES,
    SHAPE_MASKS,
    SHAPE_COUNT,
} Shape;

/* A disc or ring. Each circle covers base - slope * squared distance, from 0 to 1. Its centre is
 * relative to the top left pixel of the command's bounds. */
typedef struct {
    float x, y;
    float outer_base, outer_slope;
    float inner_base, inner_slope; /* both 0 for a disc */
} Ring;

/* The room between two parallel lines. A pixel's distances inside them are near + d and far - d,
 * with d = x * across + y * down relative to the top left pixel of the command's bounds. The
 * larger of `across` and `down` is 1 in size, and `across` is positive. */
typedef struct {
    float across, down, near, far;
} Slab;

/* A parallelogram. Only the first slab may be thinner than a pixel's diagonal. */
typedef struct {
    Slab slabs[2];
    uint32_t hard; /* no anti-aliasing */
} Quad;

/* In subpixels. */
typedef struct {
    int32_t x0, y0, x1, y1;
} Edge;

/* A stretch of a command list's edges or masks. */
typedef struct {
    uint32_t first, count;
    uint16_t even_odd, hard; /* edges only */
} Run;

typedef union {
    Box soft_box; /* in subpixels */
    Ring ring;
    Quad quad;
    Run run;
} Geometry;

typedef enum {
    SOURCE_COLOR,
    SOURCE_PIXMAP, /* moved by whole pixels */
    SOURCE_SAMPLER,
    SOURCE_GRADIENT,
    SOURCE_LAYER, /* what the commands one level deeper painted */
} Source;

/* origin + x * across + y * down, in arithmetic that wraps. */
typedef struct {
    uint32_t origin, across, down;
} Axis;

/* A part of a pixmap under an affine transform. */
typedef struct {
    Axis u, v;
    SmallBox part;
    FColor flash;
    uint8_t fraction_bits; /* of u and v, which count pixels of `part` */
    bool bilinear;
    uint16_t repeats; /* u and v are then fractions of the whole part */
    const Pixmap *pixmap;
} Sampler;

typedef struct {
    uint64_t stamp;
    bool opaque;
    uint32_t pixels[RAMP_SIZE];
} Ramp;

/* With (u, v) = origin + x * across + y * down, the offset is u, or for a radial one
 * u * pull + sqrt(u * u * reach + v * v * spread). */
typedef struct {
    float origin[2], across[2], down[2];
    float pull, reach, spread;
    uint16_t radial, extend;
    const Ramp *ramp;
} Gradient;

typedef union {
    Sampler sampler;
    Gradient gradient;
} Pattern;

/* A path that limits painting, inside those before it. */
typedef struct {
    Box bounds;
    Run edges;
    uint32_t parent; /* as in Command.clip */
    uint64_t stamp;  /* names the whole chain */
} Clip;

/* What a command hides. */
typedef enum {
    COVER_NONE,
    COVER_BOUNDS,   /* every pixel of its bounds */
    COVER_INTERIOR, /* the inside of its soft box or disc */
    COVER_OPAQUE,   /* what the study of its pixmap calls opaque */
} Cover;

typedef struct {
    SmallBox bounds;
    Shape shape : 4;
    Source source : 4;
    FBlend blend : 8;
    Cover cover : 8;
    unsigned depth : 8; /* how many layers are open */
    /* SOURCE_COLOR: an FColor. Otherwise a factor out of 255 for each channel. */
    uint32_t color;
    uint32_t clip;     /* 1 plus an index into the list's clips, or 0 */
    uint32_t geometry; /* an index, unless the shape is a box */
    uint32_t pattern;  /* an index; for SOURCE_PIXMAP, into what the list holds */
    int16_t x, y;      /* SOURCE_PIXMAP, always through a box: where its origin lands */
} Command;

static const uint32_t NO_FACTOR = UINT32_MAX;

static inline uint32_t fr_times(uint32_t a, uint32_t b)
{
    return (a * b + 128) * 257 >> 16; /* a * b / 255, rounded */
}

static inline uint32_t fr_premultiply(FColor color)
{
    uint32_t alpha = color >> 24;
    return alpha << 24 | fr_times(color >> 16 & 255, alpha) << 16 |
           fr_times(color >> 8 & 255, alpha) << 8 | fr_times(color & 255, alpha);
}

/* Whether a transparent source leaves the target as it is. */
static inline bool fr_blend_ignores_clear(FBlend blend)
{
    const unsigned others = 1U << FROST_BLEND_CLEAR | 1U << FROST_BLEND_SRC |
                            1U << FROST_BLEND_SRC_IN | 1U << FROST_BLEND_DST_IN |
                            1U << FROST_BLEND_SRC_OUT | 1U << FROST_BLEND_DST_ATOP;
    return !(others >> blend & 1);
}

#endif

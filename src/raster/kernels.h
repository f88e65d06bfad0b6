/* The inner loops. They are written once, in kernels/, and compiled for each instruction set; all
 * sets give the same bytes. A kernel may read a vector past the right of its box and write it back
 * unchanged, which is safe because a thread owns whole rows, and rows are padded. */
#ifndef RASTER_KERNELS_H
#define RASTER_KERNELS_H

#include "raster/list.h"
#include "raster/study.h"

enum { COVER_STRIDE = MAX_BAND_HEIGHT + 2 * PIXELS_PER_LINE, SPARE_PIECES = 1024 };

typedef enum { SIMD_BASELINE, SIMD_AVX2, SIMD_AVX512 } Simd;

/* For each row from some top one, the columns [left, right). A vector may run past the last. */
typedef struct {
    int32_t left[MAX_BAND_HEIGHT + PIXELS_PER_LINE], right[MAX_BAND_HEIGHT + PIXELS_PER_LINE];
} RowSpans;

/* A column of pixels, one vector wide, while edges are being filled. */
typedef struct {
    uint64_t touched; /* a bit for each row whose cells are not zero */
    int32_t entering; /* the winding that starts at its left, along the top */
} Strip;

static inline size_t fr_strip_count(int width)
{
    return (size_t)width / 4 + 2;
}

/* A command's shape, ready to be painted. */
typedef struct {
    const Geometry *geometry;
    Box bounds;
    const PlacedMask *masks; /* what the geometry's run counts from */
    const Edge *edges;
    /* Working memory for edges, all zero between uses: fr_strip_count strips, and a
     * padded row of cells for each row of a band and one more. */
    Strip *strips;
    uint32_t *cells;
} Figure;

/* How much of each pixel a shape covers, as the kernels count shares. */
typedef struct {
    RowSpans spans; /* from values.top; nothing outside them is covered */
    Plane values;   /* set only inside the spans */
    bool hard;      /* all inside the spans is fully covered, and no value is set */
} Coverage;

/* A part of a command that is not hidden. */
typedef struct {
    SmallBox box;
    uint32_t command;
} Piece;

/* One stretch of a band, to be searched from front to back. */
typedef struct {
    const CommandList *list;
    const Command *commands;
    size_t count;
    Box window;
    uint32_t *cover; /* COVER_STRIDE words for each column of WORD_BITS pixels, and two more */
    Piece *pieces;   /* room for `count` and SPARE_PIECES more */
} Culling;

typedef enum { BLIT_COPY, BLIT_OVER, BLIT_FADED_OVER, BLIT_FADED_ADD, BLIT_COUNT } Blit;

/* Boxes are never empty and lie in one band. For edges, a box starts at the top of the band or of
 * the figure. */
struct Kernels {
    int lanes; /* pixels in a vector */
    void (*fill)(const Plane *target, const Box *box, uint32_t pixel);
    void (*blit[BLIT_COUNT])(const Plane *target, const Box *box, const Plane *source,
                             uint32_t factor);
    void (*composite)(const Plane *target, const Box *box, const Plane *source, uint32_t factor,
                      const Coverage *coverage, FBlend blend);
    /* Multiplies coverage by a mask. */
    void (*narrow)(Coverage *coverage, const Box *box, const Plane *mask);

    /* A flat colour, source-over. */
    void (*paint[SHAPE_COUNT])(const Plane *target, const Box *box, const Figure *figure,
                               FColor color);
    /* `coverage->values` must start at the box's top. Edges set it outside their spans too. */
    void (*trace[SHAPE_COUNT])(Coverage *coverage, const Box *box, const Figure *figure);

    /* Sets just the box, so `out` may be the target itself. */
    void (*sample_upright)(const Plane *out, const Box *box, const Sampler *sampler);
    /* These two set at least the pixels of the box that are inside the coverage's spans. A
     * bilinear sampler that does not repeat may instead blend just those over `out`. */
    void (*sample_turned)(const Plane *out, const Box *box, const Coverage *coverage,
                          const Sampler *sampler, bool blends);
    void (*shade)(const Plane *out, const Box *box, const Coverage *coverage,
                  const Gradient *gradient);

    /* Pulls colours towards `color`, as strongly as its alpha says. */
    void (*flash)(const Plane *out, const Box *box, FColor color);

    /* Returns whether every pixel is opaque. */
    bool (*study)(const Study *study, const PixelBuffer *buffer);
    /* Shrinks the box to what is not clear. Returns whether all that is left is opaque. */
    bool (*measure)(const Study *study, Box *box);
    /* Returns how many pieces it wrote, frontmost first. */
    size_t (*cull)(const Culling *culling);
};

/* The best set that the processor has, up to `most`. */
const Kernels *fr_kernels(Simd most);
/* What FROST_SIMD allows. */
Simd fr_simd_allowed(void);

extern const Kernels fr_kernels_baseline, fr_kernels_avx2, fr_kernels_avx512;

#endif

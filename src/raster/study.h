/* What is known about a pixmap in advance: which pixels are clear and which are opaque. */
#ifndef RASTER_STUDY_H
#define RASTER_STUDY_H

#include "raster/pixmap.h"

enum { WORD_BITS = 32 };

typedef struct Kernels Kernels;

typedef struct {
    uint64_t key;     /* of the part that was asked about */
    SmallBox visible; /* the least box round all in it that is not clear; may be empty */
    SmallBox blended; /* that with the clear margins that are cheaper to blend than to skip */
    bool opaque;      /* all of `visible` is, and `blended` is the same */
} Trim;

/* A bit for each pixel, lowest bit leftmost. The words of a column 32 pixels wide follow each
 * other, so that one vector holds many rows of a sprite. */
struct Study {
    uint32_t *visible, *opaque;
    ptrdiff_t column_stride;
    bool all_opaque;
    int trim_shift;
    Trim trims[]; /* a cache with one place for each hash */
};

static inline uint64_t fr_trim_key(Box source)
{
    return (uint64_t)source.left | (uint64_t)source.top << 16 | (uint64_t)source.right << 32 |
           (uint64_t)source.bottom << 48;
}

static inline Trim *fr_study_place(Study *study, uint64_t key)
{
    return &study->trims[key * 0x9e3779b97f4a7c15U >> study->trim_shift];
}

/* NULL unless the answer is at hand. */
static inline const Trim *fr_study_recall(const Pixmap *pixmap, Box source)
{
    const Trim *trim = pixmap->study ? fr_study_place(pixmap->study, fr_trim_key(source)) : NULL;
    return trim && trim->key == fr_trim_key(source) ? trim : NULL;
}

/* Studies the pixmap once that pays. Until then, or when out of memory, nothing is trimmed.
 * The pixmap must have its stamp. */
Trim fr_study_trim(Pixmap *pixmap, Box source, const Kernels *kernels);

#endif

/* A block that owns its text and font. */
#ifndef TEXT_LAYOUT_H
#define TEXT_LAYOUT_H

#include "base/file.h"
#include "text/block.h"

typedef struct {
    Bytes text;
    Block block;
} LayoutVersion;

struct FTextLayout {
    LayoutVersion current;
    LayoutVersion spare; /* where the next is made, so that a failure changes nothing */
};

/* The offset after `count` characters, or the length. Lowers `count` by those it passed. */
size_t fr_skip_characters(const Block *block, size_t *count);

#endif

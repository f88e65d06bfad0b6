/* A sprite sheet's insides, for those that build one. */
#ifndef OBJECTS_SPRITES_SHEET_H
#define OBJECTS_SPRITES_SHEET_H

#include "base/array.h"
#include "base/resource.h"

#include <frost/sheet.h>

typedef struct {
    FImage *image;
    char *name; /* NULL in a grid */
} SheetFrame;

struct FSpriteSheet {
    Resource resource;
    FR_ARRAY(SheetFrame) frames;
    const SheetFrame **by_name; /* NULL in a grid */
};

FSpriteSheet *fr_sheet_create(FError *error);
/* Takes over `image`, even when out of memory. Copies `name`, which may be NULL. */
bool fr_sheet_add(FSpriteSheet *sheet, FImage *image, const char *name);
/* After the last frame. False when out of memory. */
bool fr_sheet_index_names(FSpriteSheet *sheet);
/* Whether `text` is empty or an ending such as ".png". */
bool fr_is_file_ending(const char *text);

#endif

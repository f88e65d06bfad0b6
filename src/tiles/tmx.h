/* Reading Tiled's files. The first failure sticks to the loader, and what is read after it is the
 * default, so that callers check only where they would go on to use a result. */
#ifndef TILES_TMX_H
#define TILES_TMX_H

#include "base/error.h"
#include "base/file.h"
#include "tiles/map.h"

/* Loading is rare, so its code is made small rather than fast. */
#define RARE __attribute__((cold))

typedef struct Element Element;
struct Element {
    const char *name, *file;
    unsigned line;
    Element *parent, *first, *last, *next;
    Element *older;      /* in the loader's list of all */
    const Element *base; /* a template's object, which has what this one lacks */
    Bytes text;          /* a zero byte follows it */
    const char *attributes[];
};

/* A file that was read, or a font that was looked for. */
typedef struct {
    char *name;
    uint32_t variant; /* the transparent colour, or the font's style */
    Element *root;
    size_t size;       /* of its names, values and text */
    size_t first_tile; /* of a tileset that the map has */
    FImage *image;
    FFont *font;
} Known;

typedef struct {
    FTileMap *map;
    FError *error;
    FError cause; /* for calls whose errors name no file */
    bool failed;
    bool in_tileset; /* where objects are only shapes */
    Element *newest;
    size_t element_count, tile_count, used_bytes;
    uint64_t cell_count;
    FR_ARRAY(Known *) known;
} Loader;

/* tmx_document.c */

RARE bool fr_tmx_fail(Loader *loader, const Element *at, FErrorCode code, const char *format, ...)
    FROST_PRINTF(4, 5);
/* Unless `done`, fails with loader->cause. Returns whether all is well so far. */
RARE bool fr_tmx_check(Loader *loader, const Element *at, bool done);
/* The entry for a name, new if need be. */
RARE Known *fr_tmx_known(Loader *loader, const Element *at, const char *name, uint32_t variant);
/* The document, read once, whose root must be `root`. `from` is what names it, or NULL. */
RARE Known *fr_tmx_open(Loader *loader, const Element *from, const char *path, const char *root);
RARE /* Counts one more reading of a template or tileset. False past the limit. */
    bool
    fr_tmx_use(Loader *loader, const Element *from, const Known *file);
void fr_tmx_close(Loader *loader);
/* A file's name as written at `element`, from the working directory. */
RARE const char *fr_tmx_path(const Element *element, const char *name, char path[PATH_MAX]);

/* All of these accept NULL for the element. */
RARE Element *fr_tmx_child(const Element *element, const char *name);
RARE Element *fr_tmx_sibling(Element *element, const char *name);
RARE const char *fr_tmx_text(const Element *element, const char *name, const char *otherwise);
RARE double fr_tmx_number(Loader *loader, const Element *element, const char *name,
                          double otherwise);
RARE int fr_tmx_int(Loader *loader, const Element *element, const char *name, int otherwise);
RARE FColor fr_tmx_color(Loader *loader, const Element *element, const char *name,
                         FColor otherwise);
/* Which of the words, between spaces; the first if there is no such attribute. */
RARE int fr_tmx_choice(Loader *loader, const Element *element, const char *name, const char *words);

#define EACH_CHILD(child, element, name)                                              \
    for (Element * (child) = fr_tmx_child(element, name); (child) && !loader->failed; \
         (child) = fr_tmx_sibling((child)->next, name))

/* tmx_values.c: what the map keeps */

RARE void *fr_tmx_keep(Loader *loader, const Element *at, size_t count, size_t size);
/* Never NULL. */
RARE const char *fr_tmx_keep_text(Loader *loader, const Element *at, const char *text);
/* What Tiled has called both "type" and "class". */
RARE const char *fr_tmx_type(Loader *loader, const Element *element, const char *otherwise);
/* Those of `element`, followed by `rest`. */
RARE const FTileProperty *fr_tmx_properties(Loader *loader, const Element *element,
                                            const FTileProperty *rest);
/* That of the element's <image>; NULL if it names none. */
RARE FImage *fr_tmx_image(Loader *loader, const Element *element);

/* Tiled measures both axes of an isometric grid in tile heights, from the top of the diamond. */
static inline FTransform fr_tmx_isometric(double width, double height, FVec2 top)
{
    return (FTransform){width / height / 2, 0.5, -width / height / 2, 0.5, top.x, top.y};
}

/* Reads a <tileset> as the tiles from `first`. With 0 it comes after the others, unless the map has
 * it already. Returns the number of its first tile. */
RARE size_t fr_tmx_tileset(Loader *loader, const Element *element, size_t first);
/* Reads an <objectgroup>. `projection` takes its coordinates to pixels. */
RARE FMapObject *fr_tmx_objects(Loader *loader, const Element *group, const FTransform *projection,
                                size_t *count);
void fr_tmx_cells(Loader *loader, const Element *element, MapLayer *layer);

#endif

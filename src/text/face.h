/* One TrueType or OpenType face, open in FreeType for outlines and in HarfBuzz for shaping. */
#ifndef TEXT_FACE_H
#define TEXT_FACE_H

#include "base/file.h"
#include "base/resource.h"

#include <frost/path.h>

#include <hb-ft.h>

enum { FACE_EM = 8192 }; /* the units of every face, whatever its file uses */

typedef struct {
    Resource resource;
    Bytes data;
    FT_Library library; /* of its own, so that any thread may open a face */
    FT_Face outlines;
    hb_font_t *shaper;
    bool embolden, slant; /* imitate a style that the family lacks */
} Face;

/* Takes over `data`, also on failure. `name` is for messages. */
Face *fr_face_decode(Bytes *data, const char *name, FError *error);
/* Maps the file instead of reading it, which suits the system's large fonts. */
Face *fr_face_map(const char *path, int index, FError *error);
/* Accepts NULL. */
void fr_face_release(Face *face);

bool fr_face_has(const Face *face, uint32_t character);
/* The length in FACE_EM units of one in the file's. */
double fr_face_unit(const Face *face);
/* As FFont's reach. */
double fr_face_reach(const Face *face);
/* A damaged glyph adds nothing. False when out of memory. */
bool fr_face_trace(Face *face, unsigned glyph, const FTransform *transform, FPath *path);

#endif

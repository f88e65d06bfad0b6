/* The pattern being worked on: its cells, where it started, and what can be undone. */
#ifndef LIFE_DOCUMENT_H
#define LIFE_DOCUMENT_H

#include "plane.h"

#include <frost/prefs.h>

enum { UNDO_DEPTH = 32 };

/* Each is RLE. */
typedef struct {
    char *cells, *start, *drawing;
} Snapshot;

typedef struct {
    Plane *plane;
    FPrefs *prefs; /* holds the last drawing */
    char *start;
    uint64_t version;          /* changes with the cells */
    Snapshot undo[UNDO_DEPTH]; /* the newest first */
} Document;

void document_free(Document *document);
/* As RLE; NULL when nothing has been drawn. */
const char *document_last_drawing(const Document *document);

/* Takes `plane` over, whatever happens. A NULL one is a failure that has been reported. */
bool document_replace(Document *document, Plane *plane, FError *error);
/* These two go around each edit of the plane. */
bool document_begin_edit(Document *document, FError *error);
bool document_end_edit(Document *document, FError *error);
/* Goes back to how the pattern was opened or last edited. */
bool document_rewind(Document *document, FError *error);
bool document_undo(Document *document, FError *error);

#endif

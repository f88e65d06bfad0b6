#include "document.h"

#include "rle.h"

#include <stdlib.h>
#include <string.h>

#define DRAWING_KEY "drawing"

enum { MAX_DRAWING_BYTES = 16 << 20, MAX_UNDO_BYTES = 64 << 20 };

static void forget(Snapshot *snapshot)
{
    free(snapshot->cells);
    free(snapshot->start);
    free(snapshot->drawing);
    *snapshot = (Snapshot){0};
}

void document_free(Document *document)
{
    for (int i = 0; i < UNDO_DEPTH; i++)
        forget(&document->undo[i]);
    plane_destroy(document->plane);
    free(document->start);
    *document = (Document){0};
}

const char *document_last_drawing(const Document *document)
{
    return frost_prefs_get_string(document->prefs, DRAWING_KEY, NULL);
}

static bool keep_drawing(Document *document, const char *text, FError *error)
{
    if (text && strlen(text) > MAX_DRAWING_BYTES)
        return frost_error_set(error, FROST_ERROR_LIMIT,
                               "This drawing is too large to be kept: save it to a file.");
    bool ok = text ? frost_prefs_set_string(document->prefs, DRAWING_KEY, text)
                   : frost_prefs_remove(document->prefs, DRAWING_KEY);
    return ok || frost_error_set(error, FROST_ERROR_MEMORY, "out of memory");
}

bool document_begin_edit(Document *document, FError *error)
{
    const char *drawing = document_last_drawing(document);
    Snapshot now = {rle_format(document->plane, error), strdup(document->start),
                    drawing ? strdup(drawing) : NULL};
    if (!now.cells || !now.start || (drawing && !now.drawing)) {
        if (now.cells)
            frost_error_set(error, FROST_ERROR_MEMORY, "out of memory");
        forget(&now);
        return false;
    }
    Snapshot *undo = document->undo;
    forget(&undo[UNDO_DEPTH - 1]);
    memmove(undo + 1, undo, (UNDO_DEPTH - 1) * sizeof *undo);
    undo[0] = now;
    for (size_t i = 0, bytes = 0; i < UNDO_DEPTH && undo[i].cells; i++) {
        bytes += strlen(undo[i].cells) + strlen(undo[i].start);
        if (i > 0 && bytes > MAX_UNDO_BYTES)
            forget(&undo[i]);
    }
    return true;
}

static void set_start(Document *document, char *start)
{
    free(document->start);
    document->start = start;
}

bool document_end_edit(Document *document, FError *error)
{
    char *start = rle_format(document->plane, error);
    if (start)
        set_start(document, start);
    document->version++;
    return start && keep_drawing(document, start, error);
}

static void set_plane(Document *document, Plane *plane)
{
    plane_destroy(document->plane);
    document->plane = plane;
    document->version++;
}

bool document_replace(Document *document, Plane *plane, FError *error)
{
    char *start = plane ? rle_format(plane, error) : NULL;
    if (!start) {
        plane_destroy(plane);
        return false;
    }
    /* A pattern that has outgrown its snapshots must not be impossible to leave. */
    if (document->plane)
        document_begin_edit(document, NULL);
    set_plane(document, plane);
    set_start(document, start);
    return true;
}

bool document_rewind(Document *document, FError *error)
{
    Plane *plane = rle_parse(document->start, "the start", error);
    if (plane)
        set_plane(document, plane);
    return plane;
}

bool document_undo(Document *document, FError *error)
{
    Snapshot *undo = document->undo;
    Plane *plane = undo->cells ? rle_parse(undo->cells, "the undo", error) : NULL;
    if (!plane)
        return !undo->cells;
    set_plane(document, plane);
    set_start(document, undo->start);
    undo->start = NULL;
    bool ok = keep_drawing(document, undo->drawing, error);
    forget(undo);
    memmove(undo, undo + 1, (UNDO_DEPTH - 1) * sizeof *undo);
    undo[UNDO_DEPTH - 1] = (Snapshot){0};
    return ok;
}

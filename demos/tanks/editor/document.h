/* The stage that is being edited, and its history. It knows no widgets. */
#ifndef TANKS_DOCUMENT_H
#define TANKS_DOCUMENT_H

#include "../rules/stage.h"

enum { MAX_UNDO_STEPS = 500 };

/* A stage is small, so each step keeps a whole copy. */
typedef struct {
    Stage versions[MAX_UNDO_STEPS + 1]; /* the oldest first */
    int count, current;
    bool step_is_open; /* further changes join the current version */
    Stage saved;
} Document;

void document_open(Document *document, const Stage *stage);
const Stage *document_stage(const Document *document);

/* All changes from one of these calls to the next are undone together. */
void document_begin_step(Document *document);
void document_change(Document *document, const Stage *stage);
const Stage *document_before_step(const Document *document);

bool document_can_undo(const Document *document);
bool document_can_redo(const Document *document);
void document_undo(Document *document);
void document_redo(Document *document);

/* Whether it differs from what was opened or last saved. */
bool document_is_modified(const Document *document);
void document_mark_saved(Document *document);

#endif

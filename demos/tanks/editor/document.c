#include "document.h"

#include <string.h>

void document_open(Document *document, const Stage *stage)
{
    document->versions[0] = document->saved = *stage;
    document->count = 1;
    document->current = 0;
    document->step_is_open = false;
}

const Stage *document_stage(const Document *document)
{
    return &document->versions[document->current];
}

void document_begin_step(Document *document)
{
    document->step_is_open = false;
}

const Stage *document_before_step(const Document *document)
{
    return &document->versions[document->current - document->step_is_open];
}

/* Makes room for a version after the current one, forgetting the oldest if need be. */
static void open_step(Document *document)
{
    if (document->current == MAX_UNDO_STEPS)
        memmove(document->versions, document->versions + 1, MAX_UNDO_STEPS * sizeof(Stage));
    else
        document->current++;
    document->step_is_open = true;
}

void document_change(Document *document, const Stage *stage)
{
    if (stage_equals(stage, document_stage(document)))
        return;
    if (stage_equals(stage, document_before_step(document))) {
        document_undo(document); /* a step that comes to nothing is no step */
    } else {
        if (!document->step_is_open)
            open_step(document);
        document->versions[document->current] = *stage;
    }
    document->count = document->current + 1;
}

bool document_can_undo(const Document *document)
{
    return document->current > 0;
}

bool document_can_redo(const Document *document)
{
    return document->current + 1 < document->count;
}

void document_undo(Document *document)
{
    document->current -= document_can_undo(document);
    document->step_is_open = false;
}

void document_redo(Document *document)
{
    document->current += document_can_redo(document);
    document->step_is_open = false;
}

bool document_is_modified(const Document *document)
{
    return !stage_equals(document_stage(document), &document->saved);
}

void document_mark_saved(Document *document)
{
    document->saved = *document_stage(document);
    document->step_is_open = false;
}

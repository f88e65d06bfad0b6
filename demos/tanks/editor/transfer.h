/* Stages to and from files, with the questions that this takes. */
#ifndef TANKS_TRANSFER_H
#define TANKS_TRANSFER_H

#include "kit.h"

/* An import under way. It must last as long as its dialogs. */
typedef struct {
    FObject screen;
    void (*on_imported)(FObject screen);
    Stage stage;
} Import;

void start_import(Import *import);
/* `stage` must last as long as the dialogs. */
void start_export(FGame *game, Stage *stage);

#endif

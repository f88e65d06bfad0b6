/* Inside the editor's screen. Widgets change the document and the brush, and in each tick show
 * what those hold, so undo needs no word to any of them. */
#ifndef TANKS_EDITOR_H
#define TANKS_EDITOR_H

#include "brush.h"
#include "kit.h"

typedef enum { TAB_MAP, TAB_SETTINGS } Tab;
enum { TABS = 2 };

/* What follows once the work is saved or given up. */
typedef enum { THEN_STAY, THEN_LEAVE, THEN_QUIT } Sequel;

typedef struct {
    FObject screen;
    Document document;
    Brush brush;
    Tab tab;
    Sequel sequel;
    bool just_saved;

    FObject tab_buttons[TABS], tabs[TABS];
    FObject name_field, name_label, status_label;
} Editor;

/* editor_screen.c */

void editor_show_tab(Editor *editor, Tab tab);
/* Commands for buttons, whose `user` is the editor. */
void editor_undo(FObject source, void *user);
void editor_redo(FObject source, void *user);

/* map_view.c, palette.c and settings_tab.c */

void add_map_view(FObject parent, Editor *editor);
void add_palette(FObject parent, Editor *editor);
FObject add_settings_tab(FObject parent, Editor *editor);

/* saving.c */

/* After each change of the document. */
void editor_keep_draft(Editor *editor);
/* Asks what to do with the draft of an earlier visit, if there is one. */
void editor_offer_draft(Editor *editor);
/* Refuses, asks or saves. */
void editor_save(Editor *editor, Sequel sequel);
/* Asks first if there is unsaved work. */
void editor_finish(Editor *editor, Sequel sequel);

#endif

/* How work leaves the editor: saved, given up, or kept as a draft.
 *
 * The draft goes into the settings store at each change, and the store saves itself. So however
 * the game ends, by a signal, a lost display or a power cut, the work is there the next time. */
#include "editor.h"

#include <stdio.h>

#define DRAFT "editor.draft."

void editor_keep_draft(Editor *editor)
{
    FGame *game = editor->screen.game;
    FPrefs *prefs = frost_game_prefs(game);
    FError error;
    editor->just_saved = false;
    if (!document_is_modified(&editor->document))
        stage_erase(prefs, DRAFT);
    else if (!stage_write_draft(document_stage(&editor->document), prefs, DRAFT, &error))
        show_failure(game, "Cannot keep a draft", &error);
}

static void on_damaged_draft(FGame *game, int button, const char *input, void *user)
{
    (void)input, (void)user;
    if (button == ANSWER_YES)
        stage_erase(frost_game_prefs(game), DRAFT);
    else
        frost_screen_pop(game);
}

static void on_draft(FGame *game, int button, const char *input, void *user)
{
    (void)input;
    enum { RESTORE, DISCARD };
    Editor *editor = user;
    Stage draft;
    if (button != RESTORE && button != DISCARD) {
        frost_screen_pop(game);
        return;
    }
    if (button == RESTORE && stage_read_draft(&draft, frost_game_prefs(game), DRAFT, NULL))
        document_change(&editor->document, &draft);
    editor_keep_draft(editor);
}

void editor_offer_draft(Editor *editor)
{
    FGame *game = editor->screen.game;
    FPrefs *prefs = frost_game_prefs(game);
    Stage draft;
    FError error;
    if (!stage_is_stored(prefs, DRAFT))
        return;
    if (!stage_read_draft(&draft, prefs, DRAFT, &error)) {
        ask(game, "The unsaved work is damaged", "Discard", on_damaged_draft, editor, "%s",
            error.message);
        return;
    }
    char text[128];
    snprintf(text, sizeof text, "%s was not saved when the editor last closed.",
             *draft.name ? draft.name : "A stage");
    frost_show_dialog(game, &(FDialogDesc){.title = "Unsaved work",
                                           .text = text,
                                           .buttons = {"Restore", "Discard", "Back"},
                                           .user = editor,
                                           .on_close = on_draft});
}

/* The work is saved or given up, so its draft can go. */
static void go_on(Editor *editor)
{
    FGame *game = editor->screen.game;
    stage_erase(frost_game_prefs(game), DRAFT);
    if (editor->sequel == THEN_LEAVE)
        frost_screen_pop(game);
    else if (editor->sequel == THEN_QUIT)
        frost_game_stop(game);
}

/* Saving goes through these three in turn, from the last. Each may stop to ask. */

static void store(FGame *game, int button, const char *input, void *user)
{
    (void)input;
    Editor *editor = user;
    FError error;
    if (button != ANSWER_YES)
        return;
    if (!shelf_put(frost_game_prefs(game), document_stage(&editor->document), &error)) {
        show_failure(game, "Not saved", &error);
        return;
    }
    document_mark_saved(&editor->document);
    editor->just_saved = true;
    go_on(editor);
}

static void confirm_name(FGame *game, int button, const char *input, void *user)
{
    const Editor *editor = user;
    const char *name = document_stage(&editor->document)->name;
    if (button == ANSWER_YES && shelf_has(frost_game_prefs(game), name))
        ask(game, "Replace it?", "Replace", store, user, "You have a stage named %s.", name);
    else
        store(game, button, input, user);
}

static void confirm_total(Editor *editor)
{
    FGame *game = editor->screen.game;
    int total = stage_bot_count(document_stage(&editor->document));
    if (total != USUAL_BOT_COUNT)
        ask(game, "Save it so?", "Save", confirm_name, editor,
            "A stage usually has %d bots. This one has %d.", USUAL_BOT_COUNT, total);
    else
        confirm_name(game, ANSWER_YES, "", editor);
}

/* Takes the player to where the flaw can be mended. */
static void refuse(Editor *editor, const FError *flaw)
{
    const Stage *stage = document_stage(&editor->document);
    bool bad_name = !stage_check_name(stage->name, NULL) || stage_find_builtin(stage->name) >= 0;
    editor_show_tab(editor, bad_name || stage_bot_count(stage) == 0 ? TAB_SETTINGS : TAB_MAP);
    if (bad_name)
        frost_widget_focus(editor->name_field);
    show_failure(editor->screen.game, "Not saved", flaw);
}

void editor_save(Editor *editor, Sequel sequel)
{
    FError flaw;
    editor->sequel = sequel;
    if (stage_check_custom(document_stage(&editor->document), &flaw))
        confirm_total(editor);
    else
        refuse(editor, &flaw);
}

static void on_unsaved(FGame *game, int button, const char *input, void *user)
{
    (void)game, (void)input;
    enum { SAVE, DISCARD };
    Editor *editor = user;
    if (button == SAVE)
        editor_save(editor, editor->sequel);
    else if (button == DISCARD)
        go_on(editor);
}

void editor_finish(Editor *editor, Sequel sequel)
{
    editor->sequel = sequel;
    if (!document_is_modified(&editor->document))
        go_on(editor);
    else
        frost_show_dialog(editor->screen.game,
                          &(FDialogDesc){.title = "Save first?",
                                         .text = "The stage has changes that are not saved.",
                                         .buttons = {"Save", "Discard", "Cancel"},
                                         .user = editor,
                                         .on_close = on_unsaved});
}

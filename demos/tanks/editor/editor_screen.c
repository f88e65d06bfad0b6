/* The editor's frame: its tabs and commands above, and its status line below. */
#include "editor.h"

static const char *const tab_names[TABS] = {"Map", "Settings"};

void editor_show_tab(Editor *editor, Tab tab)
{
    editor->tab = tab;
    document_begin_step(&editor->document);
    for (Tab each = 0; each < (Tab)TABS; each++) {
        frost_object_set_visible(editor->tabs[each], each == tab);
        show_chosen(editor->tab_buttons[each], each == tab);
    }
}

static void choose_tab(FObject button, void *user)
{
    Editor *editor = user;
    editor_show_tab(
        editor, frost_object_equals(button, editor->tab_buttons[TAB_MAP]) ? TAB_MAP : TAB_SETTINGS);
}

void editor_undo(FObject source, void *user)
{
    (void)source;
    Editor *editor = user;
    document_undo(&editor->document);
    editor_keep_draft(editor);
}

void editor_redo(FObject source, void *user)
{
    (void)source;
    Editor *editor = user;
    document_redo(&editor->document);
    editor_keep_draft(editor);
}

static void test(FObject source, void *user)
{
    const Editor *editor = user;
    const Stage *stage = document_stage(&editor->document);
    FError error;
    if (stage_check(stage, &error))
        campaign_play_test(source.game, stage, 1);
    else
        show_failure(source.game, "Cannot play", &error);
}

static void save(FObject source, void *user)
{
    (void)source;
    editor_save(user, THEN_STAY);
}

static void back(FObject source, void *user)
{
    (void)source;
    editor_finish(user, THEN_LEAVE);
}

static FObjectCallback shortcut_of(const FEvent *event)
{
    if (event->label == FROST_KEY_Z)
        return event->modifiers & FROST_MOD_SHIFT ? editor_redo : editor_undo;
    if (event->label == FROST_KEY_Y)
        return editor_redo;
    if (event->repeat)
        return NULL;
    return event->label == FROST_KEY_S ? save : event->label == FROST_KEY_T ? test : NULL;
}

static bool on_key(FObject self, const FEvent *event, void *user)
{
    Editor *editor = user;
    if (event->type != FROST_EVENT_KEY_DOWN)
        return false;
    FObjectCallback command = event->modifiers & FROST_MOD_CONTROL ? shortcut_of(event) : NULL;
    int digit = (int)event->key - FROST_KEY_1;
    bool is_brush = editor->tab == TAB_MAP && digit >= 0 && digit < BLOCK_KINDS;
    if (command)
        command(self, editor);
    else if (is_brush)
        editor->brush.kind = (BlockKind)digit;
    return command || is_brush;
}

/* The most pressing of a failure, a flaw in the stage, news and a hint. */
static void show_status(const Editor *editor)
{
    static const char *const hints[BLOCK_KINDS] = {
        [BLOCK_EMPTY] = "Erase, as the right button does",
        [BLOCK_BRICK] = "Brick: any shot breaks it",
        [BLOCK_STEEL] = "Steel: three stars break it",
        [BLOCK_RIVER] = "River: only shots cross it",
        [BLOCK_SNOW] = "Snow: tanks slide on it",
        [BLOCK_FOREST] = "Forest: tanks hide in it",
        [BLOCK_EAGLE] = "Eagle: the bots are after it",
    };
    const char *status = editor->tab == TAB_MAP ? hints[editor->brush.kind] : "";
    FPrefs *prefs = frost_game_prefs(editor->screen.game);
    FColor color = COLOR_RED;
    FError flaw;
    if (frost_prefs_save_failed(prefs, NULL)) {
        status = "The settings cannot be written";
    } else if (!stage_check(document_stage(&editor->document), &flaw)) {
        status = flaw.message;
    } else {
        status = editor->just_saved ? "Saved" : status;
        color = editor->just_saved ? COLOR_MINT : COLOR_MUTED;
    }
    frost_object_set_text(editor->status_label, "%s", status);
    frost_object_set_color(editor->status_label, color);
}

static void update(FObject self, void *data, double dt)
{
    (void)self, (void)dt;
    const Editor *editor = data;
    const char *name = document_stage(&editor->document)->name;
    frost_widget_set_text(editor->name_label, "%s%s", *name ? name : "No name",
                          document_is_modified(&editor->document) ? " *" : "");
    show_status(editor);
}

static const FObjectClass EditorScreen = {.name = "EditorScreen",
                                          .parent = &FScreenObject,
                                          .data_size = sizeof(Editor),
                                          .update = update};

static void add_top_bar(FObject parent, Editor *editor)
{
    FObject bar = frost_add_row(parent, &(FWidgetDesc){.gap = TIGHT_GAP});
    for (int tab = 0; tab < TABS; tab++)
        editor->tab_buttons[tab] = add_command(bar, tab_names[tab], choose_tab, editor);
    add_spacer(bar);
    add_command(bar, "Test", test, editor);
    add_command(bar, "Save", save, editor);
    add_command(bar, "Back", back, editor);
}

static FObject add_map_tab(FObject parent, Editor *editor)
{
    FObject tab = frost_add_row(parent, &(FWidgetDesc){.gap = TIGHT_GAP});
    add_map_view(tab, editor);
    add_palette(tab, editor);
    return tab;
}

static void add_status_bar(FObject parent, Editor *editor)
{
    FObject bar = frost_add_row(parent, NULL);
    editor->name_label = frost_add_label(bar, "", NULL);
    add_spacer(bar);
    editor->status_label =
        frost_add_text(bar, "", &(FTextStyle){art_of(editor->screen.game)->font}, NULL);
}

static bool build(FObject screen, const void *argument, FError *error)
{
    (void)error;
    Editor *editor = frost_object_data(screen, &EditorScreen);
    Stage blank = stage_blank();
    editor->screen = screen;
    editor->brush = brush_default();
    document_open(&editor->document, argument ? argument : &blank);

    FObject page = frost_add_column(screen, &(FWidgetDesc){.dock = FROST_DOCK_FILL,
                                                           .margin = TIGHT_GAP,
                                                           .gap = TIGHT_GAP,
                                                           .user = editor,
                                                           .on_key = on_key});
    add_top_bar(page, editor);
    editor->tabs[TAB_MAP] = add_map_tab(page, editor);
    editor->tabs[TAB_SETTINGS] = add_settings_tab(page, editor);
    add_status_bar(page, editor);
    editor_show_tab(editor, TAB_MAP);
    editor_offer_draft(editor);
    return true;
}

static void leave(FObject screen)
{
    editor_finish(frost_object_data(screen, &EditorScreen), THEN_LEAVE);
}

const FScreenRoute editor_route = {
    .name = "editor", .build = build, .cls = &EditorScreen, .menu = true, .back = leave};

bool editor_allows_close(FGame *game)
{
    /* Under a dialog or a test there is no room to ask, and the draft keeps the work. */
    Editor *editor = frost_object_data(frost_screen_top(game), &EditorScreen);
    if (!editor || !document_is_modified(&editor->document) || frost_ui_dialog(game).game)
        return true;
    editor_finish(editor, THEN_QUIT);
    return false;
}

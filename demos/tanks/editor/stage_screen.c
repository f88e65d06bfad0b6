/* One stage up close, over the thumbnails: play, edit, export or delete it. */
#include "transfer.h"

enum { PREVIEW_PIXELS = FIELD_PIXELS / 2, MENU_WIDTH = 84, GROUP_WIDTH = 48 };

static const FObjectClass StageScreen = {
    .name = "StageScreen", .parent = &FScreenObject, .data_size = sizeof(Entry)};

/* Playing and editing close this screen first, so that they come back to the thumbnails. */
static void play(FGame *game, Entry entry, int player_count)
{
    frost_screen_pop(game);
    if (entry.number)
        campaign_play_builtin(game, entry.number - 1, player_count);
    else
        campaign_play_custom(game, &entry.stage, player_count);
}

static void play_alone(FObject button, void *user)
{
    play(button.game, *(const Entry *)user, 1);
}

static void play_together(FObject button, void *user)
{
    play(button.game, *(const Entry *)user, 2);
}

static void edit(FObject button, void *user)
{
    frost_screen_replace(button.game, "editor", user, NULL);
}

static void export_stage(FObject button, void *user)
{
    start_export(button.game, user);
}

static void on_delete(FGame *game, int button, const char *input, void *user)
{
    (void)input;
    FError error;
    if (button != ANSWER_YES)
        return;
    bool removed = shelf_remove(frost_game_prefs(game), user, &error);
    frost_screen_pop(game);
    if (!removed)
        show_failure(game, "It may come back", &error);
}

static void ask_to_delete(FObject button, void *user)
{
    const Entry *entry = user;
    ask(button.game, "Delete it?", "Delete", on_delete, user, "%s will be gone for good.",
        entry->stage.name);
}

static void draw_preview(FObject self, void *user, FCanvas *canvas)
{
    draw_thumbnail(canvas, art_of(self.game), user, frost_object_box(self));
}

static void draw_roster(FObject self, void *user, FCanvas *canvas)
{
    const Stage *stage = user;
    const Art *art = art_of(self.game);
    for (const BotGroup *group = stage->roster; group < stage->roster + ROSTER_GROUPS; group++) {
        if (group->count == 0)
            continue;
        draw_bot_portrait(canvas, art, group->kind, 0, 0);
        draw_text(canvas, art, (Writing){FROST_WHITE}, BLOCK_PIXELS + 3, 4, "×%d", group->count);
        frost_canvas_translate(canvas, GROUP_WIDTH, 0);
    }
}

static void add_menu(FObject parent, Entry *entry)
{
    FObject menu =
        frost_add_column(parent, &(FWidgetDesc){.size = {MENU_WIDTH, PREVIEW_PIXELS}, .gap = 3});
    if (entry->damage.code == FROST_OK) {
        add_command(menu, "One player", play_alone, entry);
        add_command(menu, "Two players", play_together, entry);
        add_command(menu, entry->number ? "Edit a copy" : "Edit", edit, &entry->stage);
        add_command(menu, "Export", export_stage, &entry->stage);
    }
    if (!entry->number)
        add_command(menu, "Delete", ask_to_delete, entry);
    add_spacer(menu);
    add_back_button(menu, NULL);
}

static bool build(FObject screen, const void *argument, FError *error)
{
    (void)error;
    Entry *entry = frost_object_data(screen, &StageScreen);
    *entry = argument ? *(const Entry *)argument : builtin_entry(0);
    const double width = PREVIEW_PIXELS + MENU_WIDTH + 8;

    FObject panel = frost_add_column(
        screen, &(FWidgetDesc){
                    .dock = FROST_DOCK_CENTER, .look = FROST_LOOK_STRONG, .gap = 6, .padding = 8});
    FObject top = frost_add_row(panel, NULL);
    add_heading(top, entry->stage.name, &(FWidgetDesc){.grow = 1});
    FObject middle = frost_add_row(panel, &(FWidgetDesc){.gap = 8});
    frost_add_painter(middle, draw_preview, entry,
                      &(FObjectDesc){.size = {PREVIEW_PIXELS, PREVIEW_PIXELS}});
    add_menu(middle, entry);

    if (entry->damage.code != FROST_OK) {
        frost_add_label(panel, entry->damage.message,
                        &(FWidgetDesc){.size.x = width, .color = COLOR_RED});
        return true;
    }
    frost_widget_set_text(frost_add_label(top, "", &(FWidgetDesc){.look = FROST_LOOK_QUIET}),
                          "Difficulty %d", entry->stage.difficulty);
    frost_add_painter(panel, draw_roster, &entry->stage,
                      &(FObjectDesc){.size = {width, BLOCK_PIXELS}});
    return true;
}

const FScreenRoute stage_route = {.name = "stage",
                                  .build = build,
                                  .cls = &StageScreen,
                                  .duration = 0.1,
                                  .see_through = true,
                                  .menu = true};

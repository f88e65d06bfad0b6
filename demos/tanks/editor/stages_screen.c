/* The choice of stages: built-in and custom ones, as pages of thumbnails. */
#include "../records.h"
#include "transfer.h"

enum {
    COLUMNS = 3,
    CARDS = 6,
    THUMBNAIL_PIXELS = 6 * FIELD_BLOCKS,
    CARD_BORDER = 2,
    CARD_WIDTH = THUMBNAIL_PIXELS + 2 * CARD_BORDER,
    CARD_HEIGHT = CARD_WIDTH + 13,
    CARD_GAP = 3,
};

typedef struct {
    FObject screen;
    bool custom; /* which tab shows */
    int page;
    int custom_count; /* when the page was last shown */
    Import import;
    FObject builtin_tab, custom_tab, cards[CARDS], empty_note, pager, page_label;
} Stages;

static const FObjectClass StagesScreen = {
    .name = "StagesScreen", .parent = &FScreenObject, .data_size = sizeof(Stages)};

/* A card is a button that holds an Entry. */
static const FObjectClass CardObject;

static void draw_card(FObject self, void *data, FCanvas *canvas)
{
    const Entry *entry = data;
    const Art *art = art_of(self.game);
    frost_object_super_draw(self, &CardObject, canvas);
    draw_thumbnail(canvas, art, entry,
                   (FRect){CARD_BORDER, CARD_BORDER, THUMBNAIL_PIXELS, THUMBNAIL_PIXELS});
    draw_text(canvas, art, (Writing){FROST_WHITE, FROST_TEXT_CENTER}, CARD_WIDTH / 2.0, CARD_WIDTH,
              "%s", entry->stage.name);
    if (!entry->number)
        return;
    bool cleared = entry->number < records_stages_reached(self.game);
    fill_box(canvas, cleared ? COLOR_MINT : COLOR_FRAME, (FRect){1, 1, 15, 11});
    draw_text(canvas, art, (Writing){cleared ? COLOR_NIGHT : COLOR_GOLD, FROST_TEXT_CENTER}, 9, 2,
              "%d", entry->number);
}

static void open_card(FObject card, void *user)
{
    (void)user;
    frost_screen_push(card.game, "stage", frost_object_data(card, &CardObject), NULL);
}

static const FObjectClass CardObject = {
    .name = "StageCard", .parent = &FButtonObject, .data_size = sizeof(Entry), .draw = draw_card};

static int page_count(const Stages *stages)
{
    int count = stages->custom ? stages->custom_count : BUILTIN_STAGES;
    return count > 0 ? (count + CARDS - 1) / CARDS : 1;
}

/* A card that goes hands the focus to the last one that stays. */
static void hide_card(Stages *stages, int card, int last)
{
    FObject gone = stages->cards[card];
    if (last >= 0 && frost_object_equals(frost_ui_focused(gone.game), gone))
        frost_widget_focus(stages->cards[last]);
    frost_object_set_visible(gone, false);
}

static void show_page(Stages *stages, bool custom, int page)
{
    FPrefs *prefs = frost_game_prefs(stages->screen.game);
    stages->custom = custom;
    stages->custom_count = shelf_count(prefs);
    stages->page = page < page_count(stages) ? page : page_count(stages) - 1;

    int count = custom ? stages->custom_count : BUILTIN_STAGES;
    int first = stages->page * CARDS, shown = 0;
    for (; shown < CARDS && first + shown < count; shown++) {
        Entry *entry = frost_object_data(stages->cards[shown], &CardObject);
        if (entry)
            *entry = custom ? shelf_entry(prefs, first + shown) : builtin_entry(first + shown);
        frost_object_set_visible(stages->cards[shown], true);
    }
    for (int card = shown; card < CARDS; card++)
        hide_card(stages, card, shown - 1);
    frost_object_set_visible(stages->empty_note, count == 0);
    show_chosen(stages->builtin_tab, !custom);
    show_chosen(stages->custom_tab, custom);
    frost_widget_set_enabled(stages->pager, page_count(stages) > 1);
    frost_widget_set_text(stages->page_label, "%d / %d", stages->page + 1, page_count(stages));
}

static void turn_page(Stages *stages, int step)
{
    int count = page_count(stages);
    show_page(stages, stages->custom, (stages->page + step + count) % count);
}

static void show_latest(FObject screen)
{
    Stages *stages = frost_object_data(screen, &StagesScreen);
    int index = shelf_latest(frost_game_prefs(screen.game));
    index = index > 0 ? index : 0;
    show_page(stages, true, index / CARDS);
    frost_widget_focus(stages->cards[index % CARDS]);
}

static void resume(FObject screen)
{
    Stages *stages = frost_object_data(screen, &StagesScreen);
    if (shelf_count(frost_game_prefs(screen.game)) > stages->custom_count)
        show_latest(screen);
    else
        show_page(stages, stages->custom, stages->page);
}

static void choose_tab(FObject button, void *user)
{
    Stages *stages = user;
    show_page(stages, frost_object_equals(button, stages->custom_tab), 0);
}

static void page_back(FObject button, void *user)
{
    (void)button;
    turn_page(user, -1);
}

static void page_on(FObject button, void *user)
{
    (void)button;
    turn_page(user, 1);
}

static void new_stage(FObject button, void *user)
{
    (void)user;
    frost_screen_push(button.game, "editor", NULL, NULL);
}

static void import_stage(FObject button, void *user)
{
    (void)button;
    start_import(user);
}

static bool on_key(FObject self, const FEvent *event, void *user)
{
    (void)self;
    int step = is_press(event, FROST_KEY_PAGE_DOWN, FROST_PAD_RIGHT_SHOULDER) -
               is_press(event, FROST_KEY_PAGE_UP, FROST_PAD_LEFT_SHOULDER);
    if (step != 0)
        turn_page(user, step);
    return step != 0;
}

static bool on_wheel(FObject self, const FPointerEvent *event, void *user)
{
    (void)self;
    bool turned = event->action == FROST_POINTER_WHEEL && event->delta.y != 0;
    if (turned)
        turn_page(user, event->delta.y > 0 ? 1 : -1);
    return turned;
}

static void add_top_bar(FObject parent, Stages *stages)
{
    FObject bar = frost_add_row(parent, &(FWidgetDesc){.gap = TIGHT_GAP});
    add_heading(bar, "STAGES", &(FWidgetDesc){.grow = 1});
    stages->builtin_tab = add_command(bar, "Built-in", choose_tab, stages);
    stages->custom_tab = add_command(bar, "Custom", choose_tab, stages);
}

static void add_cards(FObject parent, Stages *stages)
{
    FObject grid = frost_add_column(parent, &(FWidgetDesc){.grow = 1, .gap = CARD_GAP});
    FObject row = {0};
    for (int i = 0; i < CARDS; i++) {
        if (i % COLUMNS == 0)
            row = frost_add_row(grid, &(FWidgetDesc){.gap = CARD_GAP});
        stages->cards[i] = frost_add_button(row, "",
                                            &(FWidgetDesc){.cls = &CardObject,
                                                           .size = {CARD_WIDTH, CARD_HEIGHT},
                                                           .on_activate = open_card});
    }
    stages->empty_note = frost_add_label(
        grid, "No stages of your own yet.\nMake a new one, or import a file.",
        &(FWidgetDesc){
            .dock = FROST_DOCK_CENTER, .align = FROST_ALIGN_CENTER, .look = FROST_LOOK_QUIET});
    frost_object_on_pointer(grid, on_wheel, stages);
}

static void add_bottom_bar(FObject parent, Stages *stages)
{
    FObject bar = frost_add_row(parent, &(FWidgetDesc){.gap = TIGHT_GAP});
    add_command(bar, "New", new_stage, NULL);
    add_command(bar, "Import", import_stage, &stages->import);
    add_spacer(bar);
    add_back_button(bar, NULL);
    stages->pager = frost_add_row(bar, &(FWidgetDesc){.dock = FROST_DOCK_CENTER});
    add_command(stages->pager, "<", page_back, stages);
    stages->page_label = frost_add_label(stages->pager, "", NULL);
    add_command(stages->pager, ">", page_on, stages);
}

static bool build(FObject screen, const void *argument, FError *error)
{
    (void)argument, (void)error;
    Stages *stages = frost_object_data(screen, &StagesScreen);
    stages->screen = screen;
    stages->import = (Import){screen, show_latest};
    add_backdrop(screen);
    FObject page = frost_add_column(screen, &(FWidgetDesc){.dock = FROST_DOCK_FILL,
                                                           .margin = TIGHT_GAP,
                                                           .gap = 6,
                                                           .user = stages,
                                                           .on_key = on_key});
    add_top_bar(page, stages);
    add_cards(page, stages);
    add_bottom_bar(page, stages);
    show_page(stages, false, 0);
    frost_widget_focus(stages->cards[0]);
    return true;
}

const FScreenRoute stages_route = {
    .name = "stages", .build = build, .cls = &StagesScreen, .menu = true, .resume = resume};

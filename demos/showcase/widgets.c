/* Every widget, in the three ready themes. */
#include "showcase.h"

#include <stdio.h>

enum { STAGE_COUNT = 100000 };

typedef struct {
    FObject status, bar, joystick, penguin;
    FImage *picture;
    FTheme dark;
    char row[32];
} Widgets;

static const char *stage_name(FObject list, size_t row, void *user)
{
    (void)list;
    Widgets *widgets = user;
    snprintf(widgets->row, sizeof widgets->row, "Stage %zu", row + 1);
    return widgets->row;
}

static void report(FObject widget, void *user)
{
    const Widgets *widgets = user;
    frost_widget_set_text(widgets->status, "%s \"%s\" %g", frost_object_class(widget)->name,
                          frost_widget_text(widget), frost_widget_value(widget));
    if (frost_object_is(widget, &FSliderObject))
        frost_widget_set_value(widgets->bar, frost_widget_value(widget));
}

static void report_answer(FGame *game, int button, const char *input, void *user)
{
    (void)game;
    frost_widget_set_text(((Widgets *)user)->status, "Dialog: button %d, \"%s\"", button, input);
}

static void ask(FObject button, void *user)
{
    static const FDialogDesc dialogs[] = {
        {FROST_DIALOG_MESSAGE, "Stage saved", "You will find it among your own stages."},
        {FROST_DIALOG_CONFIRM, "Leave the editor?",
         "This stage has changes that are not saved yet. They are lost if you discard them.",
         .buttons = {"Save", "Discard", "Stay"}},
        {FROST_DIALOG_INPUT, "A new record", "What is your name?", .input = "Pingu"}};
    FDialogDesc desc = dialogs[(int)frost_widget_value(button)];
    desc.theme = &((Widgets *)user)->dark;
    desc.user = user;
    desc.on_close = report_answer;
    frost_show_dialog(button.game, &desc);
}

/* With hooks that report what the player does. */
#define REPORTED(...) \
    (&(FWidgetDesc){.user = widgets, .on_activate = report, .on_change = report, __VA_ARGS__})

static void add_options(Widgets *widgets, FObject panel, const char *title)
{
    frost_add_label(panel, title, &(FWidgetDesc){.look = FROST_LOOK_STRONG});
    frost_add_text_field(panel, "", REPORTED(.placeholder = "Your name"));
    FObject row = frost_add_row(panel, NULL);
    frost_add_label(row, "Volume", NULL);
    frost_add_slider(row, REPORTED(.size.x = 40, .grow = 1, .value = 0.6));
    frost_add_checkbox(panel, "Music", REPORTED(.value = 1));
    frost_add_checkbox(panel, "Fullscreen", REPORTED(.value = 0));
    frost_add_list(panel, STAGE_COUNT,
                   REPORTED(.size.y = 20, .grow = 1, .value = 1, .row_text = stage_name));
    row = frost_add_row(panel, NULL);
    frost_add_button(row, "Play", REPORTED(.grow = 1, .look = FROST_LOOK_STRONG));
    frost_add_button(row, "Edit", REPORTED(.grow = 1));
    frost_add_button(row, "Drop", REPORTED(.grow = 1, .disabled = true));
}

static void add_extras(Widgets *widgets, FObject root)
{
    static const char *const kinds[] = {"Message", "Confirm", "Input"};
    FObject row = frost_add_row(root, &(FWidgetDesc){.size = {PAGE_WIDTH, 134},
                                                     .dock = FROST_DOCK_BOTTOM,
                                                     .look = FROST_LOOK_STRONG,
                                                     .theme = &widgets->dark,
                                                     .gap = 20,
                                                     .padding = 14});
    FObject column = frost_add_column(row, &(FWidgetDesc){.grow = 1, .gap = 14});
    FObject buttons = frost_add_row(column, NULL);
    for (int i = 0; i < 3; i++)
        frost_add_button(buttons, kinds[i],
                         &(FWidgetDesc){.user = widgets, .on_activate = ask, .value = i});
    frost_add_button(buttons, "With a picture", REPORTED(.image = widgets->picture));
    frost_add_button(buttons, "Quiet", REPORTED(.look = FROST_LOOK_QUIET));
    frost_add_button(buttons, "", REPORTED(.size = {32, 32}, .image = widgets->picture));
    widgets->bar = frost_add_progress(column, &(FWidgetDesc){.color = MINT, .value = 0.6});
    widgets->status =
        frost_add_label(column, "Click, or press Tab and use the arrows or a gamepad.",
                        &(FWidgetDesc){.look = FROST_LOOK_QUIET});
    widgets->joystick = frost_add_joystick(row, &(FWidgetDesc){.size = {104, 104}});
}

static bool set_up(Show *show, FError *error)
{
    Widgets *widgets = show->data;
    FTheme light = frost_theme_light(), pixel = frost_theme_pixel();
    widgets->dark = frost_theme_dark();
    light.font = show->font;
    light.font_size = show->font ? 14 : 16;
    light.heading_size = show->font ? 27 : 32;
    widgets->picture = make_penguin(error);
    const FTheme *themes[] = {&widgets->dark, &light, &pixel};
    const FRect places[] = {{0, 0, 268, 416}, {280, 0, 268, 416}, {560, 0, 152, 208}};
    const char *titles[] = {"Dark", "Light", "Pixel art"};
    for (int i = 0; i < 3; i++) {
        FObject panel =
            frost_add_column(show->root, &(FWidgetDesc){.position = {places[i].x, places[i].y},
                                                        .size = {places[i].width, places[i].height},
                                                        .look = FROST_LOOK_STRONG,
                                                        .theme = themes[i]});
        add_options(widgets, panel, titles[i]);
        if (themes[i]->pixel_art)
            frost_object_set_scale(panel, 2, 2);
    }
    add_extras(widgets, show->root);
    widgets->penguin = frost_add_image(
        show->root, widgets->picture,
        &(FObjectDesc){.position = {680, 468}, .anchor = {0.5, 0.5}, .scale = {3, 3}});
    frost_object_set_draggable(widgets->penguin, true);
    return widgets->picture != NULL;
}

static void update(Show *show, double dt)
{
    const Widgets *widgets = show->data;
    FVec2 way = frost_joystick_direction(widgets->joystick);
    FVec2 at = frost_object_position(widgets->penguin);
    frost_object_set_position(widgets->penguin,
                              fmin(fmax(at.x + way.x * 240 * dt, 24), PAGE_WIDTH - 24),
                              fmin(fmax(at.y + way.y * 240 * dt, 24), PAGE_HEIGHT - 24));
}

static void tear_down(Show *show)
{
    frost_image_release(((Widgets *)show->data)->picture);
}

const Page widgets_page = {
    "widgets",
    "Widgets",
    "Three themes, a list of 100,000 rows, dialogs, and a penguin to steer or drag.",
    .data_size = sizeof(Widgets),
    .set_up = set_up,
    .tear_down = tear_down,
    .update = update};

/* Message, confirm and input dialogs: a shade over the whole game, with a panel on it. */
#include "ui/widget.h"

typedef struct {
    FDialogDesc desc; /* its texts are gone */
    FObject panel, field, buttons[FROST_DIALOG_MAX_BUTTONS];
    FObject old_focus;
    bool was_casual, wide;
    int cancel; /* the button that stands for Escape */
    double shown;
} Dialog;

static void finish(Widget *widget, int button)
{
    const Dialog *dialog = frost_object_data(widget->self, &FDialogObject);
    FGame *game = widget->self.game;
    char *input = fr_strdup(frost_widget_text(dialog->field));
    frost_object_destroy(widget->self);
    if (!input)
        fr_game_out_of_memory(game);
    else if (dialog->desc.on_close)
        dialog->desc.on_close(game, button == dialog->cancel ? FROST_DIALOG_CANCELLED : button,
                              input, dialog->desc.user);
    fr_free(input);
}

/* Enter in the field is the first button. */
static void on_activate(FObject source, void *user)
{
    Widget *widget = user;
    const Dialog *dialog = frost_object_data(widget->self, &FDialogObject);
    int button = FROST_DIALOG_MAX_BUTTONS - 1;
    while (button > 0 && !frost_object_equals(dialog->buttons[button], source))
        button--;
    finish(widget, button);
}

static bool on_key(Widget *widget, const FEvent *event, Command command)
{
    (void)event;
    if (command == COMMAND_BACK)
        finish(widget, FROST_DIALOG_CANCELLED);
    return command == COMMAND_BACK;
}

/* The panel has a usual width, which gives way to its buttons and to a narrow game. */
static FVec2 measure(Widget *widget, double limit)
{
    const Dialog *dialog = frost_object_data(widget->self, &FDialogObject);
    Widget *panel = fr_widget(dialog->panel);
    const Widget *row = fr_widget(frost_object_parent(dialog->buttons[0]));
    const FTheme *theme = widget->theme;
    double buttons = row ? row->natural.x + 3 * theme->padding : 0;
    if (panel)
        panel->desc.size.x = fr_lesser(
            fr_greater(theme->height * (dialog->wide ? 16 : 11), buttons), limit - 2 * theme->gap);
    return (FVec2){0, 0};
}

static bool animate(Widget *widget, double dt)
{
    Dialog *dialog = frost_object_data(widget->self, &FDialogObject);
    bool moving = fr_widget_ease(widget, &dialog->shown, 1, dt);
    if (moving)
        frost_object_set_opacity(widget->self, dialog->shown);
    return moving;
}

void fr_draw_shade(Widget *widget, FCanvas *canvas, FRect box)
{
    fr_draw_box(canvas, widget->theme, box, 0, widget->theme->shade, 0);
}

static void give_focus_back(FObject self, void *data)
{
    const Dialog *dialog = data;
    Ui *ui = fr_widget(self)->ui;
    frost_widget_focus(dialog->old_focus);
    if (frost_object_equals(ui->focus, dialog->old_focus))
        ui->casual = dialog->was_casual;
}

const FObjectClass FDialogObject = {"FDialogObject", &FWidgetObject, sizeof(Dialog),
                                    .remove = give_focus_back};

static void add_buttons(Widget *widget, Dialog *dialog, const FDialogDesc *desc)
{
    const char *usual[FROST_DIALOG_MAX_BUTTONS] = {
        "OK", desc->kind == FROST_DIALOG_MESSAGE ? NULL : "Cancel"};
    const char *const *labels = desc->buttons[0] ? desc->buttons : usual;
    FObject row = frost_add_row(dialog->panel, NULL);
    dialog->cancel = labels == usual ? 1 : FROST_DIALOG_CANCELLED;
    for (int i = 0; i < FROST_DIALOG_MAX_BUTTONS && labels[i]; i++) {
        bool first = i == desc->focused_button;
        dialog->buttons[i] =
            frost_add_button(row, labels[i],
                             &(FWidgetDesc){.grow = 1,
                                            .look = first ? FROST_LOOK_STRONG : FROST_LOOK_NORMAL,
                                            .focused = first && desc->kind != FROST_DIALOG_INPUT,
                                            .user = widget,
                                            .on_activate = on_activate});
    }
}

FObject fr_dialog_open(FGame *game, const FObjectClass *cls, const FDialogDesc *desc, bool wide)
{
    static const WidgetKind kind = {&FDialogObject,        .modal = true,
                                    .measure = measure,    .animate = animate,
                                    .draw = fr_draw_shade, .pointer = fr_widget_absorb,
                                    .key = on_key};
    Widget *widget = fr_widget_add(frost_game_hud(game), &kind, NULL,
                                   &(FWidgetDesc){.cls = cls,
                                                  .dock = FROST_DOCK_FILL,
                                                  .theme = desc->theme,
                                                  .user = desc->user,
                                                  .on_key = desc->on_key});
    if (!widget)
        return (FObject){0};
    Dialog *dialog = frost_object_data(widget->self, &FDialogObject);
    *dialog = (Dialog){*desc, .old_focus = widget->ui->focus, .was_casual = widget->ui->casual,
                       .wide = wide, .cancel = FROST_DIALOG_CANCELLED};
    frost_object_set_priority(widget->self, PRIORITY_DIALOG);
    dialog->panel = frost_add_column(widget->self, &(FWidgetDesc){.dock = FROST_DOCK_CENTER,
                                                                  .look = FROST_LOOK_STRONG,
                                                                  .gap = widget->theme->gap * 1.6});
    if (desc->title)
        frost_add_label(dialog->panel, desc->title, &(FWidgetDesc){.look = FROST_LOOK_STRONG});
    if (desc->text)
        frost_add_label(dialog->panel, desc->text, NULL);
    return dialog->panel;
}

void fr_dialog_set_user(FObject dialog, void *user)
{
    ((Dialog *)frost_object_data(dialog, &FDialogObject))->desc.user = user;
}

FObject frost_show_dialog(FGame *game, const FDialogDesc *desc)
{
    static const FDialogDesc defaults;
    const size_t long_text = 100;
    desc = desc ? desc : &defaults;
    bool wide = desc->text && strlen(desc->text) > long_text;
    Widget *widget = fr_widget(frost_object_parent(fr_dialog_open(game, NULL, desc, wide)));
    if (!widget)
        return (FObject){0};
    Dialog *dialog = frost_object_data(widget->self, &FDialogObject);
    if (desc->kind == FROST_DIALOG_INPUT)
        dialog->field = frost_add_text_field(dialog->panel, desc->input,
                                             &(FWidgetDesc){.focused = true,
                                                            .user = widget,
                                                            .on_activate = on_activate,
                                                            .max_length = desc->max_length});
    add_buttons(widget, dialog, desc);
    /* The panel's width depends on what this measures. */
    fr_ui_lay_out(widget->ui);
    widget->ui->untidy = true;
    return widget->self;
}

/* The UI as a part of the game, and the class that all widgets descend from. */
#include "ui/widget.h"

#include "base/error.h"
#include "base/format.h"

/* How far shadows and rings reach, so that a widget that is off screen can be skipped. */
static const double OVERHANG = 16;

static bool filter(FGame *game, const FEvent *event)
{
    Ui *ui = fr_ui_find(game);
    if (ui->untidy)
        fr_ui_lay_out(ui);
    if (event->type == FROST_EVENT_BUTTON_DOWN)
        fr_ui_focus_by_press(ui, fr_widget(fr_pointer_aim(game, event->position)));
    return fr_ui_take_key(ui, event);
}

static bool start(FGame *game, void *state, FError *error)
{
    *(Ui *)state = (Ui){.game = game, .theme = frost_theme_dark()};
    return fr_pointer_set_filter(game, NULL) || fr_error_memory(error);
}

bool fr_widget_ease(const Widget *widget, double *value, double target, double dt)
{
    double way = target - *value;
    bool jumps = widget->theme->pixel_art || fabs(way) < 0.02;
    *value = jumps ? target : *value + way * fr_lesser(20 * dt, 1);
    return way != 0;
}

static void tick(FGame *game, void *state)
{
    if (fr_ui_repeat(state, game->real_clock.step))
        frost_game_wake_in(game, 0);
}

static void end_tick(FGame *game, void *state)
{
    Ui *ui = state;
    double dt = game->real_clock.step;
    bool moving = false;
    fr_ui_lay_out(ui);
    fr_ui_mend_focus(ui);
    for (size_t i = 0; i < ui->widgets.count; i++) {
        Widget *widget = ui->widgets.items[i];
        moving |= fr_widget_ease(widget, &widget->glow, widget->hovered, dt);
        moving |= fr_widget_ease(widget, &widget->push, widget->pressed, dt);
        moving |= widget->kind->animate && widget->kind->animate(widget, dt);
    }
    if (moving)
        frost_game_wake_in(game, 0);
}

static void before_frame(FGame *game, void *state, FCanvas *canvas, Layer layer)
{
    (void)game, (void)canvas, (void)layer;
    if (((Ui *)state)->untidy)
        fr_ui_lay_out(state);
}

static void free_ui(FGame *game, void *state)
{
    (void)game;
    Ui *ui = state;
    frost_font_release(ui->theme.font);
    FR_ARRAY_FREE(&ui->widgets);
    FR_ARRAY_FREE(&ui->candidates);
}

static const PartClass UiPart = {.size = sizeof(Ui),
                                 .phase = PHASE_INPUT,
                                 .start = start,
                                 .tick = tick,
                                 .end_tick = end_tick,
                                 .draw = before_frame,
                                 .destroy = free_ui};

Ui *fr_ui(FGame *game)
{
    Ui *ui = fr_part(game, &UiPart);
    if (ui)
        fr_pointer_set_filter(game, filter);
    return ui;
}

Ui *fr_ui_find(FGame *game)
{
    return fr_part_find(game, &UiPart);
}

Widget *fr_widget(FObject object)
{
    return fr_node_data(fr_node_find(object), &FWidgetObject);
}

void fr_widget_tell(Widget *widget, FCue cue)
{
    FObjectCallback hook = cue == FROST_CUE_ACCEPT   ? widget->desc.on_activate
                           : cue == FROST_CUE_CHANGE ? widget->desc.on_change
                                                     : NULL;
    if (frost_object_exists(widget->self) && frost_widget_theme(widget->self)->cue)
        frost_widget_theme(widget->self)->cue(widget->self.game, cue);
    if (hook && frost_object_exists(widget->self))
        hook(widget->self, widget->desc.user);
}

static bool on_pointer(FObject self, const FPointerEvent *event, void *user)
{
    (void)user;
    Widget *widget = fr_widget(self);
    FPointerAction action = event->action;
    bool enabled = frost_widget_is_enabled(self), left = event->button == FROST_BUTTON_LEFT;
    if (action == FROST_POINTER_ENTER || action == FROST_POINTER_LEAVE)
        widget->hovered = enabled && action == FROST_POINTER_ENTER;
    if (action >= FROST_POINTER_PRESS && action <= FROST_POINTER_RELEASE)
        widget->pressed = enabled && left && action != FROST_POINTER_RELEASE &&
                          frost_rect_contains(frost_object_box(self), event->local);
    bool taken = enabled && left && widget->kind->pointer(widget, event);
    return taken || fr_scroll_by_pointer(widget, event) || action == FROST_POINTER_PRESS;
}

void fr_widget_listen(const Widget *widget, bool on)
{
    fr_pointer_listen(widget->self, on ? on_pointer : NULL);
}

bool fr_widget_store_text(Widget *widget, const char *text, FError *error)
{
    widget->ui->untidy = true;
    if (widget->text)
        return frost_text_layout_set(widget->text, text, &widget->style, error);
    widget->text = frost_text_layout_create(text, &widget->style, error);
    return widget->text != NULL;
}

static bool set_text(Widget *widget, const char *text, FError *error)
{
    return (widget->kind->set_text ? widget->kind->set_text : fr_widget_store_text)(widget, text,
                                                                                    error);
}

static void destroy(FObject self, void *data)
{
    (void)self;
    Widget *widget = data;
    if (widget->desc.theme)
        frost_font_release(widget->desc.theme->font);
    fr_free((FTheme *)widget->desc.theme);
    fr_free((char *)widget->desc.placeholder);
    frost_image_release(widget->desc.image);
    frost_text_layout_destroy(widget->text);
    widget->text = NULL;
    widget->desc.theme = NULL;
    widget->theme = widget->ui ? &widget->ui->theme : NULL;
}

static bool load(FObject self, void *data, FError *error)
{
    static const WidgetKind plain = {.cls = &FWidgetObject};
    Widget *widget = data;
    FWidgetDesc *desc = &widget->desc;
    const FTheme *theme = desc->theme;
    const char *placeholder = desc->placeholder;
    FTheme *own = theme ? FR_NEW(FTheme) : NULL;
    if (own) {
        *own = *theme;
        frost_font_retain(own->font);
    }
    desc->theme = own;
    desc->placeholder = placeholder ? fr_strdup(placeholder) : NULL;
    frost_image_retain(desc->image);
    widget->self = self;
    widget->kind = widget->kind ? widget->kind : &plain;
    widget->ui = fr_ui(self.game);
    widget->theme = frost_widget_theme(self);
    widget->given = desc->size = frost_object_size(self);
    if (!widget->ui || (theme && !own) || (placeholder && !desc->placeholder) ||
        (widget->kind->pointer && !fr_pointer_listen(self, on_pointer)))
        fr_error_memory(error);
    else if (!widget->first_text || set_text(widget, widget->first_text, error))
        return true;
    destroy(self, widget);
    return false;
}

static void mount(FObject self, void *data)
{
    Widget *widget = data;
    if (widget->kind->modal)
        fr_pointer_interrupt(self.game, (FObject){0});
    widget->place = widget->ui->widgets.count;
    widget->ui->untidy = true;
    if (!FR_ARRAY_PUSH(&widget->ui->widgets, widget)) {
        widget->place = SIZE_MAX;
        fr_game_out_of_memory(self.game);
    }
}

static void unmount(FObject self, void *data)
{
    (void)self;
    Widget *widget = data;
    Ui *ui = widget->ui;
    if (widget->place != SIZE_MAX) {
        Widget *last = ui->widgets.items[--ui->widgets.count];
        last->place = widget->place;
        ui->widgets.items[last->place] = last;
    }
    widget->theme = &ui->theme;
    ui->untidy = true;
}

static void draw(FObject self, void *data, FCanvas *canvas)
{
    Widget *widget = data;
    if (!widget->kind->draw)
        return;
    if (!frost_widget_is_enabled(self))
        frost_canvas_set_opacity(canvas, frost_canvas_opacity(canvas) * 0.45);
    frost_canvas_set_font(canvas, widget->theme->font, widget->theme->font_size);
    widget->kind->draw(widget, canvas, frost_object_box(self));
}

const FObjectClass FWidgetObject = {.name = "FWidgetObject",
                                    .data_size = sizeof(Widget),
                                    .load = load,
                                    .mount = mount,
                                    .remove = unmount,
                                    .destroy = destroy,
                                    .draw = draw};

Widget *fr_widget_add(FObject parent, const WidgetKind *kind, const char *text,
                      const FWidgetDesc *desc)
{
    static const FWidgetDesc defaults;
    desc = desc ? desc : &defaults;
    const FObjectClass *cls = desc->cls ? desc->cls : kind->cls;
    FObjectDesc object = {cls,          desc->cls ? desc->data : NULL, desc->position, desc->size,
                          desc->anchor, .error = desc->error};
    for (int i = 0; i < FROST_CLASS_MAX_DEPTH && cls && cls != kind->cls; i++)
        cls = cls->parent;
    /* A stranger's class is refused with the name of the one that it lacks. */
    Widget *widget = fr_widget(
        cls ? frost_add_derived(parent, &FWidgetObject, &(Widget){kind, text, *desc}, &object)
            : frost_add_derived(parent, kind->cls, NULL, &object));
    if (widget && kind->measure && !desc->cls)
        frost_object_set_overhang(widget->self, OVERHANG);
    if (widget && kind->set_value)
        kind->set_value(widget, desc->value);
    if (widget && desc->focused)
        frost_widget_focus(widget->self);
    return widget;
}

FObject fr_widget_object(const Widget *widget)
{
    return widget ? widget->self : (FObject){0};
}

void frost_widget_set_text(FObject object, const char *format, ...)
{
    Widget *widget = fr_object_cast(object, &FWidgetObject, __func__);
    if (!widget)
        return;
    va_list arguments;
    va_start(arguments, format);
    char usual[128], *text = fr_format(usual, sizeof usual, format, arguments);
    va_end(arguments);
    FError error;
    bool same = text && strcmp(text, frost_widget_text(object)) == 0;
    if (!same && !(text ? set_text(widget, text, &error) : fr_error_memory(&error)))
        frost_game_fail(object.game, &error);
    if (text != usual)
        fr_free(text);
}

const char *frost_widget_text(FObject object)
{
    const Widget *widget = fr_widget(object);
    return widget && widget->text ? frost_text_layout_text(widget->text) : "";
}

void frost_widget_set_value(FObject object, double value)
{
    Widget *widget = fr_object_cast(object, &FWidgetObject, __func__);
    if (widget && widget->kind->set_value)
        widget->kind->set_value(widget, value);
}

double frost_widget_value(FObject object)
{
    const Widget *widget = fr_widget(object);
    return widget ? widget->desc.value : 0;
}

void frost_widget_set_look(FObject object, FLook look)
{
    Widget *widget = fr_object_cast(object, &FWidgetObject, __func__);
    if (widget && !frost_object_is(object, &FLayoutObject))
        widget->desc.look = look;
}

void frost_widget_set_enabled(FObject object, bool enabled)
{
    Widget *widget = fr_object_cast(object, &FWidgetObject, __func__);
    if (widget)
        widget->desc.disabled = !enabled;
}

bool frost_widget_is_enabled(FObject object)
{
    bool enabled = frost_object_exists(object);
    for (; enabled && object.game; object = frost_object_parent(object)) {
        const Widget *widget = fr_widget(object);
        enabled = !widget || !widget->desc.disabled;
    }
    return enabled;
}

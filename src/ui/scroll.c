/* A docked row or column that is taller than the game scrolls, by moving as a whole. */
#include "ui/widget.h"

static const double LINES_PER_NOTCH = 2;

static Widget *scroller_around(FObject object)
{
    for (; frost_object_exists(object); object = frost_object_parent(object)) {
        Widget *widget = fr_widget(object);
        if (widget && widget->overflow > 0)
            return widget;
    }
    return NULL;
}

static double height_in_sight(const Widget *scroller)
{
    return scroller->given.y - scroller->overflow;
}

static bool scroll_by(Widget *scroller, double distance)
{
    scroller->scroll = fr_clamp(scroller->scroll + distance, 0, scroller->overflow);
    scroller->ui->untidy = true;
    return true;
}

void fr_scroll_fit(Widget *widget, double overflow)
{
    /* A dialog's text is read from its start, though its buttons have the focus. */
    const Widget *parent = fr_widget(frost_object_parent(widget->self));
    bool reveals =
        widget->overflow > 0 ? widget->ui->focus_moved : !(parent && parent->kind->modal);
    if ((overflow > 0) != (widget->overflow > 0) && widget->desc.look != FROST_LOOK_STRONG)
        fr_widget_listen(widget, overflow > 0);
    widget->overflow = overflow;
    FObject focus = widget->ui->focus;
    if (overflow > 0 && reveals && scroller_around(focus) == widget) {
        FRect box = frost_object_box(focus);
        FVec2 corner = frost_object_to_world(focus, (FVec2){box.x, box.y});
        double top =
            frost_object_to_local(widget->self, corner).y - frost_object_box(widget->self).y;
        double room = 2 * widget->theme->padding;
        widget->scroll =
            fr_clamp(widget->scroll, top + box.height + room - height_in_sight(widget), top - room);
    }
    widget->scroll = fr_clamp(widget->scroll, 0, overflow);
}

bool fr_scroll_by_pointer(Widget *widget, const FPointerEvent *event)
{
    bool wheel = event->action == FROST_POINTER_WHEEL;
    Widget *scroller =
        wheel || event->action == FROST_POINTER_DRAG ? scroller_around(widget->self) : NULL;
    return scroller &&
           scroll_by(scroller,
                     event->delta.y * (wheel ? LINES_PER_NOTCH * scroller->theme->height : -1));
}

bool fr_scroll_by_key(const Ui *ui, Command command)
{
    Widget *scroller = scroller_around(ui->focus);
    bool page = command == COMMAND_PAGE_UP || command == COMMAND_PAGE_DOWN;
    if (!scroller || !(page || command == COMMAND_UP || command == COMMAND_DOWN))
        return false;
    double distance = page ? 0.8 * height_in_sight(scroller) : scroller->theme->height;
    return scroll_by(scroller,
                     command == COMMAND_UP || command == COMMAND_PAGE_UP ? -distance : distance);
}

void fr_draw_scroll_bar(Widget *widget, FCanvas *canvas, FRect box)
{
    if (!(widget->overflow > 0))
        return;
    const FTheme *theme = widget->theme;
    double width = theme->pixel_art ? 2 : 4, sight = height_in_sight(widget);
    double length = round(fr_greater(sight * sight / box.height, 4 * width));
    double way = (box.height - length - 4 * width) * widget->scroll / widget->overflow;
    bool inside = widget->desc.look == FROST_LOOK_STRONG || widget->desc.margin < 2 * width;
    double x = box.x + box.width + (inside ? -2 * width : width);
    fr_draw_box(canvas, theme, (FRect){x, box.y + 2 * width + round(way), width, length}, width / 2,
                theme->muted, 0);
}

#include "kit.h"

#include <stdarg.h>
#include <stdio.h>

FObject add_command(FObject parent, const char *text, FObjectCallback command, void *user)
{
    return frost_add_button(parent, text, &(FWidgetDesc){.on_activate = command, .user = user});
}

void add_spacer(FObject parent)
{
    frost_add_row(parent, &(FWidgetDesc){.grow = 1});
}

void show_chosen(FObject button, bool chosen)
{
    frost_widget_set_look(button, chosen ? FROST_LOOK_STRONG : FROST_LOOK_NORMAL);
}

bool is_press(const FEvent *event, FKey key, FPadButton button)
{
    return event->type == FROST_EVENT_PAD_DOWN ? event->pad_button == button : event->key == key;
}

void show_failure(FGame *game, const char *title, const FError *error)
{
    frost_show_dialog(game, &(FDialogDesc){.title = title, .text = error->message});
}

void ask(FGame *game, const char *title, const char *yes, Answer *answer, void *user,
         const char *format, ...)
{
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    frost_show_dialog(game, &(FDialogDesc){.title = title,
                                           .text = text,
                                           .buttons = {yes, "Cancel"},
                                           .focused_button = 1,
                                           .user = user,
                                           .on_close = answer});
}

Entry builtin_entry(int index)
{
    return (Entry){stage_builtin(index), .number = index + 1};
}

void draw_thumbnail(FCanvas *canvas, const Art *art, const Entry *entry, FRect area)
{
    if (entry->damage.code != FROST_OK) {
        fill_box(canvas, COLOR_NIGHT, area);
        draw_text(canvas, art, (Writing){COLOR_RED, FROST_TEXT_CENTER}, area.x + area.width / 2,
                  area.y + area.height / 2 - 5, "Damaged");
        return;
    }
    frost_canvas_save(canvas);
    frost_canvas_translate(canvas, area.x, area.y);
    frost_canvas_scale(canvas, area.width / FIELD_PIXELS, area.height / FIELD_PIXELS);
    frost_canvas_set_filter(canvas, FROST_FILTER_AUTO); /* square pixels would break up patterns */
    draw_stage(canvas, art, &entry->stage, 0, 0, 0);
    frost_canvas_restore(canvas);
}

void draw_bot_portrait(FCanvas *canvas, const Art *art, BotKind kind, double x, double y)
{
    draw_bot_tank(canvas, art, kind, PAINT_SILVER, (Pose){.facing = DOWN}, x, y);
}

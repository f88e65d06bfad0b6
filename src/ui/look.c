/* Themes, and the drawing that widgets share. */
#include "ui/widget.h"

FTheme frost_theme_dark(void)
{
    return (FTheme){.font_size = 16,
                    .heading_size = 32,
                    .height = 36,
                    .padding = 14,
                    .gap = 10,
                    .radius = 7,
                    .border = 1,
                    .text = FROST_RGB(0xeef4ff),
                    .muted = FROST_RGB(0x93a3c0),
                    .panel = FROST_RGB(0x1b2437),
                    .control = FROST_RGB(0x303d59),
                    .well = FROST_RGB(0x101726),
                    .outline = FROST_RGB(0x435274),
                    .accent = FROST_RGB(0x5cc8ff),
                    .on_accent = FROST_RGB(0x08192b),
                    .shade = FROST_RGBA(0x04070e, 165)};
}

FTheme frost_theme_light(void)
{
    FTheme theme = frost_theme_dark();
    theme.text = FROST_RGB(0x1a2233);
    theme.muted = FROST_RGB(0x5d6a82);
    theme.panel = FROST_RGB(0xf3f5fa);
    theme.control = FROST_RGB(0xe1e6f0);
    theme.well = theme.on_accent = FROST_WHITE;
    theme.outline = FROST_RGB(0xb4bfd2);
    theme.accent = FROST_RGB(0x1b6fd6);
    theme.shade = FROST_RGBA(0x101726, 120);
    return theme;
}

FTheme frost_theme_pixel(void)
{
    return (FTheme){.font_size = 16,
                    .heading_size = 16,
                    .height = 18,
                    .padding = 4,
                    .gap = 4,
                    .border = 1,
                    .pixel_art = true,
                    .text = FROST_WHITE,
                    .muted = FROST_RGB(0xa0a8c0),
                    .panel = FROST_RGB(0x181830),
                    .control = FROST_RGB(0x343c70),
                    .well = FROST_BLACK,
                    .outline = FROST_RGB(0x6870b0),
                    .accent = FROST_RGB(0xffc838),
                    .on_accent = FROST_BLACK,
                    .shade = FROST_RGBA(0, 170)};
}

void frost_ui_set_theme(FGame *game, const FTheme *theme)
{
    Ui *ui = fr_ui(game);
    if (!ui)
        return;
    FFont *old = ui->theme.font;
    ui->theme = theme ? *theme : frost_theme_dark();
    ui->untidy = true;
    frost_font_retain(ui->theme.font);
    frost_font_release(old);
}

const FTheme *frost_widget_theme(FObject object)
{
    const Ui *ui = frost_object_exists(object) ? fr_ui(object.game) : NULL;
    for (; ui && object.game; object = frost_object_parent(object)) {
        const Widget *widget = fr_widget(object);
        if (widget && widget->desc.theme)
            return widget->desc.theme;
    }
    return ui ? &ui->theme : NULL;
}

FColor fr_widget_accent(const Widget *widget)
{
    return widget->desc.color ? widget->desc.color : widget->theme->accent;
}

FRect fr_inset(FRect box, double x, double y)
{
    return (FRect){box.x + x, box.y + y, box.width - 2 * x, box.height - 2 * y};
}

double fr_align_share(FAlign align, double usual)
{
    return align == FROST_ALIGN_AUTO ? usual : (align - FROST_ALIGN_START) / 2.0;
}

static void outline_box(FCanvas *canvas, FRect box, double radius, double width, FColor color)
{
    frost_canvas_set_color(canvas, color);
    frost_canvas_set_stroke_width(canvas, width);
    frost_canvas_stroke_round_rect(canvas, fr_inset(box, width / 2, width / 2),
                                   fr_greater(radius - width / 2, 0));
}

void fr_draw_box(FCanvas *canvas, const FTheme *theme, FRect box, double radius, FColor fill,
                 FColor outline)
{
    radius = theme->radius > 0 ? radius : 0;
    if (fill >> 24) {
        frost_canvas_set_color(canvas, fill);
        frost_canvas_fill_round_rect(canvas, box, radius);
    }
    if (outline >> 24 && theme->border > 0)
        outline_box(canvas, box, radius, theme->border, outline);
}

void fr_draw_focus(const Widget *widget, FCanvas *canvas, FRect box, double radius)
{
    const FTheme *theme = widget->theme;
    double width = theme->pixel_art ? 1 : 2, reach = width * 2;
    if (fr_widget_has_focus(widget) && !widget->ui->pointing)
        outline_box(canvas, fr_inset(box, -reach, -reach), theme->radius > 0 ? radius + reach : 0,
                    width, theme->accent);
}

void fr_draw_well(const Widget *widget, FCanvas *canvas, FRect box)
{
    const FTheme *theme = widget->theme;
    fr_draw_box(canvas, theme, box, theme->radius, theme->well,
                frost_color_mix(theme->outline, theme->muted, widget->glow * 0.6));
    if (fr_widget_has_focus(widget))
        outline_box(canvas, box, theme->radius, theme->pixel_art ? 1 : 2, theme->accent);
}

void fr_draw_text(const Widget *widget, FCanvas *canvas, FRect box, double share, FColor color)
{
    FRect bounds = frost_text_layout_bounds(widget->text);
    frost_canvas_set_color(canvas, color);
    frost_canvas_draw_layout(canvas, widget->text,
                             round(box.x + (box.width - bounds.width) * share - bounds.x),
                             box.y + round((box.height - bounds.height) / 2 - bounds.y));
}

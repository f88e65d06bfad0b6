#include "theme.h"

#include "app.h"

FTheme tanks_theme(const Art *art)
{
    FTheme theme = frost_theme_pixel();
    theme.font = art->font;
    theme.font_size = theme.heading_size = frost_font_default_size(art->font);
    theme.height = 13;
    theme.muted = COLOR_MUTED;
    theme.panel = COLOR_PANEL;
    theme.control = COLOR_FRAME;
    theme.well = theme.on_accent = COLOR_NIGHT;
    theme.outline = COLOR_EDGE;
    theme.accent = COLOR_GOLD;
    theme.shade = frost_color_fade(COLOR_NIGHT, 0.65);
    return theme;
}

FObject add_heading(FObject parent, const char *text, const FWidgetDesc *desc)
{
    FTheme bold = frost_theme_pixel();
    bold.text = COLOR_ICE;
    FWidgetDesc heading = desc ? *desc : (FWidgetDesc){0};
    heading.theme = &bold;
    return frost_add_label(parent, text, &heading);
}

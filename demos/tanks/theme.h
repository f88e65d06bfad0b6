/* The look that the screens share. */
#ifndef TANKS_THEME_H
#define TANKS_THEME_H

#include "art/art.h"

/* Controls are 13 pixels high, in the small font. */
FTheme tanks_theme(const Art *art);

/* A label in large, bold letters, 16 pixels high. */
FObject add_heading(FObject parent, const char *text, const FWidgetDesc *desc);

/* Fills the screen with a winter night. Add it first. */
void add_backdrop(FObject screen);
/* A button that pops its screen. */
FObject add_back_button(FObject parent, const FWidgetDesc *desc);

/* A rim just outside the box, as around a picture. */
void draw_rim(FCanvas *canvas, FRect box);
void draw_panel(FCanvas *canvas, FRect box);

#endif

/* The look that the screens share. */
#ifndef TANKS_THEME_H
#define TANKS_THEME_H

#include "art/art.h"

/* Controls are 13 pixels high, in the small font. */
FTheme tanks_theme(const Art *art);

/* A label in large, bold letters, 16 pixels high. */
FObject add_heading(FObject parent, const char *text, const FWidgetDesc *desc);

#endif

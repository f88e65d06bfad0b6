/* The system's fonts, through fontconfig. */
#ifndef TEXT_SYSTEM_FONTS_H
#define TEXT_SYSTEM_FONTS_H

#include "text/face.h"

#include <frost/font.h>

#include <fontconfig/fontconfig.h>

/* Usable fonts, the closest to a family and style first. */
typedef struct {
    FcFontSet *set; /* NULL until they are listed */
    FFontStyle style;
} SystemFonts;

/* This is what starts fontconfig. False when out of memory. */
bool fr_system_fonts_list(SystemFonts *fonts, const char *family, FFontStyle style);
void fr_system_fonts_free(SystemFonts *fonts);
bool fr_system_font_has(const SystemFonts *fonts, int index, uint32_t character);
Face *fr_system_font_open(const SystemFonts *fonts, int index, FError *error);

#endif

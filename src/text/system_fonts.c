#include "text/system_fonts.h"

static bool is_usable(const FcPattern *font)
{
    FcChar8 *format, *file;
    FcBool outline;
    return FcPatternGetString(font, FC_FILE, 0, &file) == FcResultMatch &&
           FcPatternGetBool(font, FC_OUTLINE, 0, &outline) == FcResultMatch && outline &&
           FcPatternGetString(font, FC_FONTFORMAT, 0, &format) == FcResultMatch &&
           (strcmp((char *)format, "TrueType") == 0 || strcmp((char *)format, "CFF") == 0);
}

static FcFontSet *sort_fonts(FcConfig *config, const char *family, FFontStyle style)
{
    FcPattern *wanted = FcPatternBuild(
        NULL, FC_FAMILY, FcTypeString, family, FC_WEIGHT, FcTypeInteger,
        style & FROST_FONT_BOLD ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR, FC_SLANT, FcTypeInteger,
        style & FROST_FONT_ITALIC ? FC_SLANT_ITALIC : FC_SLANT_ROMAN, (char *)NULL);
    if (!wanted)
        return NULL;
    FcConfigSubstitute(config, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result;
    FcFontSet *sorted = FcFontSort(config, wanted, FcFalse, NULL, &result);
    FcPatternDestroy(wanted);
    return sorted ? sorted : FcFontSetCreate();
}

bool fr_system_fonts_list(SystemFonts *fonts, const char *family, FFontStyle style)
{
    /* Not the process-wide configuration, which could never be freed. The set outlives it. */
    FcConfig *config = FcInitLoadConfigAndFonts();
    if (!config)
        return false;
    FcFontSet *set = sort_fonts(config, family, style);
    FcConfigDestroy(config);
    if (!set)
        return false;
    int usable = 0;
    for (int i = 0; i < set->nfont; i++) {
        if (is_usable(set->fonts[i]))
            set->fonts[usable++] = set->fonts[i];
        else
            FcPatternDestroy(set->fonts[i]);
    }
    set->nfont = usable;
    *fonts = (SystemFonts){set, style};
    return true;
}

void fr_system_fonts_free(SystemFonts *fonts)
{
    if (fonts->set)
        FcFontSetDestroy(fonts->set);
}

bool fr_system_font_has(const SystemFonts *fonts, int index, uint32_t character)
{
    FcCharSet *characters;
    return FcPatternGetCharSet(fonts->set->fonts[index], FC_CHARSET, 0, &characters) ==
               FcResultMatch &&
           FcCharSetHasChar(characters, character);
}

static int integer_of(const FcPattern *font, const char *property, int otherwise)
{
    int value;
    return FcPatternGetInteger(font, property, 0, &value) == FcResultMatch ? value : otherwise;
}

Face *fr_system_font_open(const SystemFonts *fonts, int index, FError *error)
{
    const FcPattern *font = fonts->set->fonts[index];
    FcChar8 *file = NULL;
    FcPatternGetString(font, FC_FILE, 0, &file);
    Face *face = fr_face_map((const char *)file, integer_of(font, FC_INDEX, 0), error);
    if (face) {
        face->embolden = fonts->style & FROST_FONT_BOLD &&
                         integer_of(font, FC_WEIGHT, FC_WEIGHT_REGULAR) <= FC_WEIGHT_MEDIUM;
        face->slant = fonts->style & FROST_FONT_ITALIC &&
                      integer_of(font, FC_SLANT, FC_SLANT_ROMAN) == FC_SLANT_ROMAN;
    }
    return face;
}

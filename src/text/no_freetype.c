/* Stands in for the TrueType and OpenType fonts in a build without them. */
#include <frost/font.h>

static FFont *refuse(const char *what, FError *error)
{
    frost_error_set(error, FROST_ERROR_UNSUPPORTED,
                    "cannot use %s: Frost was built without FreeType, fontconfig, HarfBuzz and "
                    "FriBidi, so it has only the built-in fonts and grids",
                    what);
    return NULL;
}

FFont *frost_font_load(const char *path, FError *error)
{
    return refuse(path ? path : "a font file", error);
}

FFont *frost_font_decode(const uint8_t *data, size_t size, FError *error)
{
    (void)data;
    (void)size;
    return refuse("a font's data", error);
}

FFont *frost_font_find(const char *family, FFontStyle style, FError *error)
{
    (void)style;
    return refuse(family ? family : "the system's fonts", error);
}

bool frost_font_add_fallback(FFont *font, FFont *fallback, FError *error)
{
    (void)font;
    (void)fallback;
    return refuse("a fallback font", error) != NULL;
}

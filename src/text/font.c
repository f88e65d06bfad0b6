#include "text/font.h"

#include <math.h>

static const FFont *readable(const FFont *font)
{
    return font ? font : frost_font_builtin();
}

FFont *frost_font_retain(FFont *font)
{
    if (font)
        fr_resource_retain(&font->resource);
    return font;
}

void frost_font_release(FFont *font)
{
    if (font)
        fr_resource_release(&font->resource);
}

const char *frost_font_family(const FFont *font)
{
    return readable(font)->family;
}

double frost_font_default_size(const FFont *font)
{
    return readable(font)->default_size;
}

double fr_font_size(const FFont *font, double size)
{
    return size == 0 ? font->default_size : size > 0 && isfinite(size) ? size : 0;
}

FFontMetrics frost_font_metrics(const FFont *font, double size)
{
    font = readable(font);
    double scale = fr_font_size(font, size) / font->em;
    return (FFontMetrics){font->ascent * scale, font->descent * scale, font->line_height * scale};
}

bool frost_font_has(const FFont *font, uint32_t character)
{
    font = readable(font);
    return font->kind->has(font, character);
}

FStroke fr_font_pen(const FFont *font, double growth)
{
    return (FStroke){.width = 2 * growth,
                     .join = font->kind->has_pixels ? FROST_JOIN_MITER : FROST_JOIN_ROUND};
}

bool fr_is_invisible(uint32_t character)
{
    static const uint16_t ranges[][2] = {
        {0x0000, 0x001f}, {0x007f, 0x009f}, {0x00ad, 0x00ad}, {0x061c, 0x061c}, {0x200b, 0x200f},
        {0x2028, 0x202e}, {0x2060, 0x206f}, {0xfe00, 0xfe0f}, {0xfeff, 0xfeff},
    };
    for (size_t i = 0; i < FR_COUNT(ranges) && character >= ranges[i][0]; i++)
        if (character <= ranges[i][1])
            return true;
    return false;
}

uint32_t frost_cp437(uint8_t code)
{
    static const uint16_t low[] = u" ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";
    static const uint16_t high[] = u"⌂ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ"
                                   u"áíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
                                   u"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
                                   u"αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";
    return code < ' ' ? low[code] : code < 0x7f ? code : high[code - 0x7f];
}

#include "text/breaks.h"

enum { FIGURE_SPACE = 0x2007, IDEOGRAPHIC_SPACE = 0x3000 };

static bool is_among(uint32_t character, const uint16_t *set)
{
    while (*set && *set != character)
        set++;
    return *set != 0;
}

/* Chinese and Japanese, and emoji. Korean has spaces, and wraps at them. */
static bool is_written_without_spaces(uint32_t character)
{
    return (character >= 0x2e80 && character <= 0x9fff) ||
           (character >= 0xf900 && character <= 0xfaff) ||
           (character >= 0xff00 && character <= 0xff9f) ||
           (character >= 0x1f300 && character <= 0x3ffff);
}

bool fr_is_wrapping_space(uint32_t character)
{
    return character == ' ' || character == '\t' || character == IDEOGRAPHIC_SPACE ||
           (character >= 0x2000 && character <= 0x200b && character != FIGURE_SPACE);
}

bool fr_may_wrap_between(uint32_t before, uint32_t after)
{
    static const uint16_t never_first[] =
        u"!%),.:;?]}»’”…‥、。，．：；！？）］｝〉》」』】〕〗〙・ー々ゝゞヽヾ〜～"
        u"ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ％｡｣､\u00a0\u2060";
    static const uint16_t never_last[] = u"([{«‘“（［｛〈《「『【〔〖〘｢$£¥€￥\u00a0\u2060";
    if (fr_is_wrapping_space(after))
        return false;
    if (fr_is_wrapping_space(before))
        return true;
    bool dash = before == '-' || before == 0x2010 || before == 0x2013 || before == 0x2014;
    bool allowed = dash ? after != before && !(after >= '0' && after <= '9')
                        : is_written_without_spaces(before) || is_written_without_spaces(after);
    return allowed && !is_among(after, never_first) && !is_among(before, never_last);
}

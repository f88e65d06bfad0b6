#include "base/utf8.h"

uint32_t fr_utf8_next(const char **cursor, const char *end)
{
    uint8_t lead = (uint8_t) * (*cursor)++;
    if (lead < 0x80)
        return lead;
    if (lead < 0xc2 || lead > 0xf4)
        return UTF8_REPLACEMENT;
    int following = lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
    uint32_t character = lead & 0x3fU >> following;
    /* The second byte's range rules out overlong forms, surrogates and all past U+10FFFF. */
    uint8_t low = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    uint8_t high = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    for (; following > 0; following--, low = 0x80, high = 0xbf) {
        if (*cursor == end || (uint8_t) * *cursor < low || (uint8_t) * *cursor > high)
            return UTF8_REPLACEMENT;
        character = character << 6 | ((uint8_t) * (*cursor)++ & 0x3fU);
    }
    return character;
}

size_t fr_utf8_encode(uint32_t character, char bytes[UTF8_MAX_BYTES])
{
    static const uint8_t leads[] = {0, 0, 0xc0, 0xe0, 0xf0};
    if (character > 0x10ffff || (character >= 0xd800 && character <= 0xdfff))
        character = UTF8_REPLACEMENT;
    size_t length = character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80 | (character & 0x3f));
    bytes[0] = (char)(leads[length] | character);
    return length;
}

size_t fr_utf8_start(const char *text, size_t offset)
{
    for (int i = 1; i < UTF8_MAX_BYTES && offset > 0 && (text[offset] & 0xc0) == 0x80; i++)
        offset--;
    return offset;
}

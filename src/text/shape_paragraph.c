/* Cuts a paragraph into runs of one direction, and those into words that can be cached. */
#include "base/utf8.h"
#include "text/outline_font.h"

#include <fribidi.h>

/* Chinese and Japanese have no spaces, and each character is a word. Their marks are not. */
static bool starts_word(const uint8_t *at, const uint8_t *end)
{
    if (end - at < 3)
        return false;
    bool mark = at[0] == 0xe3 && ((at[1] == 0x80 && at[2] >= 0xaa && at[2] <= 0xaf) ||
                                  (at[1] == 0x82 && (at[2] == 0x99 || at[2] == 0x9a)));
    return (at[0] <= 0xe9 && !mark) || (at[0] == 0xef && at[1] == 0xbc);
}

/* A word ends with its space. */
static inline Word word_at(const char *text, const char *end, bool right_to_left)
{
    const uint8_t *at = (const uint8_t *)text, *stop = (const uint8_t *)end;
    uint64_t digest = 0;
    uint8_t byte;
    do {
        byte = *at++;
        digest = fr_word_digest(digest, byte);
    } while (byte != ' ' && at < stop && !(*at >= 0xe3 && starts_word(at, stop)));
    return (Word){text, (size_t)((const char *)at - text), digest, right_to_left};
}

static unsigned digit_index(char character)
{
    return character == ' ' ? DIGITS : (unsigned)(character - '0');
}

/* Numbers change too often to be worth caching, and in most fonts no digit depends on its
 * neighbours. Shaping every pair once finds out. False when out of memory. */
static bool learn_digits(OutlineFont *font, Glyphs *glyphs)
{
    char text[3 * DIGITS * DIGITS];
    for (size_t i = 0; i < sizeof text / 3; i++) {
        text[3 * i] = (char)('0' + i / DIGITS);
        text[3 * i + 1] = (char)('0' + i % DIGITS);
        text[3 * i + 2] = ' ';
    }
    size_t first = glyphs->count;
    if (!fr_shape_word(font, &(Word){text, sizeof text, 0, false}, glyphs))
        return false;
    bool plain = glyphs->count - first == sizeof text, seen[DIGITS + 1] = {0};
    for (size_t i = 0; plain && i < sizeof text; i++) {
        Glyph glyph = glyphs->items[first + i];
        unsigned digit = digit_index(text[i]);
        glyph.offset -= (uint32_t)i;
        if (!seen[digit])
            font->digits[digit] = glyph;
        seen[digit] = true;
        plain = glyph.offset == 0 && memcmp(&glyph, &font->digits[digit], sizeof glyph) == 0;
    }
    glyphs->count = first;
    font->digit_rule = plain ? DIGITS_PLAIN : DIGITS_SHAPED;
    return true;
}

static bool is_number(const Word *word)
{
    for (size_t i = 0; i < word->length; i++)
        if ((unsigned)(word->text[i] - '0') >= DIGITS && word->text[i] != ' ')
            return false;
    return !word->right_to_left;
}

static inline void append(Glyphs *glyphs, const Glyph *from, size_t count, uint32_t offset,
                          uint8_t level)
{
    Glyph *to = glyphs->items + glyphs->count;
    glyphs->count += count;
    for (size_t i = 0; i < count; i++) {
        memmove(&to[i], &from[i], sizeof *to);
        to[i].offset += offset;
        to[i].level = level;
    }
}

static bool add_word(OutlineFont *font, const Word *word, uint32_t offset, uint8_t level,
                     Glyphs *glyphs)
{
    if (font->digit_rule != DIGITS_SHAPED && is_number(word)) {
        if ((font->digit_rule == DIGITS_UNKNOWN && !learn_digits(font, glyphs)) ||
            !FR_LENT_RESERVE(glyphs, word->length))
            return false;
        if (font->digit_rule == DIGITS_PLAIN) {
            for (uint32_t i = 0; i < word->length; i++)
                append(glyphs, &font->digits[digit_index(word->text[i])], 1, offset + i, level);
            return true;
        }
    }
    const CachedWord *cached = fr_word_cache_find(&font->words, word);
    if (cached) {
        if (!FR_LENT_RESERVE(glyphs, cached->glyph_count))
            return false;
        append(glyphs, font->words.glyphs.items + cached->first_glyph, cached->glyph_count, offset,
               level);
        return true;
    }
    size_t first = glyphs->count;
    if (!FR_LENT_RESERVE(glyphs, 1) || !fr_shape_word(font, word, glyphs))
        return false;
    size_t count = glyphs->count - first;
    bool ok = fr_word_cache_add(&font->words, word, glyphs->items + first, count);
    glyphs->count = first;
    append(glyphs, glyphs->items + first, count, offset, level);
    return ok;
}

static bool add_run(OutlineFont *font, Paragraph run, uint8_t level, Glyphs *glyphs)
{
    while (run.start < run.end) {
        Word word = word_at(run.text + run.start, run.text + run.end, level & 1);
        if (!add_word(font, &word, run.start, level, glyphs))
            return false;
        run.start += (uint32_t)word.length;
    }
    return true;
}

static bool is_ascii(const char *at, const char *end)
{
    uint64_t all = 0, eight;
    for (; end - at >= (ptrdiff_t)sizeof eight; at += sizeof eight) {
        memcpy(&eight, at, sizeof eight);
        all |= eight;
    }
    for (; at < end; at++)
        all |= (uint8_t)*at;
    return !(all & 0x8080808080808080U);
}

static bool has_right_to_left(const char *at, const char *end)
{
    if (is_ascii(at, end))
        return false;
    while (at < end) {
        /* No such character starts with one of these bytes. */
        uint8_t byte = (uint8_t)*at;
        if (byte < 0xd6 || (byte >= 0xe3 && byte <= 0xee)) {
            at++;
            continue;
        }
        FriBidiCharType type = fribidi_get_bidi_type(fr_utf8_next(&at, end));
        if (FRIBIDI_IS_RTL(type))
            return true;
    }
    return false;
}

static bool add_mixed_runs(OutlineFont *font, Paragraph paragraph, Glyphs *glyphs)
{
    size_t room = paragraph.end - paragraph.start + 1;
    if (!FR_ARRAY_RESERVE(&font->bidi, 5 * room))
        return false;
    uint32_t *offsets = font->bidi.items, *characters = offsets + room, *types = characters + room;
    uint32_t *brackets = types + room;
    FriBidiLevel *levels = (FriBidiLevel *)(brackets + room);
    int count = 0;
    const char *end = paragraph.text + paragraph.end;
    for (const char *at = paragraph.text + paragraph.start; at < end; count++) {
        offsets[count] = (uint32_t)(at - paragraph.text);
        characters[count] = fr_utf8_next(&at, end);
    }
    offsets[count] = paragraph.end;
    FriBidiParType direction = FRIBIDI_PAR_ON;
    fribidi_get_bidi_types(characters, count, types);
    fribidi_get_bracket_types(characters, count, types, brackets);
    if (!fribidi_get_par_embedding_levels_ex(types, brackets, count, &direction, levels))
        return false;
    glyphs->reordered = true;
    for (int first = 0, i = 1; i <= count; i++) {
        if (i < count && levels[i] == levels[first])
            continue;
        Paragraph run = {paragraph.text, offsets[first], offsets[i]};
        if (!add_run(font, run, (uint8_t)levels[first], glyphs))
            return false;
        first = i;
    }
    return true;
}

bool fr_shape_paragraph(FFont *font, Paragraph paragraph, Glyphs *glyphs)
{
    if (has_right_to_left(paragraph.text + paragraph.start, paragraph.text + paragraph.end))
        return add_mixed_runs((OutlineFont *)font, paragraph, glyphs);
    return add_run((OutlineFont *)font, paragraph, 0, glyphs);
}

#include "text/block.h"

#include "base/error.h"
#include "base/geometry.h"
#include "base/utf8.h"
#include "text/breaks.h"
#include "text/stand_in.h"

enum { SPACES_PER_TAB = 4 };

/* The glyphs of a paragraph that are not in a line yet. */
typedef struct {
    uint32_t first_glyph, end_glyph;
    uint32_t start, end;
    bool has_tabs;
} Rest;

FTextStyle fr_text_style(const FTextStyle *style, FFont *usual_font, double usual_size)
{
    FTextStyle full = style ? *style : (FTextStyle){0};
    if (!full.font) {
        full.font = fr_font_or_builtin(usual_font);
        full.size = full.size == 0 ? usual_size : full.size;
    }
    full.size = fr_font_size(full.font, full.size);
    return full;
}

static uint32_t character_at(const Block *block, uint32_t glyph)
{
    const char *at = block->text + block->glyphs.items[glyph].offset;
    return (uint8_t)*at < 0x80 ? (uint8_t)*at : fr_utf8_next(&at, block->text + block->length);
}

static bool starts_cluster(const Block *block, uint32_t glyph)
{
    return block->glyphs.items[glyph].offset != block->glyphs.items[glyph - 1].offset;
}

/* Ends the line before the first glyph that would pass `limit`. */
static void fill(Block *block, const Rest *rest, int64_t limit, Line *line)
{
    Glyph *glyphs = block->glyphs.items;
    int64_t width = 0;
    uint32_t i = rest->first_glyph;
    for (; i < rest->end_glyph; i++) {
        if (rest->has_tabs && block->text[glyphs[i].offset] == '\t') {
            int32_t tab = fr_max(SPACES_PER_TAB * block->style.font->space, 1);
            glyphs[i].advance = tab - (int32_t)(width % tab);
        }
        if (width + glyphs[i].advance > limit)
            break;
        width += glyphs[i].advance;
    }
    line->end_glyph = i;
    line->width = width;
}

/* The glyph that starts the next line, given the first that does not fit. */
static uint32_t find_wrap(const Block *block, const Rest *rest, uint32_t overflow)
{
    uint32_t first = rest->first_glyph, i = overflow;
    while (i < rest->end_glyph && fr_is_wrapping_space(character_at(block, i)))
        i++;
    if (i > overflow)
        return i;
    for (; i > first; i--)
        if (starts_cluster(block, i) &&
            fr_may_wrap_between(character_at(block, i - 1), character_at(block, i)))
            return i;
    /* One word is wider than a line. Even so, a line takes at least one cluster. */
    for (i = overflow; i > first; i--)
        if (starts_cluster(block, i))
            return i;
    for (i = first + 1; i < rest->end_glyph && !starts_cluster(block, i);)
        i++;
    return i;
}

static void reverse(Glyph *first, Glyph *end)
{
    for (; end - first > 1; first++) {
        Glyph kept = *first;
        *first = *--end;
        *end = kept;
    }
}

/* From reading order to that on the screen: rule L2 of the bidirectional algorithm. */
static void reorder(Glyph *first, Glyph *end)
{
    int highest = 0;
    for (const Glyph *glyph = first; glyph < end; glyph++)
        highest = fr_max(highest, glyph->level);
    for (int level = highest; level > 0; level--) {
        Glyph *run = first;
        for (Glyph *glyph = first; glyph < end; glyph++)
            if (glyph->level < level) {
                reverse(run, glyph);
                run = glyph + 1;
            }
        reverse(run, end);
    }
}

static uint32_t offset_of(const Block *block, const Rest *rest, uint32_t glyph)
{
    return glyph < rest->end_glyph ? block->glyphs.items[glyph].offset : rest->end;
}

static Line take_line(Block *block, Rest *rest, int64_t limit)
{
    Line line = {.start = rest->start, .first_glyph = rest->first_glyph};
    fill(block, rest, limit, &line);
    uint32_t next = line.end_glyph;
    if (next < rest->end_glyph) {
        Rest shown = *rest;
        shown.end_glyph = next = find_wrap(block, rest, next);
        while (shown.end_glyph > shown.first_glyph &&
               fr_is_wrapping_space(character_at(block, shown.end_glyph - 1)))
            shown.end_glyph--;
        for (; line.end_glyph > shown.end_glyph; line.end_glyph--)
            line.width -= block->glyphs.items[line.end_glyph - 1].advance;
        for (; line.end_glyph < shown.end_glyph; line.end_glyph++)
            line.width += block->glyphs.items[line.end_glyph].advance;
    }
    line.end = offset_of(block, rest, line.end_glyph);
    rest->start = offset_of(block, rest, next);
    rest->first_glyph = next;
    return line;
}

static bool add_paragraph(Block *block, Rest rest, int64_t limit)
{
    FFont *font = block->style.font;
    Glyphs *glyphs = &block->glyphs;
    rest.first_glyph = (uint32_t)glyphs->count;
    glyphs->reordered = false;
    if (rest.start < rest.end &&
        !font->kind->shape(font, (Paragraph){block->text, rest.start, rest.end}, glyphs))
        return false;
    rest.end_glyph = (uint32_t)glyphs->count;
    do {
        if (!FR_LENT_RESERVE(&block->lines, 1))
            return false;
        Line line = take_line(block, &rest, limit);
        if (glyphs->reordered)
            reorder(glyphs->items + line.first_glyph, glyphs->items + line.end_glyph);
        block->lines.items[block->lines.count++] = line;
    } while (rest.first_glyph < rest.end_glyph);
    return true;
}

static void find_bounds(Block *block)
{
    const FTextStyle *style = &block->style;
    double line_height = style->font->line_height * block->scale;
    bool spaced = style->line_spacing > 0 && isfinite(style->line_spacing);
    block->pitch = spaced ? line_height * style->line_spacing : line_height;
    size_t widest = 0;
    for (size_t i = 1; i < block->lines.count; i++)
        widest = block->lines.items[i].width > block->lines.items[widest].width ? i : widest;
    double height = line_height + (double)(block->lines.count - 1) * block->pitch;
    double top = style->anchor == FROST_TEXT_TOP      ? 0
                 : style->anchor == FROST_TEXT_MIDDLE ? -height / 2
                 : style->anchor == FROST_TEXT_BOTTOM ? -height
                                                      : -style->font->ascent * block->scale;
    block->bounds = (FRect){fr_line_origin(block, widest).x, top,
                            (double)block->lines.items[widest].width * block->scale, height};
}

/* A whole text changes font, since words that mix pixels with outlines are hard to read. */
static FFont *font_for(const Block *block)
{
    enum { PAST_LATIN_1 = 0xc4 }; /* the least first byte of such a character */
    FFont *font = block->style.font;
    if (font != frost_font_builtin() || !&fr_stand_in_hook)
        return font;
    for (const char *at = block->text, *end = at + block->length; at < end;) {
        if ((uint8_t)*at < PAST_LATIN_1) {
            at++;
            continue;
        }
        uint32_t character = fr_utf8_next(&at, end);
        if (frost_font_has(font, character) || fr_is_invisible(character))
            continue;
        FFont *stand_in = fr_stand_in_hook(character);
        if (stand_in)
            return stand_in;
    }
    return font;
}

bool fr_block_set(Block *block, const char *text, FError *error)
{
    block->text = text = text ? text : "";
    block->length = strnlen(text, FROST_TEXT_MAX_BYTES + 1);
    if (block->length > FROST_TEXT_MAX_BYTES)
        return frost_error_set(error, FROST_ERROR_LIMIT, "a text is longer than %d bytes",
                               FROST_TEXT_MAX_BYTES);
    block->glyphs.count = block->lines.count = 0;
    block->style.font = font_for(block);
    block->scale = block->style.size / block->style.font->em;
    int64_t limit = INT64_MAX;
    /* The margin lets a text fit the width that was measured for it. */
    if (block->style.wrap_width > 0)
        limit = (int64_t)fr_lesser(block->style.wrap_width / block->scale + 1e-6, 0x1p62);
    for (uint32_t at = 0;; at++) {
        Rest rest = {.start = at};
        at += (uint32_t)strcspn(text + at, "\r\n\t");
        rest.has_tabs = text[at] == '\t';
        if (rest.has_tabs)
            at += (uint32_t)strcspn(text + at, "\r\n");
        rest.end = at;
        if (!add_paragraph(block, rest, limit))
            return fr_error_memory(error);
        if (!text[at])
            break;
        at += text[at] == '\r' && text[at + 1] == '\n';
    }
    find_bounds(block);
    return true;
}

void fr_block_free(Block *block)
{
    FR_LENT_FREE(&block->glyphs);
    FR_LENT_FREE(&block->lines);
}

bool fr_block_trace(const Block *block, const Glyph *glyph, FVec2 pen, FPath *path)
{
    double scale = block->scale;
    FTransform place = {scale, 0, 0, scale, pen.x + glyph->dx * scale, pen.y + glyph->dy * scale};
    return block->style.font->kind->trace(block->style.font, glyph, &place, path);
}

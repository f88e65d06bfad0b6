/* Shapes a word with HarfBuzz, in runs of one face and one script. */
#include "base/geometry.h"
#include "base/utf8.h"
#include "text/outline_font.h"

enum { ZERO_WIDTH_SPACE = 0x200b };

typedef struct {
    int face;
    hb_script_t script;
} Run;

static int16_t narrow(hb_position_t offset)
{
    return (int16_t)fr_max(fr_min(offset, INT16_MAX), -INT16_MAX);
}

/* Shapes what is in the buffer, and empties it. */
static bool finish_run(OutlineFont *font, Run run, bool right_to_left, Glyphs *glyphs)
{
    hb_buffer_t *buffer = font->buffer;
    hb_buffer_set_content_type(buffer, HB_BUFFER_CONTENT_TYPE_UNICODE);
    hb_buffer_set_direction(buffer, right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, run.script);
    if (!hb_buffer_allocation_successful(buffer))
        return false;
    hb_shape(font->faces[run.face].face->shaper, buffer, NULL, 0);
    if (right_to_left)
        hb_buffer_reverse(buffer);
    unsigned count;
    const hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(buffer, NULL);
    if (!FR_LENT_RESERVE(glyphs, count))
        return false;
    for (unsigned i = 0; i < count; i++)
        glyphs->items[glyphs->count++] = (Glyph){.offset = infos[i].cluster,
                                                 .advance = places[i].x_advance,
                                                 .dx = narrow(places[i].x_offset),
                                                 .dy = (int16_t)-narrow(places[i].y_offset),
                                                 .index = (uint16_t)infos[i].codepoint,
                                                 .face = (uint8_t)run.face};
    hb_buffer_clear_contents(buffer);
    return true;
}

static bool is_mark(hb_unicode_funcs_t *unicode, uint32_t character)
{
    hb_unicode_general_category_t category = hb_unicode_general_category(unicode, character);
    return category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK;
}

/* The run that a character needs, which is the same as `run` where that will do. */
static Run run_for(OutlineFont *font, Run run, uint32_t character)
{
    hb_unicode_funcs_t *unicode = hb_buffer_get_unicode_funcs(font->buffer);
    hb_script_t script = hb_unicode_script(unicode, character);
    if (script != HB_SCRIPT_COMMON && script != HB_SCRIPT_INHERITED)
        run.script = script;
    if (!fr_is_invisible(character) &&
        !(is_mark(unicode, character) && fr_face_has(font->faces[run.face].face, character)))
        run.face = fr_outline_font_face_for(font, character);
    return run;
}

bool fr_shape_word(OutlineFont *font, const Word *word, Glyphs *glyphs)
{
    hb_buffer_clear_contents(font->buffer);
    Run run = {0, HB_SCRIPT_COMMON};
    const char *end = word->text + word->length;
    for (const char *at = word->text; at < end;) {
        unsigned offset = (unsigned)(at - word->text);
        uint32_t character = fr_utf8_next(&at, end);
        if (character == '\t')
            character = ' ';
        else if ((character < 0xa0 && fr_is_invisible(character)) || character / 2 == 0x2028 / 2)
            character = ZERO_WIDTH_SPACE; /* HarfBuzz would show these controls as boxes */
        Run next = run_for(font, run, character);
        if (next.face < 0)
            return false;
        bool same =
            next.face == run.face && (next.script == run.script || run.script == HB_SCRIPT_COMMON);
        if (!same && offset > 0 && !finish_run(font, run, word->right_to_left, glyphs))
            return false;
        run = next;
        hb_buffer_add(font->buffer, character, offset);
    }
    return finish_run(font, run, word->right_to_left, glyphs);
}

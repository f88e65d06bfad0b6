#include "text/outline_font.h"

#include "base/error.h"
#include "base/geometry.h"
#include "text/stand_in.h"

FFont *(*const fr_stand_in_hook)(uint32_t character) = fr_stand_in_for;

static bool trace(FFont *font, const Glyph *glyph, const FTransform *transform, FPath *path)
{
    return fr_face_trace(((OutlineFont *)font)->faces[glyph->face].face, glyph->index, transform,
                         path);
}

static bool has(const FFont *font, uint32_t character)
{
    return fr_face_has(((const OutlineFont *)font)->faces[0].face, character);
}

static const FontKind kind = {.shape = fr_shape_paragraph, .trace = trace, .has = has};

static void destroy(Resource *resource)
{
    OutlineFont *font = (OutlineFont *)resource;
    for (int i = 0; i < font->face_count; i++)
        fr_face_release(font->faces[i].face);
    fr_system_fonts_free(&font->system);
    fr_word_cache_free(&font->words);
    hb_buffer_destroy(font->buffer);
    FR_ARRAY_FREE(&font->bidi);
    fr_free(font);
}

static void add_face(OutlineFont *font, Face *face, int system_index)
{
    font->faces[font->face_count++] = (FaceUse){face, system_index};
    if (face)
        font->font.reach = fr_greater(font->font.reach, fr_face_reach(face));
}

/* Takes over `face`, which may be NULL after a failure. */
static OutlineFont *create(Face *face, FError *error)
{
    OutlineFont *made = face ? FR_NEW(OutlineFont) : NULL;
    if (!made) {
        if (face)
            fr_error_memory(error);
        fr_face_release(face);
        return NULL;
    }
    FT_Face file = face->outlines;
    double unit = fr_face_unit(face);
    hb_codepoint_t space;
    FFont *font = &made->font;
    fr_resource_init(&font->resource, destroy);
    font->kind = &kind;
    font->stamp = fr_new_stamp();
    font->family = file->family_name ? file->family_name : "";
    font->default_size = FROST_FONT_SIZE;
    font->em = FACE_EM;
    font->ascent = file->ascender * unit;
    font->descent = -file->descender * unit;
    font->line_height = file->height * unit;
    font->space = hb_font_get_nominal_glyph(face->shaper, ' ', &space)
                      ? hb_font_get_glyph_h_advance(face->shaper, space)
                      : FACE_EM / 4;
    made->style = (file->style_flags & FT_STYLE_FLAG_BOLD ? FROST_FONT_BOLD : 0) |
                  (file->style_flags & FT_STYLE_FLAG_ITALIC ? FROST_FONT_ITALIC : 0);
    made->buffer = hb_buffer_create();
    add_face(made, face, CHOSEN_FACE);
    return made;
}

FFont *frost_font_load(const char *path, FError *error)
{
    Bytes data = {0};
    if (!path) {
        frost_error_set(error, FROST_ERROR_ARGUMENT, "a font's path is missing");
        return NULL;
    }
    if (!fr_file_read(path, FROST_FONT_MAX_FILE_SIZE, &data, error))
        return NULL;
    return (FFont *)create(fr_face_decode(&data, path, error), error);
}

FFont *frost_font_decode(const uint8_t *data, size_t size, FError *error)
{
    Bytes copy = {0};
    if (size > FROST_FONT_MAX_FILE_SIZE)
        frost_error_set(error, FROST_ERROR_LIMIT, "the font is larger than %d bytes",
                        FROST_FONT_MAX_FILE_SIZE);
    else if (!data || size == 0)
        frost_error_set(error, FROST_ERROR_FORMAT, "the font's data is empty");
    else if (!fr_bytes_append(&copy, data, size))
        fr_error_memory(error);
    else
        return (FFont *)create(fr_face_decode(&copy, "the font's data", error), error);
    return NULL;
}

FFont *frost_font_find(const char *family, FFontStyle style, FError *error)
{
    SystemFonts system;
    family = family ? family : "sans-serif";
    if (!fr_system_fonts_list(&system, family, style)) {
        fr_error_memory(error);
        return NULL;
    }
    FError cause = {0};
    Face *face = NULL;
    for (int i = 0; !face && cause.code != FROST_ERROR_MEMORY && i < system.set->nfont; i++)
        face = fr_system_font_open(&system, i, &cause);
    if (cause.code == FROST_ERROR_MEMORY)
        fr_error_memory(error);
    else if (!face)
        frost_error_set(error, FROST_ERROR_NOT_FOUND,
                        "cannot find the font \"%s\": no TrueType or OpenType font is installed",
                        family);
    OutlineFont *font = create(face, error);
    if (font)
        font->system = system;
    else
        fr_system_fonts_free(&system);
    return (FFont *)font;
}

bool frost_font_add_fallback(FFont *font, FFont *fallback, FError *error)
{
    if (!font || !fallback || font->kind != &kind || fallback->kind != &kind)
        return frost_error_set(error, FROST_ERROR_ARGUMENT,
                               "a font and its fallback must both be TrueType or OpenType fonts");
    OutlineFont *to = (OutlineFont *)font;
    const OutlineFont *from = (const OutlineFont *)fallback;
    int count = from->face_count;
    if (to->face_count + count > MAX_FACES)
        return frost_error_set(error, FROST_ERROR_LIMIT, "%s would have more than %d faces",
                               font->family, MAX_FACES);
    for (int i = 0; i < count; i++)
        if (from->faces[i].system_index == CHOSEN_FACE) {
            fr_resource_retain(&from->faces[i].face->resource);
            add_face(to, from->faces[i].face, CHOSEN_FACE);
        }
    fr_word_cache_free(&to->words);
    to->digit_rule = DIGITS_UNKNOWN;
    return true;
}

/* 0 when it cannot be used, and -1 when out of memory. */
static int use_system_font(OutlineFont *font, int system_index)
{
    int use = 0;
    while (use < font->face_count && font->faces[use].system_index != system_index)
        use++;
    if (use == MAX_FACES)
        return 0;
    if (use == font->face_count) {
        FError cause;
        Face *face = fr_system_font_open(&font->system, system_index, &cause);
        if (!face && cause.code == FROST_ERROR_MEMORY)
            return -1;
        add_face(font, face, system_index);
    }
    return font->faces[use].face ? use : 0;
}

int fr_outline_font_face_for(OutlineFont *font, uint32_t character)
{
    for (int i = 0; i < font->face_count; i++)
        if (font->faces[i].system_index == CHOSEN_FACE &&
            fr_face_has(font->faces[i].face, character))
            return i;
    if (!font->system.set && !fr_system_fonts_list(&font->system, font->font.family, font->style))
        return -1;
    int use = 0;
    for (int i = 0; use == 0 && i < font->system.set->nfont; i++)
        if (fr_system_font_has(&font->system, i, character))
            use = use_system_font(font, i);
    return use;
}

#include "text/stand_in.h"

#include "text/outline_font.h"

#include <pthread.h>

/* With this many units to a line, capitals are about as tall as the built-in font's. */
enum { LINE = FACE_EM * 8 / 7, ASCENT = LINE * 3 / 4 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; /* guards the next two and their use */
static FFont *sans;
static bool searched;

static bool shape(FFont *font, Paragraph paragraph, Glyphs *glyphs)
{
    (void)font;
    pthread_mutex_lock(&lock);
    bool done = sans && sans->kind->shape(sans, paragraph, glyphs);
    pthread_mutex_unlock(&lock);
    return done;
}

static bool trace(FFont *font, const Glyph *glyph, const FTransform *transform, FPath *path)
{
    (void)font;
    pthread_mutex_lock(&lock);
    bool done = sans && sans->kind->trace(sans, glyph, transform, path);
    pthread_mutex_unlock(&lock);
    return done;
}

static void keep(Resource *resource)
{
    (void)resource;
}

FFont *fr_stand_in_for(uint32_t character)
{
    static const FontKind kind = {.shape = shape, .trace = trace};
    static FFont stand_in = {.resource = {.references = 1, .destroy = keep},
                             .kind = &kind,
                             .stamp = UINT64_MAX,
                             .em = LINE,
                             .ascent = ASCENT,
                             .descent = LINE - ASCENT,
                             .line_height = LINE,
                             .reach = 3 * FACE_EM,
                             .space = LINE / 4};
    pthread_mutex_lock(&lock);
    if (!searched) {
        FError error;
        sans = frost_font_find(NULL, FROST_FONT_REGULAR, &error);
        searched = sans || error.code != FROST_ERROR_MEMORY;
    }
    OutlineFont *font = (OutlineFont *)sans;
    int face = font ? fr_outline_font_face_for(font, character) : -1;
    bool found = face >= 0 && fr_face_has(font->faces[face].face, character);
    pthread_mutex_unlock(&lock);
    return found ? &stand_in : NULL;
}

/* Leak checkers cannot follow fontconfig's pointers. In a child of fork the lock may stay taken. */
__attribute__((destructor)) static void release_at_exit(void)
{
    if (pthread_mutex_trylock(&lock) != 0)
        return;
    frost_font_release(sans);
    sans = NULL;
    pthread_mutex_unlock(&lock);
}

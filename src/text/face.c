#include "text/face.h"

#include "base/error.h"
#include "base/geometry.h"

#include FT_OUTLINE_H

enum { MAX_REACH = 8 * FACE_EM, BOLD_PER_EM = 32 };
static const double SLANT = 0.2;

static void destroy(Resource *resource)
{
    Face *face = (Face *)resource;
    hb_font_destroy(face->shaper);
    FT_Done_FreeType(face->library);
    FR_ARRAY_FREE(&face->data);
    fr_free(face);
}

static bool load(Face *face, const FT_Open_Args *source, int index, const char *name, FError *error)
{
    FT_Error status = FT_Init_FreeType(&face->library);
    if (!status)
        status = FT_Open_Face(face->library, source, index, &face->outlines);
    if (status == FT_Err_Out_Of_Memory)
        return fr_error_memory(error);
    if (status)
        return frost_error_set(error, FROST_ERROR_FORMAT,
                               "%s is damaged, or is not a TrueType or OpenType font", name);
    if (!FT_IS_SFNT(face->outlines) || !FT_IS_SCALABLE(face->outlines) ||
        face->outlines->units_per_EM == 0)
        return frost_error_set(error, FROST_ERROR_UNSUPPORTED,
                               "%s has no TrueType or OpenType outlines", name);
    hb_face_t *tables = hb_ft_face_create(face->outlines, NULL);
    face->shaper = hb_font_create(tables);
    hb_face_destroy(tables);
    if (face->shaper == hb_font_get_empty())
        return fr_error_memory(error);
    hb_font_set_scale(face->shaper, FACE_EM, FACE_EM);
    if (index >> 16)
        hb_font_set_var_named_instance(face->shaper, (unsigned)(index >> 16) - 1);
    return true;
}

static Face *open_face(const FT_Open_Args *source, int index, const char *name, FError *error)
{
    Face *face = FR_NEW(Face);
    if (!face) {
        fr_error_memory(error);
        return NULL;
    }
    fr_resource_init(&face->resource, destroy);
    if (load(face, source, index, name, error))
        return face;
    destroy(&face->resource);
    return NULL;
}

Face *fr_face_decode(Bytes *data, const char *name, FError *error)
{
    FT_Open_Args source = {
        .flags = FT_OPEN_MEMORY, .memory_base = data->items, .memory_size = (FT_Long)data->count};
    Face *face = open_face(&source, 0, name, error);
    if (face)
        face->data = *data;
    else
        FR_ARRAY_FREE(data);
    return face;
}

Face *fr_face_map(const char *path, int index, FError *error)
{
    FT_Open_Args source = {.flags = FT_OPEN_PATHNAME, .pathname = (char *)path};
    return open_face(&source, index, path, error);
}

void fr_face_release(Face *face)
{
    if (face)
        fr_resource_release(&face->resource);
}

bool fr_face_has(const Face *face, uint32_t character)
{
    hb_codepoint_t glyph;
    return hb_font_get_nominal_glyph(face->shaper, character, &glyph);
}

double fr_face_unit(const Face *face)
{
    return (double)FACE_EM / face->outlines->units_per_EM;
}

double fr_face_reach(const Face *face)
{
    FT_BBox box = face->outlines->bbox;
    int furthest =
        fr_max(fr_max((int)-box.xMin, (int)box.xMax), fr_max((int)-box.yMin, (int)box.yMax));
    /* With room for an imitated style, and for variations that the box leaves out. */
    return fr_clamp(1.25 * furthest * fr_face_unit(face), 1.5 * FACE_EM, MAX_REACH);
}

typedef struct {
    FTransform transform;
    FPath *path;
    bool started;
} Pen;

static FVec2 place(const Pen *pen, const FT_Vector *point)
{
    return fr_apply(&pen->transform, (FVec2){(double)point->x, (double)point->y});
}

static int move_to(const FT_Vector *to, void *user)
{
    Pen *pen = user;
    FVec2 end = place(pen, to);
    if (pen->started)
        frost_path_close(pen->path);
    pen->started = true;
    frost_path_move_to(pen->path, end.x, end.y);
    return 0;
}

static int line_to(const FT_Vector *to, void *user)
{
    const Pen *pen = user;
    FVec2 end = place(pen, to);
    frost_path_line_to(pen->path, end.x, end.y);
    return 0;
}

static int quad_to(const FT_Vector *control, const FT_Vector *to, void *user)
{
    const Pen *pen = user;
    FVec2 bend = place(pen, control), end = place(pen, to);
    frost_path_quad_to(pen->path, bend.x, bend.y, end.x, end.y);
    return 0;
}

static int cubic_to(const FT_Vector *first, const FT_Vector *second, const FT_Vector *to,
                    void *user)
{
    const Pen *pen = user;
    FVec2 a = place(pen, first), b = place(pen, second), end = place(pen, to);
    frost_path_cubic_to(pen->path, a.x, a.y, b.x, b.y, end.x, end.y);
    return 0;
}

bool fr_face_trace(Face *face, unsigned glyph, const FTransform *transform, FPath *path)
{
    /* Coordinates come doubled, so that the midpoints between TrueType's controls are exact. */
    static const FT_Outline_Funcs steps = {move_to, line_to, quad_to, cubic_to, .shift = 1};
    FT_Error status = FT_Load_Glyph(face->outlines, glyph, FT_LOAD_NO_SCALE);
    if (status || face->outlines->glyph->format != FT_GLYPH_FORMAT_OUTLINE)
        return status != FT_Err_Out_Of_Memory;
    FT_Outline *outline = &face->outlines->glyph->outline;
    if (face->embolden)
        FT_Outline_EmboldenXY(outline, face->outlines->units_per_EM / BOLD_PER_EM, 0);
    double unit = fr_face_unit(face) / 2;
    FTransform upright = {unit, 0, face->slant ? SLANT * unit : 0, -unit, 0, 0};
    Pen pen = {fr_multiply(transform, &upright), path, false};
    FT_Outline_Decompose(outline, &steps, &pen);
    if (pen.started)
        frost_path_close(path);
    return true;
}

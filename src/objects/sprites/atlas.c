/* XML atlases. Both formats give a frame's rectangle as it lies in the picture, where a rotated one
 * is turned clockwise, and its trim as it is upright. */
#include "base/error.h"
#include "base/geometry.h"
#include "base/number.h"
#include "base/xml.h"
#include "objects/sprites/sheet.h"

#include <stdio.h>
#include <strings.h>
#include <unistd.h>

enum { X, Y, WIDTH, HEIGHT, TRIM_X, TRIM_Y, FULL_WIDTH, FULL_HEIGHT, NUMBERS };

typedef struct {
    char element[12], name[8], rotated[8], numbers[NUMBERS][12];
    int trim_sign;
} Dialect;

static const Dialect dialects[] = {
    {"sprite", "n", "r", {"x", "y", "w", "h", "oX", "oY", "oW", "oH"}, 1},
    {"SubTexture",
     "name",
     "rotated",
     {"x", "y", "width", "height", "frameX", "frameY", "frameWidth", "frameHeight"},
     -1},
};

typedef struct {
    int numbers[NUMBERS];
    int rotated;
} Cut;

typedef struct {
    XmlReader xml;
    FImage *picture;
    FSpriteSheet *sheet;
    Cut previous;
    int64_t restored_pixels;
} Atlas;

/* Packers store the path as it was on the artist's machine, and Kenney's packs often name a
 * "sheet.png" that was renamed afterwards. */
static bool open_picture(Atlas *atlas, const char *named)
{
    const char *own = atlas->xml.name, *file = basename(own), *ending = strrchr(file, '.');
    int folder = (int)(file - own), stem = ending ? (int)(ending - own) : (int)strlen(own);
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%.*s%s", *named == '/' ? 0 : folder, own, named);
    for (char *slash = path + strnlen(path, folder); (slash = strchr(slash, '\\'));)
        *slash = '/';
    if (!*named || access(path, F_OK) != 0)
        snprintf(path, sizeof path, "%.*s.png", stem, own);
    if (access(path, F_OK) != 0)
        return fr_xml_fail(&atlas->xml, FROST_ERROR_NOT_FOUND,
                           "cannot find the picture \"%s\", nor %s", named, path);
    FError error;
    atlas->picture = frost_image_load(path, &error);
    return atlas->picture || fr_xml_fail(&atlas->xml, error.code, "%s", error.message);
}

static bool read_cut(XmlReader *xml, const Dialect *dialect, XmlAttributes attributes, Cut *cut)
{
    for (int i = 0; i < NUMBERS; i++) {
        const char *key = dialect->numbers[i], *text = fr_xml_attribute(attributes, key);
        double value = 0;
        if (!text && i <= HEIGHT)
            return fr_xml_fail(xml, FROST_ERROR_FORMAT, "the frame has no \"%s\"", key);
        if (text && !(fr_parse_double(text, &value) && fabs(value) <= FROST_IMAGE_MAX_SIDE &&
                      (value >= 0 || i == TRIM_X || i == TRIM_Y)))
            return fr_xml_fail(xml, FROST_ERROR_FORMAT,
                               "%s is \"%s\", but must be a number of pixels up to %d", key, text,
                               FROST_IMAGE_MAX_SIDE);
        cut->numbers[i] = (int)floor(value + 0.5);
    }
    const char *flag = fr_xml_attribute(attributes, dialect->rotated);
    bool rotated = flag && strcasecmp(flag, "y") == 0;
    if (flag && !rotated && strcasecmp(flag, "n") != 0 && !fr_parse_bool(flag, &rotated))
        return fr_xml_fail(xml, FROST_ERROR_FORMAT, "%s is \"%s\", but must be true or false",
                           dialect->rotated, flag);
    int *numbers = cut->numbers;
    cut->rotated = rotated;
    for (int axis = 0; axis < 2; axis++) {
        numbers[TRIM_X + axis] *= dialect->trim_sign;
        if (numbers[FULL_WIDTH + axis] == 0)
            numbers[FULL_WIDTH + axis] =
                fr_max(1, numbers[TRIM_X + axis] + numbers[WIDTH + (axis ^ rotated)]);
    }
    return true;
}

/* Pixels of its own, so that it draws as fast as any other frame. The renderer skips the margin. */
static FImage *restore(FImage *picture, FPixelRect area, const Cut *cut, FError *error)
{
    const int *numbers = cut->numbers;
    FImage *image = frost_image_create(numbers[FULL_WIDTH], numbers[FULL_HEIGHT], error);
    int length = cut->rotated ? area.height : area.width;
    int rows = cut->rotated ? area.width : area.height;
    int skipped = fr_max(0, -numbers[TRIM_X]);
    FPixelRect row = {numbers[TRIM_X] + skipped, numbers[TRIM_Y],
                      fr_min(length, numbers[FULL_WIDTH] - numbers[TRIM_X]) - skipped, 1};
    uint32_t *pixels = fr_alloc(length + 1, sizeof *pixels);
    bool fine = !image || pixels;
    for (int i = 0; image && fine && i < rows; i++, row.y++) {
        FPixelRect line = cut->rotated ? (FPixelRect){area.x + rows - 1 - i, area.y, 1, length}
                                       : (FPixelRect){area.x, area.y + i, length, 1};
        if (row.width > 0 && row.y >= 0 && row.y < numbers[FULL_HEIGHT])
            fine = frost_image_read(picture, line, pixels, FROST_PIXELS_PREMULTIPLIED) &&
                   frost_image_write(image, row, pixels + skipped, FROST_PIXELS_PREMULTIPLIED);
    }
    fr_free(pixels);
    if (fine)
        return image;
    frost_image_release(image);
    fr_error_memory(error);
    return NULL;
}

static bool add_frame(Atlas *atlas, const char *name, const Cut *cut)
{
    XmlReader *xml = &atlas->xml;
    const int *numbers = cut->numbers;
    FPixelRect area = {numbers[X], numbers[Y], numbers[WIDTH], numbers[HEIGHT]};
    int width = frost_image_width(atlas->picture), height = frost_image_height(atlas->picture);
    int count = frost_sheet_count(atlas->sheet);
    if (area.x + area.width > width || area.y + area.height > height)
        return fr_xml_fail(xml, FROST_ERROR_FORMAT,
                           "frame \"%s\" lies outside the picture, which is %d x %d", name, width,
                           height);
    bool is_held = count > 0 && memcmp(cut, &atlas->previous, sizeof *cut) == 0;
    bool is_plain = !cut->rotated && numbers[TRIM_X] == 0 && numbers[TRIM_Y] == 0 &&
                    numbers[FULL_WIDTH] == area.width && numbers[FULL_HEIGHT] == area.height;
    if (!is_held && !is_plain)
        atlas->restored_pixels += (int64_t)numbers[FULL_WIDTH] * numbers[FULL_HEIGHT];
    if (count == FROST_SHEET_MAX_FRAMES || atlas->restored_pixels > FROST_SHEET_MAX_PIXELS)
        return fr_xml_fail(xml, FROST_ERROR_LIMIT,
                           "an atlas may have %d frames, and %d pixels in trimmed or rotated ones",
                           FROST_SHEET_MAX_FRAMES, FROST_SHEET_MAX_PIXELS);
    atlas->previous = *cut;
    FError error = {0};
    FImage *image = is_held    ? frost_image_retain(frost_sheet_frame(atlas->sheet, count - 1))
                    : is_plain ? frost_image_sub(atlas->picture, area, &error)
                               : restore(atlas->picture, area, cut, &error);
    if (!image)
        return fr_xml_fail(xml, error.code, "%s", error.message);
    return fr_sheet_add(atlas->sheet, image, name) || fr_xml_out_of_memory(xml);
}

static bool start(XmlReader *xml, const char *element, XmlAttributes attributes)
{
    if (xml->depth == 1) {
        const char *named = fr_xml_attribute(attributes, "imagePath");
        if (strcmp(element, "TextureAtlas") == 0)
            return open_picture((Atlas *)xml, named ? named : "");
        return fr_xml_fail(xml, FROST_ERROR_FORMAT, "this is <%s>, not <TextureAtlas>", element);
    }
    const Dialect *dialect = &dialects[strcmp(element, dialects[0].element) != 0];
    if (strcmp(element, dialect->element) != 0)
        return true;
    const char *name = fr_xml_attribute(attributes, dialect->name);
    if (!name)
        return fr_xml_fail(xml, FROST_ERROR_FORMAT, "the frame has no \"%s\"", dialect->name);
    Cut cut = {0};
    return read_cut(xml, dialect, attributes, &cut) && add_frame((Atlas *)xml, name, &cut);
}

static bool end(XmlReader *xml, const char *element)
{
    (void)element;
    FSpriteSheet *sheet = ((Atlas *)xml)->sheet;
    if (xml->depth > 1)
        return true;
    if (sheet->frames.count == 0)
        return fr_xml_fail(xml, FROST_ERROR_FORMAT, "the atlas has no <sprite> or <SubTexture>");
    return fr_sheet_index_names(sheet) || fr_xml_out_of_memory(xml);
}

FSpriteSheet *frost_sheet_load(const char *path, FError *error)
{
    static const XmlFormat format = {256 << 20, 16, start, end};
    Atlas atlas = {.sheet = fr_sheet_create(error)};
    bool loaded = atlas.sheet && fr_xml_load(&atlas.xml, &format, path, error);
    frost_image_release(atlas.picture);
    if (loaded)
        return atlas.sheet;
    frost_sheet_release(atlas.sheet);
    return NULL;
}

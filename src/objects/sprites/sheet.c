#include "objects/sprites/sheet.h"

#include "base/error.h"

static void destroy(Resource *resource)
{
    FSpriteSheet *sheet = (FSpriteSheet *)resource;
    for (size_t i = 0; i < sheet->frames.count; i++) {
        frost_image_release(sheet->frames.items[i].image);
        fr_free(sheet->frames.items[i].name);
    }
    FR_ARRAY_FREE(&sheet->frames);
    fr_free(sheet->by_name);
    fr_free(sheet);
}

FSpriteSheet *fr_sheet_create(FError *error)
{
    FSpriteSheet *sheet = FR_NEW(FSpriteSheet);
    if (sheet)
        fr_resource_init(&sheet->resource, destroy);
    else
        fr_error_memory(error);
    return sheet;
}

bool fr_sheet_add(FSpriteSheet *sheet, FImage *image, const char *name)
{
    SheetFrame frame = {image, name ? fr_strdup(name) : NULL};
    if (image && (frame.name || !name) && FR_ARRAY_PUSH(&sheet->frames, frame))
        return true;
    frost_image_release(image);
    fr_free(frame.name);
    return false;
}

static int compare_names(const void *a, const void *b)
{
    const SheetFrame *left = *(const SheetFrame *const *)a, *right = *(const SheetFrame *const *)b;
    int order = strcmp(left->name, right->name);
    return order ? order : (left > right) - (left < right);
}

bool fr_sheet_index_names(FSpriteSheet *sheet)
{
    sheet->by_name = fr_alloc(sheet->frames.count, sizeof(const SheetFrame *));
    if (!sheet->by_name)
        return false;
    for (size_t i = 0; i < sheet->frames.count; i++)
        sheet->by_name[i] = &sheet->frames.items[i];
    qsort(sheet->by_name, sheet->frames.count, sizeof(const SheetFrame *), compare_names);
    return true;
}

/* Fills in whichever of a frame's length and the count is 0. False if they do not fit. */
static bool divide(int side, const FSheetGrid *grid, int *length, int *count)
{
    int64_t spacing = grid->spacing, room = side - 2 * (int64_t)grid->margin + spacing;
    if (*length < 0 || *count < 0 || spacing < 0 || grid->margin < 0 || room <= spacing)
        return false;
    if (*count == 0)
        *count = *length ? (int)((room + grid->margin) / (*length + spacing)) : 1;
    if (*length == 0)
        *length = room % *count == 0 ? (int)(room / *count - spacing) : 0;
    return *length > 0 && *count > 0 && *count * (*length + spacing) <= room + grid->margin;
}

FSpriteSheet *frost_sheet_from_grid(FImage *image, const FSheetGrid *grid, FError *error)
{
    FSheetGrid cut = grid ? *grid : (FSheetGrid){0}, asked = cut;
    int width = frost_image_width(image), height = frost_image_height(image);
    if (!divide(width, &cut, &cut.width, &cut.columns) ||
        !divide(height, &cut, &cut.height, &cut.rows)) {
        frost_error_set(error, FROST_ERROR_ARGUMENT,
                        "an image of %d x %d does not divide into the grid: frames %d x %d, "
                        "columns %d, rows %d, margin %d, spacing %d",
                        width, height, asked.width, asked.height, asked.columns, asked.rows,
                        asked.margin, asked.spacing);
        return NULL;
    }
    if (cut.columns * cut.rows > FROST_SHEET_MAX_FRAMES) {
        frost_error_set(error, FROST_ERROR_LIMIT, "a sheet may have at most %d frames",
                        FROST_SHEET_MAX_FRAMES);
        return NULL;
    }
    FSpriteSheet *sheet = fr_sheet_create(error);
    for (int i = 0; sheet && i < cut.columns * cut.rows; i++) {
        int column = i % cut.columns, row = i / cut.columns;
        FPixelRect area = {cut.margin + column * cut.width + column * cut.spacing,
                           cut.margin + row * cut.height + row * cut.spacing, cut.width,
                           cut.height};
        if (!fr_sheet_add(sheet, frost_image_sub(image, area, NULL), NULL)) {
            frost_sheet_release(sheet);
            fr_error_memory(error);
            return NULL;
        }
    }
    return sheet;
}

FSpriteSheet *frost_sheet_retain(FSpriteSheet *sheet)
{
    fr_resource_retain((Resource *)sheet);
    return sheet;
}

void frost_sheet_release(FSpriteSheet *sheet)
{
    fr_resource_release((Resource *)sheet);
}

int frost_sheet_count(const FSpriteSheet *sheet)
{
    return sheet ? (int)sheet->frames.count : 0;
}

FImage *frost_sheet_frame(const FSpriteSheet *sheet, int index)
{
    return index >= 0 && index < frost_sheet_count(sheet) ? sheet->frames.items[index].image : NULL;
}

const char *frost_sheet_name(const FSpriteSheet *sheet, int index)
{
    if (!frost_sheet_frame(sheet, index))
        return NULL;
    return sheet->by_name ? sheet->frames.items[index].name : "";
}

bool fr_is_file_ending(const char *text)
{
    return !*text || (*text == '.' && text[1] >= 'A' && !strpbrk(text + 1, "./"));
}

/* The place of the first name that is not before `name` followed by `next`. */
static size_t lower_bound(const FSpriteSheet *sheet, const char *name, size_t length, char next)
{
    size_t low = 0, high = sheet->frames.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        const char *other = sheet->by_name[middle]->name;
        int order = strncmp(other, name, length);
        if (order < 0 || (order == 0 && (uint8_t)other[length] < (uint8_t)next))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

FImage *frost_sheet_find(const FSpriteSheet *sheet, const char *name)
{
    if (!sheet || !sheet->by_name || !name)
        return NULL;
    size_t length = strlen(name);
    for (int dotted = 0; dotted < 2; dotted++) {
        char next = dotted ? '.' : '\0';
        for (size_t i = lower_bound(sheet, name, length, next); i < sheet->frames.count; i++) {
            const SheetFrame *frame = sheet->by_name[i];
            if (strncmp(frame->name, name, length) != 0 || frame->name[length] != next)
                break;
            if (fr_is_file_ending(frame->name + length))
                return frame->image;
        }
    }
    return NULL;
}

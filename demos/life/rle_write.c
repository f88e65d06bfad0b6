#include "rle.h"

#include <frost/file.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_LENGTH = 70 };

typedef struct {
    Patch *items;
    size_t count;
} Patches;

typedef struct {
    FILE *out;
    int column;
    int64_t left, x, y; /* x is where the next run starts */
    int64_t live;       /* cells before x that are not written yet */
} Writer;

static void collect(const Patch *patch, void *user)
{
    Patches *patches = user;
    if (patches->items)
        patches->items[patches->count] = *patch;
    patches->count++;
}

static int in_reading_order(const void *first, const void *second)
{
    const Patch *a = first, *b = second;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : (a->x > b->x) - (a->x < b->x);
}

static void write_run(Writer *writer, int64_t count, char symbol)
{
    if (count == 0)
        return;
    char text[24], *start = text + sizeof text;
    *--start = symbol;
    for (count = count > 1 ? count : 0; count; count /= 10)
        *--start = (char)('0' + count % 10);
    int length = (int)(text + sizeof text - start);
    if (writer->column + length > LINE_LENGTH) {
        putc_unlocked('\n', writer->out);
        writer->column = 0;
    }
    for (writer->column += length; length > 0; length--)
        putc_unlocked(*start++, writer->out);
}

static void write_cell(Writer *writer, int64_t x, int64_t y)
{
    if (x != writer->x || y != writer->y) {
        write_run(writer, writer->live, 'o');
        write_run(writer, y - writer->y, '$');
        write_run(writer, x - (y == writer->y ? writer->x : writer->left), 'b');
        writer->live = 0;
    }
    writer->live++;
    writer->x = x + 1;
    writer->y = y;
}

static void write_cells(Writer *writer, Patches patches)
{
    qsort(patches.items, patches.count, sizeof(Patch), in_reading_order);
    const Patch *end = patches.items + patches.count;
    for (const Patch *band = patches.items, *patch = band; band < end; band = patch)
        for (int y = 0; y < CHUNK_SIDE; y++)
            for (patch = band; patch < end && patch->y == band->y; patch++)
                for (uint64_t row = patch->rows[y]; row; row &= row - 1)
                    write_cell(writer, patch->x + __builtin_ctzll(row), patch->y + y);
    write_run(writer, writer->live, 'o');
    write_run(writer, 1, '!');
    fputc('\n', writer->out);
}

char *rle_format(Plane *plane, FError *error)
{
    Area bounds = plane_census(plane).bounds;
    Patches patches = {0};
    plane_visit(plane, bounds, collect, &patches);
    patches = (Patches){calloc(patches.count + 1, sizeof(Patch))};
    char *text = NULL;
    size_t size;
    FILE *out = patches.items ? open_memstream(&text, &size) : NULL;
    bool ok = out;
    if (out) {
        plane_visit(plane, bounds, collect, &patches);
        fprintf(out, "#CXRLE Pos=%lld,%lld", (long long)bounds.left, (long long)bounds.top);
        if (plane_generation(plane))
            fprintf(out, " Gen=%lld", (long long)plane_generation(plane));
        fprintf(out, "\nx = %lld, y = %lld, rule = %s\n", (long long)(bounds.right - bounds.left),
                (long long)(bounds.bottom - bounds.top), rule_name(plane_rule(plane)).text);
        write_cells(&(Writer){out, 0, bounds.left, bounds.left, bounds.top}, patches);
        ok = !ferror(out);
        ok &= fclose(out) == 0 && text;
    }
    free(patches.items);
    if (ok && size <= RLE_MAX_BYTES)
        return text;
    free(text);
    frost_error_set(error, ok ? FROST_ERROR_LIMIT : FROST_ERROR_MEMORY,
                    ok ? "the pattern takes more than 256 MiB as RLE" : "out of memory");
    return NULL;
}

bool rle_save(Plane *plane, const char *path, FError *error)
{
    char *text = rle_format(plane, error);
    bool ok = text && frost_file_write(path, text, strlen(text), error);
    free(text);
    return ok;
}

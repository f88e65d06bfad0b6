#include "rle.h"

#include <frost/file.h>

#include <ctype.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define GZIP_MARK "\x1f\x8b"

typedef struct {
    const char *at; /* where an error is reported */
    Plane *plane;
    FError *error;
    int64_t left, x, y;
    uint64_t pending; /* live cells not yet on the plane, from pending_x on */
    int64_t pending_x;
} Reader;

static bool starts_with(const char *text, const char *prefix)
{
    return strncasecmp(text, prefix, strlen(prefix)) == 0;
}

static const char *line_end(const char *at)
{
    return at + strcspn(at, "\r\n");
}

static const char *skip_blanks(const char *at)
{
    return at + strspn(at, " \t");
}

/* What follows "key =" in the reader's line, or NULL. */
static const char *find_value(const Reader *reader, const char *key)
{
    for (const char *at = reader->at, *end = line_end(at); at < end; at++) {
        const char *sign = starts_with(at, key) ? skip_blanks(at + strlen(key)) : at;
        if (sign != at && *sign == '=')
            return skip_blanks(sign + 1);
    }
    return NULL;
}

static bool read_number(Reader *reader, const char **at, int64_t limit, int64_t *number)
{
    char *end;
    *number = strtoll(*at, &end, 10);
    if (end == *at || end > line_end(*at))
        return frost_error_set(reader->error, FROST_ERROR_FORMAT, "a number is missing");
    if (*number < -limit || *number > limit)
        return frost_error_set(reader->error, FROST_ERROR_LIMIT,
                               "a number is past the limit of %lld", (long long)limit);
    *at = skip_blanks(end);
    *at += **at == ',';
    return true;
}

static bool read_rule(Reader *reader, const char *at)
{
    char text[128] = "";
    size_t length = 0;
    for (const char *end = line_end(at); at < end && length + 1 < sizeof text; at++)
        if (*at != ' ' && *at != '\t')
            text[length++] = *at;
    Rule rule;
    if (!rule_parse(text, &rule, reader->error))
        return false;
    plane_set_rule(reader->plane, rule);
    return true;
}

static bool read_extensions(Reader *reader)
{
    const char *position = find_value(reader, "Pos"), *age = find_value(reader, "Gen");
    int64_t generation = 0;
    if (position && !(read_number(reader, &position, RLE_MAX_COORDINATE, &reader->left) &&
                      read_number(reader, &position, RLE_MAX_COORDINATE, &reader->y)))
        return false;
    if (age && !read_number(reader, &age, RLE_MAX_GENERATION, &generation))
        return false;
    if (age)
        plane_set_generation(reader->plane, generation);
    return true;
}

static bool refuse_other_formats(Reader *reader)
{
    static const char *const formats[][2] = {{"[M2]", "a Macrocell file"},
                                             {"#Life 1.0", "a Life 1.05 or 1.06 file"},
                                             {"#MCell", "an MCell file"},
                                             {"!Name", "a plain text pattern"},
                                             {GZIP_MARK, "compressed with gzip"}};
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++)
        if (starts_with(reader->at, formats[i][0]))
            return frost_error_set(reader->error, FROST_ERROR_UNSUPPORTED,
                                   "this is %s, and only plain RLE is read", formats[i][1]);
    return true;
}

/* Comments, and the line that starts "x =". Its size means nothing, as in Golly. */
static bool read_header(Reader *reader)
{
    for (;; reader->at = line_end(reader->at)) {
        const char *at = reader->at += strspn(reader->at, " \t\r\n"), *rule = NULL;
        if (!refuse_other_formats(reader) ||
            (starts_with(at, "#CXRLE") && !read_extensions(reader)))
            return false;
        if (strncmp(at, "#r ", 3) == 0)
            rule = at + 3;
        else if (starts_with(at, "x") && *skip_blanks(at + 1) == '=')
            rule = find_value(reader, "rule");
        else if (*at != '#')
            return *at || frost_error_set(reader->error, FROST_ERROR_FORMAT, "there is no pattern");
        if (rule && !read_rule(reader, rule))
            return false;
    }
}

static bool flush(Reader *reader)
{
    uint64_t cells = reader->pending;
    reader->pending = 0;
    return plane_set(reader->plane, reader->pending_x, reader->y, cells, true, reader->error);
}

static bool add_live_run(Reader *reader, int64_t count)
{
    if (count > (int64_t)PLANE_MAX_CHUNKS * CHUNK_SIDE)
        return frost_error_set(reader->error, FROST_ERROR_LIMIT,
                               "a run of %lld live cells is more than the plane holds",
                               (long long)count);
    while (count > 0) {
        int offset = (int)(reader->x & (CHUNK_SIDE - 1));
        int length = count < CHUNK_SIDE - offset ? (int)count : CHUNK_SIDE - offset;
        if (reader->x - offset != reader->pending_x && !flush(reader))
            return false;
        reader->pending_x = reader->x - offset;
        reader->pending |= UINT64_MAX >> (CHUNK_SIDE - length) << offset;
        reader->x += length;
        count -= length;
    }
    return true;
}

static bool refuse_character(Reader *reader)
{
    unsigned char found = (unsigned char)*reader->at;
    if (!found)
        return frost_error_set(reader->error, FROST_ERROR_FORMAT,
                               "the pattern has no closing \"!\", so it may be cut short");
    if (found > ' ' && found < 0x7f)
        return frost_error_set(reader->error, FROST_ERROR_FORMAT,
                               "\"%c\" has no place in two-state RLE, which has b, o, $ and !",
                               found);
    return frost_error_set(reader->error, FROST_ERROR_FORMAT, "byte 0x%02x has no place in RLE",
                           found);
}

static bool read_cells(Reader *reader)
{
    reader->x = reader->left;
    /* Among the states ".", "A", "B" and so on, a capital B is no dead cell. */
    bool has_states = false;
    for (int64_t count = 0;; reader->at++) {
        char symbol = *reader->at;
        int64_t run = count ? count : 1;
        has_states |= symbol == '.' || symbol == 'A';
        if (symbol >= '0' && symbol <= '9') {
            count = count * 10 + (symbol - '0');
        } else if (symbol == 'b' || symbol == '.' || (symbol == 'B' && !has_states)) {
            reader->x += run;
            count = 0;
        } else if (symbol == 'o' || symbol == 'A' || (symbol == 'O' && !has_states) ||
                   symbol == 'x' || symbol == 'y') {
            if (!add_live_run(reader, run))
                return false;
            count = 0;
        } else if (symbol == '$' || symbol == '!') {
            bool ok = flush(reader);
            if (!ok || symbol == '!')
                return ok;
            reader->x = reader->left;
            reader->y += run;
            count = 0;
        } else if (symbol == '#') {
            reader->at = line_end(reader->at) - 1;
        } else if (!isspace((unsigned char)symbol)) {
            return refuse_character(reader);
        }
        if (count > 2 * RLE_MAX_COORDINATE || reader->x > RLE_MAX_COORDINATE ||
            reader->y > RLE_MAX_COORDINATE)
            return frost_error_set(reader->error, FROST_ERROR_LIMIT,
                                   "the pattern reaches past %lld", RLE_MAX_COORDINATE);
    }
}

static int line_number(const char *text, const char *at)
{
    int line = 1;
    for (; text < at; text++)
        line += (*text == '\n' || (*text == '\r' && text[1] != '\n')) && text[1];
    return line;
}

Plane *rle_parse(const char *text, const char *name, FError *error)
{
    FError cause;
    Reader reader = {text + (starts_with(text, "\xef\xbb\xbf") ? 3 : 0), plane_create(error),
                     &cause};
    if (!reader.plane || (read_header(&reader) && read_cells(&reader)))
        return reader.plane;
    frost_error_set(error, cause.code, "%s:%d: %s", name, line_number(text, reader.at),
                    cause.message);
    plane_destroy(reader.plane);
    return NULL;
}

/* Frees `bytes`. What cannot be converted ends the text, which the parser then reports. */
static char *from_utf16(char *bytes, size_t size)
{
    size_t room = size / 2 * 3;
    char *text = calloc(room + 1, 1), *in = bytes, *out = text;
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter != -1) {
        if (text)
            iconv(converter, &in, &size, &out, &room);
        iconv_close(converter);
    }
    free(bytes);
    return text;
}

Plane *rle_load(const char *path, FError *error)
{
    size_t size;
    char *text = frost_file_read(path, RLE_MAX_BYTES, &size, error);
    if (text && (starts_with(text, "\xff\xfe") || starts_with(text, "\xfe\xff"))) {
        text = from_utf16(text, size);
        if (!text)
            frost_error_set(error, FROST_ERROR_MEMORY, "out of memory");
    } else if (text && strlen(text) < size && !starts_with(text, GZIP_MARK)) {
        frost_error_set(error, FROST_ERROR_FORMAT, "%s:%d: a zero byte shows that this is no text",
                        path, line_number(text, text + strlen(text)));
        free(text);
        return NULL;
    }
    Plane *plane = text ? rle_parse(text, path, error) : NULL;
    free(text);
    return plane;
}

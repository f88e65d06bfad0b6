/* SVG path data: https://www.w3.org/TR/SVG11/paths.html#PathDataBNF */
#include "base/error.h"
#include "base/number.h"
#include "base/utf8.h"
#include "path/path.h"

#include <stdio.h>

#define DIGITS "0123456789"
#define SPACES " \t\r\n\f"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum { MAX_ARGUMENTS = 7, NUMBER_SIZE = 500 };

/* A character for each argument: x and y may be relative, n is another number, f is a flag. */
static const struct {
    char letter, arguments[MAX_ARGUMENTS + 1];
} commands[] = {{'m', "xy"},   {'l', "xy"},   {'h', "x"},  {'v', "y"},       {'c', "xyxyxy"},
                {'s', "xyxy"}, {'q', "xyxy"}, {'t', "xy"}, {'a', "nnnffxy"}, {'z', ""}};

typedef struct {
    const char *text, *at;
    FPath *path;
    FVec2 current;
    FSegmentKind last_curve; /* the kind of the command before, if it was a Bézier curve */
    FVec2 last_control;
    FError *error;
} Parser;

static bool expected(const Parser *parser, const char *what)
{
    size_t line = 1, column = 1;
    const char *at = parser->at;
    for (const char *c = parser->text; c < at; c++, column++)
        if (*c == '\n' || (*c == '\r' && c[1] != '\n')) {
            line++;
            column = 0;
        }
    char found[16] = "the end";
    if (*at) {
        uint32_t character = fr_utf8_next(&at, at + strnlen(at, UTF8_MAX_BYTES));
        if (character > ' ' && character <= '~')
            snprintf(found, sizeof found, "'%c'", (int)character);
        else
            snprintf(found, sizeof found, "U+%04X", (unsigned)character);
    }
    return frost_error_set(parser->error, FROST_ERROR_FORMAT,
                           "SVG path data, line %zu, column %zu: expected %s, found %s", line,
                           column, what, found);
}

static void skip_spaces(Parser *parser)
{
    parser->at += strspn(parser->at, SPACES);
}

static const char *skip_sign(const char *at)
{
    return at + (*at == '+' || *at == '-');
}

/* 0 when there is no number. */
static size_t number_length(const char *text)
{
    const char *at = skip_sign(text);
    size_t whole = strspn(at, DIGITS);
    bool has_point = at[whole] == '.';
    size_t fraction = has_point ? strspn(at + whole + 1, DIGITS) : 0;
    if (whole + fraction == 0)
        return 0;
    at += whole + has_point + fraction;
    size_t exponent = *at == 'e' || *at == 'E' ? strspn(skip_sign(at + 1), DIGITS) : 0;
    return (exponent ? skip_sign(at + 1) + exponent : at) - text;
}

static bool read_number(Parser *parser, double origin, double *number)
{
    char text[NUMBER_SIZE];
    size_t length = number_length(parser->at);
    if (length == 0 || length >= sizeof text)
        return expected(parser, length ? "a number of under 500 characters" : "a number");
    memcpy(text, parser->at, length);
    text[length] = 0;
    if (!fr_parse_double(text, number) || !isfinite(*number + origin))
        return expected(parser, "a coordinate below 1e308");
    *number += origin;
    parser->at += length;
    return true;
}

static bool read_argument(Parser *parser, char kind, bool relative, double *value)
{
    if (kind != 'f') {
        double origin = kind == 'x' ? parser->current.x : kind == 'y' ? parser->current.y : 0;
        if (!read_number(parser, relative ? origin : 0, value))
            return false;
    } else if (*parser->at == '0' || *parser->at == '1') {
        *value = *parser->at++ == '1';
    } else {
        return expected(parser, "a flag, 0 or 1");
    }
    skip_spaces(parser);
    parser->at += *parser->at == ',';
    skip_spaces(parser);
    return true;
}

/* The first control point of a smooth curve. */
static FVec2 reflection(const Parser *parser, FSegmentKind kind)
{
    return parser->last_curve == kind ? vec_mix(parser->last_control, parser->current, 2)
                                      : parser->current;
}

static void add_segment(Parser *parser, char letter, const double *n)
{
    FPath *path = parser->path;
    FSegmentKind curve = FROST_SEGMENT_LINE;
    FVec2 control = {n[0], n[1]};
    switch (letter) {
    case 'm':
        frost_path_move_to(path, n[0], n[1]);
        break;
    case 'l':
        frost_path_line_to(path, n[0], n[1]);
        break;
    case 'h':
        frost_path_line_to(path, n[0], parser->current.y);
        break;
    case 'v':
        frost_path_line_to(path, parser->current.x, n[0]);
        break;
    case 'c':
    case 's': {
        curve = FROST_SEGMENT_CUBIC;
        FVec2 first = letter == 's' ? reflection(parser, curve) : control;
        n += letter == 's' ? 0 : 2;
        control = (FVec2){n[0], n[1]};
        frost_path_cubic_to(path, first.x, first.y, n[0], n[1], n[2], n[3]);
        break;
    }
    case 'q':
    case 't':
        curve = FROST_SEGMENT_QUAD;
        control = letter == 't' ? reflection(parser, curve) : control;
        n += letter == 't' ? 0 : 2;
        frost_path_quad_to(path, control.x, control.y, n[0], n[1]);
        break;
    case 'a':
        frost_path_arc_to(
            path, &(FArcTo){n[5], n[6], n[0], n[1], n[2] * (FROST_PI / 180), n[3] > 0, n[4] > 0});
        break;
    default:
        frost_path_close(path);
    }
    parser->last_curve = curve;
    parser->last_control = control;
    frost_path_current_point(path, &parser->current);
}

/* A letter and all the sets of arguments that follow it. */
static bool read_command(Parser *parser)
{
    bool relative = *parser->at >= 'a';
    char letter = (char)(relative ? *parser->at : *parser->at - 'A' + 'a');
    if (parser->path->kinds.count == 0 && letter != 'm')
        return expected(parser, "M or m");
    size_t index = 0;
    while (index < FR_COUNT(commands) && commands[index].letter != letter)
        index++;
    if (index == FR_COUNT(commands))
        return expected(parser, "a command letter");
    parser->at++;
    skip_spaces(parser);

    const char *arguments = commands[index].arguments;
    do {
        double values[MAX_ARGUMENTS] = {0};
        for (int i = 0; arguments[i]; i++)
            if (!read_argument(parser, arguments[i], relative, &values[i]))
                return false;
        add_segment(parser, letter, values);
        if (letter == 'm')
            letter = 'l';
    } while (*arguments && number_length(parser->at) > 0);
    return !parser->path->out_of_memory || fr_error_memory(parser->error);
}

FPath *frost_path_from_svg(const char *data, FError *error)
{
    if (!data) {
        frost_error_set(error, FROST_ERROR_ARGUMENT, "the SVG path data is NULL");
        return NULL;
    }
    if (strnlen(data, FROST_MAX_SVG_BYTES + 1) > FROST_MAX_SVG_BYTES) {
        frost_error_set(error, FROST_ERROR_LIMIT, "the SVG path data is longer than %d bytes",
                        FROST_MAX_SVG_BYTES);
        return NULL;
    }
    if (strncmp(data, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        data += strlen(BYTE_ORDER_MARK);

    Parser parser = {data, data, frost_path_create(), .error = error};
    bool ok = parser.path != NULL;
    if (!ok)
        fr_error_memory(error);
    skip_spaces(&parser);
    while (ok && *parser.at)
        ok = read_command(&parser);
    if (ok)
        return parser.path;
    frost_path_destroy(parser.path);
    return NULL;
}

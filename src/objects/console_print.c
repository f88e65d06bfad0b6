/* Text and boxes on a console. */
#include "base/format.h"
#include "base/utf8.h"
#include "scene/scene.h"

#include <frost/console.h>

typedef struct {
    const char *end, *next;
    int length; /* in cells */
} Line;

/* 0 for one that takes no cell. */
static uint32_t next_character(const char **cursor, const char *end)
{
    uint32_t character = fr_utf8_next(cursor, end);
    return character == '\t' ? ' ' : character < ' ' || character == 0x7f ? 0 : character;
}

static Line measure_line(const char *at, const char *end, int wrap_width)
{
    Line line = {at}, at_space = {0};
    for (bool in_word = false; at < end && *at != '\n'; line.end = at) {
        uint32_t character = next_character(&at, end);
        if (character == ' ' && in_word)
            at_space = line;
        if (character && wrap_width > 0 && line.length == wrap_width) {
            line = at_space.end ? at_space : line;
            at = line.end + strspn(line.end, " \t\r");
            break;
        }
        in_word = character ? character != ' ' : in_word;
        line.length += character != 0;
    }
    line.next = at + (*at == '\n');
    return line;
}

/* Takes wide numbers, since a line may start anywhere. */
static void put_if_near(FObject console, int64_t x, int64_t y, FConsoleCell cell)
{
    if (x == (int)x && y == (int)y)
        frost_console_put(console, (int)x, (int)y, cell);
}

static int print(FObject console, int x, int y, FConsoleStyle style, const char *at)
{
    int lines = 0;
    for (const char *end = at + strlen(at); at < end; lines++) {
        Line line = measure_line(at, end, style.wrap_width);
        int64_t column = x;
        if (style.align != FROST_TEXT_LEFT)
            column -= style.align == FROST_TEXT_CENTER ? line.length / 2 : line.length - 1;
        while (at < line.end) {
            FConsoleCell cell = {next_character(&at, end), style.foreground, style.background};
            if (cell.character)
                put_if_near(console, column++, (int64_t)y + lines, cell);
        }
        at = line.next;
    }
    return lines;
}

int frost_console_print(FObject console, int x, int y, const FConsoleStyle *style,
                        const char *format, ...)
{
    if (!fr_object_cast(console, &FConsoleObject, __func__))
        return 0;
    char usual[256];
    va_list arguments;
    va_start(arguments, format);
    char *text = fr_format(usual, sizeof usual, format, arguments);
    va_end(arguments);
    int lines = text ? print(console, x, y, style ? *style : (FConsoleStyle){0}, text) : 0;
    if (!text)
        fr_game_out_of_memory(console.game);
    if (text != usual)
        fr_free(text);
    return lines;
}

void frost_console_box(FObject console, FPixelRect area, const FConsoleStyle *style)
{
    static const uint16_t frames[2][9] = {u"┌─┐│ │└─┘", u"╔═╗║ ║╚═╝"};
    FConsoleStyle look = style ? *style : (FConsoleStyle){0};
    if (area.width < 2 || area.height < 2)
        return;
    const int lefts[] = {0, 1, area.width - 1, area.width};
    const int tops[] = {0, 1, area.height - 1, area.height};
    for (int i = 0; i < 9; i++) {
        int64_t x = (int64_t)area.x + lefts[i % 3], y = (int64_t)area.y + tops[i / 3];
        FConsoleCell cell = {frames[look.double_lines][i], look.foreground, look.background};
        if (x == (int)x && y == (int)y)
            frost_console_fill(console,
                               (FPixelRect){(int)x, (int)y, lefts[i % 3 + 1] - lefts[i % 3],
                                            tops[i / 3 + 1] - tops[i / 3]},
                               cell);
    }
}

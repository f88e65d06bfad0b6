#include "showcase.h"

enum { COLUMNS = 108, ROWS = 35, LOG_WIDTH = 46 };

static const FPixelRect ISLAND = {57, 1, 50, 18};

typedef struct {
    FObject console, log;
    FCell pointed;
} Terminal;

static void frame(FObject console, FPixelRect area, bool double_lines, const char *title)
{
    frost_console_box(console, area, &(FConsoleStyle){MIST, PANEL, .double_lines = double_lines});
    frost_console_print(console, area.x + 2, area.y, &(FConsoleStyle){GOLD}, " %s ", title);
}

static bool set_up(Show *show, FError *error)
{
    Terminal *terminal = show->data;
    FObject console = terminal->console = frost_add_console(
        show->root, &(FConsoleDesc){COLUMNS, ROWS}, &(FObjectDesc){.error = error});
    terminal->log =
        frost_add_console(console, &(FConsoleDesc){LOG_WIDTH, 11},
                          &(FObjectDesc){.position = {59 * 8, 22 * 16}, .error = error});
    frame(console, (FPixelRect){0, 0, 55, 20}, true, "Code page 437");
    for (int code = 0; code < 256; code++)
        frost_console_put(console, 4 + code % 16 * 3, 2 + code / 16,
                          (FConsoleCell){frost_cp437((uint8_t)code),
                                         frost_color_hsv(code * TURN / 256, 0.45, 1)});
    frame(console, (FPixelRect){56, 0, 52, 20}, true, "Two colours in each cell");
    frame(console, (FPixelRect){56, 20, 52, 15}, false, "Scrolling: point at any cell");
    frame(console, (FPixelRect){0, 20, 55, 15}, false, "Printing");
    const char *verse =
        "The lamp burns low, the stairs go down, and something stirs below the town.";
    frost_console_print(console, 3, 22, &(FConsoleStyle){ICE, .wrap_width = 30}, "%s", verse);
    frost_console_print(console, 27, 26, &(FConsoleStyle){MINT, 0, FROST_TEXT_CENTER, 30}, "%s",
                        verse);
    frost_console_print(console, 51, 30, &(FConsoleStyle){CORAL, 0, FROST_TEXT_RIGHT, 30}, "%s",
                        verse);
    frost_console_print(terminal->log, 0, 10, &(FConsoleStyle){MIST}, "Ready.");
    return frost_object_exists(terminal->log);
}

static void update(Show *show, double dt)
{
    (void)dt;
    static const FConsoleCell lands[] = {
        {U'≈', FROST_RGB(0x2f62a8), FROST_RGB(0x14305e)},
        {U'~', ICE, FROST_RGB(0x1f4f8c)},
        {U'░', GOLD, FROST_RGB(0x8c7440)},
        {U'♣', MINT, FROST_RGB(0x1f5e44)},
        {U'▲', SNOW, SLATE},
    };
    Terminal *terminal = show->data;
    FNoise noise = {.seed = 3, .size = 24, .octaves = 3};
    for (int y = 0; y < ISLAND.height; y++) {
        for (int x = 0; x < ISLAND.width; x++) {
            double height = frost_noise_2d(noise, x + floor(show->time * 4), 2 * y);
            int land = (height > -0.15) + (height > 0) + (height > 0.07) + (height > 0.3);
            frost_console_put(terminal->console, ISLAND.x + x, ISLAND.y + y, lands[land]);
        }
    }
    FCell at = terminal->pointed;
    frost_console_cell_at(terminal->console, frost_object_to_world(show->root, show->pointer), &at);
    if (at.x == terminal->pointed.x && at.y == terminal->pointed.y)
        return;
    terminal->pointed = at;
    FConsoleCell cell = frost_console_get(terminal->console, at.x, at.y);
    frost_console_scroll(terminal->log, 1);
    frost_console_put(terminal->log, 0, 10, cell);
    frost_console_print(terminal->log, 2, 10, &(FConsoleStyle){SNOW}, "U+%04X in column %d, row %d",
                        (unsigned)cell.character, at.x, at.y);
}

const Page console_page = {.name = "console",
                           .title = "Console",
                           .summary = "A grid of characters and colours, with printing and boxes.",
                           .data_size = sizeof(Terminal),
                           .set_up = set_up,
                           .update = update};

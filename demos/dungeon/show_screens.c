/* The title, the help, the log and the ending. */
#include "show.h"

#include <frost/noise.h>

#include <math.h>

static void print_centered(FObject console, int y, FColor color, const char *text)
{
    FConsoleStyle style = {color, 0, FROST_TEXT_CENTER, COLUMNS - 8};
    frost_console_print(console, COLUMNS / 2, y, &style, "%s", text);
}

/* Returns its top row. */
static int show_window(FObject console, int width, int height, FColor color, const char *title)
{
    FPixelRect area = {(COLUMNS - width) / 2, (MAP_HEIGHT - height + 1) / 2, width, height};
    frost_console_box(console, area, &(FConsoleStyle){color, PANEL, .double_lines = true});
    print_centered(console, area.y, color, title);
    return area.y;
}

static void show_cavern(FObject console)
{
    for (int y = 0; y < ROWS; y++) {
        for (int x = 0; x < COLUMNS; x++) {
            double rough = frost_noise_2d((FNoise){.seed = 4, .size = 9, .octaves = 3}, x, y);
            double reach = hypot((x - 39.5) / 40, (y - 24.5) / 25) + 0.25 * rough;
            double warmth = 0.5 - hypot(x - 39.5, 1.2 * (y - 17)) / 60;
            FColor ice = frost_color_mix(FROST_RGB(0x24466e), NIGHT, 2 * (reach - 0.9));
            FConsoleCell wall = {'#', frost_color_mix(ice, ICE, 0.12), ice};
            FConsoleCell air = {' ', 0, frost_color_mix(NIGHT, FROST_RGB(0x7a3410), warmth)};
            frost_console_put(console, x, y, reach > 0.92 ? wall : air);
        }
    }
}

static void show_title(const Session *session)
{
    static const char *const letters[] = {"██████  ██▄   ▄██  █████▄   ██████  █████▄ ",
                                          "██      ████ ████  ██  ██   ██      ██  ██ ",
                                          "█████   ██ ███ ██  █████▄   █████   █████▀ ",
                                          "██      ██  ▀  ██  ██   ██  ██      ██ ▀█▄ ",
                                          "██████  ██     ██  ██████▀  ██████  ██   ██"};
    FObject console = session->console;
    show_cavern(console);
    print_centered(console, 13, ICE, "T H E   L A S T");
    for (int i = 0; i < 5; i++)
        print_centered(console, 15 + i, frost_color_mix(GOLD, FROST_RGB(0xf0502a), i / 4.0),
                       letters[i]);
    print_centered(console, 22, MIST, "A wyrm has stolen the last fire in the world.");
    if (session->can_continue)
        frost_console_print(console, 29, 27, &(FConsoleStyle){SNOW}, "C  Continue on floor %d",
                            session->dungeon.state.depth);
    frost_console_print(console, 29, 29, &(FConsoleStyle){SNOW}, "N  New game\n\nQ  Quit");
    frost_console_fill(console, (FPixelRect){29, 27, 1, 5}, (FConsoleCell){0, GOLD});
    if (session->screen == ABANDON)
        print_centered(console, 34, CORAL, "Give up the saved game? Y or N");
}

static void show_help(FObject console)
{
    static const char *const keys[][2] = {{"Arrows", "Walk or attack; also WASD, HJKL"},
                                          {"Click", "Walk there"},
                                          {"Space", "Wait, and let a foe come to you"},
                                          {"X", "Explore until a foe shows"},
                                          {"P or 1", "Drink a potion: half your health"},
                                          {"R or 2", "Read a scroll at the nearest foe"},
                                          {"Enter", "Take the stairs, and rest a little"},
                                          {"M", "Read old messages"},
                                          {"Escape", "Menu. Every turn is saved"}};
    int top = show_window(console, 52, 32, ICE, " Help ");
    for (int i = 0; i < 9; i++) {
        frost_console_print(console, 18, top + 2 + 2 * i, &(FConsoleStyle){GOLD}, "%s", keys[i][0]);
        frost_console_print(console, 27, top + 2 + 2 * i, &(FConsoleStyle){SNOW}, "%s", keys[i][1]);
    }
    const char *things = "!?/[>*";
    for (int i = 0; i < SPECIES_COUNT - 1 + 6; i++) {
        bool is_thing = i < 6;
        Look look = is_thing ? tile_look((Tile)things[i]) : species_look((SpeciesId)(i - 5));
        int x = is_thing ? 18 : 46, y = top + 22 + (is_thing ? i : i - 6);
        frost_console_put(console, x, y, (FConsoleCell){look.character, look.color});
        frost_console_print(console, x + 2, y, &(FConsoleStyle){MIST}, "%s",
                            is_thing ? look.name : species[i - 5].name);
    }
}

static void show_ending(FObject console, const Dungeon *dungeon)
{
    const State *state = &dungeon->state;
    bool won = dungeon->fate == VICTORIOUS;
    int top = show_window(console, 56, 11, won ? GOLD : CORAL, won ? " Victory " : " Death ");
    print_centered(console, top + 3, SNOW, state->log[0].text);
    frost_console_print(console, COLUMNS / 2, top + 5, &(FConsoleStyle){MIST, 0, FROST_TEXT_CENTER},
                        "Floor %d, level %d, %d slain, %d turns", state->depth, state->rank,
                        state->kills, state->turn);
    print_centered(console, top + 8, ICE, "Press Enter");
}

void show_session(const Session *session)
{
    FObject console = session->console;
    bool on_title = session->screen == TITLE || session->screen == ABANDON;
    frost_console_clear(console);
    if (on_title) {
        show_title(session);
    } else {
        show_map(console, &session->dungeon);
        show_panel(session);
    }
    if (session->screen == HELP)
        show_help(console);
    if (session->screen == ENDING)
        show_ending(console, &session->dungeon);
    if (session->screen == HISTORY) {
        int top = show_window(console, 56, LOG_LENGTH + 2, ICE, " Messages ");
        show_log(console, &session->dungeon.state, 15, top + LOG_LENGTH, LOG_LENGTH);
    }
    if (session->notice.code)
        print_centered(console, on_title ? 37 : 0, CORAL, session->notice.message);
}

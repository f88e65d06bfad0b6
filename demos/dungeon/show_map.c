/* The map by torchlight: what is seen is lit, what was seen is dim, and the rest is dark. */
#include "show.h"

#include <math.h>

Look tile_look(Tile tile)
{
    static const Look looks[128] = {
        [WALL] = {'#', FROST_RGB(0xc9a56b), "a wall"},
        [FLOOR] = {U'·', FROST_RGB(0xa08858), "the floor"},
        [BONES] = {'%', FROST_RGB(0xa8685c), "bones"},
        [STAIRS] = {'>', SNOW, "stairs down"},
        [POTION] = {'!', FROST_RGB(0xff7ad0), "a healing potion"},
        [SCROLL] = {'?', GOLD, "a lightning scroll"},
        [WHETSTONE] = {'/', ICE, "a whetstone"},
        [MAIL] = {'[', ICE, "a piece of mail"},
        [EMBER] = {U'☼', FLAME, "the Last Ember"},
    };
    return looks[tile];
}

Look species_look(SpeciesId id)
{
    static const Look looks[SPECIES_COUNT] = {
        [PLAYER] = {'@', FROST_WHITE},
        [RAT] = {'r', FROST_RGB(0xe8b896)},
        [BAT] = {'b', FROST_RGB(0xc9a2ff)},
        [GOBLIN] = {'g', FROST_RGB(0x9cf060)},
        [WOLF] = {'w', FROST_RGB(0xd5deec)},
        [ORC] = {'o', CORAL},
        [WRAITH] = {'W', FROST_RGB(0x9ff5e6)},
        [TROLL] = {'T', MINT},
        [WYRM] = {'D', ICE},
    };
    return looks[id];
}

static FConsoleCell remembered(Tile tile)
{
    Look look = tile_look(tile);
    if (tile == WALL)
        return (FConsoleCell){look.character, FROST_RGB(0x2e3a58), FROST_RGB(0x202942)};
    FColor color = tile == FLOOR || tile == BONES ? FROST_RGB(0x34405e)
                                                  : frost_color_mix(look.color, SLATE, 0.4);
    return (FConsoleCell){look.character, color, FROST_RGB(0x0d111d)};
}

static FConsoleCell lit(Tile tile, double distance)
{
    double light = 1 - 0.7 * distance / (PLAYER_SIGHT + 0.5);
    FConsoleCell cell = remembered(tile);
    FColor glow = tile == WALL ? FROST_RGB(0xa67f48) : FROST_RGB(0x4a3820);
    bool is_scenery = tile == WALL || tile == FLOOR;
    cell.foreground =
        frost_color_mix(cell.foreground, tile_look(tile).color, is_scenery ? light : 1);
    cell.background = frost_color_mix(cell.background, glow, light);
    return cell;
}

void show_map(FObject console, const Dungeon *dungeon)
{
    const State *state = &dungeon->state;
    FCell eye = player_cell(dungeon);
    for (int y = 0; y < MAP_HEIGHT; y++) {
        for (int x = 0; x < MAP_WIDTH; x++) {
            Tile tile = tile_at(state, (FCell){x, y});
            if (dungeon_sees(dungeon, (FCell){x, y}))
                frost_console_put(console, x, y, lit(tile, hypot(x - eye.x, y - eye.y)));
            else if (state->known[y][x])
                frost_console_put(console, x, y, remembered(tile));
        }
    }
    for (int i = 0; i < MAX_CREATURES; i++) {
        const Creature *creature = &state->creatures[i];
        if (i > 0 && !(creature->health && dungeon_sees(dungeon, creature->at)))
            continue;
        Look look = species_look(creature->species);
        int full = i ? species[creature->species].health : player_max_health(state);
        FColor blood = 3 * creature->health <= full ? FROST_RGB(0x7c1f24) : 0;
        frost_console_put(console, creature->at.x, creature->at.y,
                          (FConsoleCell){look.character, look.color, blood});
    }
}

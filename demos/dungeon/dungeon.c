/* Who is where, and what each can see. */
#include "dungeon.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CROWD_COST = 6 };

const Species species[SPECIES_COUNT] = {
    [PLAYER] = {"you", "hit", 32, {1, 6, 1}, 0, PLAYER_SIGHT},
    [RAT] = {"rat", "bites", 4, {1, 3, 0}, 0, 5, 2, 1, 2, 0.1},
    [BAT] = {"bat", "nips", 3, {1, 4, 0}, 0, 9, 2, 1, 3, 0.35},
    [GOBLIN] = {"goblin", "stabs", 8, {1, 5, 0}, 0, 7, 4, 1, 4},
    [WOLF] = {"wolf", "bites", 12, {2, 3, 0}, 0, 10, 6, 2, 5},
    [ORC] = {"orc", "hacks", 18, {2, 4, 1}, 2, 7, 10, 3, 6},
    [WRAITH] = {"wraith", "chills", 15, {2, 5, 0}, 0, 9, 14, 4, 6},
    [TROLL] = {"troll", "clubs", 32, {3, 5, 0}, 3, 6, 22, 5, 6, 0.3},
    [WYRM] = {"frost wyrm", "mauls", 100, {3, 6, 0}, 4, 9, 50},
};

/* A monster makes its cell dear, so that others go round it where they can. */
static FTerrain real_terrain(FCell cell, void *user)
{
    bool wall = tile_at(user, cell) == WALL;
    return (FTerrain){wall, wall, !wall && creature_at(user, cell) > 0 ? CROWD_COST : 1};
}

static FTerrain known_terrain(FCell cell, void *user)
{
    const State *state = user;
    return (FTerrain){.solid = !state->known[cell.y][cell.x] || tile_at(state, cell) == WALL};
}

bool dungeon_open(Dungeon *dungeon, FError *error)
{
    *dungeon = (Dungeon){0};
    FGridDesc desc = {MAP_WIDTH, MAP_HEIGHT, .terrain_at = real_terrain, .user = &dungeon->state,
                      .steps = FROST_STEP_FOUR};
    dungeon->grid = frost_grid_create(&desc, error);
    desc.terrain_at = known_terrain;
    dungeon->known_grid = frost_grid_create(&desc, error);
    return dungeon->grid && dungeon->known_grid;
}

void dungeon_close(Dungeon *dungeon)
{
    for (int i = 0; i < MAX_CREATURES; i++)
        frost_viewshed_destroy(dungeon->views[i]);
    frost_grid_destroy(dungeon->grid);
    frost_grid_destroy(dungeon->known_grid);
    *dungeon = (Dungeon){0};
}

bool dungeon_begin(Dungeon *dungeon, uint64_t seed, FError *error)
{
    State *state = &dungeon->state;
    *state = (State){.random = {seed}, .depth = 1, .rank = 1, .potions = 1};
    state->creatures[0].health = player_max_health(state);
    make_level(state);
    say(state, GRAND, "The Last Ember lies %d floors down. Take it back.", LAST_DEPTH);
    say(state, HINT, "Arrows walk and attack. X explores.");
    return dungeon_enter(dungeon, error);
}

bool dungeon_enter(Dungeon *dungeon, FError *error)
{
    for (int i = 0; i < MAX_CREATURES; i++) {
        frost_viewshed_destroy(dungeon->views[i]);
        int sight = species[dungeon->state.creatures[i].species].sight;
        dungeon->views[i] = frost_viewshed_create(dungeon->grid, sight, error);
        if (!dungeon->views[i])
            return false;
        frost_viewshed_update(dungeon->views[i], dungeon->state.creatures[i].at);
    }
    dungeon->fate = ALIVE;
    dungeon_look(dungeon);
    return true;
}

void dungeon_look(Dungeon *dungeon)
{
    frost_viewshed_update(dungeon->views[0], player_cell(dungeon));
    for (FCell cell = {-1, -1}; frost_viewshed_next(dungeon->views[0], &cell);)
        dungeon->state.known[cell.y][cell.x] = true;
}

bool dungeon_sees(const Dungeon *dungeon, FCell cell)
{
    return frost_viewshed_contains(dungeon->views[0], cell);
}

int creature_at(const State *state, FCell cell)
{
    for (int i = 0; i < MAX_CREATURES; i++)
        if (state->creatures[i].health > 0 && same_cell(state->creatures[i].at, cell))
            return i;
    return -1;
}

int nearest_foe(const Dungeon *dungeon)
{
    FCell from = player_cell(dungeon);
    int nearest = 0, least = INT_MAX;
    for (int i = 1; i < MAX_CREATURES; i++) {
        const Creature *foe = &dungeon->state.creatures[i];
        int distance = abs(foe->at.x - from.x) + abs(foe->at.y - from.y);
        if (foe->health > 0 && distance < least && dungeon_sees(dungeon, foe->at)) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

void say(State *state, Tone tone, const char *format, ...)
{
    Message message = {.tone = tone, .turn = state->turn};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message.text, sizeof message.text, format, arguments);
    va_end(arguments);
    if (tone != HINT || strcmp(message.text, state->log[0].text) != 0)
        memmove(state->log + 1, state->log, sizeof state->log - sizeof message);
    state->log[0] = message;
}

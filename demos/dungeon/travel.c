/* Finding the player's way, through known cells only. */
#include "dungeon.h"

#include <string.h>

static FCell first_step(const Dungeon *dungeon, FRoute route)
{
    return route.count ? route.steps[0] : player_cell(dungeon);
}

FCell step_toward(Dungeon *dungeon, FCell goal)
{
    return first_step(dungeon,
                      frost_grid_route(dungeon->known_grid, player_cell(dungeon), goal, NULL));
}

/* The map's rim is all wall, so a floor cell has four neighbours. */
static bool is_worth_a_visit(FCell cell, void *user)
{
    const State *state = user;
    int x = cell.x, y = cell.y;
    return strchr("!?/[", state->tiles[y][x]) || !state->known[y][x - 1] ||
           !state->known[y][x + 1] || !state->known[y - 1][x] || !state->known[y + 1][x];
}

static bool is_way_on(FCell cell, void *user)
{
    return tile_at(user, cell) == STAIRS || tile_at(user, cell) == EMBER;
}

FCell step_exploring(Dungeon *dungeon)
{
    FCell from = player_cell(dungeon);
    FRoute route =
        frost_grid_search(dungeon->known_grid, from, 0, is_worth_a_visit, &dungeon->state);
    if (!route.found)
        route = frost_grid_search(dungeon->known_grid, from, 0, is_way_on, &dungeon->state);
    return first_step(dungeon, route);
}

/* Small random maps, given to a grid in each of the ways that it can read one. */
#ifndef GRID_MAPS_H
#define GRID_MAPS_H

#include "support/test.h"

enum { MAX_SIDE = 20 };

static const FTerrain TERRAINS[] = {{0},         {.solid = true, .opaque = true}, {.solid = true},
                                    {.cost = 3}, {.opaque = true, .cost = 2},     {.cost = 255}};

typedef struct {
    int width, height;
    struct {
        int16_t other;
        uint8_t kind;
    } tiles[MAX_SIDE][MAX_SIDE];
} Map;

static inline bool is_inside(const Map *map, FCell cell)
{
    return cell.x >= 0 && cell.y >= 0 && cell.x < map->width && cell.y < map->height;
}

static inline FTerrain terrain_of(FCell cell, void *user)
{
    const Map *map = user;
    REQUIRE(is_inside(map, cell));
    return TERRAINS[map->tiles[cell.y][cell.x].kind];
}

static inline FCell random_cell(FRandom *random, const Map *map)
{
    int x = frost_random_int(random, 0, map->width - 1);
    return (FCell){x, frost_random_int(random, 0, map->height - 1)};
}

static inline FGrid *random_grid(FRandom *random, Map *map, FGridDesc desc)
{
    desc.width = map->width = frost_random_int(random, 1, MAX_SIDE);
    desc.height = map->height = frost_random_int(random, 1, MAX_SIDE);
    double clutter = frost_random_range(random, 0, 0.6);
    int kinds = frost_random_int(random, 1, 5);
    for (int y = 0; y < MAX_SIDE; y++)
        for (int x = 0; x < MAX_SIDE; x++)
            map->tiles[y][x].kind = frost_random_chance(random, clutter)
                                        ? (uint8_t)frost_random_int(random, 1, kinds)
                                        : 0;
    if (frost_random_chance(random, 0.3)) {
        desc.terrain_at = terrain_of;
        desc.user = map;
    } else {
        desc.cells = &map->tiles[0][0].kind;
        desc.cell_stride = sizeof map->tiles[0][0];
        desc.row_stride = sizeof map->tiles[0];
        desc.terrains = kinds > 1 ? TERRAINS : NULL;
        desc.terrain_count = kinds > 1 ? (size_t)kinds + 1 : 0;
    }
    FGrid *grid = frost_grid_create(&desc, NULL);
    REQUIRE(grid);
    return grid;
}

static inline FCell following(const Map *map, FCell cell)
{
    return cell.x + 1 < map->width ? (FCell){cell.x + 1, cell.y} : (FCell){0, cell.y + 1};
}

#endif

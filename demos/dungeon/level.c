/* Rooms at random, each joined to an earlier one by an L-shaped corridor, and what is in them. */
#include "dungeon.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_ROOMS = 12, ROOM_TRIES = 400, PLACE_TRIES = 100 };

/* Its corners are floor. */
typedef struct {
    FCell low, high;
} Room;

typedef struct {
    State *state;
    Room rooms[MAX_ROOMS];
    int count;
} Plan;

static FCell middle(Room room)
{
    return (FCell){(room.low.x + room.high.x) / 2, (room.low.y + room.high.y) / 2};
}

static int distance(Room a, Room b)
{
    return abs(middle(a).x - middle(b).x) + abs(middle(a).y - middle(b).y);
}

/* Between any two opposite corners. */
static void dig(State *state, FCell a, FCell b)
{
    for (int y = 0; y <= abs(a.y - b.y); y++)
        memset(&state->tiles[(a.y < b.y ? a.y : b.y) + y][a.x < b.x ? a.x : b.x], FLOOR,
               (size_t)abs(a.x - b.x) + 1);
}

static void join(State *state, Room from, Room to)
{
    FCell a = middle(from), b = middle(to);
    FCell bend = frost_random_chance(&state->random, 0.5) ? (FCell){a.x, b.y} : (FCell){b.x, a.y};
    dig(state, a, bend);
    dig(state, bend, b);
}

static void try_room(Plan *plan)
{
    FRandom *random = &plan->state->random;
    int width = frost_random_int(random, 6, 13), height = frost_random_int(random, 4, 8);
    int x = frost_random_int(random, 1, MAP_WIDTH - 1 - width);
    int y = frost_random_int(random, 1, MAP_HEIGHT - 1 - height);
    Room room = {{x, y}, {x + width - 1, y + height - 1}}, nearest = plan->rooms[0];
    for (int i = 0; i < plan->count; i++) {
        Room other = plan->rooms[i];
        if (room.low.x <= other.high.x + 3 && other.low.x <= room.high.x + 3 &&
            room.low.y <= other.high.y + 3 && other.low.y <= room.high.y + 3)
            return;
        nearest = distance(room, other) < distance(room, nearest) ? other : nearest;
    }
    dig(plan->state, room.low, room.high);
    if (plan->count > 0)
        join(plan->state, room, nearest);
    plan->rooms[plan->count++] = room;
}

/* Bare floor outside the first room. */
static bool find_place(Plan *plan, FCell *cell)
{
    State *state = plan->state;
    for (int i = 0; i < PLACE_TRIES; i++) {
        Room room = plan->rooms[frost_random_int(&state->random, 1, plan->count - 1)];
        cell->x = frost_random_int(&state->random, room.low.x, room.high.x);
        cell->y = frost_random_int(&state->random, room.low.y, room.high.y);
        if (tile_at(state, *cell) == FLOOR && creature_at(state, *cell) < 0)
            return true;
    }
    return false;
}

static Creature spawn(SpeciesId id, FCell cell)
{
    return (Creature){id, species[id].health, cell, cell};
}

static void stock(Plan *plan)
{
    State *state = plan->state;
    FCell cell;
    for (const char *loot = "!!?/["; *loot && find_place(plan, &cell); loot++)
        state->tiles[cell.y][cell.x] = *loot;
    double odds[SPECIES_COUNT];
    for (int id = 0; id < SPECIES_COUNT; id++)
        odds[id] =
            species[id].first_depth <= state->depth && state->depth <= species[id].last_depth;
    /* Place 1 is the wyrm's. */
    for (int i = 2; i < 11 + state->depth && find_place(plan, &cell); i++)
        state->creatures[i] =
            spawn((SpeciesId)frost_random_weighted(&state->random, odds, SPECIES_COUNT), cell);
}

void make_level(State *state)
{
    memset(state->tiles, WALL, sizeof state->tiles);
    memset(state->known, 0, sizeof state->known);
    memset(state->creatures + 1, 0, sizeof state->creatures - sizeof(Creature));
    Plan plan = {state};
    for (int i = 0; plan.count < MAX_ROOMS && (i < ROOM_TRIES || plan.count < 3); i++)
        try_room(&plan);
    /* One loop, to be chased round. */
    join(state, plan.rooms[plan.count - 1], plan.rooms[plan.count - 2]);

    Room first = plan.rooms[0], farthest = first;
    for (int i = 1; i < plan.count; i++)
        if (distance(first, plan.rooms[i]) > distance(first, farthest))
            farthest = plan.rooms[i];
    state->creatures[0].at = middle(first);
    FCell end = middle(farthest);
    state->tiles[end.y][end.x] = state->depth < LAST_DEPTH ? STAIRS : EMBER;
    if (state->depth == LAST_DEPTH)
        state->creatures[1] = spawn(WYRM, (FCell){end.x + 1, end.y});
    stock(&plan);
}

/* The rules of the game. They know nothing of keys or of the screen. */
#ifndef DUNGEON_H
#define DUNGEON_H

#include <frost/dice.h>
#include <frost/grid.h>

enum { MAP_WIDTH = 80, MAP_HEIGHT = 43, LAST_DEPTH = 6, MAX_CREATURES = 32, LOG_LENGTH = 38 };
enum { PLAYER_SIGHT = 8, MESSAGE_SIZE = 77 };

/* Saves hold the values of these enums: add only at their ends. */
typedef enum {
    WALL = '#',
    FLOOR = '.',
    BONES = '%',
    STAIRS = '>',
    POTION = '!',
    SCROLL = '?',
    WHETSTONE = '/',
    MAIL = '[',
    EMBER = '*',
} Tile;
#define ALL_TILES "#.%>!?/[*"

typedef enum { PLAYER, RAT, BAT, GOBLIN, WOLF, ORC, WRAITH, TROLL, WYRM, SPECIES_COUNT } SpeciesId;
typedef enum { PLAIN, HURT, GOOD, GRAND, HINT, TONE_COUNT } Tone;
typedef enum { ALIVE, DEAD, VICTORIOUS } Fate;

typedef struct {
    const char *name, *verb;
    int health;
    FDice damage;
    int armor, sight, experience;
    int first_depth, last_depth;
    double dawdling; /* the chance that it wastes a turn */
} Species;

extern const Species species[SPECIES_COUNT];

typedef struct {
    int species; /* a SpeciesId */
    int health;  /* 0 for none */
    FCell at;
    FCell goal; /* where it last saw the player; its own cell while it rests */
} Creature;

typedef struct {
    char text[MESSAGE_SIZE];
    int tone, turn;
} Message;

/* All that a save holds. */
typedef struct {
    FRandom random;
    int depth, turn, kills;
    int rank, experience, weapon, armor, potions, scrolls;
    char tiles[MAP_HEIGHT][MAP_WIDTH];
    bool known[MAP_HEIGHT][MAP_WIDTH];
    Creature creatures[MAX_CREATURES]; /* the first is the player */
    Message log[LOG_LENGTH];           /* the newest first */
} State;

/* It must stay where it was opened. */
typedef struct {
    State state;
    Fate fate;
    FGrid *grid, *known_grid; /* as it is, and as the player knows it */
    FViewshed *views[MAX_CREATURES];
} Dungeon;

/* dungeon.c. Close it after a failure too */

bool dungeon_open(Dungeon *dungeon, FError *error);
void dungeon_close(Dungeon *dungeon);
bool dungeon_begin(Dungeon *dungeon, uint64_t seed, FError *error);
/* Gives each creature its viewshed, once the state has a new level. */
bool dungeon_enter(Dungeon *dungeon, FError *error);
void dungeon_look(Dungeon *dungeon);
bool dungeon_sees(const Dungeon *dungeon, FCell cell);
/* The index of the creature there, or -1. */
int creature_at(const State *state, FCell cell);
/* The nearest monster in sight, or 0. */
int nearest_foe(const Dungeon *dungeon);
void say(State *state, Tone tone, const char *format, ...) FROST_PRINTF(3, 4);

/* level.c */

void make_level(State *state);

/* turn.c. The player's acts: monsters answer each that takes a turn */

/* Walks or attacks. Its own cell waits. */
void player_step(Dungeon *dungeon, FCell to);
void player_drink(Dungeon *dungeon);
void player_read(Dungeon *dungeon);
bool player_descend(Dungeon *dungeon, FError *error);
int player_max_health(const State *state);
FDice player_damage(const State *state);
int experience_needed(const State *state);

/* travel.c. Each gives the next cell, or the player's own when there is no way */

FCell step_toward(Dungeon *dungeon, FCell goal);
/* To the nearest loot or unknown place, and when none is left to the stairs. */
FCell step_exploring(Dungeon *dungeon);

static inline bool same_cell(FCell a, FCell b)
{
    return a.x == b.x && a.y == b.y;
}

static inline FCell player_cell(const Dungeon *dungeon)
{
    return dungeon->state.creatures[0].at;
}

static inline Tile tile_at(const State *state, FCell cell)
{
    return (Tile)state->tiles[cell.y][cell.x];
}

#endif

/* One walk over the state serves both to write it and to read and check it. */
#include "save.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SAVE_VERSION = 1, SAVE_SIZE = 16384, MANY = 9999, MAX_TURN = 2000000000 };

typedef struct {
    char *out; /* NULL while reading */
    const char *in;
    bool damaged;
} Tape;

static void number(Tape *tape, int *value, int low, int high)
{
    if (tape->out) {
        tape->out += sprintf(tape->out, "%d ", *value);
        return;
    }
    char *end;
    long found = strtol(tape->in, &end, 10);
    tape->damaged |= end == tape->in || found < low || found > high;
    *value = tape->damaged ? low : (int)found;
    tape->in = end;
}

/* Fewer than `size` characters of ASCII, after a bar on a line of their own. */
static void line(Tape *tape, char *text, size_t size)
{
    if (tape->out) {
        tape->out += sprintf(tape->out, "\n|%s|", text);
        return;
    }
    tape->in += strspn(tape->in, " \t\r\n");
    tape->damaged |= *tape->in != '|';
    size_t length = 0;
    for (tape->in += !tape->damaged; !tape->damaged && *tape->in != '|'; tape->in += !tape->damaged)
        if (length + 1 < size && isprint((unsigned char)*tape->in))
            text[length++] = *tape->in;
        else
            tape->damaged = true;
    text[length] = 0;
    tape->in += !tape->damaged;
}

static void cell(Tape *tape, FCell *at)
{
    number(tape, &at->x, 0, MAP_WIDTH - 1);
    number(tape, &at->y, 0, MAP_HEIGHT - 1);
}

/* A tile that is not known yet is spelled as a letter. */
static void map_row(Tape *tape, State *state, int y)
{
    static const char symbols[] = ALL_TILES "abcdefghi";
    enum { KINDS = sizeof ALL_TILES - 1 };
    char row[MAP_WIDTH + 1] = "";
    for (int x = 0; tape->out && x < MAP_WIDTH; x++)
        row[x] = strchr(symbols, state->tiles[y][x])[state->known[y][x] ? 0 : KINDS];
    line(tape, row, sizeof row);
    for (int x = 0; x < MAP_WIDTH; x++) {
        const char *symbol = memchr(symbols, row[x], sizeof symbols - 1);
        ptrdiff_t index = symbol ? symbol - symbols : 0;
        state->tiles[y][x] = symbols[index % KINDS];
        state->known[y][x] = index < KINDS;
        bool rim = x == 0 || y == 0 || x == MAP_WIDTH - 1 || y == MAP_HEIGHT - 1;
        tape->damaged |= !symbol || (rim && state->tiles[y][x] != WALL) ||
                         (state->depth == LAST_DEPTH && state->tiles[y][x] == STAIRS);
    }
}

static void transfer(Tape *tape, State *state)
{
    uint64_t random = 0;
    for (int shift = 0; shift < 64; shift += 16) {
        int part = (int)(state->random.state >> shift & 0xffff);
        number(tape, &part, 0, 0xffff);
        random |= (uint64_t)part << shift;
    }
    state->random.state = random;
    number(tape, &state->depth, 1, LAST_DEPTH);
    number(tape, &state->turn, 0, MAX_TURN);
    number(tape, &state->rank, 1, MANY);
    int *counts[] = {&state->kills, &state->experience, &state->weapon,
                     &state->armor, &state->potions,    &state->scrolls};
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++)
        number(tape, counts[i], 0, MANY);
    for (int y = 0; y < MAP_HEIGHT; y++)
        map_row(tape, state, y);
    for (int i = 0; i < MAX_CREATURES; i++) {
        Creature *creature = &state->creatures[i];
        number(tape, &creature->species, 0, i ? SPECIES_COUNT - 1 : PLAYER);
        number(tape, &creature->health, i == 0, MANY);
        cell(tape, &creature->at);
        cell(tape, &creature->goal);
        tape->damaged |= creature->health && tile_at(state, creature->at) == WALL;
    }
    for (Message *message = state->log; message < state->log + LOG_LENGTH; message++) {
        line(tape, message->text, sizeof message->text);
        number(tape, &message->tone, 0, TONE_COUNT - 1);
        number(tape, &message->turn, 0, MAX_TURN);
    }
}

bool save_state(FPrefs *prefs, const State *state, FError *error)
{
    char text[SAVE_SIZE];
    Tape tape = {text};
    State copy = *state;
    number(&tape, &(int){SAVE_VERSION}, 1, MANY);
    transfer(&tape, &copy);
    return frost_prefs_set_string(prefs, SAVE_KEY, text) ||
           frost_error_set(error, FROST_ERROR_MEMORY, "out of memory");
}

bool load_state(FPrefs *prefs, State *state, FError *error)
{
    Tape tape = {.in = frost_prefs_get_string(prefs, SAVE_KEY, NULL)};
    if (!tape.in)
        return frost_error_set(error, FROST_ERROR_NOT_FOUND, "There is no saved game.");
    int version;
    number(&tape, &version, 1, MANY);
    if (version > SAVE_VERSION)
        return frost_error_set(error, FROST_ERROR_UNSUPPORTED,
                               "The saved game is of version %d, from a later frost-dungeon.",
                               version);
    State loaded = {0};
    transfer(&tape, &loaded);
    if (tape.damaged)
        return frost_error_set(error, FROST_ERROR_FORMAT, "The saved game is damaged.");
    *state = loaded;
    return true;
}

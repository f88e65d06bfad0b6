#include "notation.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define SPACES " \t\r\n"
#define NOT_ASCII "has a character that is not ASCII, such as an accent or a no-break space"

static const char kind_symbols[BLOCK_KINDS + 1] = {
    [BLOCK_EMPTY] = '.', [BLOCK_BRICK] = '#',  [BLOCK_STEEL] = '@', [BLOCK_RIVER] = '~',
    [BLOCK_SNOW] = '-',  [BLOCK_FOREST] = '%', [BLOCK_EAGLE] = 'E',
};
/* Both by mask. The first is what is written. */
static const char mask_symbols[] = "012^4[6789]B_DE";
static const char mask_digits[] = "0123456789ABCDEF";

Line notation_of_row(const Stage *stage, int row)
{
    Line line = {0};
    char *end = line.text;
    for (int column = 0; column < FIELD_BLOCKS; column++) {
        Block block = stage->blocks[row][column];
        bool partial = block.quarters > 0 && block.quarters < ALL_QUARTERS;
        if (column > 0)
            *end++ = ' ';
        *end++ = kind_symbols[block.kind];
        *end++ = partial ? mask_symbols[block.quarters] : kind_symbols[block.kind];
    }
    return line;
}

Line notation_of_roster(const Stage *stage)
{
    Line line = {0};
    for (int i = 0; i < ROSTER_GROUPS; i++) {
        size_t used = strlen(line.text);
        snprintf(line.text + used, sizeof line.text - used, "%s%d %s", i > 0 ? ", " : "",
                 stage->roster[i].count, tuning.bot[stage->roster[i].kind].name);
    }
    return line;
}

/* In either letter case; -1 if it is not there. */
static int symbol_index(const char *symbols, char symbol)
{
    const char *found = symbol ? strchr(symbols, toupper((unsigned char)symbol)) : NULL;
    return found ? (int)(found - symbols) : -1;
}

static bool parse_block(const char *text, Block *block)
{
    int kind = symbol_index(kind_symbols, text[0]);
    if (kind < 0)
        return false;
    bool whole = symbol_index(kind_symbols, text[1]) == kind;
    if (kind != BLOCK_BRICK && kind != BLOCK_STEEL) {
        *block = (Block){(BlockKind)kind};
        return whole;
    }
    int mask = whole ? ALL_QUARTERS : symbol_index(mask_symbols, text[1]);
    if (mask < 0)
        mask = symbol_index(mask_digits, text[1]);
    *block = (Block){(BlockKind)kind, (unsigned)mask};
    return mask > 0;
}

/* Pasted text can bring spaces that only look like spaces. */
static bool is_ascii(const char *text)
{
    while (*text && isascii(*text))
        text++;
    return *text == '\0';
}

bool notation_parse_row(Stage *stage, int row, const char *text, FError *error)
{
    if (!is_ascii(text))
        return frost_error_set(error, FROST_ERROR_FORMAT, "Row %d " NOT_ASCII, row + 1);
    int count = 0;
    for (text += strspn(text, SPACES); *text; text += 2 + strspn(text + 2, SPACES)) {
        Block block;
        if (!parse_block(text, &block))
            return frost_error_set(error, FROST_ERROR_FORMAT,
                                   "Row %d, block %d is none of .. ## @@ ~~ -- %%%% EE", row + 1,
                                   count + 1);
        if (count < FIELD_BLOCKS)
            stage->blocks[row][count] = block;
        count++;
    }
    if (count != FIELD_BLOCKS)
        return frost_error_set(error, FROST_ERROR_FORMAT, "Row %d has %d blocks, not %d", row + 1,
                               count, FIELD_BLOCKS);
    return true;
}

/* Returns what follows the group, or NULL if there is none. */
static const char *parse_group(const char *text, BotGroup *group)
{
    char *name;
    long count = strtol(text, &name, 10);
    if (name == text || count < 0 || count > MAX_GROUP_COUNT)
        return NULL;
    name += strspn(name, SPACES);
    size_t length = strcspn(name, "," SPACES);
    for (BotKind kind = BOT_BASIC; kind <= BOT_ARMOR; kind++) {
        const char *known = tuning.bot[kind].name;
        if (length == strlen(known) && strncasecmp(name, known, length) == 0) {
            *group = (BotGroup){kind, (int)count};
            return name + length;
        }
    }
    return NULL;
}

bool notation_parse_roster(Stage *stage, const char *text, FError *error)
{
    if (!is_ascii(text))
        return frost_error_set(error, FROST_ERROR_FORMAT, "The roster " NOT_ASCII);
    for (int i = 0; i < ROSTER_GROUPS; i++) {
        stage->roster[i] = (BotGroup){(BotKind)i, 0};
        text += strspn(text, "," SPACES);
        if (*text)
            text = parse_group(text, &stage->roster[i]);
        if (!text)
            return frost_error_set(
                error, FROST_ERROR_FORMAT,
                "Group %d of the roster must be 0 to %d, then basic, fast, power or armor", i + 1,
                MAX_GROUP_COUNT);
    }
    if (text[strspn(text, "," SPACES)])
        return frost_error_set(error, FROST_ERROR_FORMAT, "The roster has more than %d groups",
                               ROSTER_GROUPS);
    return true;
}

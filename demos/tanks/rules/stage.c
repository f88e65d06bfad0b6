#include "stage.h"

#include <string.h>

Stage stage_blank(void)
{
    Stage stage = {
        .difficulty = 1,
        .roster = {{BOT_BASIC, 10}, {BOT_FAST, 4}, {BOT_POWER, 4}, {BOT_ARMOR, 2}},
    };
    stage_put(&stage, 6, 12, (Block){BLOCK_EAGLE});
    stage_put(&stage, 5, 12, (Block){BLOCK_BRICK, QUARTER_TOP_RIGHT | QUARTER_BOTTOM_RIGHT});
    stage_put(&stage, 5, 11, (Block){BLOCK_BRICK, QUARTER_BOTTOM_RIGHT});
    stage_put(&stage, 6, 11, (Block){BLOCK_BRICK, QUARTER_BOTTOM_LEFT | QUARTER_BOTTOM_RIGHT});
    stage_put(&stage, 7, 11, (Block){BLOCK_BRICK, QUARTER_BOTTOM_LEFT});
    stage_put(&stage, 7, 12, (Block){BLOCK_BRICK, QUARTER_TOP_LEFT | QUARTER_BOTTOM_LEFT});
    return stage;
}

static bool is_wall(BlockKind kind)
{
    return kind == BLOCK_BRICK || kind == BLOCK_STEEL;
}

static void remove_eagle(Stage *stage)
{
    for (int row = 0; row < FIELD_BLOCKS; row++)
        for (int column = 0; column < FIELD_BLOCKS; column++)
            if (stage->blocks[row][column].kind == BLOCK_EAGLE)
                stage->blocks[row][column] = (Block){BLOCK_EMPTY};
}

void stage_put(Stage *stage, int column, int row, Block block)
{
    if (column < 0 || column >= FIELD_BLOCKS || row < 0 || row >= FIELD_BLOCKS)
        return;
    block.quarters &= is_wall(block.kind) ? ALL_QUARTERS : 0;
    if (is_wall(block.kind) && !block.quarters)
        block.kind = BLOCK_EMPTY;
    if (block.kind == BLOCK_EAGLE)
        remove_eagle(stage);
    stage->blocks[row][column] = block;
}

bool stage_equals(const Stage *a, const Stage *b)
{
    return strcmp(a->name, b->name) == 0 && a->difficulty == b->difficulty &&
           memcmp(a->blocks, b->blocks, sizeof a->blocks) == 0 &&
           memcmp(a->roster, b->roster, sizeof a->roster) == 0;
}

int stage_bot_count(const Stage *stage)
{
    int count = 0;
    for (int i = 0; i < ROSTER_GROUPS; i++)
        count += stage->roster[i].count;
    return count;
}

BotKind stage_bot_at(const Stage *stage, int index)
{
    int group = 0;
    while (group < ROSTER_GROUPS - 1 && index >= stage->roster[group].count)
        index -= stage->roster[group++].count;
    return stage->roster[group].kind;
}

bool stage_is_entrance(int column, int row)
{
    Point corner = {column * BLOCK_SIZE, row * BLOCK_SIZE};
    for (int i = 0; i < MAX_PLAYERS; i++)
        if (points_equal(corner, tuning.player_entrance[i]))
            return true;
    for (int i = 0; i < BOT_ENTRANCES; i++)
        if (points_equal(corner, tuning.bot_entrance[i]))
            return true;
    return false;
}

static bool check_eagle(const Stage *stage, FError *error)
{
    int eagles = 0;
    for (int row = 0; row < FIELD_BLOCKS; row++) {
        for (int column = 0; column < FIELD_BLOCKS; column++) {
            if (stage->blocks[row][column].kind != BLOCK_EAGLE)
                continue;
            if (stage_is_entrance(column, row))
                return frost_error_set(error, FROST_ERROR_FORMAT,
                                       "The eagle stands where tanks enter");
            eagles++;
        }
    }
    if (eagles == 0)
        return frost_error_set(error, FROST_ERROR_FORMAT, "The stage has no eagle");
    if (eagles > 1)
        return frost_error_set(error, FROST_ERROR_FORMAT, "The stage has %d eagles, not one",
                               eagles);
    return true;
}

static bool check_roster(const Stage *stage, FError *error)
{
    for (int i = 0; i < ROSTER_GROUPS; i++) {
        BotGroup group = stage->roster[i];
        if ((unsigned)group.kind >= BOT_KINDS || group.count < 0 || group.count > MAX_GROUP_COUNT)
            return frost_error_set(error, FROST_ERROR_FORMAT,
                                   "Group %d must have 0 to %d bots of one kind", i + 1,
                                   MAX_GROUP_COUNT);
    }
    if (stage_bot_count(stage) == 0)
        return frost_error_set(error, FROST_ERROR_FORMAT, "The stage has no bots");
    return true;
}

bool stage_check(const Stage *stage, FError *error)
{
    if (stage->difficulty < 1 || stage->difficulty > DIFFICULTIES)
        return frost_error_set(error, FROST_ERROR_FORMAT, "The difficulty must be 1 to %d",
                               DIFFICULTIES);
    return check_roster(stage, error) && check_eagle(stage, error);
}

bool stage_check_name(const char *name, FError *error)
{
    int characters = 0;
    for (const unsigned char *byte = (const unsigned char *)name; *byte; byte++) {
        if (*byte < ' ')
            return frost_error_set(error, FROST_ERROR_FORMAT, "The name must be one plain line");
        characters += (*byte & 0xc0) != 0x80; /* UTF-8's other bytes continue a character */
    }
    if (name[strspn(name, " ")] == '\0')
        return frost_error_set(error, FROST_ERROR_FORMAT, "The stage has no name");
    if (characters > STAGE_NAME_LENGTH)
        return frost_error_set(error, FROST_ERROR_LIMIT, "The name has more than %d characters",
                               STAGE_NAME_LENGTH);
    return true;
}

bool stage_check_custom(const Stage *stage, FError *error)
{
    if (stage_find_builtin(stage->name) >= 0)
        return frost_error_set(error, FROST_ERROR_FORMAT, "A built-in stage has that name");
    return stage_check_name(stage->name, error) && stage_check(stage, error);
}

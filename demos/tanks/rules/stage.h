/* A stage as designed: plain data, to copy freely. */
#ifndef TANKS_STAGE_H
#define TANKS_STAGE_H

#include "tuning.h"

#include <frost/prefs.h>

enum {
    STAGE_NAME_LENGTH = 12, /* in characters */
    ROSTER_GROUPS = 4,
    MAX_GROUP_COUNT = 99,
    USUAL_BOT_COUNT = 20,
    BUILTIN_STAGES = 14,
};

typedef enum {
    BLOCK_EMPTY,
    BLOCK_BRICK,
    BLOCK_STEEL,
    BLOCK_RIVER,
    BLOCK_SNOW,
    BLOCK_FOREST,
    BLOCK_EAGLE,
} BlockKind;
enum { BLOCK_KINDS = 7 };

enum {
    QUARTER_TOP_LEFT = 1,
    QUARTER_TOP_RIGHT = 2,
    QUARTER_BOTTOM_LEFT = 4,
    QUARTER_BOTTOM_RIGHT = 8,
    ALL_QUARTERS = 15,
};

typedef struct {
    BlockKind kind;
    unsigned quarters; /* of brick or steel, at least one; 0 for the other kinds */
} Block;

typedef struct {
    BotKind kind;
    int count; /* 0 to MAX_GROUP_COUNT */
} BotGroup;

typedef struct {
    char name[4 * STAGE_NAME_LENGTH + 1];     /* UTF-8 */
    int difficulty;                           /* 1 to DIFFICULTIES */
    Block blocks[FIELD_BLOCKS][FIELD_BLOCKS]; /* by row, then column */
    BotGroup roster[ROSTER_GROUPS];           /* in order of entry */
} Stage;

/* No name, the usual roster, and only the eagle and its wall. */
Stage stage_blank(void);
/* Replaces a block; one outside the field is ignored. A new eagle removes the old one. `quarters`
 * counts only for brick and steel, which with none of them erase. */
void stage_put(Stage *stage, int column, int row, Block block);
bool stage_equals(const Stage *a, const Stage *b);
int stage_bot_count(const Stage *stage);
/* The kind of the bot that enters after `index` others. */
BotKind stage_bot_at(const Stage *stage, int index);
/* Tanks enter on five blocks. A battle clears them of walls and water; the eagle may not stand
 * on one. */
bool stage_is_entrance(int column, int row);

/* Whether it can be played, with or without a name. The messages are short sentences. */
bool stage_check(const Stage *stage, FError *error);
/* Whether it is one line of 1 to STAGE_NAME_LENGTH characters, not all spaces. */
bool stage_check_name(const char *name, FError *error);
/* Whether it can be kept as a custom stage: it also has a name, and not a built-in stage's. */
bool stage_check_custom(const Stage *stage, FError *error);

/* The built-in stages, easiest first. `index` is from 0 and below BUILTIN_STAGES. */
Stage stage_builtin(int index);
/* The index of the one with this name in any letter case, or -1. */
int stage_find_builtin(const char *name);

/* Storage. What is read has a name and passes stage_check, and only such a stage is written. After
 * a failed read `stage` is as it was, and the error names the cause. */

/* As keys that start with `prefix`, such as "stage.3.", in any store. */
bool stage_read(Stage *stage, FPrefs *prefs, const char *prefix, FError *error);
bool stage_write(const Stage *stage, FPrefs *prefs, const char *prefix, FError *error);
/* The same for unfinished work, which may have no name, no bots or no eagle. */
bool stage_read_draft(Stage *stage, FPrefs *prefs, const char *prefix, FError *error);
bool stage_write_draft(const Stage *stage, FPrefs *prefs, const char *prefix, FError *error);
/* Whether any key starts with `prefix`, be the stage sound or damaged. */
bool stage_is_stored(FPrefs *prefs, const char *prefix);
void stage_erase(FPrefs *prefs, const char *prefix);

/* As a settings file of its own. Loading never changes the file; saving replaces it whole. */
bool stage_load(Stage *stage, const char *path, FError *error);
bool stage_save(const Stage *stage, const char *path, FError *error);

#endif

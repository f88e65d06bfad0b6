/* The player's own stages, in the game's settings store. They stand in order of name, and names
 * that differ only in the case of A to Z are the same. */
#ifndef TANKS_SHELF_H
#define TANKS_SHELF_H

#include "../rules/stage.h"

/* What all the keys of one stage start with. */
typedef struct {
    char text[160];
} Prefix;

/* A stage to choose: built-in, custom, or custom and damaged. */
typedef struct {
    Stage stage;   /* a damaged one has only a name */
    int number;    /* of a built-in stage, from 1; 0 for a custom one */
    Prefix prefix; /* of a custom one */
    FError damage; /* FROST_OK for a sound one */
} Entry;

int shelf_count(FPrefs *prefs);
/* `index` is from 0 and below the count. Reading never changes a damaged stage. */
Entry shelf_entry(FPrefs *prefs, int index);
bool shelf_has(FPrefs *prefs, const char *name);
/* The index of the stage that was put there last, or -1. */
int shelf_latest(FPrefs *prefs);

/* These wait for the disk, so that the player hears of a failure. */
bool shelf_put(FPrefs *prefs, const Stage *stage, FError *error);
bool shelf_remove(FPrefs *prefs, const Entry *entry, FError *error);

/* Leaves out spaces at either end, which could not be seen. `name` may be the stage's own. */
void name_stage(Stage *stage, const char *name);

#endif

/* Gets a store's changes to its file. It has its own copy of them and never looks at the store,
 * so the store's thread waits only for a table to change hands, never for the disk. */
#ifndef PREFS_SAVER_H
#define PREFS_SAVER_H

#include "prefs/merge.h"

typedef struct Saver Saver;

/* Takes over the file's `last_seen`, and borrows its path. NULL when out of memory. */
Saver *fr_saver_create(SettingsFile file, bool automatic);
/* Makes a last save. */
bool fr_saver_close(Saver *saver, FError *error);
/* Copies a new value, or a missing one. False when out of memory. */
bool fr_saver_record(Saver *saver, const char *key, const Value *value);
bool fr_saver_save(Saver *saver, FError *error);
bool fr_saver_failed(Saver *saver, FError *error);

#endif

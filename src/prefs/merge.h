/* One save: changes are merged into the file as it is now, under its lock. */
#ifndef PREFS_MERGE_H
#define PREFS_MERGE_H

#include "prefs/table.h"

typedef struct {
    char *path;
    bool makes_folders;
    Bytes last_seen; /* what it held when last read or written, in case it is lost or damaged */
} SettingsFile;

bool fr_settings_merge(SettingsFile *file, const Table *changes, FError *error);

#endif

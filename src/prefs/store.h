/* FPrefs itself. Only its owner's thread touches any of this. */
#ifndef PREFS_STORE_H
#define PREFS_STORE_H

#include "prefs/document.h"
#include "prefs/saver.h"

typedef struct {
    FPrefsListener *call; /* NULL once removed */
    void *user;
} Listener;

struct FPrefs {
    Document document;
    size_t count;    /* of rows with a value */
    size_t removals; /* since the table was pruned */
    char *path;
    Saver *saver; /* NULL if nothing is ever written */
    FR_ARRAY(Listener) listeners;
    int notifying; /* how many calls to listeners are under way */
    FError error;  /* for frost_prefs_take_error */
    Numeral spelled;
    Bytes encoded;
};

/* Where to put an error: NULL while an earlier one has not been taken, or with no store. */
static inline FError *fr_prefs_error_slot(FPrefs *prefs)
{
    return !prefs || prefs->error.code ? NULL : &prefs->error;
}

/* What messages call the store. */
static inline const char *fr_prefs_name(const FPrefs *prefs)
{
    return prefs->path ? prefs->path : "settings";
}

#endif

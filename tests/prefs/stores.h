/* Shorthands for the tests of the settings store. */
#ifndef PREFS_STORES_H
#define PREFS_STORES_H

#include "support/scratch.h"
#include "support/test.h"

static inline FPrefs *open_store(FPrefsDesc desc)
{
    FError error;
    FPrefs *prefs = frost_prefs_open(&desc, &error);
    if (!prefs)
        FAIL("%s", error.message);
    return prefs;
}

static inline FPrefs *open_file(Path path)
{
    return open_store((FPrefsDesc){.path = path.text, .no_autosave = true});
}

static inline void close_store(FPrefs *prefs)
{
    FError error;
    if (!frost_prefs_close(prefs, &error))
        FAIL("%s", error.message);
}

static inline FError taken_error(FPrefs *prefs)
{
    FError error;
    REQUIRE(frost_prefs_take_error(prefs, &error));
    return error;
}

static inline Path write_text(const char *name, const char *text)
{
    return write_scratch(name, text, strlen(text));
}

static inline Outcome contents_of(Path path)
{
    return run_shell("cat '%s'", path.text);
}

#endif

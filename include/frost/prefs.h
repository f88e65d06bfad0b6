/* Settings: typed values by key, kept in an XML file that saves itself. A store needs no game and
 * no display, and belongs to one thread at a time. Keys and strings are UTF-8. The NULL of a
 * failed open reads as an empty store, and refuses changes. */
#ifndef FROST_PREFS_H
#define FROST_PREFS_H

#include <frost/error.h>

FROST_BEGIN_API

#define FROST_PREFS_MAX_BYTES 268435456 /* of a file */
#define FROST_PREFS_MAX_DEPTH 64        /* of elements in it */

typedef struct FPrefs FPrefs;

typedef enum {
    FROST_PREF_NONE, /* there is no such key */
    FROST_PREF_BOOL,
    FROST_PREF_INT,
    FROST_PREF_LONG,
    FROST_PREF_FLOAT,
    FROST_PREF_DOUBLE,
    FROST_PREF_STRING,
    FROST_PREF_STRING_SET,
    FROST_PREF_OTHER, /* an element that Frost cannot read, and keeps as it is */
} FPrefType;

/* The first of `path`, `application` and `xml` that is set says where the settings come from. With
 * `xml`, or with none of them, the store lives in memory only. Nothing here need outlive the call.
 */
typedef struct {
    const char *path;
    const char *application; /* $XDG_CONFIG_HOME/APPLICATION/settings.xml; it has no slash */
    const char *xml;         /* a file's contents, such as frost_prefs_encode gives */
    size_t xml_size;         /* in bytes; 0 if `xml` ends with a zero byte */
    bool read_only;          /* changes stay in memory, and saving does nothing */
    bool no_autosave;        /* only frost_prefs_save and frost_prefs_close write; no thread */
    /* A damaged or unreadable file opens all the same, with what could be read, and
     * frost_prefs_take_error has the cause. A save keeps a copy of a damaged file first. */
    bool recover;
} FPrefsDesc;

/* A missing file gives an empty store, and is made by the first save. Changes are saved within two
 * seconds, on a thread that starts at the first of them, and when the program exits. */
FPrefs *frost_prefs_open(const FPrefsDesc *desc, FError *error);
/* Saves, then frees the store either way. False if that save failed. Accepts NULL. */
bool frost_prefs_close(FPrefs *prefs, FError *error);
/* Merges this store's changes, if any, into the file as it is now, and waits for the disk. After a
 * failure the file is as it was, and the changes are kept for the next save. */
bool frost_prefs_save(FPrefs *prefs, FError *error);
/* Whether the latest save, automatic or not, failed, and why. It never waits for the disk. */
bool frost_prefs_save_failed(FPrefs *prefs, FError *error);
/* Hands over and forgets the first error since the last call: damage that `recover` passed over, a
 * refused change, or a value that a getter could not convert. False if there is none. */
bool frost_prefs_take_error(FPrefs *prefs, FError *error);
/* The file's absolute path; NULL for a store in memory. */
const char *frost_prefs_path(const FPrefs *prefs);
/* The contents as XML, followed by a zero byte. They are the store's, and last until it is next
 * encoded or is closed. `size` may be NULL. */
const char *frost_prefs_encode(FPrefs *prefs, size_t *size, FError *error);

/* Each gives `fallback` if the key is missing or its value cannot be converted. A number converts
 * to any type that holds it, and a string to the number or bool that it spells. */
bool frost_prefs_get_bool(FPrefs *prefs, const char *key, bool fallback);
int32_t frost_prefs_get_int(FPrefs *prefs, const char *key, int32_t fallback);
int64_t frost_prefs_get_long(FPrefs *prefs, const char *key, int64_t fallback);
float frost_prefs_get_float(FPrefs *prefs, const char *key, float fallback);
double frost_prefs_get_double(FPrefs *prefs, const char *key, double fallback);
/* The string is the store's, and lasts until its key changes. A number or a bool is spelled as in
 * the file; that text lasts until the next call. */
const char *frost_prefs_get_string(FPrefs *prefs, const char *key, const char *fallback);
/* The members in byte order and then NULL, until the key changes. A missing set has no members.
 * `count` may be NULL. */
const char *const *frost_prefs_get_string_set(FPrefs *prefs, const char *key, size_t *count);

/* Each copies what it is given, and replaces a value of any type. False, with nothing changed and
 * the cause in frost_prefs_take_error, when out of memory, or for text that XML cannot hold: NULL,
 * invalid UTF-8, U+FFFE, U+FFFF, and control characters other than tab, LF and CR. */
bool frost_prefs_set_bool(FPrefs *prefs, const char *key, bool value);
bool frost_prefs_set_int(FPrefs *prefs, const char *key, int32_t value);
bool frost_prefs_set_long(FPrefs *prefs, const char *key, int64_t value);
bool frost_prefs_set_float(FPrefs *prefs, const char *key, float value);
bool frost_prefs_set_double(FPrefs *prefs, const char *key, double value);
bool frost_prefs_set_string(FPrefs *prefs, const char *key, const char *value);
/* Repeated members count once. */
bool frost_prefs_set_string_set(FPrefs *prefs, const char *key, const char *const *members,
                                size_t count);
/* Sets a bool, number or string from text, which is read as in a file whatever the locale. */
bool frost_prefs_set_parsed(FPrefs *prefs, const char *key, FPrefType type, const char *text);
/* False only when out of memory. Clearing removes the keys that this store has, and leaves those
 * that another process has added since. */
bool frost_prefs_remove(FPrefs *prefs, const char *key);
bool frost_prefs_clear(FPrefs *prefs);

bool frost_prefs_contains(const FPrefs *prefs, const char *key);
FPrefType frost_prefs_type(const FPrefs *prefs, const char *key);
/* As in the file: "boolean", "int", "long", "float", "double", "string", "set"; "none", "other". */
const char *frost_prefs_type_name(FPrefType type);
size_t frost_prefs_count(const FPrefs *prefs);
/* The key after `previous` in byte order, the first after NULL, and NULL after the last. A walk may
 * change and remove keys. The text is the store's, until the key is removed and another added. */
const char *frost_prefs_next_key(FPrefs *prefs, const char *previous);

/* Called after each change of a value, on the thread that made it. It may do anything with the
 * store but close it. */
typedef void FPrefsListener(FPrefs *prefs, const char *key, void *user);
/* False when out of memory. */
bool frost_prefs_listen(FPrefs *prefs, FPrefsListener *listener, void *user);
void frost_prefs_unlisten(FPrefs *prefs, FPrefsListener *listener, const void *user);

FROST_END_API

#endif

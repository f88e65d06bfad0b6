/* frost-prefs: reads and edits a settings file from the shell. */
#include <frost/frost.h>

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

typedef enum { STATUS_DONE, STATUS_MISSING, STATUS_ERROR } Status;

static const char usage[] =
    "usage: frost-prefs FILE list\n"
    "       frost-prefs FILE get KEY\n"
    "       frost-prefs FILE set TYPE KEY VALUE\n"
    "       frost-prefs FILE remove KEY\n"
    "\n"
    "TYPE is bool, int, long, float, double, string or set. A set takes any number of values,\n"
    "and get prints one on each line. list prints each type, key and value with tabs between,\n"
    "and shows tabs, line ends and backslashes in them as \\t, \\n, \\r and \\\\.\n"
    "The status is 0, 1 for a missing key, or 2 for an error.\n";

static Status report(const FError *error)
{
    frost_error_report(error);
    return STATUS_ERROR;
}

static Status missing(const char *path, const char *key)
{
    struct stat status;
    fprintf(stderr, "frost-prefs: %s %s \"%s\"\n", path,
            stat(path, &status) == 0 ? "has no key" : "does not exist, so it has no key", key);
    return STATUS_MISSING;
}

static void print_field(const char *text)
{
    static const char special[] = "\t\n\r\\";
    putchar('\t');
    for (; *text; text++) {
        const char *found = strchr(special, *text);
        if (found)
            putchar('\\');
        putchar(found ? "tnr\\"[found - special] : *text);
    }
}

static Status list(FPrefs *prefs)
{
    for (const char *key = NULL; (key = frost_prefs_next_key(prefs, key));) {
        FPrefType type = frost_prefs_type(prefs, key);
        fputs(frost_prefs_type_name(type), stdout);
        print_field(key);
        if (type == FROST_PREF_STRING_SET)
            for (const char *const *at = frost_prefs_get_string_set(prefs, key, NULL); *at; at++)
                print_field(*at);
        else if (type != FROST_PREF_OTHER)
            print_field(frost_prefs_get_string(prefs, key, ""));
        putchar('\n');
    }
    return STATUS_DONE;
}

static Status get(FPrefs *prefs, const char *path, const char *key)
{
    FPrefType type = frost_prefs_type(prefs, key);
    if (type == FROST_PREF_NONE)
        return missing(path, key);
    if (type == FROST_PREF_OTHER) {
        fprintf(stderr, "frost-prefs: %s: \"%s\" is of a type that Frost cannot read\n", path, key);
        return STATUS_ERROR;
    }
    if (type == FROST_PREF_STRING_SET)
        for (const char *const *at = frost_prefs_get_string_set(prefs, key, NULL); *at; at++)
            puts(*at);
    else
        puts(frost_prefs_get_string(prefs, key, ""));
    return STATUS_DONE;
}

static FPrefType type_named(const char *name)
{
    for (FPrefType type = FROST_PREF_BOOL; type <= FROST_PREF_STRING_SET; type++)
        if (strcasecmp(name, frost_prefs_type_name(type)) == 0)
            return type;
    return strcasecmp(name, "bool") == 0 ? FROST_PREF_BOOL : FROST_PREF_NONE;
}

/* `words` are the type, the key and `count` values. */
static Status set(FPrefs *prefs, const char *const *words, size_t count)
{
    FError error;
    FPrefType type = type_named(words[0]);
    if (type == FROST_PREF_NONE)
        frost_error_set(&error, FROST_ERROR_ARGUMENT,
                        "\"%s\" is not a type: use bool, int, long, float, double, string or set",
                        words[0]);
    else if (type != FROST_PREF_STRING_SET && count != 1)
        frost_error_set(&error, FROST_ERROR_ARGUMENT, "the type %s takes one value, not %zu",
                        words[0], count);
    else if (type == FROST_PREF_STRING_SET
                 ? frost_prefs_set_string_set(prefs, words[1], words + 2, count)
                 : frost_prefs_set_parsed(prefs, words[1], type, words[2]))
        return STATUS_DONE;
    else
        frost_prefs_take_error(prefs, &error);
    return report(&error);
}

static Status remove_key(FPrefs *prefs, const char *path, const char *key)
{
    FError error;
    if (!frost_prefs_contains(prefs, key))
        return missing(path, key);
    if (frost_prefs_remove(prefs, key))
        return STATUS_DONE;
    frost_prefs_take_error(prefs, &error);
    return report(&error);
}

static Status run(int count, const char *const *words)
{
    const char *command = count > 2 ? words[2] : "";
    bool lists = count == 3 && strcmp(command, "list") == 0;
    bool gets = count == 4 && strcmp(command, "get") == 0;
    bool sets = count >= 5 && strcmp(command, "set") == 0;
    if (!lists && !gets && !sets && !(count == 4 && strcmp(command, "remove") == 0)) {
        fputs(usage, stderr);
        return STATUS_ERROR;
    }
    const char *path = words[1];
    struct stat file;
    bool exists = stat(path, &file) == 0;
    if (lists && !exists) {
        fprintf(stderr, "frost-prefs: cannot open %s: %s\n", path, strerror(errno));
        return STATUS_ERROR;
    }
    /* An empty file, as mktemp makes, has nothing to lose. */
    bool fills = sets && exists && S_ISREG(file.st_mode) && file.st_size == 0;
    FError error;
    FPrefs *prefs = frost_prefs_open(
        &(FPrefsDesc){.path = path, .no_autosave = true, .recover = fills}, &error);
    if (!prefs)
        return report(&error);
    if (frost_prefs_take_error(prefs, &error))
        frost_error_report(&error);
    Status status = lists  ? list(prefs)
                    : gets ? get(prefs, path, words[3])
                    : sets ? set(prefs, words + 3, (size_t)count - 5)
                           : remove_key(prefs, path, words[3]);
    return frost_prefs_close(prefs, &error) ? status : report(&error);
}

int main(int argc, char **argv)
{
    Status status = STATUS_DONE;
    if (argc == 2 && strcmp(argv[1], "--help") == 0)
        fputs(usage, stdout);
    else if (argc == 2 && strcmp(argv[1], "--version") == 0)
        puts("frost-prefs " FROST_VERSION);
    else
        status = run(argc, (const char *const *)argv);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    perror("frost-prefs: cannot write the output");
    return STATUS_ERROR;
}

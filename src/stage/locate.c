/* Where a game's files are, wherever it was started from. */
#include "base/error.h"
#include "stage/assets.h"
#include "stage/stage.h"

#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <unistd.h>

typedef struct {
    char text[PATH_MAX];
} PathText;

/* `storage` holds the result. "/" if the system does not say. */
static const char *program_folder(PathText *storage)
{
    if (!realpath("/proc/self/exe", storage->text))
        return "/";
    char *folder = dirname(storage->text);
    /* Until it is installed, libtool keeps a program one level below where it seems to be. */
    return strcmp(strrchr(folder, '/'), "/.libs") == 0 ? dirname(folder) : folder;
}

static bool search(const char *base, const char *folders, const char *name, PathText *found)
{
    for (const char *folder = folders; *folder; folder += *folder == ':') {
        int length = (int)strcspn(folder, ":");
        PathText path;
        int needed = snprintf(path.text, sizeof path.text, "%s/%.*s/%s", *folder == '/' ? "" : base,
                              length, folder, name);
        if (needed < PATH_MAX && realpath(path.text, found->text))
            return true;
        folder += length;
    }
    return false;
}

char *fr_asset_locate(const FGame *game, const char *name, FError *error)
{
    PathText usual, storage, found;
    snprintf(usual.text, sizeof usual.text, "assets:.:../share/%s", game->desc.name);
    const char *folders = *name == '/' ? "/" : game->desc.assets ? game->desc.assets : usual.text;
    const char *program = program_folder(&storage);
    if (search(program, folders, name, &found) ||
        search(game->start_folder, folders, name, &found)) {
        char *path = fr_strdup(found.text);
        if (!path)
            fr_error_memory(error);
        return path;
    }
    if (*name == '/')
        frost_error_set(error, FROST_ERROR_NOT_FOUND, "cannot find %s", name);
    else
        frost_error_set(error, FROST_ERROR_NOT_FOUND, "cannot find %s in \"%s\", from %s or %s",
                        name, folders, program, game->start_folder);
    return NULL;
}

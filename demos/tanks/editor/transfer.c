#include "transfer.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#define EXTENSION ".xml"
#define FOLDER "editor.folder"

static void choose_file(FGame *game, FFileDialogDesc desc)
{
    desc.folder = frost_prefs_get_string(frost_game_prefs(game), FOLDER, NULL);
    desc.extension = EXTENSION;
    frost_show_file_dialog(game, &desc);
}

static void remember_folder(FGame *game, const char *path)
{
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s", (int)(strrchr(path, '/') + 1 - path), path);
    frost_prefs_set_string(frost_game_prefs(game), FOLDER, folder);
}

static void write_file(FGame *game, const char *path, void *user)
{
    FError error;
    if (!path)
        return;
    if (!stage_save(user, path, &error)) {
        show_failure(game, "Not exported", &error);
        return;
    }
    remember_folder(game, path);
    frost_show_dialog(game, &(FDialogDesc){.title = "Exported", .text = path});
}

void start_export(FGame *game, Stage *stage)
{
    char name[sizeof stage->name + sizeof EXTENSION];
    snprintf(name, sizeof name, "%s" EXTENSION, stage->name);
    for (size_t i = 0; stage->name[i]; i++)
        if (ispunct((unsigned char)name[i]) || name[i] == ' ')
            name[i] = '-';
    choose_file(game, (FFileDialogDesc){.save = true,
                                        .title = "Export a stage",
                                        .name = name,
                                        .user = stage,
                                        .on_close = write_file});
}

static void shelve(Import *import)
{
    FGame *game = import->screen.game;
    FError error;
    if (!shelf_put(frost_game_prefs(game), &import->stage, &error))
        show_failure(game, "Not imported", &error);
    import->on_imported(import->screen);
}

static void settle_name(Import *import);

static void on_new_name(FGame *game, int button, const char *input, void *user)
{
    (void)game;
    Import *import = user;
    if (button == FROST_DIALOG_CANCELLED)
        return;
    name_stage(&import->stage, input);
    settle_name(import);
}

static void ask_for_name(Import *import, const char *reason)
{
    frost_show_dialog(import->screen.game, &(FDialogDesc){.kind = FROST_DIALOG_INPUT,
                                                          .title = "Give it another name",
                                                          .text = reason,
                                                          .input = import->stage.name,
                                                          .max_length = STAGE_NAME_LENGTH,
                                                          .user = import,
                                                          .on_close = on_new_name});
}

static void on_name_taken(FGame *game, int button, const char *input, void *user)
{
    (void)game, (void)input;
    enum { RENAME, REPLACE };
    if (button == RENAME)
        ask_for_name(user, NULL);
    else if (button == REPLACE)
        shelve(user);
}

/* Asks until the stage has a name that is free, or that the player gives up another stage for. */
static void settle_name(Import *import)
{
    FGame *game = import->screen.game;
    FError flaw;
    char text[128];
    snprintf(text, sizeof text, "You have a stage named %s.", import->stage.name);
    if (!stage_check_custom(&import->stage, &flaw))
        ask_for_name(import, flaw.message);
    else if (shelf_has(frost_game_prefs(game), import->stage.name))
        frost_show_dialog(game, &(FDialogDesc){.title = "The name is taken",
                                               .text = text,
                                               .buttons = {"Rename", "Replace", "Cancel"},
                                               .user = import,
                                               .on_close = on_name_taken});
    else
        shelve(import);
}

static void read_file(FGame *game, const char *path, void *user)
{
    Import *import = user;
    FError error;
    if (!path)
        return;
    remember_folder(game, path);
    if (!stage_load(&import->stage, path, &error)) {
        show_failure(game, "Not imported", &error);
        return;
    }
    name_stage(&import->stage, import->stage.name);
    settle_name(import);
}

void start_import(Import *import)
{
    choose_file(
        import->screen.game,
        (FFileDialogDesc){.title = "Import a stage", .user = import, .on_close = read_file});
}

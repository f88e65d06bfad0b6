/* Questions about files and rules, and messages. */
#include "app.h"

#include "rle.h"

#include <stdio.h>
#include <string.h>

void show_error(App *app, const FError *error)
{
    if (app->painting)
        document_end_edit(&app->document, NULL);
    app->playing = app->painting = false;
    frost_show_dialog(app->game, &(FDialogDesc){.title = "That failed", .text = error->message});
}

/* Starts at the last file. */
static void choose_file(App *app, FFileDialogDesc desc)
{
    char folder[PATH_MAX];
    const char *name = basename(app->path);
    snprintf(folder, sizeof folder, "%.*s", (int)(name - app->path), app->path);
    desc.folder = folder;
    desc.name = *name ? name : desc.name;
    desc.extension = ".rle";
    desc.user = app;
    frost_show_file_dialog(app->game, &desc);
}

static void open_file(FGame *game, const char *path, void *user)
{
    (void)game;
    App *app = user;
    FError error;
    if (!path)
        return;
    snprintf(app->path, sizeof app->path, "%s", path);
    adopt_plane(app, rle_load(path, &error), &error);
}

void ask_to_open(App *app)
{
    choose_file(app, (FFileDialogDesc){.on_close = open_file});
}

static void save_file(FGame *game, const char *path, void *user)
{
    (void)game;
    App *app = user;
    FError error;
    if (!path)
        return;
    snprintf(app->path, sizeof app->path, "%s", path);
    if (!rle_save(app->document.plane, path, &error))
        show_error(app, &error);
}

void ask_to_save(App *app)
{
    app->playing = false;
    choose_file(app, (FFileDialogDesc){.save = true, .name = "pattern.rle", .on_close = save_file});
}

static void change_rule(FGame *game, int button, const char *input, void *user)
{
    (void)game;
    App *app = user;
    FError error;
    Rule rule;
    if (button != 0)
        return;
    bool ok = rule_parse(input, &rule, &error) && document_begin_edit(&app->document, &error);
    if (ok)
        plane_set_rule(app->document.plane, rule);
    if (!ok || !document_end_edit(&app->document, &error))
        show_error(app, &error);
}

void ask_for_rule(App *app)
{
    frost_show_dialog(
        app->game,
        &(FDialogDesc){FROST_DIALOG_INPUT,
                       "Set rule",
                       "The neighbour counts for birth and survival. Conway's is B3/S23.",
                       {"Set rule", "Cancel"},
                       .input = rule_name(plane_rule(app->document.plane)).text,
                       .user = app,
                       .on_close = change_rule});
}

/* Questions about files and rules, and messages. */
#include "app.h"

#include "rle.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef void Answer(FGame *game, int button, const char *input, void *user);

void show_error(App *app, const FError *error)
{
    if (app->painting)
        document_end_edit(&app->document, NULL);
    app->playing = app->painting = false;
    frost_show_dialog(app->game, &(FDialogDesc){.title = "That failed", .text = error->message});
}

static void ask(App *app, const char *action, const char *text, const char *input, Answer *answer)
{
    frost_show_dialog(app->game, &(FDialogDesc){FROST_DIALOG_INPUT,
                                                action,
                                                text,
                                                {action, "Cancel"},
                                                .input = input,
                                                .max_length = PATH_MAX / 8,
                                                .user = app,
                                                .on_close = answer});
}

static void take_path(App *app, const char *input)
{
    const char *home = strncmp(input, "~/", 2) == 0 ? getenv("HOME") : NULL;
    snprintf(app->path, sizeof app->path, "%s%s", home ? home : "", input + (home != NULL));
}

static void open_file(FGame *game, int button, const char *input, void *user)
{
    (void)game;
    App *app = user;
    FError error;
    if (button == 0) {
        take_path(app, input);
        adopt_plane(app, rle_load(app->path, &error), &error);
    }
}

void ask_to_open(App *app)
{
    ask(app, "Open", "The path of an RLE file:", app->path, open_file);
}

static void write_file(FGame *game, int button, const char *input, void *user)
{
    (void)game, (void)input;
    App *app = user;
    FError error;
    if (button == 0 && !rle_save(app->document.plane, app->path, &error))
        show_error(app, &error);
}

static void save_file(FGame *game, int button, const char *input, void *user)
{
    App *app = user;
    if (button != 0)
        return;
    take_path(app, input);
    if (access(app->path, F_OK) != 0)
        write_file(game, 0, "", app);
    else
        frost_show_dialog(game, &(FDialogDesc){FROST_DIALOG_CONFIRM,
                                               "Replace this file?",
                                               app->path,
                                               {"Replace", "Cancel"},
                                               .focused_button = 1,
                                               .user = app,
                                               .on_close = write_file});
}

void ask_to_save(App *app)
{
    app->playing = false;
    ask(app, "Save", "The path for an RLE file:", app->path[0] ? app->path : "pattern.rle",
        save_file);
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
    ask(app, "Set rule", "The neighbour counts for birth and survival. Conway's is B3/S23.",
        rule_name(plane_rule(app->document.plane)).text, change_rule);
}

/* A dialog that browses folders, to choose a file to open or a name to save under. */
#include "base/error.h"
#include "ui/widget.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <strings.h>
#include <sys/stat.h>

typedef struct {
    FFileDialogDesc desc; /* its texts are gone */
    FObject self, place, list, field, question;
    FR_ARRAY(char *) names; /* a folder's ends with a slash */
    char extension[NAME_MAX + 1];
    char folder[PATH_MAX], path[PATH_MAX];
} Chooser;

static bool ends_with(const char *text, const char *end)
{
    size_t length = strlen(text), tail = strlen(end);
    return length >= tail && strcasecmp(text + length - tail, end) == 0;
}

/* The way up, then folders, then files. */
static int compare_names(const void *left, const void *right)
{
    const char *a = *(char *const *)left, *b = *(char *const *)right;
    int order = (*b == '.') - (*a == '.');
    order = order ? order : ends_with(b, "/") - ends_with(a, "/");
    return order ? order : strcasecmp(a, b);
}

static void forget_names(Chooser *chooser)
{
    while (chooser->names.count > 0)
        fr_free(chooser->names.items[--chooser->names.count]);
}

static void add_name(Chooser *chooser, DIR *folder, const char *name)
{
    struct stat status;
    bool is_up = strcmp(name, "..") == 0 && chooser->folder[1];
    if ((*name == '.' && !is_up) || fstatat(dirfd(folder), name, &status, 0) != 0)
        return;
    if (!S_ISDIR(status.st_mode) &&
        !(S_ISREG(status.st_mode) && ends_with(name, chooser->extension)))
        return;
    char shown[NAME_MAX + 2];
    snprintf(shown, sizeof shown, "%s%s", name, S_ISDIR(status.st_mode) ? "/" : "");
    char *copy = fr_strdup(shown);
    if (!copy || !FR_ARRAY_PUSH(&chooser->names, copy)) {
        fr_free(copy);
        fr_game_out_of_memory(chooser->self.game);
    }
}

/* As much of the path's end as fits on one line. */
static void show_place(const Chooser *chooser)
{
    const FTheme *theme = frost_widget_theme(chooser->self);
    const char *tail = chooser->folder, *slash;
    frost_ui_lay_out(chooser->self.game);
    double room = frost_object_size(chooser->place).x - theme->height;
    while (theme && frost_text_width(tail, theme->font, theme->font_size) > room &&
           (slash = strchr(tail + 1, '/')))
        tail = slash;
    frost_widget_set_text(chooser->place, "%s%s", tail == chooser->folder ? "" : "...", tail);
}

/* False, with errno set, if the folder cannot be read. */
static bool browse(Chooser *chooser, const char *path)
{
    char whole[PATH_MAX];
    DIR *folder = realpath(path, whole) ? opendir(whole) : NULL;
    if (!folder)
        return false;
    memcpy(chooser->folder, whole, strlen(whole) + 1);
    forget_names(chooser);
    for (const struct dirent *entry; (entry = readdir(folder));)
        add_name(chooser, folder, entry->d_name);
    closedir(folder);
    if (chooser->names.count > 0)
        qsort(chooser->names.items, chooser->names.count, sizeof(char *), compare_names);
    frost_list_set_rows(chooser->list, chooser->names.count);
    frost_widget_set_value(chooser->list, 0);
    show_place(chooser);
    return true;
}

static void finish(FGame *game, int button, const char *input, void *user)
{
    (void)input;
    const Chooser *chooser = user;
    frost_object_destroy(chooser->self);
    if (chooser->desc.on_close)
        chooser->desc.on_close(game, button == 0 ? chooser->path : NULL, chooser->desc.user);
}

/* Sets the path from a name in the folder, an absolute path, or one that starts with "~/". */
static bool resolve(Chooser *chooser, const char *name, const char *extension)
{
    const char *home = strncmp(name, "~/", 2) == 0 ? getenv("HOME") : NULL;
    const char *start = home ? home : *name == '/' ? "" : chooser->folder;
    const char *slash = *start && !ends_with(start, "/") ? "/" : "";
    int length = snprintf(chooser->path, sizeof chooser->path, "%s%s%s%s", start, slash,
                          name + (home ? 2 : 0), extension);
    errno = ENAMETOOLONG;
    return length < (int)sizeof chooser->path;
}

static void on_answer(FGame *game, int button, const char *input, void *user)
{
    if (button == 0)
        finish(game, button, input, user);
}

static void complain(const Chooser *chooser)
{
    FError error;
    fr_error_system(&error, errno, "open", chooser->path);
    frost_show_dialog(chooser->self.game,
                      &(FDialogDesc){.text = error.message, .theme = chooser->desc.theme});
}

/* True if it led into a folder. */
static bool choose(Chooser *chooser, const char *name)
{
    struct stat status;
    bool save = chooser->desc.save, fits = resolve(chooser, name, "");
    if (fits &&
        (ends_with(name, "/") || (stat(chooser->path, &status) == 0 && S_ISDIR(status.st_mode)))) {
        if (browse(chooser, chooser->path))
            return true;
        fits = false;
    }
    if (fits && save && !ends_with(name, chooser->extension))
        fits = resolve(chooser, name, chooser->extension);
    bool exists = fits && stat(chooser->path, &status) == 0;
    if (!exists && !(save && errno == ENOENT))
        complain(chooser);
    else if (exists && save)
        chooser->question =
            frost_show_dialog(chooser->self.game, &(FDialogDesc){FROST_DIALOG_CONFIRM,
                                                                 "Replace this file?",
                                                                 strrchr(chooser->path, '/') + 1,
                                                                 {"Replace", "Cancel"},
                                                                 .focused_button = 1,
                                                                 .theme = chooser->desc.theme,
                                                                 .user = chooser,
                                                                 .on_close = on_answer});
    else
        finish(chooser->self.game, 0, "", chooser);
    return false;
}

static const char *name_of_row(FObject list, size_t row, void *user)
{
    (void)list;
    return ((const Chooser *)user)->names.items[row];
}

static void on_row(FObject list, void *user)
{
    double row = frost_widget_value(list);
    char name[NAME_MAX + 4];
    if (row < 0)
        return;
    /* A folder named "~" is not the home. */
    const char *listed = name_of_row(list, (size_t)row, user);
    snprintf(name, sizeof name, "%s%s", *listed == '~' ? "./" : "", listed);
    choose(user, name);
}

/* To open, the later of a row and a typed name counts. A name to save stays. */
static void on_select(FObject list, void *user)
{
    (void)list;
    const Chooser *chooser = user;
    if (!chooser->desc.save)
        frost_widget_set_text(chooser->field, "%s", "");
}

static void on_accept(FObject source, void *user)
{
    (void)source;
    Chooser *chooser = user;
    const char *name = frost_widget_text(chooser->field);
    if (!*name)
        on_row(chooser->list, chooser);
    else if (choose(chooser, name))
        frost_widget_set_text(chooser->field, "%s", "");
}

static void on_cancel(FObject button, void *user)
{
    finish(button.game, FROST_DIALOG_CANCELLED, "", user);
}

static void destroy(FObject self, void *data)
{
    (void)self;
    Chooser *chooser = data;
    forget_names(chooser);
    FR_ARRAY_FREE(&chooser->names);
    frost_object_destroy(chooser->question); /* its answer would come to this block */
}

static const FObjectClass FileDialog = {"FileDialog", &FDialogObject, sizeof(Chooser),
                                        .destroy = destroy};

FObject frost_show_file_dialog(FGame *game, const FFileDialogDesc *desc)
{
    static const FFileDialogDesc defaults;
    desc = desc ? desc : &defaults;
    const char *verb = desc->save ? "Save" : "Open";
    FObject panel = fr_dialog_open(game, &FileDialog,
                                   &(FDialogDesc){.title = desc->title ? desc->title : verb,
                                                  .theme = desc->theme,
                                                  .on_close = finish},
                                   true);
    FObject self = frost_object_parent(panel);
    Chooser *chooser = frost_object_data(self, &FileDialog);
    if (!chooser)
        return (FObject){0};
    fr_dialog_set_user(self, chooser);
    chooser->desc = *desc;
    chooser->desc.theme = fr_widget(self)->desc.theme;
    chooser->self = self;
    snprintf(chooser->extension, sizeof chooser->extension, "%s",
             desc->extension ? desc->extension : "");
    chooser->place = frost_add_label(panel, "", &(FWidgetDesc){.look = FROST_LOOK_QUIET});
    chooser->list = frost_add_list(panel, 0,
                                   &(FWidgetDesc){.size.y = round(frost_game_size(game).y * 0.35),
                                                  .user = chooser,
                                                  .row_text = name_of_row,
                                                  .on_change = on_select,
                                                  .on_activate = on_row});
    chooser->field = frost_add_text_field(
        panel, desc->name,
        &(FWidgetDesc){.placeholder = "Name or path", .user = chooser, .on_activate = on_accept});
    FObject row = frost_add_row(panel, NULL);
    frost_add_button(
        row, verb,
        &(FWidgetDesc){
            .grow = 1, .look = FROST_LOOK_STRONG, .user = chooser, .on_activate = on_accept});
    frost_add_button(row, "Cancel",
                     &(FWidgetDesc){.grow = 1, .user = chooser, .on_activate = on_cancel});
    frost_widget_focus(desc->save || desc->name ? chooser->field : chooser->list);
    if (!(desc->folder && browse(chooser, desc->folder)) && !browse(chooser, "."))
        browse(chooser, "/");
    return self;
}

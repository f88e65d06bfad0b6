/* The editor's second tab: the name, the difficulty and the roster of bots. */
#include "editor.h"

#include <string.h>

enum { LABEL_WIDTH = 62, PARADE_COLUMNS = 10, PARADE_ROWS = 2, PARADE_STEP = BLOCK_PIXELS + 2 };

typedef struct Form Form;

/* The widgets of one group of bots. */
typedef struct {
    Form *form;
    int index;
    FObject kind, slider, count;
} GroupRow;

struct Form {
    Editor *editor;
    FObject difficulties[DIFFICULTIES], total;
    GroupRow groups[ROSTER_GROUPS];
    FObject last_used;
};

static const Stage *stage_of(const Form *form)
{
    return document_stage(&form->editor->document);
}

/* A run of changes by one widget, such as a typed name or a dragged slider, is one step to undo. */
static void change(Form *form, FObject widget, const Stage *stage)
{
    if (!frost_object_equals(widget, form->last_used))
        document_begin_step(&form->editor->document);
    form->last_used = widget;
    document_change(&form->editor->document, stage);
    editor_keep_draft(form->editor);
}

static void set_name(FObject field, void *user)
{
    Stage stage = *stage_of(user);
    name_stage(&stage, frost_widget_text(field));
    change(user, field, &stage);
}

static void set_difficulty(FObject button, void *user)
{
    Stage stage = *stage_of(user);
    stage.difficulty = *frost_widget_text(button) - '0';
    change(user, button, &stage);
}

static void next_kind(FObject button, void *user)
{
    const GroupRow *row = user;
    Stage stage = *stage_of(row->form);
    stage.roster[row->index].kind = (stage.roster[row->index].kind + 1) % BOT_KINDS;
    change(row->form, button, &stage);
}

static void set_count(FObject slider, void *user)
{
    const GroupRow *row = user;
    Stage stage = *stage_of(row->form);
    stage.roster[row->index].count = (int)frost_widget_value(slider);
    change(row->form, slider, &stage);
}

static void nudge_count(FObject button, void *user)
{
    const GroupRow *row = user;
    int step = *frost_widget_text(button) == '+' ? 1 : -1;
    frost_widget_set_value(row->slider, frost_widget_value(row->slider) + step);
    set_count(row->slider, user);
}

static void update(FObject self, void *data, double dt)
{
    (void)self, (void)dt;
    const Form *form = data;
    const Stage *stage = stage_of(form);
    /* The field keeps a space that was just typed, though the name does not. */
    Stage typed = *stage;
    name_stage(&typed, frost_widget_text(form->editor->name_field));
    if (strcmp(typed.name, stage->name) != 0)
        frost_widget_set_text(form->editor->name_field, "%s", stage->name);
    for (int i = 0; i < DIFFICULTIES; i++)
        show_chosen(form->difficulties[i], stage->difficulty == i + 1);
    for (int i = 0; i < ROSTER_GROUPS; i++) {
        BotGroup group = stage->roster[i];
        frost_widget_set_text(form->groups[i].kind, "%s", tuning.bot[group.kind].name);
        frost_widget_set_value(form->groups[i].slider, group.count);
        frost_widget_set_text(form->groups[i].count, "%d", group.count);
    }
    frost_widget_set_text(form->total, "%d in all", stage_bot_count(stage));
}

static const FObjectClass FormObject = {
    .name = "SettingsForm", .parent = &FLayoutObject, .data_size = sizeof(Form), .update = update};

static void draw_portrait(FObject self, void *user, FCanvas *canvas)
{
    const GroupRow *row = user;
    draw_bot_portrait(canvas, art_of(self.game), stage_of(row->form)->roster[row->index].kind, 0,
                      0);
}

/* The first bots in order of entry, with those that carry an item in red. */
static void draw_parade(FObject self, void *user, FCanvas *canvas)
{
    const Stage *stage = stage_of(user);
    for (int i = 0; i < stage_bot_count(stage) && i < PARADE_COLUMNS * PARADE_ROWS; i++) {
        int column = i % PARADE_COLUMNS, row = i / PARADE_COLUMNS;
        Paint paint = PAINT_SILVER;
        for (int carrier = 0; carrier < CARRIERS; carrier++)
            paint = tuning.item.carriers[carrier] == i + 1 ? PAINT_RED : paint;
        draw_bot_tank(canvas, art_of(self.game), stage_bot_at(stage, i), paint,
                      (Pose){.facing = LEFT}, column * PARADE_STEP, row * PARADE_STEP);
    }
}

static FObject add_line(FObject parent, const char *title)
{
    FObject line = frost_add_row(parent, NULL);
    frost_add_label(line, title, &(FWidgetDesc){.look = FROST_LOOK_STRONG, .size.x = LABEL_WIDTH});
    return line;
}

static void add_group_row(FObject parent, GroupRow *row)
{
    FObject line = frost_add_row(parent, NULL);
    FWidgetDesc nudge = {
        .size.x = 13, .pointer_only = true, .user = row, .on_activate = nudge_count};
    frost_add_painter(line, draw_portrait, row,
                      &(FObjectDesc){.size = {BLOCK_PIXELS, BLOCK_PIXELS}});
    row->kind = frost_add_button(line, "",
                                 &(FWidgetDesc){.size.x = LABEL_WIDTH - BLOCK_PIXELS - 4,
                                                .user = row,
                                                .on_activate = next_kind});
    frost_add_button(line, "-", &nudge);
    row->slider = frost_add_slider(
        line,
        &(FWidgetDesc){
            .grow = 1, .max = MAX_GROUP_COUNT, .step = 1, .user = row, .on_change = set_count});
    frost_add_button(line, "+", &nudge);
    row->count = frost_add_label(line, "", &(FWidgetDesc){.size.x = 14, .align = FROST_ALIGN_END});
}

FObject add_settings_tab(FObject parent, Editor *editor)
{
    FObject self = frost_add_column(parent, &(FWidgetDesc){.cls = &FormObject,
                                                           .size.y = FIELD_PIXELS,
                                                           .look = FROST_LOOK_STRONG,
                                                           .padding = 8});
    Form *form = frost_object_data(self, &FormObject);
    if (!form)
        return self;
    form->editor = editor;

    editor->name_field = frost_add_text_field(add_line(self, "Name"), "",
                                              &(FWidgetDesc){.grow = 1,
                                                             .placeholder = "Up to 12 characters",
                                                             .max_length = STAGE_NAME_LENGTH,
                                                             .user = form,
                                                             .on_change = set_name});
    FObject line = add_line(self, "Difficulty");
    for (int i = 0; i < DIFFICULTIES; i++)
        form->difficulties[i] = frost_add_button(
            line, (char[]){(char)('1' + i), '\0'},
            &(FWidgetDesc){.grow = 1, .user = form, .on_activate = set_difficulty});
    add_spacer(self);

    form->total = frost_add_label(
        add_line(self, "Bots"), "",
        &(FWidgetDesc){.grow = 1, .align = FROST_ALIGN_END, .look = FROST_LOOK_QUIET});
    for (int i = 0; i < ROSTER_GROUPS; i++) {
        form->groups[i] = (GroupRow){form, i};
        add_group_row(self, &form->groups[i]);
    }
    add_spacer(self);

    frost_add_painter(
        self, draw_parade, form,
        &(FObjectDesc){.size = {PARADE_COLUMNS * PARADE_STEP, PARADE_ROWS * PARADE_STEP}});
    return self;
}

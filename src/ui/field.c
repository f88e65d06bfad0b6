/* A line of text to edit. */
#include "base/error.h"
#include "base/utf8.h"
#include "ui/widget.h"

typedef struct {
    size_t caret, anchor; /* the selection lies between them */
    double scroll, idle;
    bool spelling; /* a pad's Up and Down choose the letter before the caret */
} Field;

enum { MAX_LENGTH = 65536 };
/* After some blinks the caret stays lit, so that a game at rest can sleep. */
static const double BLINK = 0.5, BLINKING_TIME = 5;

static Field *field_of(const Widget *widget)
{
    return frost_object_data(widget->self, &FTextFieldObject);
}

static size_t selection_start(const Field *field)
{
    return field->caret < field->anchor ? field->caret : field->anchor;
}

static size_t selection_end(const Field *field)
{
    return field->caret + field->anchor - selection_start(field);
}

static void place_caret(Field *field, size_t offset, bool extend)
{
    field->caret = offset;
    field->anchor = extend ? field->anchor : offset;
    field->idle = 0;
}

/* Puts as much as fits in place of the selection. Line ends and tabs between words become spaces,
 * other control characters are left out, and the result is always valid UTF-8. */
static bool insert(Widget *widget, const char *text, FError *error)
{
    Field *field = field_of(widget);
    const char *old = frost_widget_text(widget->self), *end = text + strlen(text);
    size_t start = selection_start(field), rest = selection_end(field), length = strlen(old);
    size_t room = widget->desc.max_length;
    room = room > 0 && room < MAX_LENGTH ? room : MAX_LENGTH;
    for (size_t i = 0; i < length; i++)
        room -= (i < start || i >= rest) && (old[i] & 0xc0) != 0x80;
    room = room < (size_t)(end - text) ? room : (size_t)(end - text);
    char *joined = fr_alloc(length + room * UTF8_MAX_BYTES + 1, 1);
    if (!joined)
        return fr_error_memory(error);
    memcpy(joined, old, start);
    while (end > text && (end[-1] == '\n' || end[-1] == '\r'))
        end--;
    while (text < end && room > 0) {
        uint32_t character = fr_utf8_next(&text, end);
        character = character == '\n' || character == '\t' ? ' ' : character;
        if (fr_is_typable(character) && character != 0xfeff) {
            start += fr_utf8_encode(character, joined + start);
            room--;
        }
    }
    memcpy(joined + start, old + rest, length - rest + 1);
    bool stored = fr_widget_store_text(widget, joined, error);
    if (stored)
        place_caret(field, start, false);
    fr_free(joined);
    return stored;
}

static void select_all(Widget *widget)
{
    Field *field = field_of(widget);
    field->anchor = 0;
    field->spelling = false;
    place_caret(field, strlen(frost_widget_text(widget->self)), true);
}

static bool set_text(Widget *widget, const char *text, FError *error)
{
    select_all(widget);
    return insert(widget, text, error);
}

static void edit(Widget *widget, const char *text)
{
    Field *field = field_of(widget), before = *field;
    FError error;
    if (!insert(widget, text, &error))
        frost_game_fail(widget->self.game, &error);
    else if (before.caret != before.anchor || field->caret != before.caret)
        fr_widget_tell(widget, FROST_CUE_CHANGE);
}

/* One character, or with `word` to the far end of the next word. */
static size_t step(const Widget *widget, size_t at, bool forward, bool word)
{
    const char *text = frost_widget_text(widget->self);
    if (!word)
        return (forward ? frost_text_layout_next : frost_text_layout_previous)(widget->text, at);
    for (int spaces = 1; spaces >= 0; spaces--)
        while (forward ? text[at] && (text[at] == ' ') == spaces
                       : at > 0 && (text[at - 1] == ' ') == spaces)
            at = forward ? at + 1 : at - 1;
    return at;
}

static void erase(Widget *widget, bool forward, bool word)
{
    Field *field = field_of(widget);
    if (field->caret == field->anchor)
        field->anchor = step(widget, field->caret, forward, word);
    edit(widget, "");
}

static void copy(const Widget *widget)
{
    const Field *field = field_of(widget);
    size_t start = selection_start(field), length = selection_end(field) - start;
    char *part = fr_strndup(frost_widget_text(widget->self) + start, length);
    if (!part || (length && !frost_window_set_clipboard(widget->self.game->window, part, NULL)))
        fr_game_out_of_memory(widget->self.game);
    fr_free(part);
}

/* As on an arcade machine's table of high scores. */
static void spell(Widget *widget, int turn)
{
    static const char wheel[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 -.abcdefghijklmnopqrstuvwxyz";
    const int count = sizeof wheel - 1;
    Field *field = field_of(widget);
    const char *now = NULL;
    field->anchor = turn ? step(widget, field->caret, false, false) : field->caret;
    if (field->anchor != field->caret)
        now = strchr(wheel, frost_widget_text(widget->self)[field->anchor]);
    edit(widget, (char[]){wheel[now ? (now - wheel + turn + count) % count : 0], 0});
}

static bool on_pad(Widget *widget, const FEvent *event, Command command)
{
    Field *field = field_of(widget);
    size_t length = strlen(frost_widget_text(widget->self));
    if (command == COMMAND_ACCEPT || (command == COMMAND_BACK && field->spelling)) {
        field->spelling = !field->spelling;
        place_caret(field, length, false);
        if (field->spelling && length == 0)
            spell(widget, 0);
        else if (!field->spelling && command == COMMAND_ACCEPT)
            fr_widget_tell(widget, FROST_CUE_ACCEPT);
    } else if (!field->spelling) {
        return false;
    } else if (command == COMMAND_UP || command == COMMAND_DOWN) {
        spell(widget, command == COMMAND_UP ? 1 : -1);
    } else if (command == COMMAND_RIGHT) {
        spell(widget, 0);
    } else if (command == COMMAND_LEFT || event->pad_button == FROST_PAD_WEST) {
        erase(widget, false, false);
    }
    return true;
}

static bool on_key(Widget *widget, const FEvent *event, Command command)
{
    Field *field = field_of(widget);
    bool shift = event->modifiers & FROST_MOD_SHIFT, control = event->modifiers & FROST_MOD_CONTROL;
    bool forward = command == COMMAND_RIGHT, selected = field->caret != field->anchor;
    FKey shortcut = control ? event->label : FROST_KEY_NONE;
    if (event->type == FROST_EVENT_PAD_DOWN)
        return on_pad(widget, event, command);
    field->spelling = false;
    if (event->type == FROST_EVENT_TEXT) {
        char bytes[UTF8_MAX_BYTES + 1] = {0};
        fr_utf8_encode(event->character, bytes);
        edit(widget, bytes);
    } else if ((command == COMMAND_LEFT || forward) && selected && !shift) {
        place_caret(field, forward ? selection_end(field) : selection_start(field), false);
    } else if (command == COMMAND_LEFT || forward) {
        place_caret(field, step(widget, field->caret, forward, control), shift);
    } else if (command == COMMAND_HOME || command == COMMAND_END) {
        place_caret(field, command == COMMAND_END ? strlen(frost_widget_text(widget->self)) : 0,
                    shift);
    } else if (event->key == FROST_KEY_BACKSPACE || event->key == FROST_KEY_DELETE) {
        erase(widget, event->key == FROST_KEY_DELETE, control);
    } else if (shortcut == FROST_KEY_A) {
        select_all(widget);
    } else if (shortcut == FROST_KEY_C || shortcut == FROST_KEY_X) {
        copy(widget);
        if (shortcut == FROST_KEY_X)
            edit(widget, "");
    } else if (shortcut == FROST_KEY_V || (shift && event->key == FROST_KEY_INSERT)) {
        const char *text = frost_window_clipboard(widget->self.game->window);
        if (*text)
            edit(widget, text);
    } else if (command == COMMAND_ACCEPT && event->key != FROST_KEY_SPACE) {
        if (widget->ui->casual)
            fr_ui_set_focus(widget->ui, NULL);
        fr_widget_tell(widget, FROST_CUE_ACCEPT);
    } else {
        return event->key == FROST_KEY_SPACE;
    }
    return true;
}

static FRect view_of(const Widget *widget)
{
    return fr_inset(frost_object_box(widget->self), round(widget->theme->padding * 0.8), 0);
}

static bool on_pointer(Widget *widget, const FPointerEvent *event)
{
    Field *field = field_of(widget);
    bool drag = event->action == FROST_POINTER_DRAG;
    if (event->action != FROST_POINTER_PRESS && !(drag && event->clicks < 2))
        return false;
    FVec2 point = {event->local.x - view_of(widget).x + field->scroll, 1};
    place_caret(field, frost_text_layout_offset_at(widget->text, point),
                drag || event->modifiers & FROST_MOD_SHIFT);
    const char *text = frost_widget_text(widget->self);
    while (event->clicks == 2 && field->anchor > 0 && text[field->anchor - 1] != ' ')
        field->anchor--;
    if (event->clicks == 2)
        field->caret += strcspn(text + field->caret, " ");
    if (event->clicks > 2)
        select_all(widget);
    return true;
}

static FVec2 measure(Widget *widget, double limit)
{
    (void)limit;
    const FTheme *theme = widget->theme;
    FVec2 text = fr_widget_measure_text(widget, theme->font_size, 0);
    return (FVec2){theme->height * 6, fr_greater(theme->height, text.y)};
}

static double caret_x(const Widget *widget, size_t offset)
{
    return round(frost_text_layout_caret(widget->text, offset).x);
}

static bool animate(Widget *widget, double dt)
{
    Field *field = field_of(widget);
    bool focused = fr_widget_has_focus(widget);
    double x = focused ? caret_x(widget, field->caret) : 0, width = view_of(widget).width;
    double overflow = ceil(frost_text_layout_bounds(widget->text).width) - width;
    field->scroll = fr_greater(fr_lesser(fr_clamp(field->scroll, x - width, x), overflow), 0);
    field->idle += dt;
    if (focused && field->idle < BLINKING_TIME)
        frost_game_wake_in(widget->self.game, BLINK - fmod(field->idle, BLINK));
    return false;
}

static void draw(Widget *widget, FCanvas *canvas, FRect box)
{
    const FTheme *theme = widget->theme;
    const Field *field = field_of(widget);
    FRect view = view_of(widget);
    double height = ceil(frost_text_layout_bounds(widget->text).height);
    double left = view.x - field->scroll, top = box.y + round((box.height - height) / 2);
    double caret = left + caret_x(widget, field->caret);
    fr_draw_well(widget, canvas, box);
    frost_canvas_clip_rect(canvas, fr_inset(view, -2, 1));
    if (!*frost_widget_text(widget->self))
        frost_canvas_draw_styled_text(
            canvas, widget->desc.placeholder, left, top,
            &(FTextStyle){.color = frost_color_fade(theme->muted, 0.8), .anchor = FROST_TEXT_TOP});
    if (fr_widget_has_focus(widget)) {
        size_t anchor = field->spelling ? step(widget, field->caret, false, false) : field->anchor;
        double other = left + caret_x(widget, anchor);
        bool lit = field->idle >= BLINKING_TIME || fmod(field->idle, 2 * BLINK) < BLINK;
        fr_draw_box(canvas, theme,
                    (FRect){fr_lesser(caret, other), top, fabs(caret - other), height}, 0,
                    frost_color_fade(theme->accent, 0.4), 0);
        fr_draw_box(canvas, theme, (FRect){caret - 1, top, theme->pixel_art ? 1 : 2, height}, 0,
                    lit ? theme->accent : 0, 0);
        FVec2 foot =
            frost_transform_point(frost_canvas_transform(canvas), (FVec2){caret, top + height});
        frost_window_set_caret(widget->self.game->window,
                               (int)fr_clamp(foot.x, 0, FROST_WINDOW_MAX_SIDE),
                               (int)fr_clamp(foot.y, 0, FROST_WINDOW_MAX_SIDE));
    }
    fr_draw_text(widget, canvas, (FRect){left, box.y, 0, box.height}, 0, theme->text);
}

const FObjectClass FTextFieldObject = {"FTextFieldObject", &FWidgetObject, sizeof(Field)};

FObject frost_add_text_field(FObject parent, const char *text, const FWidgetDesc *desc)
{
    static const WidgetKind kind = {
        &FTextFieldObject,  .focusable = true,     .grabs = true,      .types = true,
        .measure = measure, .set_text = set_text,  .animate = animate, .focus = select_all,
        .draw = draw,       .pointer = on_pointer, .key = on_key};
    return fr_widget_object(fr_widget_add(parent, &kind, text ? text : "", desc));
}

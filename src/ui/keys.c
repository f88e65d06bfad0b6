/* Keys and pads into commands, which rise from the focus until something takes them. */
#include "ui/widget.h"

static const double FIRST_REPEAT = 0.4, NEXT_REPEAT = 0.08;
/* A stick counts as pushed past the first, and as let go under the second. */
static const double STICK_PUSHED = 0.6, STICK_FREED = 0.4;

static Command command_of(const FEvent *event)
{
    static const uint8_t keys[FROST_KEY_COUNT] = {
        [FROST_KEY_LEFT] = COMMAND_LEFT,       [FROST_KEY_RIGHT] = COMMAND_RIGHT,
        [FROST_KEY_UP] = COMMAND_UP,           [FROST_KEY_DOWN] = COMMAND_DOWN,
        [FROST_KEY_PAGE_UP] = COMMAND_PAGE_UP, [FROST_KEY_PAGE_DOWN] = COMMAND_PAGE_DOWN,
        [FROST_KEY_HOME] = COMMAND_HOME,       [FROST_KEY_END] = COMMAND_END,
        [FROST_KEY_ENTER] = COMMAND_ACCEPT,    [FROST_KEY_KP_ENTER] = COMMAND_ACCEPT,
        [FROST_KEY_SPACE] = COMMAND_ACCEPT,    [FROST_KEY_ESCAPE] = COMMAND_BACK};
    static const uint8_t buttons[FROST_PAD_BUTTON_COUNT] = {
        [FROST_PAD_LEFT] = COMMAND_LEFT,
        [FROST_PAD_RIGHT] = COMMAND_RIGHT,
        [FROST_PAD_UP] = COMMAND_UP,
        [FROST_PAD_DOWN] = COMMAND_DOWN,
        [FROST_PAD_LEFT_SHOULDER] = COMMAND_PAGE_UP,
        [FROST_PAD_RIGHT_SHOULDER] = COMMAND_PAGE_DOWN,
        [FROST_PAD_SOUTH] = COMMAND_ACCEPT,
        [FROST_PAD_EAST] = COMMAND_BACK};
    if (event->type == FROST_EVENT_PAD_DOWN)
        return buttons[event->pad_button];
    if (event->modifiers & (FROST_MOD_ALT | FROST_MOD_SUPER))
        return COMMAND_NONE;
    if (event->key == FROST_KEY_TAB)
        return event->modifiers & FROST_MOD_SHIFT ? COMMAND_PREVIOUS : COMMAND_NEXT;
    return keys[event->key];
}

/* F11, Alt+Enter and the like stay the game's. */
static bool is_shortcut(const FEvent *event)
{
    return (event->key >= FROST_KEY_PRINT_SCREEN && event->key <= FROST_KEY_F12) ||
           event->modifiers & (FROST_MOD_ALT | FROST_MOD_SUPER);
}

/* Users' hooks come first all the way up, so that a panel can ask for any key. */
static bool offer(FObject start, const FEvent *event, Command command)
{
    for (int round = 0; round < 2; round++) {
        for (FObject at = start; frost_object_exists(at); at = frost_object_parent(at)) {
            Widget *widget = fr_widget(at);
            if (!widget)
                continue;
            if (round == 0
                    ? widget->desc.on_key && widget->desc.on_key(at, event, widget->desc.user)
                    : widget->kind->key && widget->kind->key(widget, event, command))
                return true;
            if (!frost_object_exists(at))
                return true;
        }
    }
    return false;
}

static bool dispatch(Ui *ui, const FEvent *event)
{
    fr_ui_mend_focus(ui);
    Command command = command_of(event);
    FObject modal = fr_ui_modal(ui), focus = ui->focus;
    if (command != COMMAND_NONE)
        ui->pointing = false;
    if (event->repeat && command >= COMMAND_ACCEPT)
        command = COMMAND_NONE;
    bool typing = ui->typing && event->type != FROST_EVENT_PAD_DOWN;
    /* With a casual focus, Back gives the keys back to the game and does no more. */
    if (command == COMMAND_BACK && focus.game && ui->casual) {
        fr_ui_set_focus(ui, NULL);
        return true;
    }
    if (offer(focus.game ? focus : modal.game ? modal : ui->screen, event, command))
        return true;
    if (command == COMMAND_BACK && !modal.game && offer(ui->screen, event, command))
        return true;
    if (command >= COMMAND_PAGE_UP && fr_scroll_by_key(ui, command))
        return true;
    bool tab = command == COMMAND_NEXT || command == COMMAND_PREVIOUS;
    if (tab || (focus.game && command >= COMMAND_LEFT && command <= COMMAND_DOWN)) {
        fr_ui_move_focus(ui, command);
        return ui->focus.game != NULL;
    }
    return (modal.game || (typing && command != COMMAND_BACK)) && !is_shortcut(event);
}

/* A press is the UI's or the game's from start to end, whatever the focus does meanwhile. */
static bool press(Ui *ui, const FEvent *event, bool *taken, bool games)
{
    if (!games)
        *taken = dispatch(ui, event) || (*taken && event->repeat);
    Command command = command_of(event);
    if (*taken && event->type == FROST_EVENT_PAD_DOWN && command && command < COMMAND_ACCEPT) {
        ui->held = *event;
        ui->until_repeat = FIRST_REPEAT;
    }
    return *taken;
}

static bool release(bool *taken)
{
    bool was = *taken;
    *taken = false;
    return was;
}

static void stop_repeating(Ui *ui, int pad, FPadButton button)
{
    if (ui->held.pad == pad && ui->held.pad_button == button)
        ui->held.type = FROST_EVENT_NONE;
}

/* The left stick acts as the cross of buttons, and is the UI's while anything has the focus. */
static bool tilt(Ui *ui, const FEvent *event)
{
    double *pushed = &ui->sticks[event->pad][event->axis];
    FPadButton negative = event->axis == FROST_AXIS_LEFT_X ? FROST_PAD_LEFT : FROST_PAD_UP;
    bool ours = frost_ui_focused(ui->game).game, taken = false;
    if (*pushed != 0 && event->value * *pushed < STICK_FREED) {
        stop_repeating(ui, event->pad, negative + (*pushed > 0));
        *pushed = 0;
    }
    if (*pushed == 0 && fabs(event->value) > STICK_PUSHED) {
        *pushed = event->value > 0 ? 1 : -1;
        FEvent button = {FROST_EVENT_PAD_DOWN, .pad = event->pad,
                         .pad_button = negative + (*pushed > 0)};
        press(ui, &button, &taken, !ours);
    }
    if (ours)
        ui->game->input.pads[event->pad].axes[event->axis] = 0;
    return ours;
}

bool fr_ui_take_key(Ui *ui, const FEvent *event)
{
    bool *key = &ui->taken_keys[event->key];
    bool *button = &ui->taken_buttons[event->pad][event->pad_button];
    switch (event->type) {
    case FROST_EVENT_KEY_DOWN:
        return press(ui, event, key, frost_key_down(&ui->game->input, event->key));
    case FROST_EVENT_PAD_DOWN:
        return press(ui, event, button, false);
    case FROST_EVENT_TEXT:
        return dispatch(ui, event);
    case FROST_EVENT_KEY_UP:
        return release(key);
    case FROST_EVENT_PAD_UP:
        stop_repeating(ui, event->pad, event->pad_button);
        return release(button);
    case FROST_EVENT_PAD_AXIS:
        return event->axis <= FROST_AXIS_LEFT_Y && tilt(ui, event);
    case FROST_EVENT_PAD_REMOVED:
    case FROST_EVENT_FOCUS_LOST:
        ui->held.type = FROST_EVENT_NONE;
        memset(ui->sticks, 0, sizeof ui->sticks);
        return false;
    default:
        return false;
    }
}

bool fr_ui_repeat(Ui *ui, double dt)
{
    if (ui->held.type == FROST_EVENT_NONE)
        return false;
    ui->until_repeat -= dt;
    if (ui->until_repeat <= 0) {
        ui->until_repeat = NEXT_REPEAT;
        ui->held.repeat = true;
        dispatch(ui, &ui->held);
    }
    return true;
}

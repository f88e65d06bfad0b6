/* Defining and reading actions. */
#include "stage/actions.h"

#include "base/error.h"
#include "base/geometry.h"

static void update(Action *action, const FInput *input)
{
    bool was_down = action->down, touched = false, kept = false;
    action->value = 0;
    action->down = false;
    for (int slot = 0; slot < FROST_ACTION_MAX_BINDINGS; slot++) {
        Reading reading =
            fr_control_read(input, action->bindings.slots[slot], action->pad, was_down);
        action->value = fr_greater(action->value, reading.value);
        action->down |= reading.down;
        touched |= reading.down || reading.pressed;
        kept |= was_down && reading.down && !reading.pressed;
    }
    action->pressed = touched && !kept;
    action->released = (was_down && !kept) || (action->pressed && !action->down);
}

static void tick(FGame *game, void *state)
{
    Actions *actions = state;
    Action *all = actions->all.items;
    for (size_t i = 0; i < actions->all.count; i++) {
        if (all[i].is_axis) /* its actions come before it */
            all[i].value = all[all[i].positive].value - all[all[i].negative].value;
        else
            update(&all[i], &game->input);
    }
}

static void end_tick(FGame *game, void *state)
{
    (void)game;
    Actions *actions = state;
    for (size_t i = 0; i < actions->all.count; i++)
        actions->all.items[i].pressed = actions->all.items[i].released = false;
}

static void destroy(FGame *game, void *state)
{
    (void)game;
    FR_ARRAY_FREE(&((Actions *)state)->all);
}

static const PartClass ActionsPart = {.size = sizeof(Actions),
                                      .phase = PHASE_INPUT,
                                      .tick = tick,
                                      .end_tick = end_tick,
                                      .destroy = destroy};

Actions *fr_actions(const FGame *game)
{
    return fr_part_find(game, &ActionsPart);
}

static Action *find(const FGame *game, const char *name)
{
    const Actions *actions = fr_actions(game);
    for (size_t i = 0; actions && name && i < actions->all.count; i++)
        if (strcmp(actions->all.items[i].name, name) == 0)
            return &actions->all.items[i];
    return NULL;
}

Action *fr_action_use(const FGame *game, const char *name)
{
    Action *action = find(game, name);
    if (!action)
        fr_game_warn(game, "no action is named \"%s\"", name ? name : "");
    return action;
}

static Action *add(FGame *game, const char *name, Action action, FError *error)
{
    size_t length = name ? strlen(name) : 0;
    if (length == 0 || length > FROST_ACTION_MAX_NAME || find(game, name)) {
        frost_error_set(error, FROST_ERROR_ARGUMENT,
                        "cannot define \"%s\": an action needs a new name of 1 to %d bytes",
                        name ? name : "", FROST_ACTION_MAX_NAME);
        return NULL;
    }
    memcpy(action.name, name, length);
    Actions *actions = fr_part(game, &ActionsPart);
    if (actions && FR_ARRAY_PUSH(&actions->all, action))
        return &actions->all.items[actions->all.count - 1];
    fr_error_memory(error);
    return NULL;
}

bool frost_action_define(FGame *game, const char *action, const char *bindings, FError *error)
{
    FError failure;
    Action wanted = {.pad = FROST_ANY_PAD}, *added = NULL;
    if (fr_bindings_parse(action, bindings, &wanted.defaults, &failure))
        added = add(game, action, wanted, &failure);
    if (added)
        fr_bindings_load(game, added);
    return added || fr_game_report(game, &failure, error);
}

bool frost_action_define_axis(FGame *game, const char *axis, const char *negative,
                              const char *positive, FError *error)
{
    FError failure;
    const Action *low = find(game, negative), *high = find(game, positive);
    if (low && high) {
        const Action *all = fr_actions(game)->all.items;
        Action wanted = {.is_axis = true, .negative = low - all, .positive = high - all};
        if (add(game, axis, wanted, &failure))
            return true;
    } else {
        const char *missing = low ? positive : negative;
        frost_error_set(&failure, FROST_ERROR_ARGUMENT,
                        "cannot define an axis: no action is named \"%s\"", missing ? missing : "");
    }
    return fr_game_report(game, &failure, error);
}

void frost_action_set_pad(FGame *game, const char *action, int pad)
{
    Action *found = fr_action_use(game, action);
    if (found)
        found->pad = pad;
}

bool frost_action_down(FGame *game, const char *action)
{
    const Action *found = fr_action_use(game, action);
    return found && found->down;
}

bool frost_action_pressed(FGame *game, const char *action)
{
    const Action *found = fr_action_use(game, action);
    return found && found->pressed;
}

bool frost_action_released(FGame *game, const char *action)
{
    const Action *found = fr_action_use(game, action);
    return found && found->released;
}

double frost_action_value(FGame *game, const char *action)
{
    const Action *found = fr_action_use(game, action);
    return found ? found->value : 0;
}

FVec2 frost_action_vector(FGame *game, const char *x_axis, const char *y_axis)
{
    double x = frost_action_value(game, x_axis), y = frost_action_value(game, y_axis);
    double length = fr_greater(sqrt(x * x + y * y), 1);
    return (FVec2){x / length, y / length};
}

const char *frost_action_name(FGame *game, int index)
{
    const Actions *actions = fr_actions(game);
    for (size_t i = 0; actions && i < actions->all.count; i++)
        if (!actions->all.items[i].is_axis && index-- == 0)
            return actions->all.items[i].name;
    return NULL;
}

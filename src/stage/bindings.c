/* An action's controls: as text, in the settings, and chosen by the player. */
#include "stage/actions.h"

#include <frost/prefs.h>

#include <math.h>
#include <stdio.h>

static const char BLANKS[] = " \t\r\n";

typedef struct {
    char text[sizeof "action." + FROST_ACTION_MAX_NAME];
} SettingsKey;

static SettingsKey key_of(const Action *action)
{
    SettingsKey key;
    snprintf(key.text, sizeof key.text, "action.%s", action->name);
    return key;
}

bool fr_bindings_parse(const char *action, const char *text, Bindings *bindings, FError *error)
{
    Bindings parsed = {0};
    action = action ? action : "";
    for (int slot = 0; text && *(text += strspn(text, BLANKS)); slot++) {
        size_t span = strcspn(text, "|"), length = span;
        while (length > 0 && strchr(BLANKS, text[length - 1]))
            length--;
        if (slot == FROST_ACTION_MAX_BINDINGS)
            return frost_error_set(error, FROST_ERROR_LIMIT,
                                   "the action \"%s\" has more than %d bindings", action, slot);
        parsed.slots[slot] = fr_control_from_name(text, length);
        if (length > 0 && !parsed.slots[slot])
            return frost_error_set(error, FROST_ERROR_ARGUMENT,
                                   "cannot bind \"%s\": no key, button or stick is named \"%.*s\"",
                                   action, (int)length, text);
        text += span + (text[span] == '|');
    }
    *bindings = parsed;
    return true;
}

void fr_bindings_load(FGame *game, Action *action)
{
    FPrefs *prefs = frost_game_prefs(game);
    const char *saved = prefs ? frost_prefs_get_string(prefs, key_of(action).text, NULL) : NULL;
    FError error;
    action->bindings = action->defaults;
    if (saved && !fr_bindings_parse(action->name, saved, &action->bindings, &error))
        fr_game_warn(game, "in the settings: %s", error.message);
}

/* Defaults are not stored, so that a later version of the game can change them. */
static void rebind(FGame *game, Action *action, Bindings bindings)
{
    action->bindings = bindings;
    SettingsKey key = key_of(action);
    char text[FROST_ACTION_MAX_BINDINGS * 32], *at = text, *end = text;
    for (int slot = 0; slot < FROST_ACTION_MAX_BINDINGS; slot++) {
        at = stpcpy(stpcpy(at, slot ? " | " : ""), fr_control_name(bindings.slots[slot]));
        end = bindings.slots[slot] ? at : end;
    }
    *end = '\0';
    FPrefs *prefs = frost_game_prefs(game);
    FError error;
    bool usual = memcmp(&bindings, &action->defaults, sizeof bindings) == 0;
    if (prefs && !(usual ? frost_prefs_remove(prefs, key.text)
                         : frost_prefs_set_string(prefs, key.text, text)))
        frost_game_fail(game, frost_prefs_take_error(prefs, &error) ? &error : NULL);
}

bool frost_action_bind(FGame *game, const char *action, const char *bindings, FError *error)
{
    FError failure;
    Bindings parsed;
    Action *found = fr_action_use(game, action);
    if (!found || found->is_axis) {
        frost_error_set(&failure, FROST_ERROR_ARGUMENT, "no action is named \"%s\"",
                        action ? action : "");
    } else if (fr_bindings_parse(action, bindings, &parsed, &failure)) {
        rebind(game, found, parsed);
        return true;
    }
    return fr_game_report(game, &failure, error);
}

void frost_action_reset(FGame *game, const char *action)
{
    const Actions *actions = fr_actions(game);
    for (size_t i = 0; actions && i < actions->all.count; i++) {
        Action *each = &actions->all.items[i];
        if (!action || strcmp(each->name, action) == 0)
            rebind(game, each, each->defaults);
    }
}

static Control control_in(const Action *action, int slot)
{
    return action && (unsigned)slot < FROST_ACTION_MAX_BINDINGS ? action->bindings.slots[slot] : 0;
}

const char *frost_action_binding(FGame *game, const char *action, int slot)
{
    return fr_control_name(control_in(fr_action_use(game, action), slot));
}

const char *frost_action_label(FGame *game, const char *action, int slot)
{
    Control control = control_in(fr_action_use(game, action), slot);
    return control < CONTROL_BUTTONS ? frost_window_key_label(game->window, (FKey)control)
                                     : fr_control_name(control);
}

static bool heeds(const Action *action, Control control, int pad)
{
    return control < CONTROL_PAD || action->pad == pad || action->pad == FROST_ANY_PAD ||
           pad == FROST_ANY_PAD;
}

const char *frost_action_conflict(FGame *game, const char *action, int slot)
{
    const Action *found = fr_action_use(game, action);
    const Actions *actions = fr_actions(game);
    Control control = control_in(found, slot);
    for (size_t i = 0; control && i < actions->all.count; i++) {
        const Action *other = &actions->all.items[i];
        for (int place = 0; place < FROST_ACTION_MAX_BINDINGS; place++)
            if (other != found && control_in(other, place) == control &&
                heeds(other, control, found->pad))
                return other->name;
    }
    return NULL;
}

/* A stick is one thing, whichever way it leans. */
static bool are_one(Control a, Control b)
{
    return a == b || (a >= CONTROL_STICKS && b >= CONTROL_STICKS &&
                      (a - CONTROL_STICKS) / 2 == (b - CONTROL_STICKS) / 2);
}

static bool capture(FGame *game, const FEvent *event)
{
    Actions *actions = fr_actions(game);
    double value;
    Control control = fr_control_of_event(event, &value);
    if (control && are_one(control, actions->caught)) {
        if (value > 0.3 && (event->repeat || event->type == FROST_EVENT_PAD_AXIS))
            return true;
        actions->caught = 0;
    }
    if (!control || !actions->listener || value < 0.6 || event->repeat)
        return false;
    Action *action = &actions->all.items[actions->listener - 1];
    bool leaned_already = event->type == FROST_EVENT_PAD_AXIS &&
                          fabs(game->input.pads[event->pad].axes[event->axis]) >= 0.6;
    if (leaned_already || !heeds(action, control, event->pad))
        return false;
    actions->listener = 0;
    actions->caught = control;
    Bindings bindings = action->bindings;
    bindings.slots[actions->listening_slot] = control;
    if (control != FROST_KEY_ESCAPE)
        rebind(game, action, bindings);
    return true;
}

void frost_action_listen(FGame *game, const char *action, int slot)
{
    Actions *actions = fr_actions(game);
    if (!actions)
        return;
    const Action *found = action ? fr_action_use(game, action) : NULL;
    bool possible = found && !found->is_axis && (unsigned)slot < FROST_ACTION_MAX_BINDINGS;
    actions->listener = possible ? (size_t)(found - actions->all.items) + 1 : 0;
    actions->listening_slot = slot;
    game->capture = capture;
}

const char *frost_action_listening(FGame *game)
{
    const Actions *actions = fr_actions(game);
    return actions && actions->listener ? actions->all.items[actions->listener - 1].name : NULL;
}

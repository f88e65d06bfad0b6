#include "session.h"

#include "save.h"

static const FCell NOWHERE = {-1, -1};

/* By place on the keyboard. */
static bool direction_of(FKey key, FCell *step)
{
    static const struct {
        FCell step;
        FKey keys[4];
    } moves[] = {{{-1, 0}, {FROST_KEY_LEFT, FROST_KEY_A, FROST_KEY_H, FROST_KEY_KP_4}},
                 {{1, 0}, {FROST_KEY_RIGHT, FROST_KEY_D, FROST_KEY_L, FROST_KEY_KP_6}},
                 {{0, -1}, {FROST_KEY_UP, FROST_KEY_W, FROST_KEY_K, FROST_KEY_KP_8}},
                 {{0, 1}, {FROST_KEY_DOWN, FROST_KEY_S, FROST_KEY_J, FROST_KEY_KP_2}},
                 {{0, 0}, {FROST_KEY_SPACE, FROST_KEY_SPACE, FROST_KEY_SPACE, FROST_KEY_KP_5}}};
    for (size_t i = 0; i < 4 * (sizeof moves / sizeof *moves); i++) {
        *step = moves[i / 4].step;
        if (moves[i / 4].keys[i % 4] == key)
            return true;
    }
    return false;
}

static bool is_enter(FKey key)
{
    return key == FROST_KEY_ENTER || key == FROST_KEY_KP_ENTER;
}

/* After each act, so that closing the window loses nothing and death is final. */
static bool keep(Session *session, FError *error)
{
    FPrefs *prefs = frost_game_prefs(session->console.game);
    session->can_continue = session->dungeon.fate == ALIVE;
    if (!frost_prefs_save_failed(prefs, &session->notice))
        session->notice.code = FROST_OK;
    if (session->can_continue)
        return save_state(prefs, &session->dungeon.state, error);
    session->screen = ENDING;
    session->journey = STANDING;
    frost_prefs_remove(prefs, SAVE_KEY);
    return true;
}

/* With a foe in sight, a journey is one step long. */
static void go_on(Session *session)
{
    Dungeon *dungeon = &session->dungeon;
    int health = dungeon->state.creatures[0].health, foe = nearest_foe(dungeon);
    FCell next = session->journey == WALKING ? step_toward(dungeon, session->destination)
                                             : step_exploring(dungeon);
    bool arrived = same_cell(next, player_cell(dungeon));
    if (session->journey == EXPLORING && foe)
        say(&dungeon->state, HINT, "Not with the %s in sight.",
            species[dungeon->state.creatures[foe].species].name);
    else if (!arrived)
        player_step(dungeon, next);
    if (arrived || foe || nearest_foe(dungeon) || dungeon->state.creatures[0].health < health)
        session->journey = STANDING;
}

static bool play_key(Session *session, const FEvent *event, FError *error)
{
    Dungeon *dungeon = &session->dungeon;
    FCell step, at = player_cell(dungeon);
    FKey key = event->label;
    /* A key that is only held down must not fight on to the death. */
    if (event->repeat && nearest_foe(dungeon) &&
        2 * dungeon->state.creatures[0].health < player_max_health(&dungeon->state))
        return true;
    if (direction_of(event->key, &step))
        player_step(dungeon, (FCell){at.x + step.x, at.y + step.y});
    else if (key == FROST_KEY_X)
        session->journey = EXPLORING;
    else if (event->repeat)
        return true;
    else if (key == FROST_KEY_P || event->key == FROST_KEY_1)
        player_drink(dungeon);
    else if (key == FROST_KEY_R || event->key == FROST_KEY_2)
        player_read(dungeon);
    else if (is_enter(key) || key == FROST_KEY_PERIOD)
        return player_descend(dungeon, error) && keep(session, error);
    else if (key == FROST_KEY_M)
        session->screen = HISTORY;
    else if (key == FROST_KEY_F1 || key == FROST_KEY_SLASH)
        session->screen = HELP;
    else if (key == FROST_KEY_ESCAPE)
        session->screen = TITLE;
    return keep(session, error);
}

static bool begin(Session *session, FError *error)
{
    session->screen = PLAYING;
    uint64_t seed = frost_random_bits(frost_game_generator(session->console.game));
    return dungeon_begin(&session->dungeon, seed, error) && keep(session, error);
}

static bool title_key(Session *session, FKey key, FError *error)
{
    FGame *game = session->console.game;
    if (key == FROST_KEY_Q || key == FROST_KEY_ESCAPE)
        frost_game_stop(game);
    else if (session->can_continue && (key == FROST_KEY_C || is_enter(key)))
        session->screen = PLAYING;
    else if (key != FROST_KEY_N && !is_enter(key))
        return true;
    else if (frost_prefs_contains(frost_game_prefs(game), SAVE_KEY))
        session->screen = ABANDON;
    else
        return begin(session, error);
    return true;
}

static bool press_key(Session *session, const FEvent *event, FError *error)
{
    if (session->screen == PLAYING)
        return play_key(session, event, error);
    if (event->repeat)
        return true;
    if (session->screen == TITLE)
        return title_key(session, event->label, error);
    if (session->screen == ABANDON && event->label == FROST_KEY_Y)
        return begin(session, error);
    if (session->screen == HELP || session->screen == HISTORY)
        session->screen = PLAYING;
    else if (session->screen == ABANDON || is_enter(event->key) || event->key == FROST_KEY_ESCAPE)
        session->screen = TITLE;
    return true;
}

static void handle(FGame *game, void *user, const FEvent *event)
{
    Session *session = user;
    FError error;
    session->changed = true;
    if (event->type == FROST_EVENT_KEY_DOWN) {
        if (!event->repeat)
            session->journey = STANDING;
        session->pointed = NOWHERE;
        /* Shortcuts of the desktop's, such as Alt+Tab, are no moves. */
        if (!(event->modifiers & ~FROST_MOD_SHIFT) && !press_key(session, event, &error))
            frost_game_fail(game, &error);
    } else if (event->type == FROST_EVENT_POINTER_MOVE || event->type == FROST_EVENT_BUTTON_DOWN) {
        if (!frost_console_cell_at(session->console, event->position, &session->pointed) ||
            session->pointed.y >= MAP_HEIGHT)
            session->pointed = NOWHERE;
        if (event->type == FROST_EVENT_BUTTON_DOWN && session->screen == PLAYING) {
            session->journey = WALKING;
            session->destination = session->pointed;
        }
    }
}

static void refresh(FGame *game, void *user, double dt)
{
    (void)dt;
    Session *session = user;
    if (session->journey != STANDING) {
        FError error;
        go_on(session);
        if (!keep(session, &error))
            frost_game_fail(game, &error);
        session->changed = true;
        frost_game_wake_in(game, 0);
    }
    if (session->changed && !frost_game_error(game))
        show_session(session);
    session->changed = false;
}

static bool load(FGame *game, void *user, FError *error)
{
    Session *session = user;
    FConsoleDesc desc = {COLUMNS, ROWS, .cell_size = {CELL_WIDTH, CELL_HEIGHT}};
    *session = (Session){.pointed = NOWHERE};
    session->console = frost_add_console(frost_game_world(game), &desc, NULL);
    FPrefs *prefs = frost_game_prefs(game);
    if (!prefs || !dungeon_open(&session->dungeon, error))
        return false;
    if (!frost_prefs_take_error(prefs, &session->notice) || frost_prefs_contains(prefs, SAVE_KEY))
        session->can_continue = load_state(prefs, &session->dungeon.state, &session->notice);
    if (session->notice.code == FROST_ERROR_NOT_FOUND)
        session->notice.code = FROST_OK;
    show_session(session);
    return !session->can_continue || dungeon_enter(&session->dungeon, error);
}

FGameDesc session_describe(Session *session)
{
    return (FGameDesc){.title = "The Last Ember",
                       .name = "frost-dungeon",
                       .width = COLUMNS * CELL_WIDTH,
                       .height = ROWS * CELL_HEIGHT,
                       .fit = FROST_FIT_LETTERBOX,
                       .background = FROST_RGB(0x07090f),
                       .on_demand = true,
                       .user = session,
                       .load = load,
                       .event = handle,
                       .refresh = refresh};
}

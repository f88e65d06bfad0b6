/* Bots play frost-dungeon: on its rules alone, and through its keys. */
#include "../../demos/dungeon/save.h"
#include "../../demos/dungeon/session.h"
#include "support/games.h"
#include "support/scratch.h"

enum { MAX_TURNS = 20000 };

typedef struct {
    FKey key;
    FCell to; /* for a step */
} Move;

/* It goes only by what the player knows. A careless one never uses what it finds. */
static Move choose_move(Dungeon *dungeon, bool careful, FCell *chase)
{
    const State *state = &dungeon->state;
    int foe = nearest_foe(dungeon);
    FCell at = player_cell(dungeon);
    if (careful && state->potions && 3 * state->creatures[0].health < player_max_health(state))
        return (Move){FROST_KEY_P};
    if (careful && foe && state->scrolls && state->creatures[foe].health > 30)
        return (Move){FROST_KEY_R};
    if (foe)
        *chase = state->creatures[foe].at;
    FCell to = step_toward(dungeon, *chase);
    if (same_cell(to, at)) {
        *chase = (FCell){0, 0};
        to = step_exploring(dungeon);
    }
    if (same_cell(to, at))
        return (Move){tile_at(state, at) == STAIRS ? FROST_KEY_ENTER : FROST_KEY_SPACE, at};
    if (to.x != at.x)
        return (Move){to.x < at.x ? FROST_KEY_LEFT : FROST_KEY_RIGHT, to};
    return (Move){to.y < at.y ? FROST_KEY_UP : FROST_KEY_DOWN, to};
}

static Fate play_by_the_rules(Dungeon *dungeon, uint64_t seed, bool careful)
{
    REQUIRE(dungeon_begin(dungeon, seed, NULL));
    for (FCell chase = {0}; dungeon->fate == ALIVE;) {
        REQUIRE(dungeon->state.turn < MAX_TURNS);
        Move move = choose_move(dungeon, careful, &chase);
        if (move.key == FROST_KEY_P)
            player_drink(dungeon);
        else if (move.key == FROST_KEY_R)
            player_read(dungeon);
        else if (move.key == FROST_KEY_ENTER)
            REQUIRE(player_descend(dungeon, NULL));
        else
            player_step(dungeon, move.to);
    }
    return dungeon->fate;
}

/* DUNGEON_GAMES plays more, to judge a change of the figures. */
TEST(care_mostly_wins_and_carelessness_loses)
{
    const char *asked = getenv("DUNGEON_GAMES");
    int games = asked ? atoi(asked) : 20, wins[2] = {0};
    static Dungeon dungeon;
    REQUIRE(dungeon_open(&dungeon, NULL));
    for (int careful = 0; careful < 2; careful++) {
        int deaths[LAST_DEPTH + 1] = {0};
        for (int seed = 0; seed < games; seed++) {
            bool won = play_by_the_rules(&dungeon, seed, careful) == VICTORIOUS;
            wins[careful] += won;
            deaths[dungeon.state.depth] += !won;
        }
        print_message("%s: won %d of %d; deaths by floor: %d %d %d %d %d %d\n",
                      careful ? "careful" : "careless", wins[careful], games, deaths[1], deaths[2],
                      deaths[3], deaths[4], deaths[5], deaths[6]);
    }
    dungeon_close(&dungeon);
    REQUIRE(wins[false] <= games / 10 && wins[true] > games / 3 && wins[true] < games);
}

TEST(all_of_every_floor_can_be_reached)
{
    static Dungeon dungeon;
    State *level = &dungeon.state;
    REQUIRE(dungeon_open(&dungeon, NULL));
    for (int seed = 0; seed < 300; seed++) {
        *level = (State){.random = {seed}, .depth = 1 + seed % LAST_DEPTH};
        level->creatures[0].health = 1;
        make_level(level);
        size_t counts[128] = {0};
        for (int i = 0; i < MAP_WIDTH * MAP_HEIGHT; i++)
            counts[tile_at(level, (FCell){i % MAP_WIDTH, i / MAP_WIDTH})]++;
        assert_int_equal(frost_grid_flood(dungeon.grid, player_cell(&dungeon), 0).count,
                         MAP_WIDTH * MAP_HEIGHT - counts[WALL]);
        assert_int_equal(counts[level->depth < LAST_DEPTH ? STAIRS : EMBER], 1);
        assert_int_equal(counts[POTION], 2);
    }
    dungeon_close(&dungeon);
}

static Session session;

static FGame *start(const char *settings)
{
    setenv("FROST_PREFS", scratch_path(settings).text, 1);
    FGameDesc desc = session_describe(&session);
    desc.seed = 1;
    return start_game(desc);
}

static void stop(FGame *game)
{
    frost_game_destroy(game);
    dungeon_close(&session.dungeon);
}

static void tap(FGame *game, FKey key)
{
    REQUIRE(frost_game_inject_tap(game, key));
    run_ticks(game, 1);
}

static void expect_on_screen(const char *words)
{
    char text[COLUMNS * ROWS + 1] = "";
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        uint32_t character = frost_console_get(session.console, i % COLUMNS, i / COLUMNS).character;
        text[i] = (char)(character < 128 ? character : '~');
    }
    assert_contains(text, words);
}

static void expect_only_the_seen_to_show(void)
{
    const State *state = &session.dungeon.state;
    FCell eye = player_cell(&session.dungeon);
    for (int i = 0; i < MAP_WIDTH * MAP_HEIGHT; i++) {
        FCell at = {i % MAP_WIDTH, i / MAP_WIDTH};
        FConsoleCell cell = frost_console_get(session.console, at.x, at.y);
        bool is_creature = cell.character >= '@' && cell.character <= 'z' && cell.character != '[';
        bool in_sight = hypot(at.x - eye.x, at.y - eye.y) < 8.5 &&
                        frost_grid_sees(session.dungeon.grid, eye, at);
        REQUIRE((cell.character != ' ') == state->known[at.y][at.x]);
        REQUIRE(is_creature == (in_sight && creature_at(state, at) >= 0));
    }
}

static void play_by_keys(FGame *game, bool careful, int until_depth)
{
    for (FCell chase = {0};
         session.screen == PLAYING && session.dungeon.state.depth < until_depth;) {
        REQUIRE(session.dungeon.state.turn < MAX_TURNS);
        if (session.dungeon.state.turn % 16 == 0)
            expect_only_the_seen_to_show();
        tap(game, choose_move(&session.dungeon, careful, &chase).key);
    }
}

/* Passes over the dungeons in which the bot would die. */
static void load_the_dice(FRandom *random)
{
    for (int tries = 0; tries < 20; tries++, frost_random_bits(random)) {
        FRandom copy = *random;
        if (play_by_the_rules(&session.dungeon, frost_random_bits(&copy), true) == VICTORIOUS)
            return;
    }
}

TEST(a_game_is_left_continued_and_won)
{
    FGame *game = start("won.xml");
    load_the_dice(frost_game_generator(game));
    tap(game, FROST_KEY_N);
    play_by_keys(game, true, 3);
    static State left;
    left = session.dungeon.state;
    stop(game);

    game = start("won.xml");
    expect_on_screen("Continue on floor 3");
    tap(game, FROST_KEY_N);
    expect_on_screen("Give up the saved game?");
    tap(game, FROST_KEY_N);
    tap(game, FROST_KEY_C);
    assert_memory_equal(&session.dungeon.state, &left, offsetof(State, log));
    expect_on_screen(left.log[2].text);
    play_by_keys(game, true, LAST_DEPTH + 1);
    expect_on_screen("Victory");
    assert_false(frost_prefs_contains(frost_game_prefs(game), SAVE_KEY));
    stop(game);
}

TEST(death_is_final)
{
    FGame *game = start("lost.xml");
    tap(game, FROST_KEY_ENTER);
    tap(game, FROST_KEY_X);
    while (session.journey != STANDING)
        run_ticks(game, 1);
    REQUIRE(nearest_foe(&session.dungeon) && session.dungeon.state.turn > 0);
    play_by_keys(game, false, LAST_DEPTH + 1);
    expect_on_screen("You were slain by the");
    stop(game);
    game = start("lost.xml");
    assert_false(session.can_continue);
    stop(game);
}

TEST(a_damaged_or_later_save_is_named_and_never_trusted)
{
    FGame *game = start("damaged.xml");
    FPrefs *prefs = frost_game_prefs(game);
    tap(game, FROST_KEY_N);
    char *text = strdup(frost_prefs_get_string(prefs, SAVE_KEY, ""));
    FRandom random = {1};
    int refused = 0;
    for (int round = 0; round < 400; round++) {
        char *place = text + frost_random_int(&random, 0, (int)strlen(text) - 1), old = *place;
        *place = "9-|#.x \0"[round % 8];
        frost_prefs_set_string(prefs, SAVE_KEY, text);
        *place = old;
        if (load_state(prefs, &session.dungeon.state, NULL)) {
            REQUIRE(dungeon_enter(&session.dungeon, NULL));
            player_step(&session.dungeon, step_exploring(&session.dungeon));
            show_session(&session);
        } else {
            refused++;
        }
    }
    REQUIRE(refused > 150);
    text[0] = '2';
    frost_prefs_set_string(prefs, SAVE_KEY, text);
    free(text);
    stop(game);
    game = start("damaged.xml");
    expect_on_screen("of version 2, from a later frost-dungeon");
    tap(game, FROST_KEY_ENTER);
    expect_on_screen("Give up the saved game?");
    stop(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(care_mostly_wins_and_carelessness_loses),
        cmocka_unit_test(all_of_every_floor_can_be_reached),
        cmocka_unit_test(a_game_is_left_continued_and_won),
        cmocka_unit_test(death_is_final),
        cmocka_unit_test(a_damaged_or_later_save_is_named_and_never_trusted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* A user of the headless game, who finds buttons by their words. */
#ifndef TANKS_EDITOR_USER_H
#define TANKS_EDITOR_USER_H

#include "../../demos/tanks/editor/editor.h"
#include "support/scratch.h"
#include "ui/player.h"

static App app;

static inline void settle(void)
{
    run_ticks(game, 25);
}

static inline int quit(void **state)
{
    (void)state;
    frost_game_destroy(game);
    app_free(&app);
    game = NULL;
    app = (App){0};
    return 0;
}

/* Ends the running game, if any, with no warning to it. */
static inline void launch(const char *screen)
{
    if (game)
        quit(NULL);
    app.launch.screen = screen;
    game = start_game(app_describe(&app));
    settle();
}

static inline int clear_files(void **state)
{
    (void)state;
    setenv("FROST_PREFS", scratch_path("home/settings.xml").text, 1);
    Path home = scratch_path("home");
    return run_shell("rm -rf %s && mkdir %s", home.text, home.text).status;
}

#define APP_TEST(name) cmocka_unit_test_setup_teardown(name, clear_files, quit)

/* The last visible object below `object` with these words, or with none, of this class. */
static inline FObject search(FObject object, const char *words, const char *class_name)
{
    const FObjectClass *cls = frost_object_class(object);
    const char *text = frost_widget_text(object);
    bool matches =
        words ? (class_name ? strcmp(text, words) == 0 : strstr(text, words) != NULL) : true;
    matches &= !class_name || (cls && strcmp(cls->name, class_name) == 0);
    FObject found = matches ? object : NOTHING;
    for (FObject child = frost_object_first_child(object); child.game;
         child = frost_object_next_sibling(child)) {
        FObject inner = frost_object_is_visible(child) ? search(child, words, class_name) : NOTHING;
        found = inner.game ? inner : found;
    }
    return found;
}

static inline FObject find(const char *words, const char *class_name)
{
    FObject dialog = frost_ui_dialog(game);
    FObject found = search(dialog.game ? dialog : frost_screen_top(game), words, class_name);
    if (!found.game)
        FAIL("nothing shows \"%s\"", words ? words : class_name);
    return found;
}

static inline void press(const char *words)
{
    click(find(words, "FButtonObject"));
    settle();
}

static inline void assert_shows(const char *words)
{
    find(words, NULL);
}

#define assert_on(name)                                                    \
    (assert_string_equal(frost_screen_name(frost_screen_top(game)), name), \
     assert_null(frost_ui_dialog(game).game))

static inline Stage shelve(const char *name)
{
    Stage stage = stage_blank();
    name_stage(&stage, name);
    stage_put(&stage, 3, 3, (Block){BLOCK_SNOW});
    REQUIRE(shelf_put(frost_game_prefs(game), &stage, NULL));
    return stage;
}

#endif

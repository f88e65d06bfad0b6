#include "ui/player.h"

#define assert_text(text) assert_string_equal(frost_widget_text(field), text)

static void paste(const char *text)
{
    REQUIRE(frost_window_set_clipboard(frost_game_window(game), text, NULL));
    chord(FROST_MOD_CONTROL, FROST_KEY_V);
}

TEST(typing_does_not_steer_and_ends_with_enter_or_a_click_elsewhere)
{
    FObject field = frost_add_text_field(hud, "", &(FWidgetDesc){.on_activate = note});
    const FInput *input = frost_game_input(game);
    click(field);
    act((FEvent){FROST_EVENT_KEY_DOWN, FROST_KEY_W});
    type("w");
    assert_false(frost_key_down(input, FROST_KEY_W));
    act((FEvent){FROST_EVENT_KEY_UP, FROST_KEY_W});
    tap(FROST_KEY_SPACE);
    assert_int_equal(games_presses, 0);
    tap(FROST_KEY_F11);
    assert_int_equal(games_presses, 1);
    tap(FROST_KEY_ENTER);
    assert_heard("w");
    assert_focus(NOTHING);
    click(field);
    click_at(600, 400);
    act((FEvent){FROST_EVENT_KEY_DOWN, FROST_KEY_W});
    assert_true(frost_key_down(input, FROST_KEY_W));
}

TEST(pasted_text_becomes_one_valid_line_within_the_limit)
{
    FObject field = frost_add_text_field(hud, "x\xff", NOTED(.focused = true, .max_length = 8));
    assert_text("x\xef\xbf\xbd");
    paste("\xef\xbb\xbf%s\r\né\r\n");
    assert_heard("%s é");
    paste("冒险游戏冒险");
    assert_heard("%s é冒险游戏");
    type("z");
    assert_heard("");
}

TEST(the_pointer_places_the_caret_and_selects)
{
    FObject field = frost_add_text_field(hud, "one two three", NULL);
    double left = 11, two = left + frost_text_width("one ", NULL, 0);
    drag(two, 18, left + frost_text_width("one two", NULL, 0), 90);
    type("2");
    assert_text("one 2 three");
    act((FEvent){FROST_EVENT_BUTTON_DOWN, .clicks = 2, .position = {left + 9, 18}});
    point(FROST_EVENT_BUTTON_UP, left + 9, 18);
    chord(FROST_MOD_CONTROL, FROST_KEY_X);
    tap(FROST_KEY_END);
    chord(FROST_MOD_CONTROL, FROST_KEY_BACKSPACE);
    chord(FROST_MOD_SHIFT, FROST_KEY_INSERT);
    assert_text(" 2 one");
}

TEST(a_pad_spells_a_name)
{
    frost_add_text_field(hud, "", &(FWidgetDesc){.focused = true, .on_activate = note});
    const FPadButton presses[] = {FROST_PAD_SOUTH, FROST_PAD_UP,    FROST_PAD_RIGHT,
                                  FROST_PAD_DOWN,  FROST_PAD_RIGHT, FROST_PAD_RIGHT,
                                  FROST_PAD_LEFT,  FROST_PAD_SOUTH};
    for (size_t i = 0; i < sizeof presses / sizeof *presses; i++)
        tap_pad(presses[i]);
    assert_heard("BzA");
}

enum { MOST = 12 };

/* An editor of whole characters, each an index into a table. */
typedef struct {
    int letters[MOST + 1], length, caret, anchor;
} Model;

static void replace(Model *model, int letter)
{
    int start = model->caret < model->anchor ? model->caret : model->anchor;
    int end = model->caret + model->anchor - start;
    int added = letter >= 0 && model->length - (end - start) < MOST;
    memmove(model->letters + start + added, model->letters + end,
            (size_t)(model->length - end) * sizeof(int));
    if (added)
        model->letters[start] = letter;
    model->length += added - (end - start);
    model->caret = model->anchor = start + added;
}

TEST(random_editing_agrees_with_a_plain_model)
{
    static const uint32_t codes[] = {'a', 0xe9, 0x5192, 0x1f427};
    static const char *const bytes[] = {"a", "é", "冒", "🐧"};
    FObject field =
        frost_add_text_field(hud, "", &(FWidgetDesc){.focused = true, .max_length = MOST});
    FRandom random = {1};
    Model model = {0};
    for (int i = 0; i < 3000; i++) {
        int choice = frost_random_int(&random, 0, 9), way = frost_random_int(&random, 0, 1) * 2 - 1;
        int next = model.caret + way < 0 || model.caret + way > model.length ? model.caret
                                                                             : model.caret + way;
        bool selected = model.caret != model.anchor;
        if (choice < 4) {
            act((FEvent){FROST_EVENT_TEXT, .character = codes[choice]});
            replace(&model, choice);
        } else if (choice < 5) {
            tap(way < 0 ? FROST_KEY_BACKSPACE : FROST_KEY_DELETE);
            model.anchor = selected ? model.anchor : next;
            replace(&model, -1);
        } else if (choice < 7) {
            chord(FROST_MOD_SHIFT, way < 0 ? FROST_KEY_LEFT : FROST_KEY_RIGHT);
            model.caret = next;
        } else {
            tap(way < 0 ? FROST_KEY_LEFT : FROST_KEY_RIGHT);
            int edge = (model.anchor - model.caret) * way > 0 ? model.anchor : model.caret;
            model.caret = model.anchor = selected ? edge : next;
        }
        char text[4 * MOST + 1] = "", *end = text;
        for (int k = 0; k < model.length; k++)
            end = stpcpy(end, bytes[model.letters[k]]);
        assert_text(text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(typing_does_not_steer_and_ends_with_enter_or_a_click_elsewhere),
        UI_TEST(pasted_text_becomes_one_valid_line_within_the_limit),
        UI_TEST(the_pointer_places_the_caret_and_selects),
        UI_TEST(a_pad_spells_a_name),
        UI_TEST(random_editing_agrees_with_a_plain_model),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

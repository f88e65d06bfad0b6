/* Recordings, played into a game with widgets. Damage seldom gets past the checksums, so an input
 * without the signature is a row of steps, which are first made into a recording. */
#include "fuzz/fuzz.h"

#include "game/tape.h"

enum { MAX_TICKS = 12 };

typedef struct {
    uint8_t kind, ticks, type, text;
    uint8_t fields[4][3]; /* which, then the two bytes of a number */
} Step;

static Entry entry_of(const Step *step, uint64_t tick, bool first)
{
    static const char *const texts[] = {"", "a\xff\n", "<map><int name='a' value='1'/></map>"};
    static const uint32_t reals[ENTRY_KIND_COUNT] = {[ENTRY_START] = 0x8,
                                                     [ENTRY_WINDOW] = 0x801e,
                                                     [ENTRY_INJECTED] = 0x801e,
                                                     [ENTRY_ANSWER] = 0x38};
    Entry entry = {step->kind % ENTRY_KIND_COUNT,
                   tick + step->ticks % 4,
                   {step->type % 32},
                   texts[step->text % FR_COUNT(texts)]};
    if (first)
        entry = (Entry){ENTRY_START, 0, {1, 64, 64, fr_tape_from_real(1)}};
    for (size_t i = 0; i < FR_COUNT(step->fields); i++) {
        int which = step->fields[i][0] % TAPE_FIELDS;
        double number = number_at(step->fields[i] + 1);
        if (which)
            entry.fields[which] = reals[entry.kind] >> which & 1    ? fr_tape_from_real(number)
                                  : number > -1e18 && number < 1e18 ? (uint64_t)(int64_t)number
                                                                    : UINT64_MAX;
    }
    return entry;
}

/* False when out of memory. */
static bool record(const Step *steps, size_t count, Bytes *tape)
{
    TapePlace place = {0};
    Bytes bytes = {0};
    bool done = fr_bytes_append_text(tape, TAPE_SIGNATURE) && FR_ARRAY_PUSH(tape, TAPE_VERSION);
    for (size_t i = 0; done && i < count; i++) {
        Entry entry = entry_of(&steps[i], place.tick, i == 0);
        done = fr_tape_encode(&place, &entry, &bytes) &&
               fr_bytes_append(tape, bytes.items, bytes.count);
    }
    FR_ARRAY_FREE(&bytes);
    return done;
}

static void sow(void)
{
    for (uint8_t type = 1; type < 20; type++) {
        const Step steps[] = {
            {ENTRY_START},
            {ENTRY_ANSWER, 0, type % 7, 2},
            {ENTRY_INJECTED,
             1,
             FROST_EVENT_BUTTON_DOWN,
             0,
             {{1, 0, 40}, {2, 0, 20 + 3 * type}, {10, 0, 17}}},
            {ENTRY_WINDOW, 1, type, 0, {{1, 0, 30}, {5, 0, 60}, {9, 0, 81}, {10, 0, 17}}},
            {ENTRY_WINDOW, 1, type, 0, {{4, 0, 18}, {15, 0, 17}, {16, 0, 60}, {17, 0, 60}}},
            {ENTRY_NOTICE, 0, 1},
            {ENTRY_SKIP, 1, 1},
            {ENTRY_END, 2}};
        Bytes tape = {0};
        EXPECT(record(steps, FR_COUNT(steps), &tape));
        add_seed(steps, sizeof steps);
        if (type == 1)
            add_seed(tape.items, tape.count);
        FR_ARRAY_FREE(&tape);
    }
}

static void play(FGame *game)
{
    FObject column = frost_add_column(frost_game_hud(game), NULL);
    frost_add_text_field(column, "text", &(FWidgetDesc){.focused = true});
    frost_add_slider(column, NULL);
    frost_add_list(column, 50, NULL);
    frost_add_joystick(frost_game_hud(game), NULL);
    frost_game_prefs(game);
    for (int i = 0; i < MAX_TICKS && frost_game_step(game); i++)
        frost_game_stats(game);
    frost_game_render(game, 1);
}

static void run(const uint8_t *data, size_t size)
{
    Bytes tape = {0};
    if (*data != *TAPE_SIGNATURE && record((const Step *)data, size / sizeof(Step), &tape))
        world_put_file(INPUT, tape.items, tape.count);
    FError error = {0};
    FGameDesc desc = {.width = 64,
                      .height = 64,
                      .fit = (FFit)(size % 4),
                      .replay = INPUT,
                      .headless = true,
                      .quiet = true};
    FGame *game = frost_game_create(&desc, &error);
    if (succeeded(game, &error))
        play(game);
    frost_game_destroy(game);
    FR_ARRAY_FREE(&tape);
}

const Target recording_target = {"recording", 4000, sow, run};

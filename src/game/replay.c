/* A recording stays in memory as its bytes, with one reader for arrivals and one for answers. */
#include "base/error.h"
#include "game/recording.h"
#include "game/tape.h"

#include <inttypes.h>

static const size_t LARGEST_FILE = 1 << 30;

typedef struct {
    TapePlace place;
    Entry next; /* its tick is UINT64_MAX after the last */
} Reader;

struct Player {
    Witness witness;
    FGame *game;
    Bytes tape;
    uint64_t last_tick;
    Reader arrivals, answers;
    Moment moment;
    Answer latest[QUESTION_COUNT][QUESTION_SUBJECTS]; /* no text where there is none yet */
};

static void advance(const Player *player, Reader *reader, EntryKind first, EntryKind last)
{
    while (fr_tape_read(&player->tape, &reader->place, &reader->next) == TAPE_READ)
        if (reader->next.kind >= first && reader->next.kind <= last)
            return;
    reader->next.tick = UINT64_MAX;
}

static void next_arrival(Player *player)
{
    advance(player, &player->arrivals, ENTRY_WINDOW, ENTRY_SKIP);
}

static void next_answer(Player *player)
{
    advance(player, &player->answers, ENTRY_ANSWER, ENTRY_ANSWER);
}

static void hear(Witness *witness, Answer *answer)
{
    Player *player = (Player *)witness;
    uint64_t tick = player->game->ticks, moment = fr_next_moment(&player->moment, player->game);
    const Entry *entry = &player->answers.next;
    for (; entry->tick < tick || (entry->tick == tick && entry->fields[2] <= moment);
         next_answer(player)) {
        Answer *latest = &player->latest[entry->fields[0]][entry->fields[1]];
        latest->text = entry->text;
        for (size_t i = 0; i < FR_COUNT(latest->numbers); i++)
            latest->numbers[i] = fr_tape_to_real(entry->fields[3 + i]);
    }
    if (player->latest[answer->question][answer->subject].text)
        *answer = player->latest[answer->question][answer->subject];
}

static bool is_side(uint64_t length)
{
    return length >= 1 && length <= FROST_WINDOW_MAX_SIDE;
}

static bool makes_sense(const Entry *entry, bool first)
{
    const uint64_t *fields = entry->fields;
    if (first != (entry->kind == ENTRY_START))
        return false;
    if (first)
        return is_side(fields[1]) && is_side(fields[2]) && fr_tape_to_real(fields[3]) > 0;
    if (entry->kind == ENTRY_ANSWER)
        return fields[0] < QUESTION_COUNT && fields[1] < QUESTION_SUBJECTS;
    if (entry->kind == ENTRY_SKIP)
        return fields[0] < UINT64_MAX >> 2;
    FEvent event = fr_tape_to_event(fields);
    return entry->kind > ENTRY_INJECTED || fr_event_is_valid(&event);
}

static bool check_header(const Bytes *tape, const char *path, FError *error)
{
    if (tape->count < TAPE_HEADER_SIZE ||
        memcmp(tape->items, TAPE_SIGNATURE, TAPE_HEADER_SIZE - 1) != 0)
        return frost_error_set(error, FROST_ERROR_FORMAT, "%s is %s", path,
                               tape->count ? "not a Frost recording" : "empty");
    int version = tape->items[TAPE_HEADER_SIZE - 1];
    return version == TAPE_VERSION ||
           frost_error_set(error, FROST_ERROR_UNSUPPORTED,
                           "%s is a recording of version %d, and this Frost plays version %d", path,
                           version, TAPE_VERSION);
}

/* Gives the first entry, and finds the last tick. */
static bool check_entries(Player *player, const char *path, Entry *start, FError *error)
{
    TapePlace place = {TAPE_HEADER_SIZE}, before = place;
    Entry entry;
    TapeResult result;
    uint64_t ended_at = UINT64_MAX, skipped_to = 0;
    for (; (result = fr_tape_read(&player->tape, &place, &entry)) == TAPE_READ; before = place) {
        if (!makes_sense(&entry, before.offset == TAPE_HEADER_SIZE) || entry.tick < skipped_to)
            break;
        if (entry.kind == ENTRY_START)
            *start = entry;
        if (entry.kind == ENTRY_SKIP)
            skipped_to = entry.tick + entry.fields[0];
        if (entry.kind == ENTRY_END)
            ended_at = entry.tick;
    }
    if (result != TAPE_ENDED || place.offset == TAPE_HEADER_SIZE)
        return frost_error_set(error, FROST_ERROR_FORMAT,
                               "the recording %s is damaged at byte %zu, after tick %" PRIu64, path,
                               before.offset, before.tick);
    /* A crash came within a pulse of the last entry, and should come again. */
    uint64_t last = skipped_to > place.tick ? skipped_to : place.tick;
    player->last_tick = ended_at == last ? last : last + TAPE_PULSE;
    return true;
}

static bool load(Player *player, const char *path, Opening *opening, FError *error)
{
    Entry start = {.text = ""};
    if (!fr_file_read(path, LARGEST_FILE, &player->tape, error) ||
        !check_header(&player->tape, path, error) || !check_entries(player, path, &start, error))
        return false;
    if (*start.text && *opening->name && strcmp(start.text, opening->name) != 0)
        return frost_error_set(error, FROST_ERROR_FORMAT, "%s is a recording of %s, not of %s",
                               path, start.text, opening->name);
    opening->seed = start.fields[0];
    opening->size = (WindowSize){(int)start.fields[1], (int)start.fields[2]};
    opening->scale = fr_tape_to_real(start.fields[3]);
    return true;
}

Player *fr_player_open(FGame *game, const char *path, Opening *opening, FError *error)
{
    Player *player = FR_NEW(Player);
    if (player ? !load(player, path, opening, error) : !fr_error_memory(error)) {
        fr_player_close(player);
        return NULL;
    }
    player->witness.hear = hear;
    player->game = game;
    player->arrivals.place.offset = player->answers.place.offset = TAPE_HEADER_SIZE;
    next_arrival(player);
    next_answer(player);
    game->witness = &player->witness;
    game->replaying = true;
    return player;
}

void fr_player_close(Player *player)
{
    if (player)
        FR_ARRAY_FREE(&player->tape);
    fr_free(player);
}

uint64_t fr_replay_last_tick(const Player *player)
{
    return player->last_tick;
}

uint64_t fr_replay_skip(Player *player)
{
    const Entry *entry = &player->arrivals.next;
    while (entry->kind == ENTRY_SKIP && entry->tick < player->game->ticks)
        next_arrival(player);
    bool due = entry->kind == ENTRY_SKIP && entry->tick == player->game->ticks;
    return due ? entry->fields[0] : 0;
}

static const PartClass *find_part(const FGame *game, uint64_t notice_id)
{
    for (const Part *part = game->parts; part; part = part->next)
        if (part->cls->notice && part->cls->notice_id == notice_id)
            return part->cls;
    return NULL;
}

bool fr_replay_take(Player *player, Arrival *arrival)
{
    const Entry *entry = &player->arrivals.next;
    uint64_t tick = player->game->ticks;
    for (bool found = false; !found; next_arrival(player)) {
        if (entry->tick > tick || (entry->tick == tick && entry->kind == ENTRY_SKIP))
            return false;
        *arrival = (Arrival){tick, entry->kind == ENTRY_WINDOW ? ARRIVAL_WINDOW : ARRIVAL_INJECTED,
                             fr_tape_to_event(entry->fields)};
        if (entry->kind == ENTRY_NOTICE)
            *arrival = (Arrival){tick, ARRIVAL_NOTICE, .token = entry->fields[1],
                                 .part = find_part(player->game, entry->fields[0])};
        found = entry->kind < ENTRY_NOTICE || arrival->part;
    }
    return true;
}

#include "game/tape.h"

enum { LONGEST_NUMBER = 10, CHECKSUM_SIZE = 2 };

static uint8_t *put_number(uint8_t *at, uint64_t number)
{
    for (; number >= 0x80; number >>= 7)
        *at++ = (uint8_t)(number | 0x80);
    *at = (uint8_t)number;
    return at + 1;
}

/* NULL if it is too long or does not end before `end`, and after an earlier NULL. */
static const uint8_t *get_number(const uint8_t *at, const uint8_t *end, uint64_t *number)
{
    *number = 0;
    for (int shift = 0; at && at < end && shift < 64; shift += 7) {
        *number |= (uint64_t)(*at & 0x7f) << shift;
        if (*at++ < 0x80)
            return at;
    }
    return NULL;
}

/* Without its own check, a damaged size could pass for a file that a crash cut short. */
static uint8_t check_size(uint64_t size)
{
    return (uint8_t)(255 - size % 251);
}

/* FNV-1a, carried on from entry to entry so that a lost one shows too. */
static uint16_t add_to_checksum(TapePlace *place, const uint8_t *at, const uint8_t *end)
{
    for (; at < end; at++)
        place->checksum = (place->checksum ^ *at) * 16777619;
    return (uint16_t)(place->checksum ^ place->checksum >> 16);
}

bool fr_tape_encode(TapePlace *place, const Entry *entry, Bytes *bytes)
{
    uint8_t numbers[(TAPE_FIELDS + 3) * LONGEST_NUMBER];
    uint64_t present = 0;
    for (int i = 0; i < TAPE_FIELDS; i++)
        present |= (uint64_t)(entry->fields[i] != 0) << i;
    uint8_t *end = put_number(numbers, entry->kind);
    end = put_number(put_number(end, entry->tick - place->tick), present);
    for (int i = 0; i < TAPE_FIELDS; i++)
        end = entry->fields[i] ? put_number(end, entry->fields[i]) : end;

    size_t text_size = entry->text && *entry->text ? strlen(entry->text) + 1 : 0;
    size_t size = (size_t)(end - numbers) + text_size;
    if (!FR_ARRAY_RESERVE(bytes, LONGEST_NUMBER + 1 + size + CHECKSUM_SIZE))
        return false;
    uint8_t *at = put_number(bytes->items, size);
    *at++ = check_size(size);
    at = mempcpy(at, numbers, size - text_size);
    at = text_size ? mempcpy(at, entry->text, text_size) : at;
    uint16_t checksum = add_to_checksum(place, bytes->items, at);
    *at++ = (uint8_t)checksum;
    *at++ = (uint8_t)(checksum >> 8);
    bytes->count = (size_t)(at - bytes->items);
    place->tick = entry->tick;
    return true;
}

static bool decode(const uint8_t *at, const uint8_t *end, uint64_t last_tick, Entry *entry)
{
    uint64_t kind, ticks, present;
    at = get_number(get_number(get_number(at, end, &kind), end, &ticks), end, &present);
    *entry = (Entry){(EntryKind)kind, last_tick + ticks};
    for (int i = 0; i < TAPE_FIELDS; i++)
        at = present >> i & 1 ? get_number(at, end, &entry->fields[i]) : at;
    entry->text = at == end ? "" : (const char *)at;
    return at && kind < ENTRY_KIND_COUNT && ticks < (UINT64_MAX >> 1) - last_tick &&
           present >> TAPE_FIELDS == 0 && (at == end || end[-1] == '\0');
}

TapeResult fr_tape_read(const Bytes *tape, TapePlace *place, Entry *entry)
{
    const uint8_t *start = tape->items + place->offset, *limit = tape->items + tape->count;
    uint64_t size;
    const uint8_t *at = get_number(start, limit, &size);
    if (!at || at == limit)
        return limit - start < LONGEST_NUMBER ? TAPE_ENDED : TAPE_DAMAGED;
    if (*at++ != check_size(size))
        return TAPE_DAMAGED;
    if (limit - at < CHECKSUM_SIZE || size > (size_t)(limit - at) - CHECKSUM_SIZE)
        return TAPE_ENDED;
    const uint8_t *end = at + size;
    if (add_to_checksum(place, start, end) != (end[0] | end[1] << 8) ||
        !decode(at, end, place->tick, entry))
        return TAPE_DAMAGED;
    place->offset = (size_t)(end - tape->items) + CHECKSUM_SIZE;
    place->tick = entry->tick;
    return TAPE_READ;
}

/* With its bytes reversed, a round number is a small one. */
uint64_t fr_tape_from_real(double real)
{
    uint64_t bits;
    memcpy(&bits, &real, sizeof bits);
    return __builtin_bswap64(bits);
}

double fr_tape_to_real(uint64_t field)
{
    double real;
    field = __builtin_bswap64(field);
    memcpy(&real, &field, sizeof real);
    return real;
}

void fr_tape_from_event(const FEvent *event, uint64_t fields[TAPE_FIELDS])
{
    const uint64_t all[TAPE_FIELDS] = {event->type,
                                       fr_tape_from_real(event->position.x),
                                       fr_tape_from_real(event->position.y),
                                       fr_tape_from_real(event->delta.x),
                                       fr_tape_from_real(event->delta.y),
                                       event->key,
                                       event->label,
                                       event->modifiers,
                                       event->repeat,
                                       event->character,
                                       event->button,
                                       (uint32_t)event->clicks,
                                       (uint32_t)event->pad,
                                       event->pad_button,
                                       event->axis,
                                       fr_tape_from_real(event->value),
                                       (uint32_t)event->width,
                                       (uint32_t)event->height};
    memcpy(fields, all, sizeof all);
}

FEvent fr_tape_to_event(const uint64_t fields[TAPE_FIELDS])
{
    return (FEvent){.type = (FEventType)fields[0],
                    .position = {fr_tape_to_real(fields[1]), fr_tape_to_real(fields[2])},
                    .delta = {fr_tape_to_real(fields[3]), fr_tape_to_real(fields[4])},
                    .key = (FKey)fields[5],
                    .label = (FKey)fields[6],
                    .modifiers = (uint32_t)fields[7],
                    .repeat = fields[8] != 0,
                    .character = (uint32_t)fields[9],
                    .button = (FButton)fields[10],
                    .clicks = (int)fields[11],
                    .pad = (int)fields[12],
                    .pad_button = (FPadButton)fields[13],
                    .axis = (FPadAxis)fields[14],
                    .value = fr_tape_to_real(fields[15]),
                    .width = (int)fields[16],
                    .height = (int)fields[17]};
}

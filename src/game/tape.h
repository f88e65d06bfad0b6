/* The bytes of a recording. docs/replay.md describes them, and none of these numbers may change. */
#ifndef GAME_TAPE_H
#define GAME_TAPE_H

#include "base/file.h"

#include <frost/input.h>

#define TAPE_SIGNATURE "FROSTREC"

enum {
    TAPE_VERSION = 1,
    TAPE_HEADER_SIZE = sizeof TAPE_SIGNATURE, /* the version takes the place of the zero */
    TAPE_FIELDS = 18,
    TAPE_PULSE = 60, /* no more ticks than this run without an entry */
};

typedef enum {
    ENTRY_START,    /* seed, width, height, scale; the game's name */
    ENTRY_WINDOW,   /* an event */
    ENTRY_INJECTED, /* an event */
    ENTRY_NOTICE,   /* part, token */
    ENTRY_SKIP,     /* the count of ticks skipped after this one */
    ENTRY_ANSWER,   /* question, subject, moment, three numbers; text */
    ENTRY_PULSE,
    ENTRY_END,
    ENTRY_KIND_COUNT
} EntryKind;

typedef struct {
    EntryKind kind;
    uint64_t tick;
    uint64_t fields[TAPE_FIELDS];
    const char *text; /* may be NULL in one to write */
} Entry;

/* A place between entries. Start one at TAPE_HEADER_SIZE. */
typedef struct {
    size_t offset;
    uint64_t tick;
    uint32_t checksum;
} TapePlace;

typedef enum { TAPE_READ, TAPE_ENDED, TAPE_DAMAGED } TapeResult;

/* Replaces `bytes` with the entry that follows `place`. False when out of memory. */
bool fr_tape_encode(TapePlace *place, const Entry *entry, Bytes *bytes);
/* An entry that is cut short is the end. The entry's text points into `tape`. */
TapeResult fr_tape_read(const Bytes *tape, TapePlace *place, Entry *entry);

uint64_t fr_tape_from_real(double real);
double fr_tape_to_real(uint64_t field);
void fr_tape_from_event(const FEvent *event, uint64_t fields[TAPE_FIELDS]);
FEvent fr_tape_to_event(const uint64_t fields[TAPE_FIELDS]);

#endif

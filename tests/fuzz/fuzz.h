/* One libFuzzer program holds all targets, and FROST_FUZZ names the one to run. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include "base/file.h"

#include <frost/frost.h>

#include <stdio.h>

typedef struct {
    const char *name;
    int fixed_runs; /* a second or two's worth */
    /* Hands sound inputs to add_seed. */
    void (*sow)(void);
    /* A zero byte follows `data`, which is also the file INPUT. Any allocation may fail. */
    void (*run)(const uint8_t *data, size_t size);
} Target;

extern const Target atlas_target, canvas_target, recording_target, rle_target, settings_target,
    stage_target, svg_target, tmx_target, wav_target;

#define EXPECT(truth) \
    ((truth) ? (void)0 : (fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #truth), abort()))

/* main.c */

void add_seed(const void *data, size_t size);
void add_text_seed(const char *text);
/* Checks that a failure names its cause. Returns `done`. */
bool succeeded(bool done, const FError *error);
/* From two bytes: mostly a place on a small canvas, else a number at the edge of some type. */
double number_at(const uint8_t *bytes);

/* world.c: all that the code under test can reach. No name in an input gets to the disk. */

#define INPUT "input.xml"
#define PICTURE "input.png" /* 64 x 64 */

void world_create(void);
/* Keeps the pointers, and replaces a file of that name. */
void world_put_file(const char *name, const void *data, size_t size);
/* Starts a run in which that allocation, counted from 0, fails; or none, for -1. */
void world_begin(long doomed);
long world_allocations(void);
/* Whether this run was refused memory. */
bool world_ran_out(void);

#endif

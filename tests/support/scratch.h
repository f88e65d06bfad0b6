/* Files and commands for tests. */
#ifndef SUPPORT_SCRATCH_H
#define SUPPORT_SCRATCH_H

#include <frost/api.h>

typedef struct {
    char text[1024];
} Path;

typedef struct {
    int status; /* the exit status, or 128 plus the signal */
    char output[16384];
} Outcome;

/* In a folder of this process's own, which goes when it exits. */
Path scratch_path(const char *name);
Path write_scratch(const char *name, const void *data, size_t size);
/* Under FROST_SAMPLES. Skips the test when that is unset. */
Path sample_path(const char *name);
/* In the source tree and in the build tree, where the programs are. */
Path source_path(const char *name);
Path build_path(const char *name);

/* Runs a shell command and keeps what it prints on stdout. */
Outcome run_shell(const char *format, ...) FROST_PRINTF(1, 2);
/* Skips the test when the program is not installed. */
void need_program(const char *name);

#endif

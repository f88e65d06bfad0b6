/* Whole files in and out, for a game's own formats. Any callback or thread may call these. */
#ifndef FROST_FILE_H
#define FROST_FILE_H

#include <frost/error.h>

FROST_BEGIN_API

/* The contents of a file or pipe and then a zero byte, for the caller to free(). More than `limit`
 * bytes is FROST_ERROR_LIMIT. `size` may be NULL. */
char *frost_file_read(const char *path, size_t limit, size_t *size, FError *error);
/* Replaces the file and waits for the disk: after a crash or a failure it is wholly old or wholly
 * new. Symlinks, the owner and the mode are kept. */
bool frost_file_write(const char *path, const void *data, size_t size, FError *error);

FROST_END_API

#endif

/* Whole files in and out. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include "base/array.h"

#include <frost/error.h>

#include <limits.h>

typedef FR_ARRAY(uint8_t) Bytes;

/* False when out of memory. */
bool fr_bytes_append(Bytes *bytes, const void *data, size_t size);

static inline bool fr_bytes_append_text(Bytes *bytes, const char *text)
{
    return fr_bytes_append(bytes, text, strlen(text));
}

/* Reads a file or pipe of at most `limit` bytes into `contents`, which must be empty and stays so
 * on failure. A zero byte follows the contents. */
bool fr_file_read(const char *path, size_t limit, Bytes *contents, FError *error);

/* Replaces the file atomically and durably. Follows symlinks and keeps the mode; a new file gets
 * `new_mode` less the umask. A device or pipe is simply written to. */
bool fr_file_replace(const char *path, const void *data, size_t size, unsigned new_mode,
                     FError *error);

/* The same in two steps. Between them no other thread or process can replace the file through
 * these calls, so it can be read and merged. */
typedef struct {
    const char *path;
    int file;
    bool is_device;
    char target[PATH_MAX], temporary[PATH_MAX + 32];
} Replacement;

/* Waits ten seconds at most for another writer. `path` must outlive the replacement. */
bool fr_replacement_begin(Replacement *replacement, const char *path, unsigned new_mode,
                          FError *error);
/* One of these two ends a replacement that began. */
bool fr_replacement_commit(Replacement *replacement, const void *data, size_t size, FError *error);
void fr_replacement_cancel(Replacement *replacement);

/* Makes the missing folders above the file at `path`, for their owner only. */
bool fr_file_make_parents(const char *path, FError *error);

#endif

/* Whole files in and out. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include "base/array.h"

#include <frost/error.h>

typedef FR_ARRAY(uint8_t) Bytes;

/* False when out of memory. */
bool fr_bytes_append(Bytes *bytes, const void *data, size_t size);

/* Reads a file or pipe of at most `limit` bytes into `contents`, which must be empty and stays so
 * on failure. A zero byte follows the contents. */
bool fr_file_read(const char *path, size_t limit, Bytes *contents, FError *error);

/* Replaces the file atomically and durably. Follows symlinks and keeps the mode; a new file gets
 * `new_mode` less the umask. A device or pipe is simply written to. */
bool fr_file_replace(const char *path, const void *data, size_t size, unsigned new_mode,
                     FError *error);

#endif

#include "base/file.h"

#include "base/error.h"
#include "base/resource.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_STEP = 65536, MAX_LINKS = 40 };

bool fr_bytes_append(Bytes *bytes, const void *data, size_t size)
{
    if (size == 0)
        return true;
    if (!FR_ARRAY_RESERVE(bytes, bytes->count + size))
        return false;
    memcpy(bytes->items + bytes->count, data, size);
    bytes->count += size;
    return true;
}

static bool read_all(int file, const char *path, size_t limit, Bytes *contents, FError *error)
{
    struct stat status;
    size_t expected = fstat(file, &status) == 0 ? (size_t)status.st_size : 0;
    while (expected <= limit && contents->count <= limit) {
        size_t wanted = contents->count <= expected ? expected + 1 : contents->count + READ_STEP;
        if (!FR_ARRAY_RESERVE(contents, wanted))
            return fr_error_memory(error);
        ssize_t got = TEMP_FAILURE_RETRY(
            read(file, contents->items + contents->count, contents->capacity - contents->count));
        if (got < 0)
            return fr_error_system(error, errno, "read", path);
        if (got == 0) {
            contents->items[contents->count] = 0;
            return true;
        }
        contents->count += (size_t)got;
    }
    return frost_error_set(error, FROST_ERROR_LIMIT, "%s is larger than the limit of %zu bytes",
                           path, limit);
}

bool fr_file_read(const char *path, size_t limit, Bytes *contents, FError *error)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return fr_error_system(error, errno, "open", path);
    bool done = read_all(file, path, limit, contents, error);
    close(file);
    if (!done)
        FR_ARRAY_FREE(contents);
    return done;
}

/* Unlike realpath, this also follows a link whose target does not exist yet. */
static bool follow_links(const char *path, char target[PATH_MAX])
{
    errno = ENAMETOOLONG;
    if (snprintf(target, PATH_MAX, "%s", path) >= PATH_MAX)
        return false;
    for (int links = 0; links < MAX_LINKS; links++) {
        char next[PATH_MAX];
        ssize_t length = readlink(target, next, sizeof next);
        if (length < 0)
            return errno == EINVAL || errno == ENOENT;
        const char *slash = strrchr(target, '/');
        size_t kept = slash && next[0] != '/' ? (size_t)(slash + 1 - target) : 0;
        errno = ENAMETOOLONG;
        if (kept + (size_t)length >= PATH_MAX)
            return false;
        memcpy(target + kept, next, (size_t)length);
        target[kept + (size_t)length] = 0;
    }
    errno = ELOOP;
    return false;
}

/* Closes `file` either way, and leaves errno at the first failure. */
static bool write_and_close(int file, const uint8_t *data, size_t size, bool durable)
{
    ssize_t written = 0;
    for (; size > 0 && written >= 0; data += written, size -= (size_t)written)
        if ((written = TEMP_FAILURE_RETRY(write(file, data, size))) < 0)
            break;
    if (written >= 0 && (!durable || fsync(file) == 0))
        return close(file) == 0;
    int reason = errno;
    close(file);
    errno = reason;
    return false;
}

static bool replace_target(const char *target, const struct stat *old, const void *data,
                           size_t size, unsigned new_mode)
{
    char copy[PATH_MAX], temporary[PATH_MAX + 64];
    snprintf(copy, sizeof copy, "%s", target);
    const char *folder = dirname(copy);
    int file;
    do {
        snprintf(temporary, sizeof temporary, "%s/.frost-%d-%" PRIu64 ".tmp", folder, getpid(),
                 fr_new_stamp());
        file = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, old ? 0600 : new_mode);
    } while (file < 0 && errno == EEXIST);
    if (file < 0)
        return false;
    if (old)
        fchmod(file, old->st_mode & 07777); /* some file systems have no modes */
    if (!write_and_close(file, data, size, true) || rename(temporary, target) != 0) {
        int reason = errno;
        unlink(temporary);
        errno = reason;
        return false;
    }
    int directory = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (directory >= 0) {
        fsync(directory);
        close(directory);
    }
    return true;
}

bool fr_file_replace(const char *path, const void *data, size_t size, unsigned new_mode,
                     FError *error)
{
    struct stat old;
    bool exists = stat(path, &old) == 0, done;
    if (exists && !S_ISREG(old.st_mode)) {
        int file = open(path, O_WRONLY | O_CLOEXEC);
        done = file >= 0 && write_and_close(file, data, size, false);
    } else {
        char target[PATH_MAX];
        done = follow_links(path, target) && (!exists || access(target, W_OK) == 0) &&
               replace_target(target, exists ? &old : NULL, data, size, new_mode);
    }
    return done || fr_error_system(error, errno, "write", path);
}

#include "base/file.h"

#include "base/error.h"
#include "base/hash.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { READ_STEP = 65536, MAX_LINKS = 40, LOCK_TRIES = 5000, LOCK_PAUSE_NS = 2000000 };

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
    return fr_error_too_large(error, path, limit);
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

static int folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash + 1 - path) : 0;
}

/* True if `file` is now locked and is still the one at `path`. Without locks in the file system,
 * the second has to do. */
static bool lock_in_place(int file, const char *path)
{
    struct stat held, named;
    if (flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return false;
    return fstat(file, &held) == 0 && lstat(path, &named) == 0 && held.st_dev == named.st_dev &&
           held.st_ino == named.st_ino;
}

/* A temporary file that nobody has locked was left by a killed writer. One that cannot be opened
 * is another user's, and counts as left when the wait is over. */
static bool remove_if_abandoned(const char *path, bool waited)
{
    int file = open(path, O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return errno == ENOENT || (waited && unlink(path) == 0);
    bool removed = lock_in_place(file, path) && unlink(path) == 0;
    close(file);
    return removed;
}

/* Each target has one temporary name, so that file is also the writers' lock, and killed writers
 * leave one at most. */
static int create_locked(const char *path, unsigned mode)
{
    for (int tries = 0; tries <= LOCK_TRIES + 1; tries++) {
        int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (file >= 0 ? lock_in_place(file, path) : errno != EEXIST)
            return file;
        if (file >= 0)
            close(file);
        if (!remove_if_abandoned(path, tries == LOCK_TRIES))
            clock_nanosleep(CLOCK_MONOTONIC, 0, &(struct timespec){.tv_nsec = LOCK_PAUSE_NS}, NULL);
    }
    errno = EWOULDBLOCK;
    return -1;
}

bool fr_replacement_begin(Replacement *replacement, const char *path, unsigned new_mode,
                          FError *error)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;
    char *target = replacement->target;
    replacement->path = path;
    replacement->file = -1;
    replacement->is_device = exists && !S_ISREG(old.st_mode);
    if (replacement->is_device) {
        replacement->file = open(path, O_WRONLY | O_CLOEXEC);
    } else if (follow_links(path, target) && (!exists || access(target, W_OK) == 0)) {
        const char *name = target + folder_length(target);
        snprintf(replacement->temporary, sizeof replacement->temporary,
                 "%.*s.frost-%016" PRIx64 ".tmp", folder_length(target), target,
                 fr_hash_bytes(0, name, strlen(name)));
        replacement->file = create_locked(replacement->temporary, exists ? 0600 : new_mode);
    }
    if (replacement->file < 0 && errno == EWOULDBLOCK)
        return frost_error_set(error, FROST_ERROR_IO, "cannot write %s: another program holds %s",
                               path, replacement->temporary);
    return replacement->file >= 0 || fr_error_system(error, errno, "write", path);
}

void fr_replacement_cancel(Replacement *replacement)
{
    if (!replacement->is_device)
        unlink(replacement->temporary);
    close(replacement->file);
}

static bool write_all(int file, const uint8_t *data, size_t size)
{
    while (size > 0) {
        ssize_t written = TEMP_FAILURE_RETRY(write(file, data, size));
        if (written < 0)
            return false;
        data += written;
        size -= (size_t)written;
    }
    return true;
}

/* As far as the user may, and the file system can. */
static void keep_owner_and_mode(const Replacement *replacement)
{
    struct stat old;
    if (stat(replacement->target, &old) != 0)
        return;
    bool same_group = fchown(replacement->file, old.st_uid, old.st_gid) == 0 ||
                      fchown(replacement->file, (uid_t)-1, old.st_gid) == 0;
    /* Another group must not gain what only the old one had. */
    mode_t withheld = same_group ? 0 : S_IRWXG & ~(old.st_mode << 3);
    fchmod(replacement->file, old.st_mode & 07777 & ~withheld);
}

static bool move_into_place(Replacement *replacement)
{
    char *target = replacement->target;
    keep_owner_and_mode(replacement);
    /* fsync reports all that close could, and closing first would give up the lock. */
    if (fsync(replacement->file) != 0 || rename(replacement->temporary, target) != 0)
        return false;
    target[folder_length(target)] = 0;
    int folder = open(*target ? target : ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return true;
}

bool fr_replacement_commit(Replacement *replacement, const void *data, size_t size, FError *error)
{
    if (write_all(replacement->file, data, size) &&
        (replacement->is_device || move_into_place(replacement))) {
        close(replacement->file);
        return true;
    }
    fr_error_system(error, errno, "write", replacement->path);
    fr_replacement_cancel(replacement);
    return false;
}

bool fr_file_replace(const char *path, const void *data, size_t size, unsigned new_mode,
                     FError *error)
{
    Replacement replacement;
    return fr_replacement_begin(&replacement, path, new_mode, error) &&
           fr_replacement_commit(&replacement, data, size, error);
}

bool fr_file_make_parents(const char *path, FError *error)
{
    char folder[PATH_MAX];
    for (const char *slash = path; *slash && (slash = strchr(slash + 1, '/'));) {
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        if (access(folder, F_OK) != 0 && mkdir(folder, 0700) != 0 && errno != EEXIST)
            return fr_error_system(error, errno, "make the folder", folder);
    }
    return true;
}

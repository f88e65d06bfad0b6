#include "base/error.h"

#include "base/utf8.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* A long path comes first and the cause last, so a message that is too long loses its middle. */
static void shorten(char *message, size_t size, const char *full)
{
    size_t length = strlen(full);
    if (length < size) {
        memcpy(message, full, length + 1);
        return;
    }
    size_t head = fr_utf8_start(full, size / 4);
    size_t tail = fr_utf8_start(full, length - (size - head - 8));
    snprintf(message, size, "%.*s...%s", (int)head, full, full + tail);
}

bool frost_error_set(FError *error, FErrorCode code, const char *format, ...)
{
    if (!error)
        return false;
    char full[8192]; /* also lets the arguments point into error->message */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(full, sizeof full, format, arguments);
    va_end(arguments);
    error->code = code;
    shorten(error->message, sizeof error->message, full);
    return false;
}

int frost_error_report(const FError *error)
{
    fprintf(stderr, "%s: %s\n", program_invocation_short_name, error->message);
    return 1;
}

bool fr_error_memory(FError *error)
{
    return frost_error_set(error, FROST_ERROR_MEMORY, "out of memory");
}

bool fr_error_system(FError *error, int number, const char *action, const char *path)
{
    FErrorCode code = number == ENOENT   ? FROST_ERROR_NOT_FOUND
                      : number == ENOMEM ? FROST_ERROR_MEMORY
                                         : FROST_ERROR_IO;
    return frost_error_set(error, code, "cannot %s %s: %s", action, path, strerror(number));
}

bool fr_error_too_large(FError *error, const char *path, size_t limit)
{
    return frost_error_set(error, FROST_ERROR_LIMIT, "%s is larger than the limit of %zu bytes",
                           path, limit);
}

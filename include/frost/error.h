/* A call that meets the outside world returns NULL or false and fills an FError, which may be NULL.
 * On success it leaves the FError untouched. */
#ifndef FROST_ERROR_H
#define FROST_ERROR_H

#include <frost/api.h>

FROST_BEGIN_API

typedef enum {
    FROST_OK,
    FROST_ERROR_MEMORY,
    FROST_ERROR_ARGUMENT,    /* the caller passed something unusable */
    FROST_ERROR_NOT_FOUND,   /* no such file, font or device */
    FROST_ERROR_IO,          /* the system refused: permissions, a full disk */
    FROST_ERROR_FORMAT,      /* the data is damaged or of another kind */
    FROST_ERROR_UNSUPPORTED, /* valid, but Frost or this build of it cannot do it */
    FROST_ERROR_LIMIT,       /* past a documented limit */
    FROST_ERROR_DISPLAY,     /* the X server is missing or was lost */
    FROST_ERROR_CANCELLED,   /* the work was called off */
} FErrorCode;

typedef struct {
    FErrorCode code;
    char message[512]; /* UTF-8; names the file, the place and the cause */
} FError;

/* Fills `error` unless it is NULL. Returns false, so that a hook can fail in one line. */
bool frost_error_set(FError *error, FErrorCode code, const char *format, ...) FROST_PRINTF(3, 4);

/* Prints "program: message" on stderr and returns 1, as a status for main. */
int frost_error_report(const FError *error);

FROST_END_API

#endif

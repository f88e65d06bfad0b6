/* Shorthands for the errors that every part meets. All return false. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <frost/error.h>

bool fr_error_memory(FError *error);
/* "cannot ACTION PATH: REASON", from an errno value. */
bool fr_error_system(FError *error, int number, const char *action, const char *path);
bool fr_error_too_large(FError *error, const char *path, size_t limit);

#endif

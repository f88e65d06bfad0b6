#include "base/file.h"

#include <frost/file.h>

char *frost_file_read(const char *path, size_t limit, size_t *size, FError *error)
{
    Bytes contents = {0};
    if (fr_file_read(path, limit, &contents, error) && size)
        *size = contents.count;
    return (char *)contents.items;
}

bool frost_file_write(const char *path, const void *data, size_t size, FError *error)
{
    return fr_file_replace(path, data, size, 0666, error);
}

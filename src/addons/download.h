/* One download into memory, on a job's thread. */
#ifndef ADDONS_DOWNLOAD_H
#define ADDONS_DOWNLOAD_H

#include <frost/loading.h>

typedef struct {
    char *url, *ca_file;
    double timeout;
    size_t max_bytes;
    uint8_t *bytes; /* for the caller to free, after a failure too */
    size_t size, capacity;
    FErrorCode refusal; /* why it stopped taking bytes */
} Download;

/* Before the first job starts. */
void fr_download_prepare(void);
/* The error gives the cause alone. Returns soon after the job is cancelled. */
bool fr_download(Download *download, const FJob *job, FError *error);

#endif

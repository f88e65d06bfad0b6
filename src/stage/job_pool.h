/* Threads that run jobs, oldest first. They start when needed and sleep when there is no work. */
#ifndef STAGE_JOB_POOL_H
#define STAGE_JOB_POOL_H

#include "base/thread.h"

#include <frost/loading.h>

#include <stdatomic.h>

enum { JOB_POOL_MAX_THREADS = 8 };

struct FJob {
    FJobDesc desc;
    atomic_bool cancelled;
    atomic_bool ended; /* after this, the pool no longer touches the job */
    FError error;
    FJob *next;     /* in the pool's line */
    bool announced; /* its notice is in the game's queue */
};

typedef struct {
    pthread_mutex_t lock;
    pthread_cond_t has_work, job_ended;
    FWindow *window; /* woken at the end of each job */
    FJob *first, *last;
    int unended;
    bool closing;
    int thread_count, thread_limit;
    pthread_t threads[JOB_POOL_MAX_THREADS];
} JobPool;

void fr_job_pool_init(JobPool *pool, FWindow *window, int thread_limit);
/* False when there is no thread to run it. */
bool fr_job_pool_add(JobPool *pool, FJob *job, FError *error);
void fr_job_pool_wait(JobPool *pool, const FJob *job);
/* Returns when all its jobs have ended. */
void fr_job_pool_close(JobPool *pool);

#endif

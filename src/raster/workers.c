#include "raster/workers.h"

#include "base/geometry.h"
#include "base/memory.h"
#include "base/thread.h"

#include <sched.h>
#include <stdatomic.h>
#include <unistd.h>

/* The last band usually ends sooner than a sleeping thread could be woken. */
enum { POLITE_WAITS = 200 };

struct Workers {
    pthread_mutex_t lock;
    pthread_cond_t posted, finished;
    pthread_t threads[MAX_THREADS];
    int started;
    pid_t process;
    bool quitting;

    JobFunction *function;
    Job *job;
    int vacancies; /* each has its count as its thread number */
    atomic_int busy;
};

int fr_threads_allowed(void)
{
    cpu_set_t cores;
    int count = sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
    const char *cap = getenv("FROST_THREADS");
    long most = cap ? strtol(cap, NULL, 10) : 0;
    return fr_min(most > 0 && most < count ? (int)most : count, MAX_THREADS);
}

static void *work(void *argument)
{
    Workers *workers = argument;
    pthread_mutex_lock(&workers->lock);
    while (!workers->quitting) {
        if (workers->vacancies == 0) {
            pthread_cond_wait(&workers->posted, &workers->lock);
            continue;
        }
        int number = workers->vacancies--;
        workers->busy++;
        pthread_mutex_unlock(&workers->lock);
        workers->function(workers->job, number);
        workers->busy--;
        pthread_mutex_lock(&workers->lock);
        pthread_cond_signal(&workers->finished);
    }
    pthread_mutex_unlock(&workers->lock);
    return NULL;
}

Workers *fr_workers_create(void)
{
    Workers *workers = FR_NEW(Workers);
    if (!workers)
        return NULL;
    pthread_mutex_init(&workers->lock, NULL);
    pthread_cond_init(&workers->posted, NULL);
    pthread_cond_init(&workers->finished, NULL);
    workers->process = getpid();
    return workers;
}

/* A forked child has none of the threads. */
static bool are_ours(const Workers *workers)
{
    return workers->process == getpid();
}

void fr_workers_destroy(Workers *workers)
{
    if (workers && are_ours(workers)) {
        pthread_mutex_lock(&workers->lock);
        workers->quitting = true;
        pthread_cond_broadcast(&workers->posted);
        pthread_mutex_unlock(&workers->lock);
        for (int i = 0; i < workers->started; i++)
            pthread_join(workers->threads[i], NULL);
        pthread_cond_destroy(&workers->finished);
        pthread_cond_destroy(&workers->posted);
        pthread_mutex_destroy(&workers->lock);
    }
    fr_free(workers);
}

void fr_workers_run(Workers *workers, int threads, JobFunction *function, Job *job)
{
    if (!are_ours(workers)) {
        function(job, 0);
        return;
    }
    /* Where a thread cannot start, fewer do the work. */
    while (workers->started < threads - 1 &&
           fr_thread_start(&workers->threads[workers->started], "frost-paint", work, workers) == 0)
        workers->started++;
    pthread_mutex_lock(&workers->lock);
    workers->function = function;
    workers->job = job;
    workers->vacancies = threads - 1;
    pthread_mutex_unlock(&workers->lock);
    for (int i = 1; i < threads; i++)
        pthread_cond_signal(&workers->posted);

    function(job, 0);

    for (int i = 0; i < POLITE_WAITS && workers->busy > 0; i++)
        sched_yield();
    pthread_mutex_lock(&workers->lock);
    workers->vacancies = 0;
    while (workers->busy > 0)
        pthread_cond_wait(&workers->finished, &workers->lock);
    pthread_mutex_unlock(&workers->lock);
}

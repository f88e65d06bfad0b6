#include "stage/job_pool.h"

#include "base/error.h"
#include "platform/platform.h"

bool frost_job_is_cancelled(const FJob *job)
{
    return atomic_load(&job->cancelled);
}

static void run(FJob *job)
{
    FError error = {FROST_ERROR_ARGUMENT, "a job failed and gave no reason"};
    if (job->desc.work && !frost_job_is_cancelled(job) &&
        !job->desc.work(job, job->desc.user, &error))
        job->error = error;
}

static void *serve(void *argument)
{
    JobPool *pool = argument;
    pthread_mutex_lock(&pool->lock);
    while (pool->first || !pool->closing) {
        FJob *job = pool->first;
        if (!job) {
            pthread_cond_wait(&pool->has_work, &pool->lock);
            continue;
        }
        pool->first = job->next;
        pthread_mutex_unlock(&pool->lock);
        run(job);
        pthread_mutex_lock(&pool->lock);
        pool->unended--;
        atomic_store(&job->ended, true);
        pthread_cond_signal(&pool->job_ended);
        fr_window_wake(pool->window);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

void fr_job_pool_init(JobPool *pool, FWindow *window, int thread_limit)
{
    *pool = (JobPool){PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, PTHREAD_COND_INITIALIZER,
                      window, .thread_limit = thread_limit};
}

bool fr_job_pool_add(JobPool *pool, FJob *job, FError *error)
{
    int failure = 0;
    pthread_mutex_lock(&pool->lock);
    if (pool->thread_count <= pool->unended && pool->thread_count < pool->thread_limit) {
        failure = fr_thread_start(&pool->threads[pool->thread_count], "frost-job", serve, pool);
        pool->thread_count += !failure;
    }
    if (pool->thread_count > 0) {
        *(pool->first ? &pool->last->next : &pool->first) = job;
        pool->last = job;
        pool->unended++;
        pthread_cond_signal(&pool->has_work);
    }
    pthread_mutex_unlock(&pool->lock);
    return pool->thread_count > 0 || fr_error_system(error, failure, "start", "a thread");
}

void fr_job_pool_wait(JobPool *pool, const FJob *job)
{
    pthread_mutex_lock(&pool->lock);
    while (!atomic_load(&job->ended))
        pthread_cond_wait(&pool->job_ended, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
}

void fr_job_pool_close(JobPool *pool)
{
    pthread_mutex_lock(&pool->lock);
    pool->closing = true;
    pthread_cond_broadcast(&pool->has_work);
    pthread_mutex_unlock(&pool->lock);
    while (pool->thread_count > 0)
        pthread_join(pool->threads[--pool->thread_count], NULL);
}

/* Threads that help with a job and sleep between jobs. */
#ifndef RASTER_WORKERS_H
#define RASTER_WORKERS_H

enum { MAX_THREADS = 16 };

typedef struct Workers Workers;
typedef struct Job Job;

/* Run at once by several threads, each with its own number, which share out the work themselves. */
typedef void JobFunction(Job *job, int thread);

/* The cores that this process may use, within FROST_THREADS. */
int fr_threads_allowed(void);

/* NULL when out of memory. Threads start when a job first wants them. */
Workers *fr_workers_create(void);
void fr_workers_destroy(Workers *workers);

/* Runs the job as thread 0, with the help of those of `threads` - 1 others that wake in time.
 * Returns when all that joined are done. */
void fr_workers_run(Workers *workers, int threads, JobFunction *function, Job *job);

#endif

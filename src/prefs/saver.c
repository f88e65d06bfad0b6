#include "prefs/saver.h"

#include "base/error.h"
#include "base/thread.h"

#include <time.h>
#include <unistd.h>

/* In milliseconds. A save waits for a pause in the changes, so that keys which are set together
 * are saved together, but not for ever. */
enum { QUIET_TIME = 250, LONGEST_WAIT = 2000, RETRY_TIME = 5000 };

struct Saver {
    bool automatic, has_thread; /* the store's thread alone uses these */
    pthread_t thread;
    pid_t process;
    Saver *next_automatic;

    pthread_mutex_t file_lock; /* held through a save, and taken first; guards the next two */
    SettingsFile file;
    Table unsaved;

    pthread_mutex_t lock; /* held briefly; guards the rest */
    pthread_cond_t wake;
    Table pending; /* the changes since the last save began */
    bool is_due, is_closing;
    int64_t earliest, latest; /* when to save */
    FError failure;
};

/* The open stores that save themselves, so that exit() loses no change. */
static pthread_mutex_t list_lock = PTHREAD_MUTEX_INITIALIZER;
static Saver *first_automatic;
static _Atomic pid_t last_opener; /* a child of fork must not wait for a lock that it inherited */

static int64_t now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (int64_t)time.tv_sec * 1000 + time.tv_nsec / 1000000;
}

static void schedule(Saver *saver, int delay, int longest)
{
    int64_t time = now();
    saver->earliest = time + delay;
    if (!saver->is_due || time + longest < saver->latest) {
        saver->is_due = true;
        saver->latest = time + longest;
        pthread_cond_signal(&saver->wake);
    }
}

/* Only after a failed save is there more to do than hand the table over. */
static bool take_pending(Saver *saver, FError *error)
{
    Table spent = {0};
    pthread_mutex_lock(&saver->lock);
    bool done = !saver->unsaved.slots || fr_table_apply(&saver->unsaved, &saver->pending);
    if (done) {
        *(saver->unsaved.slots ? &spent : &saver->unsaved) = saver->pending;
        saver->pending = (Table){0};
    }
    saver->is_due = false;
    pthread_mutex_unlock(&saver->lock);
    fr_table_free(&spent);
    return done || fr_error_memory(error);
}

bool fr_saver_save(Saver *saver, FError *error)
{
    FError failure = {0};
    pthread_mutex_lock(&saver->file_lock);
    bool done = take_pending(saver, &failure) &&
                (saver->unsaved.rows.count == 0 ||
                 fr_settings_merge(&saver->file, &saver->unsaved, &failure));
    if (done)
        fr_table_free(&saver->unsaved);
    pthread_mutex_lock(&saver->lock);
    saver->failure = failure;
    if (!done && !saver->is_due)
        schedule(saver, RETRY_TIME, RETRY_TIME);
    pthread_mutex_unlock(&saver->lock);
    pthread_mutex_unlock(&saver->file_lock);
    return done || frost_error_set(error, failure.code, "%s", failure.message);
}

static void *save_when_due(void *argument)
{
    Saver *saver = argument;
    pthread_mutex_lock(&saver->lock);
    while (!saver->is_closing) {
        int64_t due = saver->earliest < saver->latest ? saver->earliest : saver->latest;
        if (!saver->is_due) {
            pthread_cond_wait(&saver->wake, &saver->lock);
        } else if (now() < due) {
            struct timespec until = {(time_t)(due / 1000), (long)(due % 1000) * 1000000};
            pthread_cond_timedwait(&saver->wake, &saver->lock, &until);
        } else {
            pthread_mutex_unlock(&saver->lock);
            fr_saver_save(saver, NULL);
            pthread_mutex_lock(&saver->lock);
        }
    }
    pthread_mutex_unlock(&saver->lock);
    return NULL;
}

__attribute__((destructor)) static void save_at_exit(void)
{
    if (last_opener != getpid())
        return;
    pthread_mutex_lock(&list_lock);
    for (Saver *saver = first_automatic; saver; saver = saver->next_automatic)
        if (saver->process == getpid())
            fr_saver_save(saver, NULL);
    pthread_mutex_unlock(&list_lock);
}

static void set_listed(Saver *saver, bool listed)
{
    pthread_mutex_lock(&list_lock);
    Saver **link = &first_automatic;
    while (*link && *link != saver)
        link = &(*link)->next_automatic;
    *link = listed ? saver : saver->next_automatic;
    pthread_mutex_unlock(&list_lock);
}

/* If this fails, the next change tries again. */
static void start_thread(Saver *saver)
{
    int reason = fr_thread_start(&saver->thread, "frost-prefs", save_when_due, saver);
    saver->has_thread = reason == 0;
    if (reason)
        fr_error_system(&saver->failure, reason, "start a thread to save", saver->file.path);
}

bool fr_saver_record(Saver *saver, const char *key, const Value *value)
{
    Value copy;
    if (!fr_value_copy(value, &copy))
        return false;
    pthread_mutex_lock(&saver->lock);
    Row *row = fr_table_enter(&saver->pending, key);
    if (row) {
        fr_row_assign(row, copy);
        schedule(saver, QUIET_TIME, LONGEST_WAIT);
        if (saver->automatic && !saver->has_thread)
            start_thread(saver);
    }
    pthread_mutex_unlock(&saver->lock);
    if (!row)
        fr_value_free(&copy);
    return row;
}

bool fr_saver_failed(Saver *saver, FError *error)
{
    pthread_mutex_lock(&saver->lock);
    bool failed = saver->failure.code != FROST_OK;
    if (failed && error)
        *error = saver->failure;
    pthread_mutex_unlock(&saver->lock);
    return failed;
}

Saver *fr_saver_create(SettingsFile file, bool automatic)
{
    Saver *saver = FR_NEW(Saver);
    if (!saver)
        return NULL;
    saver->file = file;
    saver->automatic = automatic;
    pthread_mutex_init(&saver->file_lock, NULL);
    pthread_mutex_init(&saver->lock, NULL);
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(&saver->wake, &attributes);
    pthread_condattr_destroy(&attributes);
    if (automatic) {
        last_opener = saver->process = getpid();
        set_listed(saver, true);
    }
    return saver;
}

bool fr_saver_close(Saver *saver, FError *error)
{
    if (saver->has_thread) {
        pthread_mutex_lock(&saver->lock);
        saver->is_closing = true;
        pthread_cond_signal(&saver->wake);
        pthread_mutex_unlock(&saver->lock);
        pthread_join(saver->thread, NULL);
    }
    bool done = fr_saver_save(saver, error);
    if (saver->automatic)
        set_listed(saver, false);
    pthread_cond_destroy(&saver->wake);
    pthread_mutex_destroy(&saver->lock);
    pthread_mutex_destroy(&saver->file_lock);
    fr_table_free(&saver->pending);
    fr_table_free(&saver->unsaved);
    FR_ARRAY_FREE(&saver->file.last_seen);
    fr_free(saver);
    return done;
}

/* Two threads share the work. The keeper opens and closes the card, which allocates and reads
 * files, and keeps time when there is none. For each stretch of sound it runs the audio thread,
 * which only mixes and writes. */
#include "audio/device.h"

#include "audio/pcm.h"
#include "base/error.h"
#include "base/geometry.h"
#include "base/memory.h"
#include "base/thread.h"

#include <errno.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <time.h>
#include <unistd.h>

/* In seconds. */
static const double linger = 2;       /* a silent card stays open, as the next sound may be near */
static const double retry_period = 1; /* between attempts to open one */
static const double stall_limit = 3;  /* a card that takes nothing for this long is lost */
static const double silent_period = 0.05;
static const double most_ahead = 0.25; /* of the clock; ALSA's file and null devices never block */
static const double quit_limit = 0.5;

struct Device {
    Resource resource;
    Renderer *renderer;
    char *name;
    double latency;
    pthread_t keeper;
    int bell; /* an eventfd, which the keeper sleeps on */
    atomic_bool rung, resting, quitting;

    /* The keeper's, which it lends to the audio thread. */
    Pcm *pcm;
    double mixed_until; /* on the clock */
    int lost;           /* an errno value */

    pthread_mutex_t status_lock; /* never taken by the audio thread */
    FError status;
};

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static void nap(double seconds)
{
    poll(NULL, 0, (int)ceil(seconds * 1000));
}

static void set_status(Device *device, const FError *status)
{
    pthread_mutex_lock(&device->status_lock);
    device->status = *status;
    pthread_mutex_unlock(&device->status_lock);
}

static void write_block(Device *device, const int16_t *samples)
{
    double deadline = now() + stall_limit;
    for (unsigned done = 0, refusals = 0; done < BLOCK_FRAMES && !device->quitting;) {
        long taken = fr_pcm_write(device->pcm, samples + 2 * done, BLOCK_FRAMES - done);
        if (taken < 0 || (taken == 0 && now() > deadline)) {
            device->lost = taken < 0 ? (int)-taken : ETIMEDOUT;
            return;
        }
        done += (unsigned)taken;
        if (taken == 0 && ++refusals > 2)
            nap(0.001);
    }
}

static void *play(void *argument)
{
    Device *device = argument;
    /* Where the user may have it, this keeps a busy machine from starving a short buffer. */
    pthread_setschedparam(pthread_self(), SCHED_RR, &(struct sched_param){.sched_priority = 1});
    int16_t samples[2 * BLOCK_FRAMES];
    unsigned silence = 0, backlog = 0; /* silence pushes the last sound out of the buffer */
    while (silence <= backlog && !device->lost && !device->quitting) {
        bool sounding = fr_renderer_mix(device->renderer, samples, BLOCK_FRAMES);
        if (!sounding && silence == 0)
            backlog = fr_pcm_backlog(device->pcm);
        silence = sounding ? 0 : silence + BLOCK_FRAMES;
        write_block(device, samples);

        /* A card's clock may run a little fast, so blocks count a little short. */
        double time = now(), length = 0.98 * BLOCK_FRAMES / FROST_MIXER_RATE;
        if (!device->lost)
            device->mixed_until = fr_greater(device->mixed_until, time) + length;
        if (device->mixed_until > time + device->latency + most_ahead)
            nap(length);
    }
    return NULL;
}

static void close_card(Device *device)
{
    fr_pcm_close(device->pcm);
    device->pcm = NULL;
}

/* Returns when there is nothing more to play, or with false when the card is lost. */
static bool play_on_card(Device *device)
{
    pthread_t thread;
    int failure = fr_thread_start(&thread, "frost-audio", play, device);
    if (!failure) {
        pthread_join(thread, NULL);
        failure = device->lost;
    }
    if (!failure) {
        fr_pcm_stop(device->pcm);
        return true;
    }
    FError status;
    fr_error_system(&status, failure, "play on the sound device", device->name);
    set_status(device, &status);
    device->lost = 0;
    close_card(device);
    return false;
}

/* Lets the tracks run on unheard, if they are at least `seconds` behind the clock. */
static void catch_up(Device *device, double seconds)
{
    double time = now(), behind = time - device->mixed_until;
    if (behind < seconds)
        return;
    fr_renderer_skip(device->renderer, (uint32_t)fr_lesser(behind * FROST_MIXER_RATE, UINT32_MAX));
    device->mixed_until = time;
}

/* Sleeps until there is something to play. False when it is time to quit. */
static bool wait_for_work(Device *device)
{
    for (;;) {
        device->resting = false;
        eventfd_read(device->bell, &(eventfd_t){0});
        device->rung = false;
        if (device->quitting || fr_renderer_is_busy(device->renderer))
            return !device->quitting;
        device->resting = true;
        struct pollfd bell = {.fd = device->bell, .events = POLLIN};
        if (poll(&bell, 1, device->pcm ? (int)(linger * 1000) : -1) == 0)
            close_card(device);
        device->mixed_until = now();
    }
}

static void *keep(void *argument)
{
    Device *device = argument;
    double next_attempt = 0;
    device->mixed_until = now();
    while (wait_for_work(device)) {
        if (!device->pcm && now() >= next_attempt) {
            FError status = {0};
            device->pcm = fr_pcm_open(device->name, device->latency, &status);
            set_status(device, &status);
            next_attempt = device->pcm ? 0 : now() + retry_period;
            catch_up(device, stall_limit); /* rather than play a heap of stale sounds at once */
        }
        if (!device->pcm) {
            nap(silent_period);
            catch_up(device, 0);
        } else if (!play_on_card(device)) {
            next_attempt = now() + retry_period;
        }
    }
    close_card(device);
    fr_resource_release(&device->resource);
    return NULL;
}

static void destroy(Resource *resource)
{
    Device *device = (Device *)resource;
    if (device->bell >= 0)
        close(device->bell);
    pthread_mutex_destroy(&device->status_lock);
    fr_resource_release(&device->renderer->resource);
    fr_free(device->name);
    fr_free(device);
}

Device *fr_device_create(Renderer *renderer, const char *name, double latency, FError *error)
{
    Device *device = FR_NEW(Device);
    if (!device) {
        fr_error_memory(error);
        return NULL;
    }
    fr_resource_init(&device->resource, destroy);
    fr_resource_retain(&device->resource); /* the keeper's */
    fr_resource_retain(&renderer->resource);
    pthread_mutex_init(&device->status_lock, NULL);
    device->renderer = renderer;
    device->latency = latency;
    device->name = fr_strdup(name);
    device->bell = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    int failure = !device->name ? ENOMEM
                  : device->bell < 0
                      ? errno
                      : fr_thread_start(&device->keeper, "frost-sound", keep, device);
    if (!failure)
        return device;
    fr_error_system(error, failure, "start a thread for the sound device", name);
    destroy(&device->resource);
    return NULL;
}

void fr_device_destroy(Device *device)
{
    if (!device)
        return;
    device->quitting = true;
    fr_device_wake(device);
    double deadline = now() + quit_limit;
    int running;
    while ((running = pthread_tryjoin_np(device->keeper, NULL)) && now() < deadline)
        nap(0.001);
    if (running)
        pthread_detach(device->keeper);
    fr_resource_release(&device->resource);
}

void fr_device_wake(Device *device)
{
    if (!atomic_exchange(&device->rung, true))
        eventfd_write(device->bell, 1);
}

bool fr_device_drain(Device *device, double seconds)
{
    double deadline = now() + seconds;
    while (device->rung || !device->resting) {
        if (!(now() < deadline))
            return false;
        nap(0.002);
    }
    return true;
}

bool fr_device_check(Device *device, FError *error)
{
    pthread_mutex_lock(&device->status_lock);
    FError status = device->status;
    pthread_mutex_unlock(&device->status_lock);
    return status.code == FROST_OK || frost_error_set(error, status.code, "%s", status.message);
}

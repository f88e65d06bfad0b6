#include "platform/pads.h"

#include "platform/pad_map.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <sys/epoll.h>
#include <sys/inotify.h>
#include <sys/ioctl.h>
#include <unistd.h>

typedef struct {
    int fd;
    char node[16], name[128];
    bool dropping; /* the kernel lost events: all up to the next report is incomplete */
    PadDevice device;
    PadReport current, published;
} Pad;

struct Pads {
    FWindow *window;
    const PadSource *source;
    int notify_fd;
    bool played;
    Pad *slots[FROST_MAX_PADS];
};

static int ask_kernel(int fd, unsigned long request, void *answer)
{
    return ioctl(fd, request, answer);
}

const PadSource fr_system_pads = {"/dev/input", "/sys/class/input", ask_kernel};

static void publish(Pads *pads, int slot, const PadReport *report)
{
    PadReport *before = &pads->slots[slot]->published;
    for (FPadAxis axis = 0; axis < FROST_AXIS_COUNT; axis++) {
        double value = report->axes[axis];
        if (value == before->axes[axis])
            continue;
        fr_window_push(pads->window,
                       (FEvent){FROST_EVENT_PAD_AXIS, .pad = slot, .axis = axis, .value = value});
        pads->played |= fabs(value) > 0.5; /* a stick at rest trembles */
    }
    for (FPadButton button = 0; button < FROST_PAD_BUTTON_COUNT; button++) {
        if (report->buttons[button] == before->buttons[button])
            continue;
        FEventType type = report->buttons[button] ? FROST_EVENT_PAD_DOWN : FROST_EVENT_PAD_UP;
        fr_window_push(pads->window, (FEvent){type, .pad = slot, .pad_button = button});
        pads->played = true;
    }
    *before = *report;
}

static void report_state(Pads *pads, int slot)
{
    Pad *pad = pads->slots[slot];
    pad->current = fr_pad_report(&pad->device, &pad->current);
    publish(pads, slot, pads->window->focused ? &pad->current : &(PadReport){0});
}

void fr_pads_publish(Pads *pads)
{
    for (int slot = 0; slot < FROST_MAX_PADS; slot++)
        if (pads->slots[slot])
            report_state(pads, slot);
}

static void ask_state(const Pads *pads, Pad *pad)
{
    PadDevice *device = &pad->device;
    pads->source->ask(pad->fd, EVIOCGKEY(sizeof device->held), device->held);
    for (unsigned code = 0; code < ABS_CNT; code++)
        if (fr_has_bit(device->axes, code))
            pads->source->ask(pad->fd, EVIOCGABS(code), &device->ranges[code]);
}

static bool identify(const Pads *pads, Pad *pad)
{
    PadDevice *device = &pad->device;
    char name[sizeof pad->name] = "";
    pads->source->ask(pad->fd, EVIOCGBIT(EV_KEY, sizeof device->keys), device->keys);
    pads->source->ask(pad->fd, EVIOCGBIT(EV_ABS, sizeof device->axes), device->axes);
    pads->source->ask(pad->fd, EVIOCGPROP(sizeof device->properties), device->properties);
    pads->source->ask(pad->fd, EVIOCGID, &device->id);
    pads->source->ask(pad->fd, EVIOCGNAME(sizeof name - 1), name);
    fr_copy_text(pad->name, sizeof pad->name, name, strlen(name));
    ask_state(pads, pad);
    return fr_is_pad(device);
}

/* Closing a node can take half a second, so only those that may be pads are opened. */
static bool sysfs_rules_out(const Pads *pads, const char *node)
{
    char path[PATH_MAX], text[512];
    snprintf(path, sizeof path, "%s/%s/device/capabilities/key", pads->source->sysfs, node);
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return false;
    ssize_t length = read(fd, text, sizeof text - 1);
    close(fd);
    if (length <= 0)
        return false;
    text[length] = '\0';
    /* Words in hexadecimal, the highest first. */
    unsigned long keys[FR_BIT_WORDS(KEY_CNT)] = {0};
    for (char *at = text, *end;; at = end) {
        unsigned long word = strtoul(at, &end, 16);
        if (end == at)
            return !fr_pad_has_buttons(keys);
        memmove(keys + 1, keys, sizeof keys - sizeof *keys);
        keys[0] = word;
    }
}

static int slot_of(const Pads *pads, const char *node)
{
    for (int slot = 0; slot < FROST_MAX_PADS; slot++)
        if (pads->slots[slot] && strcmp(pads->slots[slot]->node, node) == 0)
            return slot;
    return -1;
}

static void free_pad(const Pads *pads, Pad *pad)
{
    if (pad && pad->fd >= 0) {
        /* A forked child may still hold it open, which would keep it in the set. */
        epoll_ctl(pads->window->poll_fd, EPOLL_CTL_DEL, pad->fd, NULL);
        close(pad->fd);
    }
    fr_free(pad);
}

static void add(Pads *pads, const char *node)
{
    int slot = 0;
    while (slot < FROST_MAX_PADS && pads->slots[slot])
        slot++;
    size_t length = strlen(node);
    if (slot == FROST_MAX_PADS || strncmp(node, "event", 5) != 0 ||
        length >= sizeof pads->slots[0]->node || slot_of(pads, node) >= 0 ||
        sysfs_rules_out(pads, node))
        return;
    Pad *pad = FR_NEW(Pad);
    if (!pad) {
        fr_window_out_of_memory(pads->window);
        return;
    }
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", pads->source->devices, node);
    memcpy(pad->node, node, length + 1);
    pad->fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (pad->fd < 0 || !identify(pads, pad) || !fr_window_watch(pads->window, pad->fd)) {
        free_pad(pads, pad);
        return;
    }
    pads->slots[slot] = pad;
    fr_window_push(pads->window, (FEvent){FROST_EVENT_PAD_ADDED, .pad = slot});
    report_state(pads, slot);
}

static void drop(Pads *pads, int slot)
{
    publish(pads, slot, &(PadReport){0});
    fr_window_push(pads->window, (FEvent){FROST_EVENT_PAD_REMOVED, .pad = slot});
    free_pad(pads, pads->slots[slot]);
    pads->slots[slot] = NULL;
}

static void scan(Pads *pads)
{
    struct dirent **entries;
    int count = scandir(pads->source->devices, &entries, NULL, versionsort);
    if (count < 0)
        return;
    for (int i = 0; i < count; i++) {
        add(pads, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
}

static void read_folder_changes(Pads *pads)
{
    _Alignas(struct inotify_event) char bytes[4096];
    for (ssize_t size; (size = read(pads->notify_fd, bytes, sizeof bytes)) > 0;) {
        for (const char *at = bytes; at < bytes + size;) {
            const struct inotify_event *change = (const struct inotify_event *)at;
            at += sizeof *change + change->len;
            if (change->mask & IN_Q_OVERFLOW)
                scan(pads);
            if (change->len == 0)
                continue;
            int slot = slot_of(pads, change->name);
            if (!(change->mask & IN_DELETE))
                add(pads, change->name);
            else if (slot >= 0)
                drop(pads, slot);
        }
    }
}

static void take_event(Pads *pads, int slot, const struct input_event *event)
{
    Pad *pad = pads->slots[slot];
    if (event->type == EV_SYN && event->code == SYN_DROPPED) {
        pad->dropping = true;
    } else if (event->type == EV_SYN && event->code == SYN_REPORT) {
        if (pad->dropping)
            ask_state(pads, pad);
        pad->dropping = false;
        report_state(pads, slot);
    } else if (!pad->dropping) {
        fr_pad_update(&pad->device, event);
    }
}

static void read_pad(Pads *pads, int slot)
{
    struct input_event events[64];
    ssize_t size;
    do {
        size = read(pads->slots[slot]->fd, events, sizeof events);
        for (ssize_t i = 0; i < size / (ssize_t)sizeof *events; i++)
            take_event(pads, slot, &events[i]);
    } while (size == sizeof events);
    if (size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR))
        drop(pads, slot);
}

bool fr_pads_pump(Pads *pads)
{
    struct epoll_event ready[FROST_MAX_PADS + 3];
    int count = epoll_wait(pads->window->poll_fd, ready, FR_COUNT(ready), 0);
    pads->played = false;
    for (int i = 0; i < count; i++) {
        if (ready[i].data.fd == pads->notify_fd)
            read_folder_changes(pads);
        for (int slot = 0; slot < FROST_MAX_PADS; slot++)
            if (pads->slots[slot] && pads->slots[slot]->fd == ready[i].data.fd)
                read_pad(pads, slot);
    }
    return pads->played;
}

void fr_pads_start(FWindow *window, const PadSource *source)
{
    if (access(source->devices, R_OK) != 0)
        return;
    Pads *pads = window->pads = FR_NEW(Pads);
    if (!pads) {
        fr_window_out_of_memory(window);
        return;
    }
    *pads = (Pads){window, source, inotify_init1(IN_NONBLOCK | IN_CLOEXEC)};
    /* Watching starts first, so that nothing is missed. A new node cannot be read until udev has
     * changed its permissions. */
    if (pads->notify_fd >= 0) {
        inotify_add_watch(pads->notify_fd, source->devices,
                          IN_CREATE | IN_ATTRIB | IN_MOVED_TO | IN_DELETE);
        fr_window_watch(window, pads->notify_fd);
    }
    scan(pads);
}

void fr_pads_close(Pads *pads)
{
    if (!pads)
        return;
    for (int slot = 0; slot < FROST_MAX_PADS; slot++)
        free_pad(pads, pads->slots[slot]);
    if (pads->notify_fd >= 0)
        close(pads->notify_fd);
    fr_free(pads);
}

const char *frost_window_pad_name(const FWindow *window, int pad)
{
    bool present = window->pads && (unsigned)pad < FROST_MAX_PADS && window->pads->slots[pad];
    return fr_witness_text(window->witness, QUESTION_PAD_NAME, pad,
                           present ? window->pads->slots[pad]->name : "");
}

/* frost-play: plays sound files one after another, or writes what it would play. */
#include <frost/frost.h>
#ifdef WITH_CODECS
#include <frost/codecs.h>
#endif

#include <getopt.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { BAR_WIDTH = 24, EXIT_USAGE = 2 };

static const char usage[] =
    "usage: frost-play FILE... [--output OUT.wav]\n"
    "Plays sound files one after another. - is the standard input.\n\n"
    "  -o, --output OUT.wav  write the mix instead, as 48 kHz 16-bit stereo\n"
    "  -d, --device NAME     play on this ALSA device instead of \"default\"\n"
    "  -q, --quiet           show no progress\n"
    "      --help, --version\n\n"
    "FROST_AUDIO=none plays to nowhere, and FROST_AUDIO=OUT.wav is like --output.\n";

typedef struct {
    FMixerDesc desc;
    FMixer *mixer;
    bool quiet, warned;
} Player;

static volatile sig_atomic_t interruption;

static void interrupt(int signal_number)
{
    interruption = signal_number;
}

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static FSound *open_sound(const char *path, FError *error)
{
    FSoundDesc desc = {.stream = true};
#ifdef WITH_CODECS
    desc.decoders = frost_codecs();
#endif
    return frost_sound_open(strcmp(path, "-") == 0 ? "/dev/stdin" : path, &desc, error);
}

/* A terminal sees the line change; anything else gets only its last state. */
static void show_progress(const char *path, double position, double duration, bool last)
{
    bool terminal = isatty(STDERR_FILENO);
    if (!terminal && !last)
        return;
    char bar[BAR_WIDTH + 1] = {0};
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = (i + 1) * duration <= position * BAR_WIDTH ? '#' : '-';
    const char *slash = strrchr(path, '/');
    long at = lround(position * 10), end = lround(duration * 10);
    fprintf(stderr, "%s[%s] %ld:%02ld.%ld / %ld:%02ld.%ld  %.32s%s", terminal ? "\r" : "", bar,
            at / 600, at / 10 % 60, at % 10, end / 600, end / 10 % 60, end % 10,
            slash ? slash + 1 : path, last ? "\n" : "");
}

static void warn_of_silence(Player *player)
{
    FError error;
    if (player->warned || frost_mixer_check_device(player->mixer, &error))
        return;
    fprintf(stderr, "%sfrost-play: %s; playing in silence\n", isatty(STDERR_FILENO) ? "\r" : "",
            error.message);
    player->warned = true;
}

static void play(Player *player, FSound *sound, const char *path)
{
    bool live = player->desc.output != FROST_OUTPUT_FILE;
    FVoice voice = frost_mixer_play(player->mixer, sound, NULL);
    double duration = frost_sound_duration(sound), position = 0, start = now();
    while (frost_voice_is_alive(voice) && !interruption && frost_mixer_check(player->mixer, NULL)) {
        double dt = fmin(frost_mixer_next_end(player->mixer), live ? 0.1 : 1);
        if (live)
            usleep((useconds_t)(fmax(start + position + dt - now(), 0) * 1e6));
        frost_mixer_update(player->mixer, dt);
        position = frost_voice_is_alive(voice) ? frost_voice_position(voice) : duration;
        warn_of_silence(player);
        if (!player->quiet)
            show_progress(path, position, duration, false);
    }
    if (!player->quiet)
        show_progress(path, position, duration, true);
}

static bool is_same_file(const char *a, const char *b)
{
    struct stat first, second;
    return stat(strcmp(a, "-") == 0 ? "/dev/stdin" : a, &first) == 0 && stat(b, &second) == 0 &&
           S_ISREG(first.st_mode) && first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

/* A bare word in FROST_AUDIO, such as "off", was not meant as a file. */
static bool may_name_wav(const char *path, bool from_variable)
{
    static const char *const others[] = {".mp3", ".ogg", ".opus", ".flac", ".aiff", ".m4a"};
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < sizeof others / sizeof *others; i++)
        if (strcasecmp(ending, others[i]) == 0)
            return false;
    return !from_variable || strpbrk(path, "./");
}

/* A file that fails is reported, and the rest still play. The output is not touched before there
 * is something to put in it. */
static int play_all(Player *player, char **paths, int count)
{
    FError error;
    for (int i = 0; i < count && player->desc.path; i++) {
        if (is_same_file(paths[i], player->desc.path)) {
            frost_error_set(&error, FROST_ERROR_ARGUMENT, "the output would overwrite %s",
                            paths[i]);
            return frost_error_report(&error);
        }
    }
    int status = EXIT_SUCCESS;
    for (int i = 0; i < count && !interruption; i++) {
        FSound *sound = open_sound(paths[i], &error);
        if (!sound) {
            status = frost_error_report(&error);
            continue;
        }
        if (!player->mixer)
            player->mixer = frost_mixer_create(&player->desc, &error);
        if (player->mixer)
            play(player, sound, paths[i]);
        frost_sound_release(sound);
        if (!player->mixer || !frost_mixer_check(player->mixer, &error))
            return frost_error_report(&error);
    }
    if (!interruption && frost_mixer_drain(player->mixer, 5))
        warn_of_silence(player);
    return status;
}

int main(int argc, char **argv)
{
    static const struct option options[] = {
        {"output", required_argument, NULL, 'o'}, {"device", required_argument, NULL, 'd'},
        {"quiet", no_argument, NULL, 'q'},        {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'V'},      {0}};
    Player player = {0};
    const char *audio = getenv("FROST_AUDIO");
    if (audio && strcmp(audio, "none") == 0)
        player.desc.output = FROST_OUTPUT_NONE;
    else if (audio && *audio)
        player.desc.path = audio;
    for (int option; (option = getopt_long(argc, argv, "o:d:qh", options, NULL)) != -1;) {
        if (option == 'o') {
            player.desc.path = strcmp(optarg, "-") == 0 ? "/dev/stdout" : optarg;
        } else if (option == 'd') {
            player.desc.device = optarg;
        } else if (option == 'q') {
            player.quiet = true;
        } else {
            fputs(option == 'V' ? "frost-play " FROST_VERSION "\n" : usage,
                  option == '?' ? stderr : stdout);
            return option == '?' ? EXIT_USAGE : EXIT_SUCCESS;
        }
    }
    if (optind == argc) {
        fputs(usage, stderr);
        return EXIT_USAGE;
    }
    if (player.desc.path && !may_name_wav(player.desc.path, player.desc.path == audio)) {
        fprintf(stderr, "frost-play: the output is a WAV file, so name it FILE.wav, not \"%s\"\n",
                player.desc.path);
        return EXIT_USAGE;
    }
    if (player.desc.path)
        player.desc.output = FROST_OUTPUT_FILE;

    struct sigaction action = {.sa_handler = interrupt, .sa_flags = (int)SA_RESETHAND};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    int status = play_all(&player, argv + optind, argc - optind);
    frost_mixer_destroy(player.mixer);
    if (interruption)
        raise(interruption);
    return status;
}

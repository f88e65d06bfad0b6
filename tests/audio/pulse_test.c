/* Through ALSA into a PulseAudio server of the test's own, whose only sink is a null one. */
#include "audio/card.h"

#include <signal.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>

static pid_t server, recorder;

static pid_t start(const char *command)
{
    Path folder = scratch_path("");
    pid_t child = fork();
    REQUIRE(child >= 0);
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (chdir(folder.text) == 0)
            execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    return child;
}

static void end(pid_t *child)
{
    if (*child > 0) {
        kill(*child, SIGKILL);
        waitpid(*child, NULL, 0);
    }
    *child = 0;
}

static off_t recorded_size(void)
{
    struct stat status;
    return stat(scratch_path("heard.raw").text, &status) == 0 ? status.st_size : 0;
}

static void start_server(void)
{
    need_program("pulseaudio");
    need_program("parec");
    static const char *const folders[] = {"HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR",
                                          "PULSE_RUNTIME_PATH", "PULSE_STATE_PATH"};
    for (size_t i = 0; i < FR_COUNT(folders); i++)
        setenv(folders[i], scratch_path("").text, true);
    char text[2048];
    snprintf(text, sizeof text, "unix:%s", scratch_path("socket").text);
    setenv("PULSE_SERVER", text, true);
    setenv("PULSE_CLIENTCONFIG", write_scratch("client.conf", "autospawn = no\n", 15).text, true);
    snprintf(text, sizeof text, "unix:path=%s", scratch_path("no-bus").text);
    setenv("DBUS_SESSION_BUS_ADDRESS", text, true);
    setenv("DBUS_SYSTEM_BUS_ADDRESS", text, true);
    unsetenv("DISPLAY");
    snprintf(text, sizeof text, "pcm.default { type pulse; server \"%s\" }",
             getenv("PULSE_SERVER"));
    if (!server && access(scratch_path("alsa.conf").text, F_OK) != 0)
        define_default_device(text);

    unlink(scratch_path("socket").text);
    unlink(scratch_path("heard.raw").text);
    server = start("exec pulseaudio -n --daemonize=no --use-pid-file=no --exit-idle-time=-1 "
                   "--realtime=no --high-priority=no --disable-shm=yes 2>server.log "
                   "-L 'module-null-sink sink_name=test rate=48000 format=s16ne norewinds=1' "
                   "-L \"module-native-protocol-unix auth-anonymous=1 socket=$PWD/socket\"");
    AWAIT(run_shell("pactl info 2>&1").status == 0);
    recorder = start("exec parec -d test.monitor --raw --format=s16ne --rate=48000 --channels=2 "
                     "--latency-msec=10 >heard.raw 2>recorder.log");
    AWAIT(recorded_size() > 0);
}

static int stop_server(void **state)
{
    (void)state;
    end(&recorder);
    end(&server);
    return 0;
}

static int highest_heard(void)
{
    return read_count(scratch_path("heard.raw").text).highest;
}

TEST(the_recording_holds_the_sound_to_its_last_frame)
{
    start_server();
    /* The usual buffer would be at the mercy of the machine's load. */
    FMixer *mixer = frost_mixer_create(&(FMixerDesc){.latency = 0.5}, NULL);
    FSound *sound = counting_sound(14400);
    frost_mixer_play(mixer, sound, NULL);
    AWAIT(highest_heard() == 14399);
    assert_int_equal(read_count(scratch_path("heard.raw").text).gaps, 0);
    frost_mixer_destroy(mixer);
    frost_sound_release(sound);
}

TEST(sound_returns_when_the_server_does_and_a_frozen_one_cannot_hold_up_quitting)
{
    start_server();
    FMixer *mixer = frost_mixer_create(NULL, NULL);
    FSound *sound = counting_sound(4800);
    frost_mixer_play(mixer, sound, &(FPlayDesc){.loop = true});
    frost_sound_release(sound);
    AWAIT(highest_heard() == 4799);
    stop_server(NULL);
    AWAIT(!frost_mixer_check_device(mixer, NULL));
    start_server();
    AWAIT(highest_heard() == 4799);

    kill(server, SIGSTOP);
    frost_mixer_destroy(mixer);
    stop_server(NULL);
    AWAIT(run_shell("grep -qs frost-sound /proc/%d/task/*/comm", getpid()).status != 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_recording_holds_the_sound_to_its_last_frame, stop_server),
        cmocka_unit_test_teardown(
            sound_returns_when_the_server_does_and_a_frozen_one_cannot_hold_up_quitting,
            stop_server),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

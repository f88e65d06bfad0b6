/* frost-play, as a user runs it. */
#include "audio/listen.h"

#include <unistd.h>

/* With an empty configuration ALSA knows no device. */
static Outcome play(const char *before, const char *arguments)
{
    return run_shell("cd '%s' && unset FROST_AUDIO && export ALSA_CONFIG_PATH=/dev/null && "
                     "%s \"$(cd - >/dev/null && realpath '%s')\" 2>&1 %s",
                     scratch_path("").text, before, build_path("frost-play").text, arguments);
}

TEST(the_output_agrees_with_sox_in_length_and_level)
{
    Path source = sox_make("-r 44100 -c 2 -n", "-b 24", "a.wav",
                           "synth 0.5 sine 200-9000 sine 440 fade 0.01 0.5 0.01 vol 0.9");
    Outcome outcome = play("", "a.wav a.wav --output out.wav");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.output, "0:00.5 / 0:00.5  a.wav\n");
    Path out = scratch_path("out.wav");
    assert_string_equal(run_shell("for o in r b c; do sox --i -$o '%s'; done", out.text).output,
                        "48000\n16\n2\n");
    Samples written = sox_decode(out.text, "");
    Samples reference = sox_decode(source.text, "rate 48000 repeat 1");
    assert_near(largest_difference(&written, &reference), 0, 1e-3);
    FR_ARRAY_FREE(&written);
    FR_ARRAY_FREE(&reference);
}

TEST(it_works_in_a_pipe)
{
    sox_make("-r 8000 -n", "", "a.wav", "synth 0.1 sine 440");
    Outcome outcome = play("cat a.wav |", "-q - -o - | wc -c");
    assert_int_equal(strtol(outcome.output, NULL, 10), 44 + 4800 * 4);
}

TEST(without_a_device_it_says_so_once_and_finishes)
{
    sox_make("-r 8000 -n", "", "a.wav", "synth 0.1 sine 440");
    Outcome outcome = play("", "-q a.wav a.wav");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.output, "cannot open the sound device \"default\"");
    assert_string_equal(strchr(outcome.output, '\n'), "\n"); /* and nothing from ALSA itself */
}

TEST(bad_input_is_named_and_loses_nothing)
{
    Path source = sox_make("-r 8000 -n", "", "a.wav", "synth 0.1 sine 440");
    write_scratch("text.wav", "no sound", 8);
    Outcome outcome = play("", "text.wav -o a.wav");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.output, "text.wav is not a WAV file");
    outcome = play("", "a.wav -o ./a.wav");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.output, "would overwrite a.wav");
    FSound *sound = frost_sound_load(source.text, NULL);
    assert_int_equal(frost_sound_info(sound).frames, 800);
    frost_sound_release(sound);

    assert_int_equal(play("", "absent.wav a.wav -o rest.wav").status, 1);
    assert_int_equal(access(scratch_path("rest.wav").text, R_OK), 0);
    outcome = play("trap '' XFSZ && ulimit -f 8 &&", "a.wav -o full.wav");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.output, "cannot write full.wav");
}

TEST(it_explains_itself)
{
    assert_contains(play("", "--help").output, "usage: frost-play");
    assert_string_equal(play("", "--version").output, "frost-play " FROST_VERSION "\n");
    assert_int_equal(play("", "").status, 2);
    assert_int_equal(play("", "--loud").status, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_output_agrees_with_sox_in_length_and_level),
        cmocka_unit_test(it_works_in_a_pipe),
        cmocka_unit_test(without_a_device_it_says_so_once_and_finishes),
        cmocka_unit_test(bad_input_is_named_and_loses_nothing),
        cmocka_unit_test(it_explains_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

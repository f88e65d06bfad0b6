#include "prefs/stores.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define WAIT_UNTIL(condition)                    \
    for (int waited = 0; !(condition); waited++) \
    REQUIRE(waited < 60000 && usleep(1000) == 0)

static atomic_bool disk_is_full, disk_is_stuck;
static atomic_int syncs;

/* Stands in for the C library's, so that the disk is quick, and fails or hangs on request. */
int sync_file(int file) __asm__("fsync");
int sync_file(int file)
{
    (void)file;
    syncs++;
    while (disk_is_stuck)
        usleep(1000);
    errno = ENOSPC;
    return disk_is_full ? -1 : 0;
}

static int saved_int(Path path, const char *key)
{
    FPrefs *prefs = open_file(path);
    int value = frost_prefs_get_int(prefs, key, -1);
    close_store(prefs);
    return value;
}

static void save_int(Path path, const char *key, int value)
{
    FPrefs *prefs = open_store((FPrefsDesc){path.text, .no_autosave = true, .recover = true});
    assert_true(frost_prefs_set_int(prefs, key, value));
    close_store(prefs);
}

static long temporary_files(void)
{
    return strtol(run_shell("ls -A '%s' | grep -c tmp$", scratch_path("").text).output, NULL, 10);
}

TEST(a_thousand_kills_leave_the_file_whole)
{
    enum { KEYS = 26 };
    Path path = scratch_path("killed.xml");
    FRandom random = {6};
    for (int round = 0; round < 1000; round++) {
        int ready[2];
        REQUIRE(pipe(ready) == 0);
        pid_t child = fork();
        REQUIRE(child >= 0);
        if (child == 0) {
            FPrefs *prefs = open_file(path);
            for (int value = frost_prefs_get_int(prefs, "a", 0) + 1;; value++) {
                for (int i = 0; i < KEYS; i++)
                    frost_prefs_set_int(prefs, (char[]){(char)('a' + i), 0}, value);
                if (!frost_prefs_save(prefs, NULL))
                    _exit(1);
                if (ready[1] >= 0)
                    close(ready[1]);
                ready[1] = -1;
            }
        }
        close(ready[1]);
        REQUIRE(read(ready[0], &(char){0}, 1) == 0);
        close(ready[0]);
        usleep((useconds_t)frost_random_int(&random, 0, 300));
        int status = 0;
        REQUIRE(kill(child, SIGKILL) == 0 && waitpid(child, &status, 0) && WIFSIGNALED(status));
        FPrefs *prefs = open_file(path);
        assert_int_equal(frost_prefs_count(prefs), KEYS);
        assert_true(frost_prefs_get_int(prefs, "a", 0) > round);
        assert_int_equal(frost_prefs_get_int(prefs, "z", 0), frost_prefs_get_int(prefs, "a", 0));
        close_store(prefs);
    }
    assert_in_range(temporary_files(), 0, 1);
    save_int(path, "a", 0);
    assert_int_equal(temporary_files(), 0);
}

TEST(processes_that_set_different_keys_all_win)
{
    enum { PROCESSES = 4, SAVES = 100 };
    Path path = scratch_path("shared.xml"), link = scratch_path("link.xml");
    REQUIRE(symlink("shared.xml", link.text) == 0);
    for (int process = 0; process < PROCESSES; process++) {
        if (fork() != 0)
            continue;
        FPrefs *prefs = open_file(process % 2 ? path : link);
        for (int i = 0; i < SAVES; i++) {
            char key[32];
            snprintf(key, sizeof key, "%d-%d", process, i);
            if (!frost_prefs_set_int(prefs, key, i) || !frost_prefs_save(prefs, NULL))
                _exit(1);
        }
        _exit(0);
    }
    for (int status; wait(&status) > 0;)
        assert_int_equal(status, 0);
    FPrefs *prefs = open_file(path);
    assert_int_equal(frost_prefs_count(prefs), PROCESSES * SAVES);
    save_int(path, "late", 1);
    assert_true(frost_prefs_clear(prefs));
    close_store(prefs);
    assert_int_equal(saved_int(link, "late"), 1);
    assert_int_equal(saved_int(link, "0-0"), -1);
}

TEST(a_full_disk_leaves_the_old_file_and_keeps_the_changes)
{
    Path path = scratch_path("full.xml");
    save_int(path, "old", 1);
    Outcome before = contents_of(path);
    FPrefs *prefs = open_file(path);
    frost_prefs_set_int(prefs, "first", 2);
    FError error;
    disk_is_full = true;
    assert_false(frost_prefs_save(prefs, &error));
    disk_is_full = false;
    assert_contains(error.message, "full.xml: No space left");

    struct rlimit usual;
    REQUIRE(getrlimit(RLIMIT_FSIZE, &usual) == 0 && signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    frost_prefs_remove(prefs, "old");
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){40, usual.rlim_max});
    bool saved = frost_prefs_save(prefs, NULL);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(saved);
    assert_string_equal(contents_of(path).output, before.output);
    assert_int_equal(temporary_files(), 0);

    assert_true(frost_prefs_save_failed(prefs, NULL));
    assert_true(frost_prefs_save(prefs, NULL));
    assert_false(frost_prefs_save_failed(prefs, NULL));
    close_store(prefs);
    assert_int_equal(saved_int(path, "first"), 2);
    assert_int_equal(saved_int(path, "old"), -1);
}

TEST(a_damaged_file_is_reported_and_copied_before_a_save)
{
    static const char *const damaged[] = {
        "<map>\n<int name='a' value='1'/>\n<int na",
        "<map>\n\n<float name='v' value='0,5'/><int name='a' value='1'/></map>",
    };
    for (int i = 0; i < 2; i++) {
        Path path = write_text("damaged.xml", damaged[i]);
        FError error;
        assert_null(frost_prefs_open(&(FPrefsDesc){path.text}, &error));
        assert_int_equal(error.code, FROST_ERROR_FORMAT);
        assert_contains(error.message, "damaged.xml, line 3");
        FPrefs *prefs = open_store((FPrefsDesc){path.text, .recover = true});
        assert_string_equal(taken_error(prefs).message, error.message);
        assert_int_equal(frost_prefs_get_int(prefs, "a", 0), 1);
        close_store(prefs);
        assert_string_equal(contents_of(path).output, damaged[i]);
        save_int(path, "b", 2);
        assert_int_equal(saved_int(path, "a") + saved_int(path, "b"), 3);
    }
    assert_string_equal(contents_of(scratch_path("damaged.xml.damaged")).output, damaged[0]);
    assert_string_equal(contents_of(scratch_path("damaged.xml.damaged-2")).output, damaged[1]);
}

TEST(missing_unreadable_empty_and_zeroed_files_are_told_apart)
{
    FError error;
    close_store(open_file(scratch_path("missing.xml")));
    assert_int_equal(access(scratch_path("missing.xml").text, F_OK), -1);
    assert_null(frost_prefs_open(&(FPrefsDesc){scratch_path("").text}, &error));
    assert_int_equal(error.code, FROST_ERROR_IO);
    assert_null(frost_prefs_open(&(FPrefsDesc){write_text("empty.xml", "").text}, &error));
    assert_contains(error.message, "is empty");
    Path zeroed = write_scratch("zeroed.xml", "\0\0\0\0</map>", 10);
    assert_null(frost_prefs_open(&(FPrefsDesc){zeroed.text}, &error));
    assert_int_equal(error.code, FROST_ERROR_FORMAT);
    save_int(zeroed, "a", 1);
    assert_int_equal(
        run_shell("printf '\\0\\0\\0\\0</map>' | cmp - '%s.damaged'", zeroed.text).status, 0);
}

TEST(a_file_that_is_lost_while_open_is_written_whole_again)
{
    Path path = scratch_path("lost.xml");
    save_int(path, "a", 1);
    FPrefs *prefs = open_file(path);
    remove(path.text);
    frost_prefs_set_int(prefs, "b", 2);
    assert_true(frost_prefs_save(prefs, NULL));
    write_text("lost.xml", "<map><int name='c' value='4'/><in");
    frost_prefs_set_int(prefs, "d", 8);
    close_store(prefs);
    assert_int_equal(saved_int(path, "a") + saved_int(path, "b") + saved_int(path, "c") +
                         saved_int(path, "d"),
                     15);
}

TEST(an_application_has_a_private_file_under_xdg_config_home)
{
    setenv("HOME", scratch_path("home").text, 1);
    setenv("XDG_CONFIG_HOME", "relative", 1);
    FPrefs *prefs = open_store((FPrefsDesc){.application = "My Game"});
    assert_string_equal(frost_prefs_path(prefs),
                        scratch_path("home/.config/My Game/settings.xml").text);
    close_store(prefs);
    setenv("XDG_CONFIG_HOME", scratch_path("config").text, 1);
    prefs = open_store((FPrefsDesc){.application = "game"});
    frost_prefs_set_int(prefs, "a", 1);
    int before = syncs;
    close_store(prefs);
    assert_int_equal(syncs - before, 2); /* the file, then its folder */
    struct stat status;
    assert_int_equal(stat(scratch_path("config/game/settings.xml").text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    assert_null(frost_prefs_open(&(FPrefsDesc){.application = "../game"}, NULL));
}

TEST(nothing_is_written_by_a_read_only_store_or_without_a_change)
{
    Path path = scratch_path("still.xml");
    save_int(path, "a", 1);
    int before = syncs;
    save_int(path, "a", 1);
    FPrefs *prefs = open_store((FPrefsDesc){path.text, .read_only = true});
    frost_prefs_set_int(prefs, "a", 2);
    assert_int_equal(frost_prefs_get_int(prefs, "a", 0), 2);
    close_store(prefs);
    assert_int_equal(syncs, before);
    assert_int_equal(saved_int(path, "a"), 1);
}

TEST(changes_save_themselves_and_never_wait_for_the_disk)
{
    Path path = scratch_path("auto.xml");
    FPrefs *prefs = open_store((FPrefsDesc){path.text});
    int before = syncs, value = 0;
    disk_is_stuck = true;
    /* Changes that never pause are saved too. */
    WAIT_UNTIL(frost_prefs_set_int(prefs, "a", ++value) && syncs > before);
    assert_true(frost_prefs_set_int(prefs, "b", 2));
    assert_false(frost_prefs_save_failed(prefs, NULL));
    disk_is_stuck = false;
    WAIT_UNTIL(saved_int(path, "b") == 2);
    assert_int_equal(saved_int(path, "a"), value);
    close_store(prefs);
}

TEST(a_failed_autosave_is_reported_and_made_good)
{
    Path path = scratch_path("later/auto.xml");
    FPrefs *prefs = open_store((FPrefsDesc){path.text});
    frost_prefs_set_int(prefs, "a", 1);
    FError error;
    WAIT_UNTIL(frost_prefs_save_failed(prefs, &error));
    assert_contains(error.message, "later/auto.xml");
    REQUIRE(mkdir(scratch_path("later").text, 0700) == 0);
    frost_prefs_set_int(prefs, "b", 2);
    WAIT_UNTIL(!frost_prefs_save_failed(prefs, NULL));
    assert_int_equal(saved_int(path, "a"), 1);
    close_store(prefs);
}

/* The whole of a second program, which closes none of its stores. */
static void change_and_exit(char **paths)
{
    static FPrefs *volatile stores[2];
    for (int i = 0; i < 2; i++) {
        stores[i] = frost_prefs_open(&(FPrefsDesc){paths[i], .no_autosave = i}, NULL);
        frost_prefs_set_int(stores[i], "a", 1);
    }
    exit(0);
}

TEST(exit_saves_the_stores_that_save_themselves)
{
    Path paths[] = {scratch_path("exit.xml"), scratch_path("manual.xml")};
    fflush(NULL);
    pid_t child = fork();
    REQUIRE(child >= 0);
    if (child == 0) {
        execl("/proc/self/exe", "saving_test", paths[0].text, paths[1].text, NULL);
        _exit(2);
    }
    int status;
    REQUIRE(waitpid(child, &status, 0) == child);
    assert_int_equal(status, 0);
    assert_int_equal(saved_int(paths[0], "a"), 1);
    assert_int_equal(saved_int(paths[1], "a"), -1);
}

int main(int argc, char **argv)
{
    if (argc == 3)
        change_and_exit(argv + 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thousand_kills_leave_the_file_whole),
        cmocka_unit_test(processes_that_set_different_keys_all_win),
        cmocka_unit_test(a_full_disk_leaves_the_old_file_and_keeps_the_changes),
        cmocka_unit_test(a_damaged_file_is_reported_and_copied_before_a_save),
        cmocka_unit_test(missing_unreadable_empty_and_zeroed_files_are_told_apart),
        cmocka_unit_test(a_file_that_is_lost_while_open_is_written_whole_again),
        cmocka_unit_test(an_application_has_a_private_file_under_xdg_config_home),
        cmocka_unit_test(nothing_is_written_by_a_read_only_store_or_without_a_change),
        cmocka_unit_test(changes_save_themselves_and_never_wait_for_the_disk),
        cmocka_unit_test(a_failed_autosave_is_reported_and_made_good),
        cmocka_unit_test(exit_saves_the_stores_that_save_themselves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

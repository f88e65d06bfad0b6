/* Named pipes stand in for device nodes, and fixtures answer the ioctls. */
#include "input/input.h"
#include "platform/pad_map.h"
#include "platform/pads.h"
#include "support/scratch.h"
#include "support/test.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

/* The axes end with ABS_MAX, and rest in the middle. */
static PadDevice make_device(int vendor, unsigned key, int low, int high, const unsigned *axes)
{
    PadDevice device = {.id.vendor = vendor};
    fr_set_bit(device.keys, key, true);
    for (; *axes != ABS_MAX; axes++) {
        fr_set_bit(device.axes, *axes, true);
        device.ranges[*axes] = (struct input_absinfo){(low + high) / 2, low, high};
    }
    return device;
}

#define DEVICE(vendor, key, low, high, ...) \
    make_device(vendor, key, low, high, (const unsigned[]){__VA_ARGS__, ABS_MAX})

static PadReport after(PadDevice device, unsigned type, unsigned code, int value)
{
    fr_pad_update(&device, &(struct input_event){.type = type, .code = code, .value = value});
    return fr_pad_report(&device, &(PadReport){0});
}

TEST(only_pads_and_joysticks_count)
{
    PadDevice sensor = DEVICE(0, BTN_GAMEPAD, 0, 9, ABS_X, ABS_Y);
    PadDevice stick = DEVICE(0, BTN_JOYSTICK, 0, 9, ABS_X, ABS_Y), keyboard = stick;
    PadDevice touch = DEVICE(0, BTN_TOUCH, 0, 9, ABS_X, ABS_Y);
    REQUIRE(fr_is_pad(&sensor) && fr_is_pad(&stick));
    fr_set_bit(sensor.properties, INPUT_PROP_ACCELEROMETER, true);
    fr_set_bit(keyboard.keys, KEY_A, true);
    REQUIRE(!fr_is_pad(&sensor) && !fr_is_pad(&keyboard) && !fr_is_pad(&touch));
    REQUIRE(after(stick, EV_KEY, BTN_TRIGGER, 1).buttons[FROST_PAD_SOUTH]);
}

TEST(face_buttons_go_by_place_for_each_maker)
{
    REQUIRE(after(DEVICE(0x045e, BTN_A, 0, 9, ABS_X), EV_KEY, 0x133, 1).buttons[FROST_PAD_WEST]);
    REQUIRE(after(DEVICE(0x054c, BTN_A, 0, 9, ABS_X), EV_KEY, 0x133, 1).buttons[FROST_PAD_NORTH]);
    REQUIRE(after(DEVICE(0x057e, BTN_A, 0, 9, ABS_X), EV_KEY, 0x134, 1).buttons[FROST_PAD_WEST]);
}

TEST(the_right_stick_and_the_triggers_are_told_apart)
{
    PadDevice usb = DEVICE(0, BTN_A, 0, 1023, ABS_RX, ABS_RY, ABS_Z, ABS_RZ);
    PadDevice bluetooth = DEVICE(0, BTN_A, 0, 255, ABS_Z, ABS_RZ, ABS_BRAKE, ABS_GAS);
    PadDevice digital = DEVICE(0, BTN_A, -32768, 32767, ABS_Z, ABS_RZ);
    assert_near(after(usb, EV_ABS, ABS_RY, 0).axes[FROST_AXIS_RIGHT_Y], -1, 0);
    assert_near(after(usb, EV_ABS, ABS_Z, 1023).axes[FROST_AXIS_LEFT_TRIGGER], 1, 0);
    assert_near(after(bluetooth, EV_ABS, ABS_Z, 255).axes[FROST_AXIS_RIGHT_X], 1, 0);
    REQUIRE(after(bluetooth, EV_ABS, ABS_GAS, 200).buttons[FROST_PAD_RIGHT_TRIGGER]);
    assert_near(after(digital, EV_ABS, ABS_RZ, 16384).axes[FROST_AXIS_RIGHT_Y], 0.5, 1e-4);
    assert_near(after(digital, EV_KEY, BTN_TL2, 1).axes[FROST_AXIS_LEFT_TRIGGER], 1, 0);
    assert_near(after(DEVICE(0, BTN_A, 5, 5, ABS_X), EV_ABS, ABS_X, 5).axes[0], 0, 0);
}

TEST(the_direction_pad_comes_in_three_forms)
{
    PadDevice hat = DEVICE(0, BTN_A, -1, 1, ABS_HAT0X, ABS_HAT0Y),
              keys = DEVICE(0, BTN_A, 0, 9, ABS_X);
    REQUIRE(after(hat, EV_ABS, ABS_HAT0Y, -1).buttons[FROST_PAD_UP]);
    REQUIRE(after(hat, EV_ABS, ABS_HAT0X, 1).buttons[FROST_PAD_RIGHT]);
    REQUIRE(after(keys, EV_KEY, BTN_DPAD_DOWN, 1).buttons[FROST_PAD_DOWN]);
    REQUIRE(after(keys, EV_KEY, BTN_TRIGGER_HAPPY3, 1).buttons[FROST_PAD_UP]);
    REQUIRE(!after(hat, EV_KEY, BTN_TRIGGER_HAPPY3, 1).buttons[FROST_PAD_UP]);
}

static PadDevice fixture;
static int opens;
static FWindow *window;
static FInput input;

static int ask_fixture(int fd, unsigned long request, void *answer)
{
    (void)fd;
    unsigned number = _IOC_NR(request);
    opens += request == EVIOCGID;
    if (number == _IOC_NR(EVIOCGBIT(EV_KEY, 0)))
        memcpy(answer, fixture.keys, sizeof fixture.keys);
    else if (number == _IOC_NR(EVIOCGBIT(EV_ABS, 0)))
        memcpy(answer, fixture.axes, sizeof fixture.axes);
    else if (number == _IOC_NR(EVIOCGKEY(0)))
        memcpy(answer, fixture.held, sizeof fixture.held);
    else if (number == _IOC_NR(EVIOCGNAME(0)))
        memcpy(answer, "Fixture", sizeof "Fixture");
    else if (request == EVIOCGABS(ABS_X))
        memcpy(answer, &fixture.ranges[ABS_X], sizeof fixture.ranges[0]);
    return 0;
}

static int plug(const char *node, const char *key_bits)
{
    REQUIRE(run_shell("cd '%s' && mkdir -p sys/%s/device/capabilities && echo '%s' > "
                      "sys/%s/device/capabilities/key && mkfifo %s",
                      scratch_path("").text, node, key_bits, node, node)
                .status == 0);
    return open(scratch_path(node).text, O_RDWR);
}

static void emit(int fd, unsigned type, unsigned code, int value)
{
    struct input_event event = {.type = type, .code = code, .value = value};
    assert_int_equal(write(fd, &event, sizeof event), sizeof event);
}

static void tick(void)
{
    fr_input_end_tick(&input);
    fr_pads_pump(window->pads);
    for (FEvent event; fr_window_next_event(window, &event);)
        fr_input_apply(&input, &event);
}

static void check_hotplug(int first, const char *pad_bits)
{
    int second = plug("event7", pad_bits);
    tick();
    REQUIRE(frost_pad_connected(&input, 1));
    close(first);
    tick();
    REQUIRE(!frost_pad_connected(&input, 0) && frost_pad_connected(&input, 1));
    REQUIRE(frost_pad_released(&input, 0, FROST_PAD_START));

    /* It is no use when it appears, and is tried again when its permissions change. */
    fr_set_bit(fixture.keys, BTN_GAMEPAD, false);
    int third = plug("event8", pad_bits);
    tick();
    REQUIRE(!frost_pad_connected(&input, 0));
    fr_set_bit(fixture.keys, BTN_GAMEPAD, true);
    chmod(scratch_path("event8").text, 0660);
    chmod(scratch_path("event7").text, 0660);
    tick();
    REQUIRE(frost_pad_connected(&input, 0) && !frost_pad_connected(&input, 2));
    close(second);
    close(third);
}

TEST(pads_come_play_and_go)
{
    const char *pad_bits =
        LONG_BITS == 64 ? "7cdb000000000000 0 0 0 0" : "7cdb0000 0 0 0 0 0 0 0 0 0";
    Path devices = scratch_path(""), sysfs = scratch_path("sys");
    const PadSource source = {devices.text, sysfs.text, ask_fixture};
    window = fr_window_open(&(WindowDesc){NULL, 9, 9, .headless = true}, NULL);
    REQUIRE(window);
    fr_input_init(&input);
    fr_pads_start(window, &(PadSource){scratch_path("missing").text});
    REQUIRE(!window->pads && !fr_window_failed(window, NULL));

    fixture = DEVICE(0x045e, BTN_GAMEPAD, 0, 255, ABS_X);
    fixture.ranges[ABS_X].value = 255;
    int keyboard = plug("event0", "fffffffe"), pad = plug("event1", pad_bits);
    fr_pads_start(window, &source);
    tick();
    assert_int_equal(opens, 1);
    assert_string_equal(frost_window_pad_name(window, 0), "Fixture");
    assert_near(frost_pad_axis(&input, 0, FROST_AXIS_LEFT_X), 1, 0);

    for (int down = 1; down >= 0; down--) {
        emit(pad, EV_KEY, BTN_A, down);
        emit(pad, EV_SYN, SYN_REPORT, 0);
    }
    assert_int_equal(poll(&(struct pollfd){fr_window_fd(window), POLLIN}, 1, 0), 1);
    tick();
    REQUIRE(frost_pad_pressed(&input, 0, FROST_PAD_SOUTH) &&
            !frost_pad_down(&input, 0, FROST_PAD_SOUTH));

    fr_set_bit(fixture.held, BTN_START, true);
    emit(pad, EV_SYN, SYN_DROPPED, 0);
    emit(pad, EV_KEY, BTN_B, 1);
    emit(pad, EV_SYN, SYN_REPORT, 0);
    tick();
    REQUIRE(frost_pad_down(&input, 0, FROST_PAD_START) &&
            !frost_pad_down(&input, 0, FROST_PAD_EAST));

    for (int focused = 0; focused < 2; focused++) {
        fr_window_set_focused(window, focused);
        tick();
        assert_int_equal(frost_pad_down(&input, 0, FROST_PAD_START), focused);
    }
    check_hotplug(pad, pad_bits);
    close(keyboard);
    fr_window_close(window);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_pads_and_joysticks_count),
        cmocka_unit_test(face_buttons_go_by_place_for_each_maker),
        cmocka_unit_test(the_right_stick_and_the_triggers_are_told_apart),
        cmocka_unit_test(the_direction_pad_comes_in_three_forms),
        cmocka_unit_test(pads_come_play_and_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

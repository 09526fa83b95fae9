// Preloaded into the game, this shows GLFW an Xbox 360 pad. It turns /dev/input into the folder
// $MOCK_PAD_DIR, where a FIFO of evdev events stands for the device, and answers that FIFO's ioctls.
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))
#define LAST_ARGUMENT(type, after) ({ va_list list; va_start(list, after); type v = va_arg(list, type); va_end(list); v; })

static const char devices[] = "/dev/input";
static const int buttons[] = {BTN_A, BTN_B, BTN_X, BTN_Y, BTN_TL, BTN_TR, BTN_SELECT, BTN_START, BTN_MODE, BTN_THUMBL, BTN_THUMBR, -1};
static const int axes[] = {ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY, ABS_RZ, ABS_HAT0X, ABS_HAT0Y, -1};
static const int kinds[] = {EV_SYN, EV_KEY, EV_ABS, -1};

static int pad = -1, values[ABS_CNT], report_ended;

static const char *redirect(const char *path, char *buffer) {
	if (strncmp(path, devices, strlen(devices)) != 0) return path;
	snprintf(buffer, PATH_MAX, "%s%s", getenv("MOCK_PAD_DIR"), path + strlen(devices));
	return buffer;
}

DIR *opendir(const char *path) { return REAL(opendir)(redirect(path, (char[PATH_MAX]){0})); }

int inotify_add_watch(int fd, const char *path, uint32_t mask) {
	return REAL(inotify_add_watch)(fd, redirect(path, (char[PATH_MAX]){0}), mask);
}

int open(const char *path, int flags, ...) {
	char buffer[PATH_MAX];
	int fd = REAL(open)(redirect(path, buffer), flags, LAST_ARGUMENT(int, flags));
	if (strncmp(path, devices, strlen(devices)) == 0) {
		pad = fd;
		memset(values, 0, sizeof values);
	}
	return fd;
}

int close(int fd) {
	if (fd == pad) pad = -1;
	return REAL(close)(fd);
}

// Each poll gets one report, so that even a slow frame sees both halves of a tap.
ssize_t read(int fd, void *data, size_t size) {
	if (fd != pad) return REAL(read)(fd, data, size);
	if (report_ended) return report_ended = 0, errno = EAGAIN, -1;
	ssize_t got = REAL(read)(fd, data, size);
	if (got == 0) return errno = ENODEV, -1; // the writer has gone: unplugged
	struct input_event *event = data;
	if (got > 0 && event->type == EV_ABS) values[event->code] = event->value;
	report_ended = got > 0 && event->type == EV_SYN;
	return got;
}

static int set_bits(char *bits, const int *codes) {
	for (; *codes >= 0; codes++) bits[*codes / 8] |= 1 << *codes % 8;
	return 0;
}

// $MOCK_PAD_ID, as vendor:product:firmware, makes it pass for another pad.
static int identify(struct input_id *id) {
	id->bustype = BUS_USB;
	sscanf(getenv("MOCK_PAD_ID") ?: "045e:028e:0114", "%hx:%hx:%hx", &id->vendor, &id->product, &id->version);
	return 0;
}

int ioctl(int fd, unsigned long request, ...) {
	void *out = LAST_ARGUMENT(void *, request);
	if (fd != pad) return REAL(ioctl)(fd, request, out);
	int number = _IOC_NR(request), axis = number - _IOC_NR(EVIOCGABS(0));
	memset(out, 0, _IOC_SIZE(request));
	if (number == _IOC_NR(EVIOCGBIT(0, 0))) return set_bits(out, kinds);
	if (number == _IOC_NR(EVIOCGBIT(EV_KEY, 0))) return set_bits(out, buttons);
	if (number == _IOC_NR(EVIOCGBIT(EV_ABS, 0))) return set_bits(out, axes);
	if (number == _IOC_NR(EVIOCGNAME(0))) return sprintf(out, "Microsoft X-Box 360 pad");
	if (number == _IOC_NR(EVIOCGID)) return identify(out);
	if (axis < 0 || axis >= ABS_CNT) return errno = EINVAL, -1;
	int trigger = axis == ABS_Z || axis == ABS_RZ;
	*(struct input_absinfo *)out = (struct input_absinfo){values[axis], trigger ? 0 : -32767, 32767};
	return 0;
}

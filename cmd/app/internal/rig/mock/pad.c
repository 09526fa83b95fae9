// Preloaded into the game, this shows GLFW a gamepad. It turns /dev/input into the folder $MOCK_PAD_DIR,
// where a FIFO of evdev events stands for the device, and answers that FIFO's ioctls from the file "model" there.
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

// As pad.go writes it.
static struct {
	struct input_id id;
	char name[64], keys[KEY_CNT / 8], axes[ABS_CNT / 8];
	struct input_absinfo state[ABS_CNT];
} model;

static int pad = -1, report_ended;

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
		FILE *file = fopen(redirect("/dev/input/model", buffer), "rb");
		if (!file || fread(&model, sizeof model, 1, file) != 1) abort();
		fclose(file);
		pad = fd, report_ended = 0;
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
	if (got > 0 && event->type == EV_ABS) model.state[event->code].value = event->value;
	report_ended = got > 0 && event->type == EV_SYN;
	return got;
}

static int answer(void *out, size_t room, const void *data, size_t size) {
	memset(out, 0, room);
	memcpy(out, data, size < room ? size : room);
	return 0;
}

int ioctl(int fd, unsigned long request, ...) {
	void *out = LAST_ARGUMENT(void *, request);
	if (fd != pad) return REAL(ioctl)(fd, request, out);
	const char kinds = 1 << EV_SYN | 1 << EV_KEY | 1 << EV_ABS;
	int number = _IOC_NR(request), room = _IOC_SIZE(request), axis = number - _IOC_NR(EVIOCGABS(0));
	if (number == _IOC_NR(EVIOCGBIT(0, 0))) return answer(out, room, &kinds, 1);
	if (number == _IOC_NR(EVIOCGBIT(EV_KEY, 0))) return answer(out, room, model.keys, sizeof model.keys);
	if (number == _IOC_NR(EVIOCGBIT(EV_ABS, 0))) return answer(out, room, model.axes, sizeof model.axes);
	if (number == _IOC_NR(EVIOCGNAME(0))) return answer(out, room, model.name, sizeof model.name);
	if (number == _IOC_NR(EVIOCGID)) return answer(out, room, &model.id, sizeof model.id);
	if (axis < 0 || axis >= ABS_CNT) return errno = EINVAL, -1;
	return answer(out, room, &model.state[axis], sizeof model.state[axis]);
}

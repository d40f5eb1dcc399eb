/* Runs a command with its output discarded, then prints its seconds and its peak KiB.
 * It is C because safe Rust cannot read a child's peak memory without a package. */
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

int main(int count, char **arguments) {
    struct rusage usage;
    int status;
    double start = now();
    pid_t child = fork();
    if (child == 0) {
        if (count > 1 && freopen("/dev/null", "w", stdout)) execv(arguments[1], arguments + 1);
        _exit(127);
    }
    if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0) return 1;
#ifdef __APPLE__
    usage.ru_maxrss /= 1024; /* macOS counts bytes */
#endif
    printf("%.9f %ld\n", now() - start, usage.ru_maxrss);
    return 0;
}

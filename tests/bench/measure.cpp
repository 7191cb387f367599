// Runs a command and adds its wall seconds, CPU seconds and peak bytes to standard error, as a JSON line.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>

namespace {

#if defined(__APPLE__)
constexpr long kBytesPerRssUnit = 1;
#else
constexpr long kBytesPerRssUnit = 1024;
#endif

double secondsOf(timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

}  // namespace

int main(int argc, char** argv) {
    if (argc < 2) {
        std::fputs("usage: measure PROGRAM [ARG...]\n", stderr);
        return 2;
    }
    const auto start = std::chrono::steady_clock::now();
    const pid_t child = fork();
    if (child == 0) {
        execv(argv[1], argv + 1);
        std::perror(argv[1]);
        _exit(127);
    }
    int status = 0;
    rusage usage{};
    if (child < 0 || wait4(child, &status, 0, &usage) < 0) return 2;
    const std::chrono::duration<double> wall = std::chrono::steady_clock::now() - start;
    std::fprintf(stderr, "{\"wall\":%f,\"cpu\":%f,\"peak\":%ld}\n", wall.count(),
                 secondsOf(usage.ru_utime) + secondsOf(usage.ru_stime), usage.ru_maxrss * kBytesPerRssUnit);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 1;
}

#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

namespace lockstep::cli {

/// Both ends close on exec, and lie above the standard streams even if one of those is closed.
class Pipe {
public:
    Pipe() {
        int ends[2];
        if (pipe(ends) != 0) throw std::system_error(errno, std::generic_category());
        reader_ = relocate(ends[0]);
        writer_ = relocate(ends[1]);
        if (reader_ < 0 || writer_ < 0) throw std::system_error(EMFILE, std::generic_category());
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() {
        closeReader();
        closeWriter();
    }

    /// -1 once closed, which `poll` passes over.
    [[nodiscard]] int reader() const { return reader_; }
    [[nodiscard]] int writer() const { return writer_; }
    void closeReader() { release(reader_); }
    void closeWriter() { release(writer_); }

    static void neverBlock(int end) { fcntl(end, F_SETFL, O_NONBLOCK); }

private:
    static int relocate(int end) {
        const int moved = fcntl(end, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
        close(end);
        return moved;
    }
    static void release(int& end) {
        if (end >= 0) close(std::exchange(end, -1));
    }

    int reader_ = -1;
    int writer_ = -1;
};

}  // namespace lockstep::cli

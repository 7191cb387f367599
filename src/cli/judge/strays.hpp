#pragma once

#include <sys/types.h>

#include <vector>

namespace lockstep::cli {

/// Catches the processes that a program moves out of its process group. Linux hands them to the judge when
/// their parents end; other systems have no such thing, and there this does nothing.
class Strays {
public:
    Strays();

    /// Ends and reaps every child of the judge, except those that it had from the start.
    void endAll() const;

private:
    /// A shell that execs the judge can leave it children, such as the reader of its output.
    std::vector<pid_t> inherited_;
};

}  // namespace lockstep::cli

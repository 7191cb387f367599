#include "progress.hpp"

#include <unistd.h>

#include <cstdio>

namespace lockstep::cli {
namespace {

constexpr const char* kWipeLine = "\r\033[K";

double secondsBetweenLines(bool terminal) {
    return terminal ? 0.1 : 2.0;
}

}  // namespace

Progress::Progress() : terminal_(isatty(STDERR_FILENO) != 0), next_(secondsBetweenLines(terminal_)) {}

Progress::~Progress() {
    if (terminal_ && shown_) std::fputs(kWipeLine, stderr);
}

void Progress::show(const std::string& status) {
    std::fputs((terminal_ ? kWipeLine + status : status + '\n').c_str(), stderr);
    shown_ = true;
    next_ = Deadline(secondsBetweenLines(terminal_));
}

}  // namespace lockstep::cli

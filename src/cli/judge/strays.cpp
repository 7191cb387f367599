#include "strays.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <sstream>

#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace lockstep::cli {
namespace {

bool hasChildren() {
    siginfo_t info{};
    return waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) == 0;
}

/// The status line reads "id (name) state parent ...", and the name may hold anything.
pid_t parentOf(const std::filesystem::path& process) {
    std::string line;
    std::getline(std::ifstream(process / "stat"), line, '\0');
    char state = 0;
    pid_t parent = 0;
    std::istringstream(line.substr(line.rfind(')') + 1)) >> state >> parent;
    return parent;
}

std::vector<pid_t> children() {
    std::vector<pid_t> found;
    if (!hasChildren()) return found;
    std::error_code error;
    for (std::filesystem::directory_iterator entry("/proc", error), end; entry != end;
         entry.increment(error)) {
        const pid_t id = std::atoi(entry->path().filename().c_str());
        if (id > 0 && parentOf(entry->path()) == getpid()) found.push_back(id);
    }
    return found;
}

}  // namespace

Strays::Strays() : inherited_(children()) {
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

void Strays::endAll() const {
    // Ending one generation makes the next one ours.
    for (bool ended = true; ended;) {
        ended = false;
        for (const pid_t child : children()) {
            if (std::ranges::count(inherited_, child) != 0 || kill(child, SIGKILL) != 0) continue;
            ended |= waitpid(child, nullptr, 0) == child;
        }
    }
}

}  // namespace lockstep::cli

#include <csignal>
#include <new>

#include "arguments.hpp"
#include "commands.hpp"
#include "text/tool.hpp"

int main(int argc, char** argv) {
    using namespace lockstep::cli;
    // A closed pipe becomes a failed write. Unlike SIG_IGN, a handler does not pass to the judge's children.
    std::signal(SIGPIPE, [](int) {});

    const std::span<const char* const> arguments(argv, static_cast<std::size_t>(argc));
    Console console(chooseLanguage(arguments));
    ExitStatus status = ExitStatus::limitReached;
    try {
        status = dispatch(arguments, allCommands(), console);
    } catch (const std::bad_alloc&) {
        console.complain(console.say(lockstep::text::tool::outOfMemory));
    }
    return static_cast<int>(console.finish(status));
}

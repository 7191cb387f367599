#include <gtest/gtest.h>
#include <sys/resource.h>
#include <unistd.h>

#include <fstream>

#include "core/search.hpp"
#include "support/random_puzzles.hpp"

namespace lockstep::testing {
namespace {

#if defined(__SANITIZE_ADDRESS__) || !defined(__linux__)
constexpr bool kCanCapMemory = false;
#elif defined(__has_feature)
constexpr bool kCanCapMemory = !__has_feature(address_sanitizer);
#else
constexpr bool kCanCapMemory = true;
#endif

/// Exits with 0 if the search survives a cap on the process that is far below its own budget.
[[noreturn]] void searchUnderCap() {
    rlim_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages;
    const rlim_t bytes = pages * sysconf(_SC_PAGESIZE) + (rlim_t{12} << 20);
    const rlimit cap{bytes, bytes};
    if (setrlimit(RLIMIT_AS, &cap) != 0) _exit(2);

    Search search(randomPuzzle(1, defaultRules(Game::meet), {.rows = 64, .columns = 64, .pieces = 8}));
    search.finish();
    const StateRef last{search.layerCount() - 1, 0};
    const std::vector<char> roomToReport(1 << 20);
    const bool survived = search.result().status == Status::tooLarge && last.depth > 5 &&
                          search.memoryUsed() < kDefaultMemoryBudget / 2 &&
                          search.find(search.state(last)) == last;
    _exit(survived ? 0 : 1);
}

TEST(SearchDeathTest, ARefusalByTheSystemIsTooLarge) {
    if (!kCanCapMemory) GTEST_SKIP() << "needs Linux, and no AddressSanitizer, to cap the address space";
    EXPECT_EXIT(searchUnderCap(), ::testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace lockstep::testing

#pragma once

#include <atomic>
#include <deque>
#include <thread>

#include "lab/generator.hpp"

namespace lockstep::cli {

/// While the clock bounds a hunt for the hardest boards, runs it under other seeds on the other cores. Any
/// other request must give the same boards everywhere, and so has no rivals.
class Rivals {
public:
    explicit Rivals(const lab::GenerateRequest& request);
    Rivals(const Rivals&) = delete;
    Rivals& operator=(const Rivals&) = delete;
    ~Rivals() { stop(); }

    /// The generator with the hardest board; `own` on a tie.
    [[nodiscard]] const lab::Generator& stopAndChoose(const lab::Generator& own);

private:
    void stop();

    std::deque<lab::Generator> generators_;
    std::vector<std::thread> threads_;
    std::atomic<bool> stopped_ = false;
};

}  // namespace lockstep::cli

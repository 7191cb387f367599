#pragma once

#include <chrono>

namespace lockstep::cli {

class Deadline {
public:
    explicit Deadline(double seconds)
        : end_(Clock::now() + std::chrono::duration_cast<Clock::duration>(Seconds(seconds))) {}

    [[nodiscard]] double secondsLeft() const { return Seconds(end_ - Clock::now()).count(); }
    [[nodiscard]] bool passed() const { return Clock::now() >= end_; }

private:
    using Clock = std::chrono::steady_clock;
    using Seconds = std::chrono::duration<double>;

    Clock::time_point end_;
};

}  // namespace lockstep::cli

#pragma once

#include <string>

#include "deadline.hpp"

namespace lockstep::cli {

/// A status on standard error: one line that rewrites itself on a terminal, and a line now and then
/// elsewhere.
class Progress {
public:
    Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    /// Whether enough time has passed to show something new.
    [[nodiscard]] bool due() const { return next_.passed(); }
    void show(const std::string& status);

private:
    bool terminal_;
    bool shown_ = false;
    Deadline next_;
};

}  // namespace lockstep::cli

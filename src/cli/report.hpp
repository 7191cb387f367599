#pragma once

#include "console.hpp"
#include "core/reader.hpp"

namespace lockstep::cli {

/// Results and messages about one part of the input, held until the parts before it have been printed.
class Report {
public:
    void print(std::string_view text) { results_ += text; }
    /// `error.line` counts from the start of the part.
    void complain(ReadError error, ExitStatus status);
    /// For a sentence that is already in the user's language.
    void complain(int line, const std::string& sentence, ExitStatus status);

    /// Prints and forgets what it holds, and returns the worst status so far.
    ExitStatus deliver(Console& console, int linesBefore);

private:
    struct Message {
        std::size_t resultsBefore;
        ReadError error;
    };

    std::string results_;
    std::vector<Message> messages_;
    ExitStatus status_ = ExitStatus::done;
};

}  // namespace lockstep::cli

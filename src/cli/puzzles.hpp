#pragma once

#include "core/link.hpp"
#include "report.hpp"
#include "rule_options.hpp"

namespace lockstep::cli {

/// The options that say where boards come from and which rules they get.
struct PuzzleOptions {
    std::string file = "-";
    std::optional<Problem> problem;
    RuleChoices rules;
};

/// Gets each board, with its rules, as the link that would open it, and the line on which it starts.
using PuzzleSink = std::function<void(const Link& link, int line)>;

/// Turns boards or links into puzzles, and reports those that are damaged or not of the problem's game.
class PuzzleReader {
public:
    PuzzleReader(const PuzzleOptions& options, Language language, Report& report)
        : options_(options), language_(language), report_(report) {}

    /// Calls `afterEach` after every board, good or bad. Returns the number of lines.
    int read(std::string_view bytes, const PuzzleSink& sink, const std::function<void()>& afterEach);
    /// The same for bytes that are known to be no links, as a part of a larger text.
    int readText(std::string_view bytes, const PuzzleSink& sink, const std::function<void()>& afterEach);

private:
    int readLinks(std::string_view bytes, const PuzzleSink& sink, const std::function<void()>& afterEach);
    void offer(Link& link, int line, const PuzzleSink& sink);

    const PuzzleOptions& options_;
    Language language_;
    Report& report_;
};

}  // namespace lockstep::cli

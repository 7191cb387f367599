#pragma once

#include "command.hpp"
#include "core/problem.hpp"

namespace lockstep::cli {

/// The switches that the user set. The others keep the game's, the problem's or the link's values.
struct RuleChoices {
    std::optional<Motion> motion;
    std::optional<Edge> edge;
    std::optional<Contact> contact;
    /// Holds an empty value for `--limit none`.
    std::optional<std::optional<int>> limit;

    [[nodiscard]] Rules appliedTo(Rules rules) const;
};

/// Appends `--motion`, `--edge`, `--contact` and `--limit`.
void addRuleOptions(std::vector<Option>& options, RuleChoices& choices);

/// `--problem ID`.
[[nodiscard]] Option problemOption(const Phrase& help, std::optional<Problem>& target);

}  // namespace lockstep::cli

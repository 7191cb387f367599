#pragma once

#include "app/model.hpp"

namespace lockstep::app {

struct Example {
    std::string_view name;
    const Phrase* title;
    /// One line on what it teaches.
    const Phrase* lesson;
    /// Nothing for the game's default switches with no limit.
    std::optional<Problem> problem;
    std::string_view rows;
};

/// The page opens on the first.
[[nodiscard]] std::span<const Example> examples();
[[nodiscard]] Document documentOf(const Example& example);

}  // namespace lockstep::app

#pragma once

#include "app/session.hpp"

namespace lockstep::app {

/// What the finished main search leaves of the page's memory budget, for a second search beside it.
[[nodiscard]] inline std::size_t spareMemory(const Session& session) {
    const std::size_t used = session.search() != nullptr ? session.search()->memoryUsed() : 0;
    return kDefaultMemoryBudget - std::min(kDefaultMemoryBudget, used);
}

}  // namespace lockstep::app

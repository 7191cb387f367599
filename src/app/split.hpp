#pragma once

#include <algorithm>
#include <string_view>

namespace lockstep::app {

/// Takes the text up to the separator off `rest`, and drops the separator. With none, it takes all.
inline std::string_view takeUntil(std::string_view& rest, char separator) {
    const std::string_view taken = rest.substr(0, rest.find(separator));
    rest.remove_prefix(std::min(rest.size(), taken.size() + 1));
    return taken;
}

}  // namespace lockstep::app

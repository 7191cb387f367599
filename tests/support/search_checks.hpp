#pragma once

#include "support/plain_solver.hpp"

namespace lockstep::testing {

/// The first way in which the search's listed layers, or its answers about them, differ from the plain
/// solver's; empty if none does. The search may be unfinished. It asks about every `stride`th state.
std::string firstDifference(const Search& search, const PlainSearch& plain, std::size_t stride = 1);

}  // namespace lockstep::testing

#pragma once

#include "coder.hpp"
#include "core/link.hpp"

namespace lockstep::links {

/// Passes every field of version 1 through the coder. Any digits give a valid link.
/// People keep links for years: a change here needs a new version beside this one.
Link codeVersion1(Coder& coder, const Link& given);

}  // namespace lockstep::links

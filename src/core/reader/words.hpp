#pragma once

#include "line.hpp"

namespace lockstep::reading {

/// Where a stretch of text was found.
struct Setting {
    bool embedded = false;
    bool element = false;
};

/// Reads a stretch of `source` that holds no line break and no string literal but single characters.
/// Returns false, giving no line, when it holds only marks and gaps.
bool readWords(const SourceLine& source, Text text, Setting setting, const LineSink& sink);

}  // namespace lockstep::reading

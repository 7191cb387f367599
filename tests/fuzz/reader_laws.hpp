#pragma once

#include "core/reader/passes.hpp"

namespace lockstep::testing {

/// Everything that the reader said, with lines counted from `linesBefore`.
inline std::string recordOf(const ReadEntry& entry, int linesBefore) {
    const int errorLine = entry.error.line == 0 ? 0 : entry.error.line + linesBefore;
    const std::string place = std::to_string(entry.line == 0 ? 0 : entry.line + linesBefore) + ' ';
    if (entry.board) return place + toText(*entry.board);
    return place + describe({errorLine, entry.error.column, entry.error.english}, Language::english) + '\n';
}

/// What must hold for any bytes at all. Returns the law that these break, or nothing.
inline std::string brokenReaderLaw(std::string_view bytes) {
    std::string whole;
    std::string broken;
    const int lines = readBoards(bytes, [&](const ReadEntry& entry) {
        whole += recordOf(entry, 0);
        if (!entry.board) {
            if (entry.error.english.empty() || entry.error.korean.empty()) broken = "an error has a cause";
            return;
        }
        for (const Piece& piece : entry.board->pieces()) {
            if (gameOf(piece.kind) != gameOf(*entry.board)) broken = "a board has one game";
        }
        const std::vector<ReadEntry> again = readBoards(toText(*entry.board));
        if (again.size() != 1 || again[0].board != entry.board) broken = "clean text reads back";
    });
    if (whole.empty()) return "there is an entry";

    std::string general;
    const int generalLines = reading::readText(
        bytes, reading::FastPath::off, [&](const ReadEntry& entry) { general += recordOf(entry, 0); });
    if (general != whole || generalLines != lines) return "the fast path changes nothing";

    std::string inParts;
    int linesBefore = 0;
    for (const std::string_view part : splitBetweenBoards(bytes, 1)) {
        const int offset = linesBefore;
        linesBefore += readBoards(part, [&](const ReadEntry& entry) { inParts += recordOf(entry, offset); });
    }
    return inParts == whole && linesBefore == lines ? broken : "parts give what the whole gives";
}

}  // namespace lockstep::testing

#include "reader.hpp"

#include "reader/clean.hpp"
#include "text/reader.hpp"

namespace lockstep {

std::string describe(const ReadError& error, Language language) {
    const std::string& cause = language == Language::korean ? error.korean : error.english;
    if (error.line == 0) return cause;
    const std::string line = std::to_string(error.line);
    if (error.column == 0) return say(language, text::reader::atLine, {line, cause});
    return say(language, text::reader::atColumn, {line, std::to_string(error.column), cause});
}

int readBoards(std::string_view bytes, const EntrySink& sink) {
    ReadEntry entry{.board = Board(), .line = 1};
    do {
        const reading::Extent extent = reading::readCleanBoard(bytes, *entry.board);
        if (extent.bytes == 0) {
            entry.board = boardFromRows(bytes);
            entry.error = {0, 0, text::reader::noBoard.english, text::reader::noBoard.korean};
            sink(entry);
            break;
        }
        sink(entry);
        entry.line += extent.lines;
        bytes.remove_prefix(extent.bytes);
    } while (!bytes.empty());
    return entry.line - 1;
}

std::vector<ReadEntry> readBoards(std::string_view bytes) {
    std::vector<ReadEntry> entries;
    readBoards(bytes, [&](const ReadEntry& entry) { entries.push_back(entry); });
    return entries;
}

std::vector<std::string_view> splitBetweenBoards(std::string_view bytes, std::size_t /*partBytes*/) {
    return {bytes};
}

}  // namespace lockstep

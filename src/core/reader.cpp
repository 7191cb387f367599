#include "reader.hpp"

#include "reader/clean.hpp"
#include "reader/encoding.hpp"
#include "reader/passes.hpp"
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
    return reading::readText(bytes, reading::FastPath::on, sink);
}

std::vector<ReadEntry> readBoards(std::string_view bytes) {
    std::vector<ReadEntry> entries;
    readBoards(bytes, [&](const ReadEntry& entry) { entries.push_back(entry); });
    return entries;
}

std::vector<std::string_view> splitBetweenBoards(std::string_view bytes, std::size_t partBytes) {
    if (reading::isWide(bytes)) return {bytes};
    std::vector<std::string_view> parts;
    Board board;
    std::size_t at = bytes.find('\n', partBytes);
    while (at != std::string_view::npos) {
        // A clean board on each side of the cut, so that neither part is left without one.
        const std::size_t length = reading::readCleanBoard(bytes.substr(++at), board).bytes;
        if (length > 0 && reading::readCleanBoard(bytes.substr(at + length), board).bytes > 0) {
            parts.push_back(bytes.substr(0, at + length));
            bytes.remove_prefix(at + length);
            at = partBytes;
        }
        at = bytes.find('\n', at);
    }
    parts.push_back(bytes);
    return parts;
}

}  // namespace lockstep

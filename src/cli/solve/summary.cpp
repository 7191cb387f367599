#include "summary.hpp"

#include <numeric>

#include "core/terms.hpp"
#include "drawing.hpp"
#include "text/summary.hpp"

namespace lockstep::cli {
namespace {

namespace words = text::summary;

std::string heading(const Puzzle& puzzle, Language language) {
    const Rules& rules = puzzle.rules;
    return say(language, words::heading,
               {say(language, phraseOf(rules.game)), puzzle.board.rows(), puzzle.board.columns(),
                nameOf(rules.motion), nameOf(rules.edge), nameOf(rules.contact),
                rules.limit ? std::to_string(*rules.limit) : "none"});
}

std::uint64_t statesOf(const Result& result) {
    return std::accumulate(result.layers.begin(), result.layers.end(), std::uint64_t{0});
}

const Phrase& whyUnsolvable(const Puzzle& puzzle) {
    const Rules& rules = puzzle.rules;
    if (rules.game == Game::meet)
        return rules.contact == Contact::block ? words::cannotMeet : words::allTried;
    const bool canFall = rules.edge == Edge::fall || puzzle.board.count(Terrain::hole) > 0;
    return canFall ? words::allTried : words::cannotFall;
}

std::string verdict(const Puzzle& puzzle, const Result& result, Language language) {
    const int limit = puzzle.rules.limit.value_or(0);
    switch (result.status) {
        case Status::solved: return say(language, words::solved, {result.path->size()});
        case Status::overLimit: return say(language, words::overLimit, {result.path->size(), limit});
        case Status::unsolvable: return say(language, whyUnsolvable(puzzle), {statesOf(result)});
        case Status::tooLarge: break;
    }
    return say(language, result.answer ? words::tooLargePastLimit : words::tooLarge, {limit});
}

std::string layerSizes(const Result& result) {
    constexpr std::size_t kShownAtEachEnd = 6;
    const std::size_t count = result.layers.size();
    std::string sizes;
    for (std::size_t depth = 0; depth < count; ++depth) {
        if (depth == kShownAtEachEnd && count > 2 * kShownAtEachEnd + 1) {
            sizes += " ...";
            depth = count - kShownAtEachEnd;
        }
        sizes.append(depth == 0 ? "" : " ").append(std::to_string(result.layers[depth]));
    }
    return sizes;
}

}  // namespace

std::string summarise(const Puzzle& puzzle, const Result& result, Language language) {
    std::string text = heading(puzzle, language) + "\n\n" + drawBoard(puzzle.board) + '\n';
    text += verdict(puzzle, result, language) + '\n';
    if (result.path) {
        const Phrase& many = result.optimalPaths < kMaxPathCount ? words::path : words::pathOfCountless;
        const Phrase& phrase = result.optimalPaths == 1 ? words::onlyPath : many;
        text += say(language, phrase, {toText(*result.path), result.optimalPaths}) + '\n';
    }
    text += say(language, words::layers, {statesOf(result), result.layers.size(), layerSizes(result)}) + '\n';
    if (result.path) text += '\n' + drawPath(puzzle, *result.path, language);
    return text;
}

}  // namespace lockstep::cli

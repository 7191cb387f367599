#pragma once

#include "line.hpp"

namespace lockstep::reading {

/// -1 unless the word is a number; large ones stop growing.
[[nodiscard]] int numberOf(Text word);

/// A stretch of a line, cut at its gaps. Ranges of words run from `first` up to `end`.
class WordList {
public:
    explicit WordList(Text text);

    [[nodiscard]] std::size_t size() const { return words_.size(); }
    /// Empty beyond the last word.
    [[nodiscard]] Text operator[](std::size_t index) const;
    [[nodiscard]] Tally tally(std::size_t index) const { return tallyOf((*this)[index]); }
    [[nodiscard]] Text gapAfter(std::size_t index) const;
    /// How many lists end after the word.
    [[nodiscard]] int closersAfter(std::size_t index) const;

    /// Where the words of one character each that start at `first` end.
    [[nodiscard]] std::size_t endOfSingles(std::size_t first) const;
    /// Where the answer that ends the words starts, as in `-1`, `ans: 3` or `2 RD`; the size if there is
    /// none.
    [[nodiscard]] std::size_t startOfAnswer() const;
    [[nodiscard]] int numberAt(std::size_t index) const { return numberOf((*this)[index]); }

private:
    struct Word {
        std::uint32_t begin;
        std::uint32_t end;
    };

    /// Whether the last word is the end of a size, with the rows run on after it: `5 6######`.
    [[nodiscard]] bool sizeEndsAt(std::size_t at) const;

    Text text_;
    std::vector<Word> words_;
};

}  // namespace lockstep::reading

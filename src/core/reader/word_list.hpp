#pragma once

#include "line.hpp"

namespace lockstep::reading {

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
    /// -1 unless the word is a number; large ones stop growing.
    [[nodiscard]] int numberAt(std::size_t index) const;

private:
    struct Word {
        std::uint32_t begin;
        std::uint32_t end;
    };

    Text text_;
    std::vector<Word> words_;
};

}  // namespace lockstep::reading

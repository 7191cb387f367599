#include "core/reader.hpp"

#include <gtest/gtest.h>

#include <random>

#include "../fuzz/reader_laws.hpp"

namespace lockstep {
namespace {

const std::string kCoins = "3 5\n.####\n#oo.#\n#..#.\n";

/// Each board as clean text, and each error as its message.
std::string transcript(std::string_view bytes, Language language = Language::english) {
    std::string text;
    for (const ReadEntry& entry : readBoards(bytes)) {
        text += entry.board ? toText(*entry.board) : describe(entry.error, language) + '\n';
    }
    return text;
}

std::string repeated(std::string_view text, int times) {
    std::string whole;
    while (times-- > 0) whole += text;
    return whole;
}

std::string inUtf16(std::u16string_view text, bool bigEndian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(bigEndian ? unit >> 8 : unit);
        bytes += static_cast<char>(bigEndian ? unit : unit >> 8);
    }
    return bytes;
}

TEST(Reader, ReadsUtf16InEitherOrderWithOrWithoutAMark) {
    const std::u16string text = u"예제 😀\r\n3 5\r\n.####\r\n#oo.#\r\n＃..#.";
    for (const bool bigEndian : {false, true}) {
        EXPECT_EQ(transcript(inUtf16(text, bigEndian)), kCoins);
        EXPECT_EQ(transcript(inUtf16(u'\uFEFF' + text, bigEndian)), kCoins);
    }
}

TEST(Reader, ReadsCp949) {
    const std::string label = "\xBF\xB9\xC1\xA6 \xC0\xD4\xB7\xC2 1\n";
    EXPECT_EQ(transcript(label + "3\xA1\xA1\xA3\xB5\n\xA3\xAE####\n#\xA3\xEFo.#\n#..#.\n\xB4\xE4: 3"),
              kCoins);
    // The second byte of this syllable is the letter R.
    EXPECT_TRUE(transcript("1 4\n\xA3\xA3oo\x8CR").starts_with("line 2, column 4: this character is not"));
}

TEST(Reader, CountsLinesAndColumnsInTheTextAsGiven) {
    EXPECT_TRUE(transcript("\xEF\xBB\xBF#R?#\n#.O#").starts_with("line 1, column 3: ?"));
    EXPECT_TRUE(
        transcript(inUtf16(u"\uFEFF\r\r\n\n😀: #R?#\n😀: #.O#", false)).starts_with("line 4, column 6: ?"));
    const std::vector<ReadEntry> entries =
        readBoards("title\n" + kCoins + "\n\n" + kCoins + kCoins + "\nR.O");
    ASSERT_EQ(entries.size(), 4U);
    EXPECT_EQ(entries[0].line, 2);
    EXPECT_EQ(entries[1].line, 8);
    EXPECT_EQ(entries[2].line, 12);
    EXPECT_EQ(entries[3].line, 17);
}

TEST(Reader, ExplainsInKorean) {
    EXPECT_EQ(transcript("2 3\nR.O\n..", Language::korean), "3번째 줄: 이 행은 3칸이어야 하는데 2칸입니다\n");
}

TEST(Reader, RefusesAVeryTallBoardOnceAndGoesOn) {
    for (const int rows : {201, 416, 417, 5000}) {
        EXPECT_EQ(transcript(repeated("#o.\n", rows) + "\n" + kCoins),
                  "line 1: too many rows; at most 64\n" + kCoins);
    }
}

TEST(Reader, ReadsAnyNumberOfBoardsWithNoSizeLine) {
    EXPECT_EQ(transcript(repeated(".####\n#oo.#\n#..#.\n\n", 500)), repeated(kCoins, 500));
}

/// Seeded boards in the forms that people paste.
class Decorator {
public:
    explicit Decorator(unsigned seed) : random_(seed) {}

    int below(std::size_t bound) { return static_cast<int>(random_() % bound); }
    std::string pick(const std::vector<std::string>& choices) { return choices[below(choices.size())]; }

    std::vector<std::string> rows() {
        const int largest = below(10) == 0 ? kMaxSide : 10;
        std::vector<std::string> rows(3 + below(largest - 2), std::string(3 + below(largest - 2), '.'));
        for (std::string& row : rows) {
            for (char& cell : row) cell = "#..#..#..O"[below(10)];
        }
        const std::string pieces = pick({"RB", "oo", "PP"});
        rows[0][below(rows[0].size())] = pieces[0];
        rows[2][below(rows[0].size())] = pieces[1];
        rows[1][1] = '#';
        return rows;
    }

    std::string decorate(std::vector<std::string> lines) {
        const bool sized = below(3) != 0;
        const std::string size = std::to_string(lines.size()) + ' ' + std::to_string(lines[0].size());
        const std::string gap = pick({"", "", "", "", " ", "\t", ",", ", "});
        for (std::string& line : lines) {
            for (std::size_t at = line.size() - 1; at > 0; --at) line.insert(at, gap);
        }
        if (sized) lines.insert(lines.begin(), size);
        const std::string quote = pick({"", "", "\"", "'"});
        const std::string close = quote.empty() ? "" : pick({"", "\\n"}) + quote + pick({"", ",", " +"});
        const bool hashIsClear = quote.empty() && (sized || gap.empty());
        const std::string margin =
            pick({"", "", "  ", "\t", "> ", "// ", " * ", "> // ", hashIsClear ? "# " : ""});
        const std::string end =
            pick({"", "", " ", "\u00A0", "\u200B"}) + pick({"\n", "\n", "\r\n", "\r", "\n\n"});
        std::string text =
            pick({"예제 입력 1 복사", "Here is my test case:", "```cpp", "/*", "-----", "s = \"\"\""});
        text += '\n';
        for (const std::string& line : lines) text += margin + quote + line + close + end;
        return text +
               pick({"예제 출력 1\n-1", "answer: 10", "```\nWhy is it wrong?", "*/ int main();",
                     "=====", "답 3"}) +
               '\n';
    }

private:
    std::mt19937 random_;
};

std::string cleanText(const std::vector<std::string>& rows) {
    std::string text = std::to_string(rows.size()) + ' ' + std::to_string(rows[0].size()) + '\n';
    for (const std::string& row : rows) text += row + '\n';
    return text;
}

TEST(Reader, DecorationsInAnyMixGiveTheCleanBoards) {
    for (unsigned seed = 0; seed < 1500; ++seed) {
        Decorator decorator(seed);
        std::string text;
        std::string clean;
        for (int count = 1 + decorator.below(4); count > 0; --count) {
            const std::vector<std::string> rows = decorator.rows();
            text += decorator.below(2) == 0 ? cleanText(rows) : "Next one\n" + decorator.decorate(rows);
            clean += cleanText(rows);
        }
        ASSERT_EQ(transcript(text), clean) << text;
        ASSERT_EQ(testing::brokenReaderLaw(text), "") << text;
    }
}

TEST(Reader, AnUnknownCellIsNeverPassedOver) {
    for (unsigned seed = 0; seed < 1500; ++seed) {
        Decorator decorator(seed);
        std::vector<std::string> rows = decorator.rows();
        std::string& row = rows[decorator.below(rows.size())];
        row[decorator.below(row.size())] = '@';
        const std::string text = decorator.decorate(rows);
        const std::vector<ReadEntry> entries = readBoards(text);
        ASSERT_EQ(entries.size(), 1U) << text;
        ASSERT_TRUE(entries[0].error.english.starts_with("@ is not a cell")) << text << transcript(text);
    }
}

TEST(Reader, SplitsCleanTextIntoPartsOfAboutTheSizeAsked) {
    const std::string text = repeated(kCoins, 1000);
    const std::vector<std::string_view> parts = splitBetweenBoards(text, 1000);
    EXPECT_GE(parts.size(), 20U);
    for (const std::string_view part : parts) EXPECT_LE(part.size(), 1000 + 3 * kCoins.size());
}

}  // namespace
}  // namespace lockstep

#pragma once

#include "app/table/visited_table.hpp"

namespace lockstep::app {

/// What the shader needs to colour the table.
struct TablePicture {
    std::shared_ptr<const TableContents> contents;
    TableFrame frame;
    /// The part of the table in view.
    Rect area;
    /// The side, in entries, of the squares that are each drawn as one dot: 1 to 4, or a whole number of
    /// blocks.
    int blend = 1;
    /// What a dot with a single visited entry still shows of its colour.
    float faintest = 1;
    int cursorDepth = 0;
    /// Deeper entries are drawn as not visited.
    int lastDepth = 0;
    /// From depth 0 through the middle one to the last.
    std::array<Color, 3> ramp{};
    Color frontier = 0;
    Color empty = 0;
    /// Of the entries beyond the cursor.
    float laterOpacity = 0;
    /// Layers are still coming in, and frames that show the progress with them.
    bool growing = false;
};

/// A label on an axis, at the middle of its row or column.
struct Tick {
    float at = 0;
    std::string text;
};

/// These are for a session whose table has contents.
[[nodiscard]] Scene tableScene(const Session& session);
/// The labels along the top or the left, no nearer to each other than the spacing.
[[nodiscard]] std::vector<Tick> tableTicks(const Session& session, bool top, float spacing);
[[nodiscard]] const Phrase& axisTitle(const Session& session, bool top);

/// "1.4%". Only none is "0%", and only all is "100%".
[[nodiscard]] std::string percentOf(std::size_t part, std::size_t whole);

}  // namespace lockstep::app

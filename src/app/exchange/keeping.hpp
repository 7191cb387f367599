#pragma once

#include "app/session.hpp"
#include "core/link.hpp"

namespace lockstep::app {

/// What the page keeps in its address and in the browser's storage, all of it as links:
///
///   address       answers the link to what is on screen, the document's revision, and whether it is in flux
///   work          answers the last few undo steps, oldest first, and then the document
///   restore-work  takes those links, one a line, in place of the document and its history
class Keeping : public Feature {
public:
    static constexpr std::size_t kUndoStepsKept = 10;

    std::optional<Json> command(Session& session, std::string_view name, std::string_view argument) override;
    void report(const Session& session, Json& state) const override;

private:
    Json address(const Session& session);

    /// The page asks after every frame, and a large board takes a while to encode.
    std::optional<Link> encoded_;
    std::string fragment_;
};

}  // namespace lockstep::app

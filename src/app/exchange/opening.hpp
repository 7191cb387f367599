#pragma once

#include "app/session.hpp"
#include "core/link.hpp"

// Boards and links coming in.
namespace lockstep::app {

inline constexpr std::size_t kLargestText = std::size_t{1} << 20;

/// Opens a board or a link as a paste does. On an error the current board stays, and a notice says why.
struct OpenText {
    std::string_view bytes;
    /// Lines of `name=value`, for any of problem, motion, edge, contact and limit.
    std::string_view rules;
};
struct OpenLink {
    Link link;
};

void update(Session& session, const OpenText& action);
void update(Session& session, const OpenLink& action);

/// The link to what is on screen now.
[[nodiscard]] Link linkOf(const Session& session);

/// The commands by which the page hands in text.
class Opening : public Feature {
public:
    std::optional<Json> command(Session& session, std::string_view name, std::string_view argument) override;
};

}  // namespace lockstep::app

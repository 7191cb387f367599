#pragma once

#include "app/session.hpp"

namespace lockstep::app {

/// Shows a neighbour, in dictionary order, of the optimal path on show.
struct StepPath {
    int by;
};

void update(Session& session, const StepPath& action);

/// The keys for `StepPath`, and which path is on show.
class OtherPaths : public Feature {
public:
    bool press(Session& session, const Key& key) override;
    void report(const Session& session, Json& state) const override;
};

}  // namespace lockstep::app

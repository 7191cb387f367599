#pragma once

#include <functional>
#include <utility>
#include <vector>

namespace lockstep::app {

class Session;

/// What the user asked for during one pass of the interface. An action is any value for which
/// `update(Session&, const Action&)` is declared, so a feature brings its own.
class Actions {
public:
    template <class Action>
    void push(Action action) {
        queue_.emplace_back([action = std::move(action)](Session& session) { update(session, action); });
    }

    /// Returns whether there were any.
    bool applyTo(Session& session) {
        const auto queue = std::exchange(queue_, {});
        for (const auto& action : queue) action(session);
        return !queue.empty();
    }

private:
    std::vector<std::function<void(Session&)>> queue_;
};

}  // namespace lockstep::app

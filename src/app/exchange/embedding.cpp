#include "app/exchange/embedding.hpp"

namespace lockstep::app {

void Embedding::modeChanged(Session& session) {
    if (active_) session.setMode(Mode::inspect);
}

bool Embedding::press(Session& /*session*/, const Key& key) {
    // These lead to another mode, and the way back from there would lose the depth.
    const bool choosesTool = key.code.starts_with("Digit") && key.code != "Digit0";
    return active_ && !key.command &&
           (key.code == "KeyE" || key.code == "KeyF" || key.code == "KeyG" || choosesTool);
}

void Embedding::report(const Session& /*session*/, Json& state) const {
    state.set("embedded", active_);
}

std::optional<Json> Embedding::command(Session& session, std::string_view name,
                                       std::string_view /*argument*/) {
    if (name != "embed") return std::nullopt;
    active_ = true;
    modeChanged(session);
    return Json();
}

}  // namespace lockstep::app

#pragma once

#include "app/session.hpp"
#include "lab/diagnosis.hpp"

namespace lockstep::app {

/// The questions of "Check my code" and the gallery of mistakes. Answers are typed, so the dialog is the
/// DOM's; each of its commands is answered with all that it should show.
class Questioning : public Feature {
public:
    void report(const Session& session, Json& state) const override;
    std::optional<Json> command(Session& session, std::string_view name, std::string_view argument) override;

private:
    /// Returns false for text that is no answer.
    bool answer(std::optional<std::string_view> typed);
    void showFinding(Session& session) const;
    [[nodiscard]] Json sheet(const Session& session) const;

    /// The diagnosis before each answer, and last the present one.
    std::vector<lab::Diagnosis> stages_;
};

}  // namespace lockstep::app

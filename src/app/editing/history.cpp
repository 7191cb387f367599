#include "app/editing/history.hpp"

#include <utility>

namespace lockstep::app {
namespace {

/// About two megabytes.
constexpr std::size_t kMaxSteps = 2000;

Document pop(std::vector<Document>& documents) {
    const Document last = documents.back();
    documents.pop_back();
    return last;
}

}  // namespace

void History::record(const Document& document) {
    if (past_.size() == kMaxSteps) past_.erase(past_.begin());
    past_.push_back(document);
    displacedFuture_ = std::exchange(future_, {});
}

Document History::undo(const Document& current) {
    future_.push_back(current);
    return pop(past_);
}

Document History::redo(const Document& current) {
    past_.push_back(current);
    return pop(future_);
}

Document History::retract() {
    future_ = std::exchange(displacedFuture_, {});
    return pop(past_);
}

}  // namespace lockstep::app

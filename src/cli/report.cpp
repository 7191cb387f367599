#include "report.hpp"

namespace lockstep::cli {

void Report::complain(ReadError error, ExitStatus status) {
    messages_.push_back({results_.size(), std::move(error)});
    status_ = worse(status_, status);
}

void Report::complain(int line, const std::string& sentence, ExitStatus status) {
    complain({line, 0, sentence, sentence}, status);
}

ExitStatus Report::deliver(Console& console, int linesBefore) {
    const std::string_view results = results_;
    std::size_t printed = 0;
    for (Message& message : messages_) {
        console.print(results.substr(printed, message.resultsBefore - printed));
        printed = message.resultsBefore;
        if (message.error.line != 0) message.error.line += linesBefore;
        console.complain(describe(message.error, console.language()));
    }
    console.print(results.substr(printed));
    results_.clear();
    messages_.clear();
    return status_;
}

}  // namespace lockstep::cli

#include "result.hpp"

namespace lockstep {
namespace {

std::string numberOrNull(std::optional<int> number) {
    return number ? std::to_string(*number) : "null";
}

}  // namespace

std::string_view nameOf(Status status) {
    constexpr std::array<std::string_view, 4> kNames{"solved", "over_limit", "unsolvable", "too_large"};
    return kNames[static_cast<std::size_t>(status)];
}

std::string toJson(const Rules& rules, const Result& result) {
    std::string json = R"({"game":")";
    json += nameOf(rules.game);
    json += R"(","limit":)" + numberOrNull(rules.limit) + R"(,"status":")";
    json += nameOf(result.status);
    json += R"(","answer":)" + numberOrNull(result.answer);
    json += R"(,"moves":)" + (result.path ? std::to_string(result.path->size()) : "null");
    json += R"(,"path":)" + (result.path ? '"' + toText(*result.path) + '"' : "null");
    json += R"(,"optimal_paths":)" + std::to_string(result.optimalPaths) + R"(,"layers":[)";
    for (std::size_t depth = 0; depth < result.layers.size(); ++depth) {
        if (depth > 0) json += ',';
        json += std::to_string(result.layers[depth]);
    }
    return json + R"(],"complete":)" + (result.complete ? "true}" : "false}");
}

}  // namespace lockstep

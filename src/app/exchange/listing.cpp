#include "app/exchange/listing.hpp"

namespace lockstep::app {
namespace {

Json toJson(const ReadError& error, Language language) {
    return Json::object()
        .set("line", error.line)
        .set("column", error.column)
        .set("text", describe(error, language));
}

}  // namespace

Listing listBoards(std::string_view bytes, std::size_t first, std::size_t count) {
    Listing listing;
    readBoards(bytes, [&](const ReadEntry& entry) {
        if (listing.total++ >= first && listing.page.size() < count) listing.page.push_back(entry);
        if (!entry.board && listing.damaged++ == 0) listing.firstError = entry.error;
    });
    return listing;
}

Json toJson(const Listing& listing, Language language) {
    Json page = Json::array();
    for (const ReadEntry& entry : listing.page) {
        page.add(Json::object()
                     .set("line", entry.line)
                     .set("board", entry.board ? Json(toText(*entry.board)) : Json())
                     .set("error", entry.board ? Json() : toJson(entry.error, language)));
    }
    return Json::object()
        .set("total", listing.total)
        .set("damaged", listing.damaged)
        .set("firstError", listing.firstError ? toJson(*listing.firstError, language) : Json())
        .set("page", page);
}

}  // namespace lockstep::app

#include "core/link.hpp"

#include <cstdlib>

#include "core/link/fields.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace lockstep;
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    static_cast<void>(looksLikeLink(text));
    const std::optional<Link> found = decodeLink(text).link;
    if (found && text.find(encodeLink(*found).substr(1)) == std::string_view::npos) std::abort();

    // A fuzzer never guesses a checksum, so the bytes also stand for the fields behind one.
    links::Coder coder = links::Coder::reader(text);
    const Link link = links::codeVersion1(coder, {});
    const std::string fragment = encodeLink(link);
    if (decodeLink(fragment).link != link) std::abort();
    if (decodeLink(fragment.substr(0, size % fragment.size())).link) std::abort();
    return 0;
}

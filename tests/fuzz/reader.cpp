#include <cstdio>
#include <cstdlib>

#include "reader_laws.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string broken =
        lockstep::testing::brokenReaderLaw({reinterpret_cast<const char*>(data), size});
    if (broken.empty()) return 0;
    std::fprintf(stderr, "Broken law: %s\n", broken.c_str());
    std::abort();
}

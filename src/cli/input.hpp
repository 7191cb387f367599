#pragma once

#include <cstdlib>
#include <memory>
#include <optional>

#include "console.hpp"

namespace lockstep::cli {

/// All the bytes of a FILE argument.
class Input {
public:
    /// `-` is standard input, and a link that names no file stands for itself. Returns `ExitStatus::done`,
    /// or complains.
    [[nodiscard]] ExitStatus load(const std::string& path, Console& console);

    [[nodiscard]] std::string_view bytes() const { return {buffer_.get(), size_}; }

private:
    struct Free {
        void operator()(char* memory) const { std::free(memory); }
    };

    /// Returns 0 or an errno value.
    int readAll(int descriptor);
    void reserve(std::size_t capacity);

    /// From malloc, which can grow a large block without copying or clearing it.
    std::unique_ptr<char, Free> buffer_;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

}  // namespace lockstep::cli

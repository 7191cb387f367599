#include "input.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "core/link.hpp"
#include "text/tool.hpp"

namespace lockstep::cli {
namespace {

constexpr int kMostMegabytes = 64;
constexpr std::size_t kMostBytes = std::size_t{kMostMegabytes} << 20;
constexpr std::size_t kFirstCapacity = std::size_t{64} << 10;

}  // namespace

ExitStatus Input::load(const std::string& path, Console& console) {
    const bool isStandardInput = path == "-";
    if (isStandardInput && isatty(STDIN_FILENO) != 0) console.complain(console.say(text::tool::typeABoard));
    const int descriptor = isStandardInput ? STDIN_FILENO : open(path.c_str(), O_RDONLY | O_CLOEXEC);
    const int error = descriptor < 0 ? errno : readAll(descriptor);
    if (descriptor >= 0 && !isStandardInput) close(descriptor);
    if (error == 0) return ExitStatus::done;

    if (descriptor < 0 && path.find('#') != std::string::npos && looksLikeLink(path)) {
        reserve(path.size());
        size_ = path.copy(buffer_.get(), path.size());
        return ExitStatus::done;
    }
    const std::string name = isStandardInput ? console.say(text::tool::standardInput) : path;
    if (error == EFBIG) return console.refuse(console.say(text::tool::inputTooLarge, {name, kMostMegabytes}));
    return console.refuse(console.say(text::tool::cannotRead, {name, console.reason(error)}));
}

int Input::readAll(int descriptor) {
    struct stat file {};
    const bool sized = fstat(descriptor, &file) == 0 && S_ISREG(file.st_mode);
    if (sized && file.st_size > static_cast<off_t>(kMostBytes)) return EFBIG;
    reserve(std::max(kFirstCapacity, sized ? static_cast<std::size_t>(file.st_size) + 1 : 0));
    while (size_ <= kMostBytes) {
        if (size_ == capacity_) reserve(std::min(capacity_ * 2, kMostBytes + 1));
        const ssize_t count = read(descriptor, buffer_.get() + size_, capacity_ - size_);
        if (count == 0) return 0;
        if (count < 0 && errno != EINTR) return errno;
        if (count > 0) size_ += static_cast<std::size_t>(count);
    }
    return EFBIG;
}

void Input::reserve(std::size_t capacity) {
    char* const old = buffer_.release();
    char* const grown = static_cast<char*>(std::realloc(old, capacity));
    buffer_.reset(grown == nullptr ? old : grown);
    if (grown == nullptr) throw std::bad_alloc();
    capacity_ = capacity;
}

}  // namespace lockstep::cli

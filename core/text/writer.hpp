// Collects output. It grows by doubling, so a case costs no allocation.
#pragma once

#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>

namespace jumpboard {

/// Like `resize`, for a caller who fills the new bytes in. Clearing them first would take
/// Emscripten's library longer than solving.
void lengthen(std::string& text, std::size_t size);

class Writer {
public:
    /// Makes room for `size` more bytes.
    void reserve(std::size_t size);

    /// Appends `size` bytes for the caller to fill in.
    std::span<char> extend(std::size_t size) {
        if (buffer_.size() - size_ < size) {
            reserve(size);
        }
        size_ += size;
        return {buffer_.data() + size_ - size, size};
    }

    Writer& operator<<(std::string_view text) {
        if (!text.empty()) {
            std::memcpy(extend(text.size()).data(), text.data(), text.size());
        }
        return *this;
    }

    Writer& operator<<(char character) {
        extend(1).front() = character;
        return *this;
    }

    /// Most output is small numbers, for which this is several times faster than `to_chars`.
    Writer& operator<<(int number) {
        if (number < 0 || number > 99'999) {
            return *this << std::int64_t{number};
        }
        std::size_t digits = 1;
        for (const int power : {10, 100, 1000, 10'000}) {
            digits += number >= power ? 1 : 0;
        }
        const std::span<char> place = extend(digits);
        for (auto rest = static_cast<unsigned>(number); digits > 0; rest /= 10) {
            place[--digits] = static_cast<char>('0' + (rest % 10));
        }
        return *this;
    }

    Writer& operator<<(std::int64_t number);

    [[nodiscard]] std::string_view text() const { return {buffer_.data(), size_}; }

    /// Removes the last `size` bytes, for a caller who asked `extend` for more than it used.
    void retract(std::size_t size) { size_ -= size; }

    std::string take() && {
        buffer_.resize(size_);
        return std::move(buffer_);
    }

private:
    std::string buffer_;
    std::size_t size_ = 0;
};

}  // namespace jumpboard

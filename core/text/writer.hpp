// Collects output. It grows by doubling, so a case costs no allocation.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace jumpboard {

class Writer {
public:
    /// Appends `size` bytes for the caller to fill in.
    std::span<char> extend(std::size_t size) {
        make_room(size);
        size_ += size;
        return {buffer_.data() + size_ - size, size};
    }

    Writer& operator<<(std::string_view text) {
        std::ranges::copy(text, extend(text.size()).begin());
        return *this;
    }

    Writer& operator<<(char character) {
        extend(1).front() = character;
        return *this;
    }

    Writer& operator<<(int number) { return write_number(number); }
    Writer& operator<<(std::int64_t number) { return write_number(number); }

    [[nodiscard]] std::string_view text() const { return {buffer_.data(), size_}; }

    void clear() { size_ = 0; }

    std::string take() && {
        buffer_.resize(size_);
        return std::move(buffer_);
    }

private:
    void make_room(std::size_t size) {
        if (buffer_.size() - size_ < size) {
            buffer_.resize(std::max(2 * buffer_.size(), size_ + size));
        }
    }

    Writer& write_number(auto number) {
        constexpr std::size_t longest_number = 20;
        make_room(longest_number);
        char* const start = buffer_.data() + size_;
        const char* const end = std::to_chars(start, start + longest_number, number).ptr;
        size_ += static_cast<std::size_t>(end - start);
        return *this;
    }

    std::string buffer_;
    std::size_t size_ = 0;
};

}  // namespace jumpboard

// A replacement for each ASCII character. Other bytes, and so all other characters, stay.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string_view>

namespace jumpboard {

class ByteTable {
public:
    constexpr explicit ByteTable(auto replacement_for) {
        for (std::size_t code = 0; code < replacements_.size(); ++code) {
            replacements_[code] = replacement_for(static_cast<char>(code));
        }
    }

    constexpr char operator[](char character) const {
        const auto code = static_cast<unsigned char>(character);
        return code < replacements_.size() ? replacements_[code] : character;
    }

    /// `result` is as long as `text`.
    void translate(std::string_view text, std::span<char> result) const {
        for (std::size_t offset = 0; offset < text.size(); ++offset) {
            result[offset] = (*this)[text[offset]];
        }
    }

private:
    std::array<char, 128> replacements_{};
};

}  // namespace jumpboard

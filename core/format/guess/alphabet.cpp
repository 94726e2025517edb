#include "format/guess/alphabet.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "text/ascii.hpp"
#include "text/unicode.hpp"

namespace jumpboard::format::guess {
namespace {

constexpr std::size_t max_choices = 6;
constexpr std::size_t max_choice_length = 12;
constexpr std::size_t max_foreign_characters = 100;

std::string either_of(const std::set<std::string_view>& texts) {
    std::string pattern;
    for (const std::string_view text : texts) {
        pattern += (pattern.empty() ? "" : "|") + escaped(text, "\\()[]{}.*+?^$|");
    }
    return pattern;
}

class Alphabet {
public:
    explicit Alphabet(const Column& column) {
        for (const Cell& cell : column.cells) {
            const std::string_view text = cell.word->text;
            has_long_word_ = has_long_word_ || text.size() > 1;
            for (std::string_view rest = text; !rest.empty();) {
                const Character next = first_character(rest);
                if (next.code >= ' ' && next.code <= '~') {
                    ++counts_[next.code];
                } else if (next.valid && next.code > '~' &&
                           foreign_.size() < max_foreign_characters) {
                    foreign_.insert(rest.substr(0, next.size));
                } else {
                    is_unlisted_ = true;
                }
                rest.remove_prefix(next.size);
            }
        }
    }

    [[nodiscard]] bool has_spaces() const { return counts_[' '] > 0; }
    [[nodiscard]] bool is_unlisted() const { return is_unlisted_; }
    [[nodiscard]] bool has_long_word() const { return has_long_word_; }

    /// Any one of its characters but the space.
    [[nodiscard]] std::string pattern() const {
        const std::string members = members_between('a', 'z') + members_between('A', 'Z') +
                                    members_between('0', '9') + escaped(signs(), "\\[]^-");
        if (foreign_.empty()) {
            return '[' + members + ']';
        }
        return '(' + (members.empty() ? "" : '[' + members + "]|") + either_of(foreign_) + ')';
    }

private:
    [[nodiscard]] std::string signs() const {
        std::string seen;
        for (char sign = '~'; sign > ' '; --sign) {
            if (counts_[sign] > 0 && !is_letter(sign) && !is_digit(sign)) {
                seen += sign;
            }
        }
        return seen;
    }

    /// Letters that come only once suggest others that did not come, except as marks on a map.
    [[nodiscard]] std::string members_between(char first, char last) const {
        std::string seen;
        int singles = 0;
        for (char member = first; member <= last; ++member) {
            seen.append(counts_[member] > 0 ? 1 : 0, member);
            singles += counts_[member] == 1 ? 1 : 0;
        }
        const bool suggests_more =
            singles >= 2 && seen.size() >= 3 && has_long_word_ && (has_spaces() || signs().empty());
        return seen.size() >= 7 || suggests_more ? std::string{first, '-', last} : seen;
    }

    std::array<int, 128> counts_{};
    std::set<std::string_view> foreign_;
    bool is_unlisted_ = false;
    bool has_long_word_ = false;
};

/// A few words that keep coming back, such as ADD and REMOVE, are taken to be all that there are.
std::set<std::string_view> fixed_words_of(const Column& column) {
    std::set<std::string_view> words;
    for (const Cell& cell : column.cells) {
        const std::string_view text = cell.word->text;
        words.insert(text);
        if (words.size() > max_choices || text.size() > max_choice_length ||
            !std::ranges::all_of(text, is_letter) || text.empty()) {
            return {};
        }
    }
    const bool is_grid = column.length && !column.is_list;
    return column.cells.size() >= 2 * words.size() + 1 && !is_grid ? words
                                                                   : std::set<std::string_view>();
}

/// For a time or a date, such as 12:30, with a class for each digit. Empty for any other text.
std::string stencil_of(std::string_view text) {
    std::string stencil;
    for (const char character : text) {
        if (!is_digit(character) && !is_one_of(character, ":-/.")) {
            return "";
        }
        stencil += is_digit(character) ? "[0-9]" : escaped({&character, 1}, ".");
    }
    const bool has_groups = text.size() > 4 && is_digit(text[0]) && !is_number(text);
    return has_groups ? stencil : "";
}

}  // namespace

std::string escaped(std::string_view text, std::string_view signs) {
    std::string result;
    for (const char character : text) {
        result += is_one_of(character, signs) ? "\\" : "";
        result += character;
    }
    return result;
}

std::string pattern_of(const Column& column) {
    const auto is_empty = [](const Cell& cell) { return cell.word->text.empty(); };
    const auto has_gap = [](const Cell& cell) {
        return std::ranges::any_of(cell.word->text, is_space);
    };
    const Alphabet alphabet(column);
    if (alphabet.is_unlisted()) {
        const bool is_line = std::ranges::any_of(column.cells, has_gap) ||
                             std::ranges::any_of(column.cells, is_empty);
        return is_line ? ".*" : "[^ \t]+";
    }
    if (!alphabet.has_long_word() && std::ranges::none_of(column.cells, is_empty)) {
        return alphabet.pattern();
    }
    if (const std::set<std::string_view> words = fixed_words_of(column); !words.empty()) {
        return either_of(words);
    }
    std::string stencil = stencil_of(column.cells[0].word->text);
    const auto fits_stencil = [&](const Cell& cell) {
        return stencil_of(cell.word->text) == stencil;
    };
    if (!stencil.empty() && std::ranges::all_of(column.cells, fits_stencil)) {
        return stencil;
    }

    std::string pattern = alphabet.pattern() + '+';
    if (alphabet.has_spaces()) {
        const auto has_wide_gap = [](const Cell& cell) { return contains(cell.word->text, "  "); };
        pattern +=
            (std::ranges::any_of(column.cells, has_wide_gap) ? "( +" : "( ") + pattern + ")*";
    }
    return std::ranges::any_of(column.cells, is_empty) ? '(' + pattern + ")?" : pattern;
}

}  // namespace jumpboard::format::guess

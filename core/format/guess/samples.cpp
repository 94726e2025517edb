#include "format/guess/samples.hpp"

#include <algorithm>

#include "format/value.hpp"
#include "text/ascii.hpp"

namespace jumpboard::format::guess {
namespace {

/// No statement has longer numbers than a double can hold, without calling them texts.
constexpr std::size_t max_number_length = 100;

Word word_of(std::string_view text) {
    const std::string_view size = text.substr(text.starts_with('-') ? 1 : 0);
    const std::string_view whole = size.substr(0, size.find('.'));
    const bool has_point = whole.size() < size.size();
    if (!is_number(whole) || (has_point && !is_number(size.substr(whole.size() + 1)))) {
        return {text};
    }
    if ((whole.size() > 1 && whole[0] == '0') || text.size() > max_number_length) {
        return {text, is_number(text) ? Word::Type::digits : Word::Type::text};
    }
    const Word::Type type = has_point ? Word::Type::decimal : Word::Type::integer;
    return {text, type, Value::of_number(text).to_double()};
}

}  // namespace

Sample sample_of(std::string_view text) {
    Sample sample;
    for (text = text.substr(0, text.find_last_not_of(" \t\n") + 1); !text.empty();) {
        std::string_view rest = trim(take_line(text));
        Line& line = sample.emplace_back(Line{{rest}});
        while (!rest.empty()) {
            const Word word = word_of(take_word(rest));
            if (word.type == Word::Type::text && line.width() < 32) {
                line.text_places |= 1U << line.words.size();
            }
            line.words.push_back(word);
        }
    }
    return sample;
}

}  // namespace jumpboard::format::guess

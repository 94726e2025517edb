#include "format/texts.hpp"

#include <algorithm>

#include "text/ascii.hpp"

namespace jumpboard::format {
namespace {

class TextMaker {
public:
    TextMaker(const Letters& letters, Random& random) : letters_(letters), random_(random) {}

    void append(const Pattern& pattern, std::int64_t wanted) {
        if (size() >= unlimited) {
            return;
        }
        const std::int64_t length = std::clamp(wanted, pattern.shortest, pattern.longest);
        switch (pattern.kind) {
            case Pattern::Kind::character:
                append_character(pattern.alphabet);
                break;
            case Pattern::Kind::sequence:
                append_sequence(pattern, length);
                break;
            case Pattern::Kind::either:
                append_either(pattern, length);
                break;
            case Pattern::Kind::repeat:
                append_repeat(pattern, length);
                break;
        }
    }

    std::string text;

private:
    [[nodiscard]] std::int64_t size() const { return static_cast<std::int64_t>(text.size()); }

    std::int64_t between(std::int64_t low, std::int64_t high) {
        return high <= low ? high : random_.between(static_cast<int>(low), static_cast<int>(high));
    }

    void append_character(const std::string& alphabet) {
        const bool repeats = !text.empty() && random_.chance(letters_.stickiness) &&
                             is_one_of(text.back(), alphabet);
        text += repeats ? text.back() : letters_.pick(alphabet, random_);
    }

    /// Shares out what the parts may have beyond their shortest.
    void append_sequence(const Pattern& pattern, std::int64_t length) {
        std::int64_t spare = length - pattern.shortest;
        std::int64_t room = 0;
        for (const Pattern& part : pattern.parts) {
            room += part.longest - part.shortest;
        }
        for (const Pattern& part : pattern.parts) {
            const std::int64_t own_room = part.longest - part.shortest;
            const std::int64_t start = size();
            room -= own_room;
            append(part, part.shortest + between(std::max<std::int64_t>(0, spare - room),
                                                 std::min(own_room, spare)));
            spare = std::max<std::int64_t>(0, spare - (size() - start - part.shortest));
        }
    }

    void append_either(const Pattern& pattern, std::int64_t length) {
        const int count = static_cast<int>(pattern.parts.size());
        const int first = random_.below(count);
        // A choice between fixed words is not a matter of length.
        const bool is_any = pattern.longest <= 40 && random_.chance(70);
        for (int offset = 0; offset < count; ++offset) {
            const Pattern& part = pattern.parts[(first + offset) % count];
            if (is_any || (part.shortest <= length && length <= part.longest) ||
                offset == count - 1) {
                append(part, length);
                return;
            }
        }
    }

    void append_repeat(const Pattern& pattern, std::int64_t length) {
        const Pattern& part = pattern.parts[0];
        const std::int64_t end = size() + length;
        for (std::int64_t count = 0; count < pattern.most; ++count) {
            const std::int64_t start = size();
            const std::int64_t left = end - start;
            if (count >= pattern.fewest && left < std::max<std::int64_t>(1, part.shortest)) {
                return;
            }
            const bool is_last = count == pattern.most - 1;
            const std::int64_t share = left / std::max<std::int64_t>(1, pattern.fewest - count);
            append(part, is_last ? left : between(1, std::min(share, part.shortest + 8)));
            if (size() == start) {
                return;
            }
        }
    }

    const Letters& letters_;
    Random& random_;
};

}  // namespace

char Letters::pick(const std::string& alphabet, Random& random) const {
    if (!favourites.empty() && random.chance(80)) {
        const char favourite = random.pick(favourites);
        if (alphabet.find(favourite) != std::string::npos) {
            return favourite;
        }
    }
    const int size = static_cast<int>(alphabet.size());
    const int index = random.chance(skew) ? 0 : random.below(std::min(count, size));
    return alphabet[(offset + index) % size];
}

std::string random_text(const Pattern& pattern, std::int64_t length, const Letters& letters,
                        Random& random) {
    TextMaker maker(letters, random);
    maker.append(pattern, length);
    return std::move(maker.text);
}

std::string keyword_for(const Pattern& pattern, const std::vector<std::string>& words,
                        Random& random) {
    const auto rank_of = [&](const std::string& word) {
        std::int64_t work = 0;
        return std::pair(longest_match(pattern, word, work) == word.size(), word.size());
    };
    return std::ranges::max({random.pick(words), random.pick(words), random.pick(words)}, {},
                            rank_of);
}

void make_slip(std::string& text, Random& random) {
    if (text.empty()) {
        return;
    }
    const int size = static_cast<int>(text.size());
    const int place = random.below(size);
    char other = random.pick(text);
    if (is_letter(other) && random.chance(50)) {
        other = static_cast<char>(other + (to_lower(other) == 'z' ? -1 : 1));
    }
    switch (random.below(4)) {
        case 0:
            text.erase(place, 1);
            break;
        case 1:
            text.insert(place, 1, other);
            break;
        case 2:
            std::swap(text[place], text[(place + 1) % size]);
            break;
        default:
            text[place] = other;
    }
}

std::string text_from_words(const std::vector<std::string>& words, Random& random) {
    std::string text = random.pick(words);
    if (random.chance(60)) {
        return text;
    }
    while (random.chance(35)) {
        std::string word = random.chance(50) ? text : random.pick(words);
        const int kept = random.between(0, static_cast<int>(word.size()));
        word.resize(random.chance(50) ? word.size() : kept);
        text.insert(random.chance(50) ? 0 : text.size(), word);
    }
    while (random.chance(60)) {
        make_slip(text, random);
    }
    return text;
}

}  // namespace jumpboard::format

#include "format/pattern.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include "format/tree.hpp"
#include "text/ascii.hpp"
#include "text/sentence.hpp"

namespace jumpboard::format {
namespace {

using Members = std::bitset<256>;

Members members_between(char first, char last) {
    Members members;
    for (int code = static_cast<unsigned char>(first); code <= static_cast<unsigned char>(last);
         ++code) {
        members.set(code);
    }
    return members;
}

Pattern one_character(const Members& members) {
    const Members printable = members & members_between(' ', '~');
    const Members& usable = printable.any() ? printable : members;
    Pattern pattern{.kind = Pattern::Kind::character, .members = members};
    // Letters come first, so that the simplest text is one that people can read.
    for (std::size_t offset = 0; offset < usable.size(); ++offset) {
        const std::size_t code = ('a' + offset) % usable.size();
        if (usable[code]) {
            pattern.alphabet += static_cast<char>(code);
        }
    }
    std::ranges::stable_partition(pattern.alphabet, is_letter);
    pattern.shortest = pattern.longest = 1;
    return pattern;
}

Pattern repeated(Pattern part, std::int64_t fewest, std::int64_t most) {
    Pattern pattern{.kind = Pattern::Kind::repeat, .fewest = fewest, .most = most};
    pattern.shortest = std::min(unlimited, fewest * part.shortest);
    pattern.longest = std::min(unlimited, most * part.longest);
    pattern.parts.push_back(std::move(part));
    return pattern;
}

class PatternParser {
public:
    PatternParser(std::string_view text, Spot place) : rest_(text), place_(place) {}

    Pattern whole() {
        Pattern pattern = alternatives(0);
        if (!rest_.empty()) {
            fail("has a \")\" with no \"(\"");
        }
        return pattern;
    }

private:
    [[noreturn]] void fail(std::string_view fault) const {
        refuse_at(place_, concat("This pattern ", fault, '.'));
    }

    bool take(char wanted) {
        const bool is_next = rest_.starts_with(wanted);
        rest_.remove_prefix(is_next ? 1 : 0);
        return is_next;
    }

    char take_any() {
        if (rest_.empty()) {
            fail("ends too soon. A bracket may not be closed");
        }
        const char character = rest_.front();
        rest_.remove_prefix(1);
        return character;
    }

    Pattern alternatives(int depth) {
        if (depth > max_nesting) {
            fail("is nested too deeply");
        }
        Pattern pattern{.kind = Pattern::Kind::either, .shortest = unlimited};
        do {
            const Pattern& part = pattern.parts.emplace_back(sequence(depth));
            pattern.shortest = std::min(pattern.shortest, part.shortest);
            pattern.longest = std::max(pattern.longest, part.longest);
        } while (take('|'));
        return pattern.parts.size() == 1 ? std::move(pattern.parts[0]) : std::move(pattern);
    }

    Pattern sequence(int depth) {
        Pattern pattern{.kind = Pattern::Kind::sequence};
        while (!rest_.empty() && !is_one_of(rest_.front(), "|)")) {
            const Pattern& part = pattern.parts.emplace_back(with_count(atom(depth)));
            pattern.shortest = std::min(unlimited, pattern.shortest + part.shortest);
            pattern.longest = std::min(unlimited, pattern.longest + part.longest);
        }
        return pattern.parts.size() == 1 ? std::move(pattern.parts[0]) : std::move(pattern);
    }

    Pattern with_count(Pattern part) {
        if (take('*')) {
            return repeated(std::move(part), 0, unlimited);
        }
        if (take('+')) {
            return repeated(std::move(part), 1, unlimited);
        }
        if (take('?')) {
            return repeated(std::move(part), 0, 1);
        }
        if (!take('{')) {
            return part;
        }
        const std::int64_t fewest = count().value_or(0);
        const std::int64_t most = take(',') ? count().value_or(unlimited) : fewest;
        if (!take('}') || most < fewest) {
            fail("has a count that is not like {3} or {1,5}. For a length such as n, add |s| = n");
        }
        return repeated(std::move(part), fewest, most);
    }

    std::optional<std::int64_t> count() {
        std::optional<std::int64_t> number;
        while (!rest_.empty() && is_digit(rest_.front())) {
            number = std::min(unlimited, 10 * number.value_or(0) + (take_any() - '0'));
        }
        return number;
    }

    Pattern atom(int depth) {
        if (take('(')) {
            Pattern inner = alternatives(depth + 1);
            take_any();
            return inner;
        }
        if (take('[')) {
            return one_character(bracket());
        }
        if (take('.')) {
            return one_character(~members_between('\n', '\n'));
        }
        if (is_one_of(rest_.front(), "*+?{^$")) {
            const char sign = rest_.front();
            fail(concat("has a \"", sign, "\" out of place. For the sign itself, write \\", sign));
        }
        return one_character(member());
    }

    Members bracket() {
        const bool is_negated = take('^');
        if (rest_.starts_with("[:")) {
            fail("has a class such as [:digit:], which is not supported. Write [0-9]");
        }
        Members members;
        do {
            const bool is_range = rest_.size() > 2 && rest_[1] == '-' && rest_[2] != ']';
            if (is_range && rest_[0] != '\\') {
                members |= members_between(rest_[0], rest_[2]);
                rest_.remove_prefix(3);
            } else {
                members |= member();
            }
        } while (!take(']'));

        members = is_negated ? ~(members | members_between('\n', '\n')) : members;
        if (members.none()) {
            fail("has a [...] with nothing in it. A range must go upwards");
        }
        return members;
    }

    Members member() {
        const bool is_escaped = take('\\');
        const char character = take_any();
        if (!is_escaped || !is_letter(character)) {
            return members_between(character, character);
        }
        if (character != 'd') {
            fail(concat("has \\", character, ", which is not supported. List the characters"));
        }
        return members_between('0', '9');
    }

    std::string_view rest_;
    Spot place_;
};

/// Follows all ways to match at once, so nothing is tried twice and the stack stays shallow.
class Matcher {
public:
    /// Offsets in the text, in rising order.
    using Places = std::vector<std::size_t>;

    Matcher(std::string_view text, std::int64_t& work) : text_(text), work_(work) {}

    Places ends(const Pattern& pattern, Places starts) {
        work_ += static_cast<std::int64_t>(starts.size()) + 1;
        if (starts.empty() || work_ > last_work_) {
            return {};
        }
        switch (pattern.kind) {
            case Pattern::Kind::character:
                return ends_of_run(pattern.members, 1, 1, starts);
            case Pattern::Kind::sequence:
                for (const Pattern& part : pattern.parts) {
                    starts = ends(part, std::move(starts));
                }
                return starts;
            case Pattern::Kind::either:
                return ends_of_either(pattern, starts);
            case Pattern::Kind::repeat:
                break;
        }
        const Pattern& part = pattern.parts[0];
        return part.kind == Pattern::Kind::character
                   ? ends_of_run(part.members, pattern.fewest, pattern.most, starts)
                   : ends_of_repeat(pattern, std::move(starts));
    }

private:
    Places ends_of_run(const Members& members, std::size_t fewest, std::size_t most,
                       const Places& starts) {
        Places found;
        std::size_t run_end = 0;
        for (const std::size_t start : starts) {
            const std::size_t limit = std::min(text_.size(), start + most);
            run_end = std::max(run_end, start);
            while (run_end < limit && members[static_cast<unsigned char>(text_[run_end])]) {
                ++run_end;
                ++work_;
            }
            const std::size_t first_new = found.empty() ? 0 : found.back() + 1;
            for (std::size_t end = std::max(first_new, start + fewest); end <= run_end; ++end) {
                found.push_back(end);
            }
        }
        return found;
    }

    Places ends_of_either(const Pattern& pattern, const Places& starts) {
        Places found;
        for (const Pattern& part : pattern.parts) {
            Places merged;
            std::ranges::set_union(found, ends(part, starts), std::back_inserter(merged));
            found = std::move(merged);
        }
        return found;
    }

    Places ends_of_repeat(const Pattern& pattern, Places places) {
        std::set<std::size_t> found;
        for (std::int64_t count = 0; count <= pattern.most && !places.empty(); ++count) {
            if (count >= pattern.fewest) {
                std::erase_if(places, [&](std::size_t end) { return !found.insert(end).second; });
            }
            places = ends(pattern.parts[0], std::move(places));
        }
        return {found.begin(), found.end()};
    }

    std::string_view text_;
    std::int64_t& work_;
    /// Nested repeats can take cubic time. Past this the match fails, and the caller sees why.
    std::int64_t last_work_ = work_ + allowed_work(text_.size());
};

}  // namespace

Pattern parse_pattern(std::string_view text, Spot place) {
    return PatternParser(text, place).whole();
}

std::optional<std::size_t> longest_match(const Pattern& pattern, std::string_view text,
                                         std::int64_t& work) {
    const Matcher::Places ends = Matcher(text, work).ends(pattern, {0});
    return ends.empty() ? std::nullopt : std::optional(ends.back());
}

}  // namespace jumpboard::format

#include "format/guess/layout.hpp"

#include <algorithm>
#include <map>

namespace jumpboard::format::guess {
namespace {

constexpr std::size_t max_kinds = 8;
constexpr int max_values_before_list = 3;

class LayoutFinder {
public:
    LayoutFinder(const Shape& shape, int part)
        : shape_(shape),
          walk_(shape.walk),
          part_(part),
          visits_(walk_.visits_by_part[part]),
          width_(line_at(visits_[0]).width()) {
        const std::uint32_t text_places = line_at(visits_[0]).text_places;
        for (const int visit : visits_) {
            const Line& line = line_at(visit);
            is_even_ = is_even_ && line.width() == width_;
            has_mixed_types_ = has_mixed_types_ || line.text_places != text_places;
            has_empty_line_ = has_empty_line_ || line.words.empty();
            is_all_text_ = is_all_text_ && line.text_places == bits(line.width());
            has_text_ = has_text_ || line.text_places != 0;
        }
    }

    [[nodiscard]] Layout best() const {
        const std::optional<Layout> list = counted_list();
        const std::optional<Layout> kinds = kinds_of_line();
        // "1 x" and "2 l r" are lists after their lengths too, but only by chance.
        const bool counts_itself = list && list->length && list->length->source.part == part_;
        const bool is_chance = kinds && counts_itself && has_two_short_kinds();
        if (list && !is_chance) {
            return *list;
        }
        if (kinds) {
            return *kinds;
        }
        const bool is_prose = is_all_text_ && width_ > 3;
        return is_even_ && width_ <= max_values_on_line && !is_prose ? values() : free_line();
    }

private:
    static std::uint32_t bits(int count) { return count >= 32 ? ~0U : (1U << count) - 1; }

    [[nodiscard]] const Line& line_at(int visit) const { return *walk_.visits[visit].line; }

    [[nodiscard]] bool holds_on_all(const auto& test) const {
        return std::ranges::all_of(visits_, [&](int visit) { return test(visit, line_at(visit)); });
    }

    /// The values that a length may come from: first those that count nothing yet, and the nearest.
    [[nodiscard]] std::vector<Place> sources(int own_values) const {
        std::vector<Place> places;
        for (const int visit : walk_.scope_of(visits_[0])) {
            const int part = walk_.visits[visit].part;
            for (int word = part == part_ ? own_values : shape_.layouts[part].values; word > 0;) {
                places.insert(places.begin(), {part, --word});
            }
        }
        // The number of cases says nothing about what is in one.
        for (const int repeat : repeats_around(shape_.outline, part_)) {
            if (repeat != part_ - 1 || !is_row(shape_.outline, part_)) {
                std::erase(places, shape_.outline[repeat].count.source);
            }
        }
        std::ranges::stable_partition(places,
                                      [&](Place place) { return !shape_.sizes.contains(place); });
        return places;
    }

    /// The columns of a matrix are alike. A column that keeps to one value of its own has a
    /// meaning.
    [[nodiscard]] bool has_unlike_columns() const {
        const std::vector<Word>& first = line_at(visits_[0]).words;
        return visits_.size() > 1 && std::ranges::any_of(first, [&](const Word& word) {
                   return holds_on_all([&](int /*visit*/, const Line& line) {
                       return line.words[&word - first.data()].text == word.text &&
                              std::ranges::count(line.words, word.text, &Word::text) == 1;
                   });
               });
    }

    /// Whether lines that are all as wide may still be taken for a list.
    [[nodiscard]] bool is_more_than_chance(const Count& length, int values) const {
        if (length.source.part == part_) {
            return length.is_plain() && values == 1 && width_ > 3 && visits_.size() <= 2;
        }
        if (is_row(shape_.outline, part_)) {
            return length.is_plain() && values == 0 && width_ > 2 && !has_unlike_columns() &&
                   (width_ > 3 || !looks_like_edges(walk_, part_, length.source.part));
        }
        return values == 0 && width_ > (length.is_plain() ? 1 : 2);
    }

    [[nodiscard]] std::optional<Layout> counted_list() const {
        const auto after_own = shape_.sizes.lower_bound({part_ + 1, 0});
        const bool has_size =
            after_own != shape_.sizes.begin() && std::prev(after_own)->part == part_;
        const int fewest_values = has_size ? std::prev(after_own)->word + 1 : 0;

        // Two words are as likely to be two values as a list.
        const double chance = is_even_ && width_ == 2 ? 0.35 : 0;

        std::optional<Layout> best;
        for (int values = fewest_values; values <= max_values_before_list; ++values) {
            for (const Place source : sources(values)) {
                for (const Count& length : counts_from(source)) {
                    const double cost = 0.3 * values + cost_of_arithmetic(length) / 2 + chance;
                    const auto has_length = [&](int visit, const Line& line) {
                        return line.width() >= values &&
                               line.width() - values == walk_.value_of(length, visit);
                    };
                    if ((!best || cost < best->cost) &&
                        (!is_even_ || is_more_than_chance(length, values)) &&
                        holds_on_all(has_length)) {
                        best = {Layout::Kind::list, values, length, cost};
                    }
                }
            }
        }
        return best;
    }

    [[nodiscard]] bool has_two_short_kinds() const {
        return holds_on_all([](int /*visit*/, const Line& line) { return line.width() <= 3; });
    }

    /// Whether lines that are all alike are still of several kinds, as "1 i x" and "2 l r" are.
    /// Edges start with small numbers too, so numbered kinds must follow a list to ask about.
    [[nodiscard]] bool are_queries(std::size_t kind_count) const {
        const bool follows_list =
            std::ranges::count(shape_.layouts, Layout::Kind::list, &Layout::kind) > 0;
        const bool has_keys = holds_on_all([&](int /*visit*/, const Line& line) {
            const Word& key = line.words[0];
            return key.type == Word::Type::text || (follows_list && key.number <= 2);
        });
        return has_keys && width_ > 2 && is_row(shape_.outline, part_) && kind_count > 1 &&
               kind_count < visits_.size() && kind_count <= 3;
    }

    [[nodiscard]] std::optional<Layout> kinds_of_line() const {
        if (has_empty_line_ || repeats_around(shape_.outline, part_).empty()) {
            return std::nullopt;
        }
        std::map<std::string_view, const Line*> firsts;
        const bool fits = holds_on_all([&](int /*visit*/, const Line& line) {
            const Word& key = line.words[0];
            const Line& first = *firsts.try_emplace(key.text, &line).first->second;
            return firsts.size() <= max_kinds && line.width() <= max_values_on_line &&
                   line.width() == first.width() && line.text_places == first.text_places &&
                   (key.type == Word::Type::text || key.text.size() == 1) &&
                   key.type == line_at(visits_[0]).words[0].type;
        });
        // Phrases that seldom start alike are no commands.
        if (!fits || (is_all_text_ && 3 * firsts.size() > 2 * visits_.size())) {
            return std::nullopt;
        }
        if (is_even_ && !has_mixed_types_) {
            return are_queries(firsts.size())
                       ? std::optional(Layout{.kind = Layout::Kind::kinds, .cost = values().cost})
                       : std::nullopt;
        }
        return Layout{.kind = Layout::Kind::kinds, .cost = 2 + 0.5 * std::ssize(firsts)};
    }

    /// A number has as many digits as some value says too often by chance, unless it is long.
    [[nodiscard]] std::optional<Count> length_of_last_word() const {
        for (const Place source : sources(width_ - 1)) {
            std::size_t evidence = 0;
            const bool fits = holds_on_all([&](int visit, const Line& line) {
                const Word& word = line.words.back();
                evidence += (word.text.size() - 1) * (word.type == Word::Type::integer ? 1 : 3);
                return word.type != Word::Type::decimal && word.number >= 0 &&
                       std::ssize(word.text) == walk_.value_of({source}, visit);
            });
            if (fits && evidence >= 3) {
                return Count{source};
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] Layout values() const {
        const std::optional<Count> length = width_ > 0 ? length_of_last_word() : std::nullopt;
        const double cost = 0.2 * (width_ - (length ? 1 : 0)) + 0.3 * std::max(0, width_ - 4);
        return {Layout::Kind::values, width_, length, cost + (has_mixed_types_ ? 2 : 0)};
    }

    /// Nothing explains its width, so each line that is read this way counts against it.
    [[nodiscard]] Layout free_line() const {
        if (is_all_text_ && !has_empty_line_) {
            return {.kind = Layout::Kind::text, .cost = 2.5};
        }
        if (is_even_ && !has_text_) {
            const std::optional<Count> fixed = Count{.plus = width_};
            return {Layout::Kind::list, 0, visits_.size() > 1 ? fixed : std::nullopt, 2.5};
        }
        const double cost = 3 + 0.5 * std::min<double>(std::ssize(visits_), 30);
        if (has_empty_line_) {
            return {.kind = Layout::Kind::text, .cost = cost + 4};
        }
        return {.kind = Layout::Kind::list, .cost = cost + (has_text_ ? 2 : 0)};
    }

    const Shape& shape_;
    const Walk& walk_;
    int part_;
    const std::vector<int>& visits_;
    int width_;  ///< of the first line
    bool is_even_ = true;
    bool has_mixed_types_ = false;
    bool has_empty_line_ = false;
    bool has_text_ = false;
    bool is_all_text_ = true;
};

}  // namespace

std::vector<Count> counts_from(Place source) {
    return {{source}, {source, 1, -1}, {source, 1, 1}, {source, 2, 0}};
}

double cost_of_arithmetic(const Count& count) {
    if (count.is_plain()) {
        return 0;
    }
    return count.plus < 0 ? 1.1 : 2;
}

Layout layout_of(const Shape& shape, int part) {
    return LayoutFinder(shape, part).best();
}

bool looks_like_edges(const Walk& walk, int part, int heading) {
    return std::ranges::all_of(walk.visits_by_part[part], [&](int visit) {
        const int nodes = walk.value_of({{heading, 0}}, visit);
        const int one = walk.value_of({{part, 0}}, visit);
        const int other = walk.value_of({{part, 1}}, visit);
        return one != other && std::min(one, other) >= 0 && std::max(one, other) <= nodes;
    });
}

}  // namespace jumpboard::format::guess

#include "format/guess/search.hpp"

#include <algorithm>
#include <map>

#include "text/ascii.hpp"

namespace jumpboard::format::guess {
namespace {

constexpr std::size_t max_parts = 30;
constexpr std::size_t max_depth = 3;

/// The unit of work is reading one line. Trying an outline takes some work besides.
constexpr std::int64_t max_work = 6'000'000;
constexpr std::int64_t work_per_part = 100;

/// A part may make an outline a little likelier, so one that is this far behind may still win.
constexpr double slack = 0.5;

bool is_sentinel(const Line& line) {
    const auto is_ending = [](const Word& word) {
        return word.text == "0" || word.text == "-1" || equal_ignoring_case(word.text, "end") ||
               word.text == "#" || word.text == "*";
    };
    return std::ranges::all_of(line.words, is_ending);
}

/// Lays out the parts of an outline, and adds up how unlikely they are.
class Appraiser {
public:
    explicit Appraiser(Shape& shape) : shape_(shape), outline_(shape.outline), walk_(shape.walk) {}

    /// Nothing if a count comes from a line that turns out not to have that value.
    std::optional<double> cost() {
        for (const Part& part : outline_) {
            if (part.count.source.part != none) {
                shape_.sizes.insert(part.count.source);
            }
        }
        shape_.layouts.resize(outline_.size());

        double total = 0;
        for (int part = 0; part < std::ssize(outline_); ++part) {
            const Place source = outline_[part].count.source;
            if (source.part != none && source.word >= shape_.layouts[source.part].values) {
                return std::nullopt;
            }
            if (outline_[part].kind == Part::Kind::line) {
                total += cost_of_line(part);
            } else if (outline_[part].opens()) {
                total += cost_of_repeat(part);
            }
        }
        return total;
    }

private:
    double cost_of_line(int part) {
        const Layout& layout = shape_.layouts[part] = layout_of(shape_, part);
        if (!layout.length || layout.length->source.part == none) {
            return 1 + layout.cost;
        }
        shape_.sizes.insert(layout.length->source);
        return 1 + layout.cost + cost_of_using(layout.length->source, 0.2);
    }

    /// A heading tends to give each size once, and in the order of the sections.
    double cost_of_using(Place source, double if_again) {
        if (!used_.insert(source).second) {
            return if_again;
        }
        const auto next = used_.upper_bound(source);
        return next != used_.end() && next->part == source.part ? 0.5 : 0;
    }

    double cost_of_repeat(int part) {
        const auto [kind, count] = outline_[part];
        if (kind != Part::Kind::repeat) {
            return kind == Part::Kind::until_end ? 3.3 : 1;
        }
        const Place source = count.source;
        if (source.part == none) {
            return 3.2;
        }
        // A value that could be a count mostly is one, so this starts below nothing.
        double cost = -0.1 + cost_of_arithmetic(count) + cost_of_using(source, 1);

        const bool has_rows = is_row(outline_, part + 1);
        const bool has_edges = has_rows && looks_like_edges(walk_, part + 1, source.part);
        cost += (has_edges ? -0.01 : 0.01) * source.word;
        if (!has_rows && part + 2 < std::ssize(outline_) &&
            shape_.layouts[source.part].values > 1) {
            cost += 1;
        }
        const auto is_once = [&](int visit) { return walk_.value_of(count, visit) <= 1; };
        if (source.part > 0 && std::ranges::all_of(walk_.visits_by_part[source.part], is_once)) {
            cost += 0.5;
        }
        return cost;
    }

    Shape& shape_;
    const Outline& outline_;
    const Walk& walk_;
    std::set<Place> used_;
};

/// Grows outlines a part at a time: first those that are cheap, and have read the most.
class Search {
public:
    explicit Search(std::span<const Sample> samples) : samples_(samples) {
        for (const Sample& sample : samples) {
            line_count_ += std::ssize(sample);
        }
    }

    Shape best() && {
        consider({{Part::Kind::until_end}, {}, {Part::Kind::close}});
        consider({});
        while (!waiting_.empty() && work_ < max_work + 20 * line_count_) {
            const Candidate next = std::move(waiting_.extract(waiting_.begin()).mapped());
            if (next.parent_cost < best_cost_ + slack) {
                consider(next.outline);
            }
        }
        return std::move(best_);
    }

private:
    struct Candidate {
        Outline outline;
        double parent_cost = 0;
    };

    void consider(const Outline& outline) {
        Shape shape{outline, walk_through(outline, samples_)};
        const Walk& walk = shape.walk;
        work_ += std::ssize(walk.visits) + work_per_part * std::ssize(outline);
        const std::optional<double> cost = walk.fits && !walk.stops.empty() && is_all_visited(shape)
                                               ? Appraiser(shape).cost()
                                               : std::nullopt;
        if (!cost || *cost >= best_cost_ + slack) {
            return;
        }

        const bool is_closed = repeats_around(outline, static_cast<int>(outline.size())).empty();
        if (is_closed && std::ranges::max(walk.stops, {}, &Stop::lines_left).lines_left == 0) {
            if (*cost < best_cost_) {
                best_cost_ = *cost;
                best_ = std::move(shape);
            }
        } else if (outline.size() < max_parts) {
            const double unread = 1 - static_cast<double>(walk.visits.size()) / line_count_;
            for (const Part& part : next_parts(shape)) {
                const double guess = *cost + 3 * unread + cost_of_arithmetic(part.count);
                waiting_.emplace(guess, Candidate{outline, *cost})->second.outline.push_back(part);
            }
        }
    }

    static bool is_all_visited(const Shape& shape) {
        for (std::size_t part = 0; part < shape.outline.size(); ++part) {
            if (shape.outline[part].kind == Part::Kind::line &&
                shape.walk.visits_by_part[part].empty()) {
                return false;
            }
        }
        return true;
    }

    [[nodiscard]] std::vector<Part> next_parts(const Shape& shape) const {
        const Outline& outline = shape.outline;
        std::vector<Part> parts{{Part::Kind::line}};
        if (!outline.empty() && outline.back().opens()) {
            return parts;
        }
        const std::vector<int> open = repeats_around(outline, static_cast<int>(outline.size()));
        if (!open.empty()) {
            parts.insert(parts.begin(), {Part::Kind::close});
        }
        if (open.size() < max_depth) {
            add_counted_repeats(shape.walk, parts);
        }
        if (open.empty()) {
            add_last_repeats(shape.walk.stops, parts);
        }
        return parts;
    }

    static void add_counted_repeats(const Walk& walk, std::vector<Part>& parts) {
        for (const int visit : walk.scope_of(walk.stops[0].before)) {
            const int width = walk.visits[visit].line->width();
            for (int word = 0; word < width && width <= max_values_on_line; ++word) {
                for (const Count& count : counts_from({walk.visits[visit].part, word})) {
                    const auto has_room = [&](const Stop& stop) {
                        const int rounds = walk.value_of(count, stop.before);
                        return rounds >= 0 && rounds <= stop.lines_left;
                    };
                    if (std::ranges::all_of(walk.stops, has_room)) {
                        parts.push_back({Part::Kind::repeat, count});
                    }
                }
            }
        }
    }

    /// Those that take all the lines that are left.
    void add_last_repeats(const std::vector<Stop>& stops, std::vector<Part>& parts) const {
        parts.push_back({Part::Kind::until_end});

        const Line& last = samples_[0].back();
        const auto ends_alike = [&](const Sample& sample) {
            return sample.back().whole.text == last.whole.text;
        };
        if (is_sentinel(last) && std::ranges::all_of(samples_, ends_alike)) {
            parts.push_back({Part::Kind::until_last_line});
        }

        const int left = stops[0].lines_left;
        const bool is_square = left == last.width() || left == std::ssize(last.whole.text);
        if (left > 2 && (stops.size() > 1 || (is_square && left > 3)) &&
            std::ranges::count(stops, left, &Stop::lines_left) == std::ssize(stops)) {
            parts.push_back({Part::Kind::repeat, {.plus = left}});
        }
    }

    std::span<const Sample> samples_;
    std::int64_t line_count_ = 0;
    std::int64_t work_ = 0;
    std::multimap<double, Candidate> waiting_;
    Shape best_;
    double best_cost_ = 1e9;
};

}  // namespace

Shape find_shape(std::span<const Sample> samples) {
    return Search(samples).best();
}

}  // namespace jumpboard::format::guess

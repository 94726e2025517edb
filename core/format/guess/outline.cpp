#include "format/guess/outline.hpp"

#include <algorithm>

namespace jumpboard::format::guess {
namespace {

constexpr double max_count = 1e8;

class Walker {
public:
    Walker(const Outline& outline, const Sample& sample, Walk& walk)
        : outline_(outline), sample_(sample), walk_(walk) {}

    void run() {
        if (run_block(0, none, none)) {
            walk_.stops.push_back({last_before_, std::max(0, lines_left())});
        }
    }

private:
    [[nodiscard]] int size() const { return static_cast<int>(outline_.size()); }
    [[nodiscard]] int lines_left() const { return static_cast<int>(sample_.size()) - next_line_; }

    [[nodiscard]] int end_of_repeat(int part) const {
        for (int depth = 1; depth > 0 && ++part < size();) {
            depth += outline_[part].opens() ? 1 : 0;
            depth -= outline_[part].kind == Part::Kind::close ? 1 : 0;
        }
        return part;
    }

    /// Gives true if the outline ran out in this block.
    bool run_block(int part, int before, int run) {
        for (; part < size() && walk_.fits; ++part) {
            if (outline_[part].kind == Part::Kind::close) {
                return false;
            }
            if (outline_[part].kind == Part::Kind::line) {
                before = visit({nullptr, part, before, run});
            } else if (run_repeat(part, before)) {
                return true;
            } else {
                part = end_of_repeat(part);
            }
        }
        last_before_ = before;
        return part == size() && walk_.fits;
    }

    /// The empty line of an empty list cannot be seen at the very end of a sample.
    int visit(Visit visit) {
        static const Line empty;
        walk_.fits = lines_left() >= 0;
        visit.line = lines_left() > 0 ? &sample_[next_line_] : &empty;
        ++next_line_;

        const int index = static_cast<int>(walk_.visits.size());
        walk_.visits.push_back(visit);
        walk_.visits_by_part[visit.part].push_back(index);
        return index;
    }

    bool run_repeat(int part, int before) {
        const auto [kind, count] = outline_[part];
        const bool is_counted = kind == Part::Kind::repeat;
        const int kept_lines = kind == Part::Kind::until_last_line ? 1 : 0;
        const int rounds = is_counted ? walk_.value_of(count, before) : 1;
        walk_.fits = rounds >= 0 && rounds <= std::max(0, lines_left()) - kept_lines;

        const int run = static_cast<int>(walk_.visits.size());
        for (int round = 0; walk_.fits && (is_counted ? round < rounds : lines_left() > kept_lines);
             ++round) {
            if (run_block(part + 1, before, run)) {
                return true;
            }
        }
        walk_.fits = walk_.fits && (kept_lines == 0 || lines_left() == kept_lines);
        next_line_ += kept_lines;
        return false;
    }

    const Outline& outline_;
    const Sample& sample_;
    Walk& walk_;
    int next_line_ = 0;
    int last_before_ = none;
};

}  // namespace

const Word* Walk::word_at(int visit, Place place) const {
    while (visits[visit].part != place.part) {
        visit = visits[visit].before;
    }
    const Line& line = *visits[visit].line;
    return place.word < line.width() ? &line.words[place.word] : nullptr;
}

int Walk::value_of(const Count& count, int visit) const {
    if (count.source.part == none) {
        return count.plus;
    }
    const Word* word = word_at(visit, count.source);
    const bool is_count = word != nullptr && word->type == Word::Type::integer &&
                          word->number >= 0 && word->number <= max_count;
    return is_count ? static_cast<int>(word->number) * count.times + count.plus : none;
}

std::vector<int> Walk::scope_of(int visit) const {
    std::vector<int> scope;
    for (; visit != none; visit = visits[visit].before) {
        scope.insert(scope.begin(), visit);
    }
    return scope;
}

Walk walk_through(const Outline& outline, std::span<const Sample> samples) {
    Walk walk;
    walk.visits_by_part.resize(outline.size());
    for (const Sample& sample : samples) {
        Walker(outline, sample, walk).run();
    }
    return walk;
}

std::vector<int> repeats_around(const Outline& outline, int part) {
    std::vector<int> open;
    for (int earlier = 0; earlier < part; ++earlier) {
        if (outline[earlier].opens()) {
            open.push_back(earlier);
        } else if (outline[earlier].kind == Part::Kind::close) {
            open.pop_back();
        }
    }
    return open;
}

bool is_row(const Outline& outline, int part) {
    return part > 0 && part + 1 < std::ssize(outline) && outline[part - 1].opens() &&
           outline[part + 1].kind == Part::Kind::close;
}

}  // namespace jumpboard::format::guess

#include "format/generate.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "format/reading.hpp"
#include "format/writing.hpp"

namespace jumpboard::format {
namespace {

constexpr int max_attempts = 2000;

/// After this much work in vain only small inputs are tried, and after twice as much none.
constexpr std::int64_t max_wasted_work = 30'000'000;

constexpr int sample_percent = 45;

/// The simplest input of all is an edge case that random values hardly ever come to.
constexpr int simplest_percent = 8;

/// The first attempts keep to the kind, and the largest kind shrinks. Then any style will do.
Style style_of(Kind wanted, int attempt, bool must_be_small, Random& random) {
    if (wanted == Kind::max && attempt < 17 && !must_be_small) {
        return {wanted, max_values >> attempt};
    }
    if (wanted == Kind::small && attempt == 0 && random.chance(simplest_percent)) {
        return {};
    }
    const bool keeps_kind = wanted != Kind::max && attempt < 20;
    const Kind kind = keeps_kind ? wanted : static_cast<Kind>(random.below(3));
    if (kind == Kind::random) {
        return {kind, random.pick(std::array{6, 8, 10, 12, 16, 25, 50, 200})};
    }
    return {kind, random.between(kind == Kind::small ? 2 : 1, kind == Kind::small ? 5 : 8)};
}

/// Each name is as likely as any other, so that a count is not lost among the items of its list.
int random_place(const Record& record, Random& random) {
    std::map<std::pair<int, int>, std::vector<int>> places_by_name;
    for (int place = 0; place < std::ssize(record); ++place) {
        const Choice& choice = record[place];
        if (choice.step == nullptr) {
            places_by_name[{}].push_back(place);
        } else if (choice.field() != nullptr) {
            places_by_name[{choice.step->place.line, choice.step->place.column}].push_back(place);
        }
    }
    const int name = random.below(static_cast<int>(places_by_name.size()));
    return random.pick(std::next(places_by_name.begin(), name)->second);
}

/// A choice with no value is made afresh when the record is written.
void change_choice(Record& record, Random& random) {
    Choice& choice = record[random_place(record, random)];
    Choice& other = record[random.below(static_cast<int>(record.size()))];
    const int roll = random.below(4);

    if (choice.step == nullptr) {
        choice.is_dropped = roll == 0;
    } else if (other.step == choice.step && roll < 2) {
        other.value = std::exchange(choice.value, roll == 0 ? other.value : choice.value);
    } else if (const Integer* whole = choice.value.integer(); whole != nullptr && roll < 3) {
        choice.value = {*whole + random.pick(std::array{-2, -1, -1, 1, 1, 2})};
    } else if (auto* text = std::get_if<std::string>(&choice.value.data);
               text != nullptr && roll < 3) {
        make_slip(*text, random);
    } else {
        choice.value = {};
    }
}

/// Samples often stand just beside a boundary, and so do the words that a solution looks for.
void make_near_miss(Record& record, const Hints& hints, Random& random) {
    Choice* choice = &record[random_place(record, random)];
    while (choice->field() == nullptr) {
        choice = &record[random_place(record, random)];
    }

    if (const Integer* whole = choice->value.integer()) {
        choice->value = {*whole + (random.chance(50) ? 1 : -1)};
    } else if (auto* text = std::get_if<std::string>(&choice->value.data)) {
        if (!hints.words.empty() && random.chance(50)) {
            *text = keyword_for(choice->field()->pattern, hints.words, random);
        }
        make_slip(*text, random);
    } else {
        choice->value = {};
    }
}

/// A sample has the structure that its problem is about, which random values seldom hit on.
Record changed_sample(const Format& format, const Hints& hints, Random& random) {
    Record record = read(format, random.pick(hints.samples)).record;
    if (std::ranges::none_of(record, &Choice::field)) {
        return record;
    }
    if (random.chance(55)) {
        make_near_miss(record, hints, random);
        return record;
    }
    const int most = 2 + std::min<int>(std::ssize(record) / 4, 20);
    for (int changes = random.between(1, most); changes > 0; --changes) {
        change_choice(record, random);
    }
    return record;
}

}  // namespace

std::string generate(const Format& format, Kind kind, const Hints& hints, Random& random) {
    std::map<int, std::pair<int, Spot>> failures_by_line;
    std::int64_t wasted = 0;

    for (int attempt = 0; attempt < max_attempts && wasted < 2 * max_wasted_work; ++attempt) {
        const Style style = style_of(kind, attempt, wasted > max_wasted_work, random);
        const bool from_sample = style.kind && style.kind != Kind::max && !hints.samples.empty() &&
                                 random.chance(sample_percent);
        Record guide = from_sample ? changed_sample(format, hints, random) : Record();

        Chooser chooser(style, hints, random);
        Writing writing = write(format, std::move(guide), chooser);
        if (writing.input) {
            return std::move(*writing.input);
        }
        wasted += writing.work;
        auto& [count, place] = failures_by_line[writing.rule.line];
        ++count;
        place = writing.rule;
    }

    const auto commonest = std::ranges::max_element(
        failures_by_line, {}, [](const auto& entry) { return entry.second.first; });
    refuse_at(commonest->second.second,
              "No input was found that gets past this line. It may contradict another line.");
}

}  // namespace jumpboard::format

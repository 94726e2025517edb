#include "format/chooser.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace jumpboard::format {
namespace {

/// Enough to repeat from, however long the input is.
constexpr std::size_t max_remembered = 64;

/// For a number that its format leaves without a limit on one side.
constexpr std::int64_t open_reach = 1000;

constexpr std::int64_t max_named_size = 300;

/// Past this, a double cannot hold each step of a decimal.
constexpr double max_scaled = 1e15;

void remember(auto& earlier, const auto& value, Random& random) {
    if (earlier.size() < max_remembered) {
        earlier.push_back(value);
    } else {
        earlier[random.below(max_remembered)] = value;
    }
}

Range closed(const Range& range) {
    const Integer centre = range.clamp(0);
    return {range.low.integer() != nullptr ? range.low : Value{centre - open_reach},
            range.high.integer() != nullptr ? range.high : Value{centre + open_reach}};
}

}  // namespace

Chooser::Chooser(Style style, const Hints& hints, Random& random)
    : style_(style), hints_(hints), random_(random) {
    if (is_plain()) {
        return;
    }
    if (random_.chance(50)) {
        shared_mood_ = random_mood();
    }
    small_reach_ = random_.pick(std::array{2, 3, 3, 5, 5, 9, 9, 20});
    letters_.count = random_.pick(std::array{1, 2, 2, 2, 3, 3, 3, 4, 5, 256, 256, 256, 256, 256});
    letters_.offset = random_.chance(50) ? 0 : random_.below(256);
    letters_.skew = random_.pick(std::array{0, 0, 0, 0, 0, 30, 60, 85});
    letters_.stickiness = letters_.skew > 0 ? 0 : random_.pick(std::array{0, 0, 0, 50, 70});
    word_percent_ = random_.pick(std::array{0, 0, 30, 70, 95});
    if (random_.chance(70)) {
        words_ = hints.words;
    }
    if (!words_.empty() && random_.chance(50)) {
        letters_.favourites = keyword_for({}, words_, random_);
    }
}

Chooser::Mood Chooser::random_mood() {
    using enum Mood;
    static constexpr std::array<std::array<Mood, 10>, 4> by_kind{{
        {small, small, small, small, small, small, small, scaled, scaled, uniform},
        {small, small, small, scaled, scaled, scaled, scaled, uniform, uniform, uniform},
        {small, scaled, scaled, uniform, edges, edges, edges, top, bottom, echo},
        {small, uniform, uniform, uniform, uniform, edges, top, top, top, bottom},
    }};
    return style_.kind ? random_.pick(by_kind[static_cast<int>(*style_.kind)]) : least;
}

const Chooser::Habit& Chooser::habit_of(const Step& step) {
    const auto [found, is_new] = habits_.try_emplace(&step);
    if (is_new) {
        found->second.mood = shared_mood_ ? *shared_mood_ : random_mood();
        found->second.percent = random_.below(100);
    }
    return found->second;
}

Integer Chooser::uniform(const Integer& low, const Integer& high) {
    const Integer count = high - low + 1;
    if (count <= 1) {
        return low;
    }
    if (count.is_small()) {
        return low + static_cast<std::int64_t>(random_.next() % count.saturated());
    }
    std::string digits(count.digit_count() + 2, '0');
    for (char& digit : digits) {
        digit = static_cast<char>('0' + random_.below(10));
    }
    return low + Integer::parse(digits) % count;
}

Integer Chooser::near(const Integer& centre, const Integer& reach, const Range& range) {
    return uniform(range.clamp(centre - reach), range.clamp(centre + reach));
}

Integer Chooser::edge(const Range& range) {
    const Integer& low = *range.low.integer();
    const Integer& high = *range.high.integer();
    Integer centre;
    switch (random_.below(8)) {
        case 0:
            centre = low;
            break;
        case 1:
        case 2:
            centre = high;
            break;
        case 3:
            centre = hints_.numbers.empty() ? 0 : random_.pick(hints_.numbers);
            break;
        case 4:
            centre = earlier_numbers_.empty() ? 0 : random_.pick(earlier_numbers_);
            break;
        case 5: {
            const int base = random_.chance(50) ? 2 : 10;
            const int most = high.digit_count() * (base == 2 ? 10 : 3) / 3;
            centre = power(base, random_.between(0, most)).value_or(high);
            break;
        }
        case 6:
            return uniform(low, high);
        default:
            centre = 0;
    }
    centre = range.clamp(centre);
    return random_.chance(60) ? centre : near(centre, 1, range);
}

Integer Chooser::in_mood(Mood mood, int percent, const Range& range) {
    const Integer& low = *range.low.integer();
    const Integer& high = *range.high.integer();
    switch (mood) {
        case Mood::least:
            return range.clamp(0);
        case Mood::small:
            return near(range.clamp(0), small_reach_, range);
        case Mood::scaled: {
            // Low scales are the likelier, since a brute force can answer those.
            const int bits = (high - low).digit_count() * 10 / 3;
            const Integer reach = power(2, 3 + bits * percent * percent / 10'000).value_or(high);
            return near(range.clamp(0), reach, range);
        }
        case Mood::uniform:
            return uniform(low, high);
        case Mood::top:
            return near(high, percent < 50 ? 0 : small_reach_, range);
        case Mood::bottom:
            return near(low, percent < 30 ? 0 : small_reach_, range);
        case Mood::echo:
            if (!earlier_numbers_.empty() && random_.chance(70)) {
                const Integer earlier = range.clamp(random_.pick(earlier_numbers_));
                return near(earlier, percent < 50 ? 0 : small_reach_, range);
            }
            return uniform(low, high);
        case Mood::edges:
            break;
    }
    return edge(range);
}

Integer Chooser::number(const Occasion& occasion, const Range& range) {
    const Integer& low = *range.low.integer();
    const Integer& high = *range.high.integer();
    const auto [mood, percent] = habit_of(occasion.step);
    const int tries = occasion.failed_tries;

    if (occasion.is_rising && !is_plain() && mood != Mood::small && tries < 3) {
        // Each step leaves room for those to come.
        const Integer stride = (high - low) * 2 / (occasion.rounds_left + 1);
        return uniform(low, range.clamp(low + stride));
    }
    if (tries > 0 && (is_plain() || tries > 2)) {
        const bool goes_far = tries > (is_plain() ? 10 : 2) && tries % 2 == 1;
        return goes_far ? uniform(low, high) : near(range.clamp(0), 2 * tries, range);
    }
    // An index that keeps to one end of a long list tests little of it.
    const bool is_index = range.high.origin != nowhere;
    if (is_index && !is_plain() && percent < 70) {
        return uniform(low, high);
    }
    const bool is_stray = style_.kind == Kind::tricky && random_.chance(10);
    return in_mood(is_stray ? Mood::edges : mood, percent, range);
}

Integer Chooser::size(const Occasion& occasion, const Integer& low, const Integer& high) {
    const std::int64_t share = std::max<std::int64_t>(1, max_values / occasion.repeats);
    const std::int64_t reach = style_.size_reach + occasion.failed_tries;
    const Integer most = std::min(high, low + std::min(reach, share));
    const bool is_cases = occasion.field.role == Field::Role::cases;
    if (!is_largest()) {
        // A solution that names a size, such as 26, often has a case of its own for it.
        if (!hints_.numbers.empty() && style_.kind == Kind::tricky && occasion.repeats == 1 &&
            random_.chance(20)) {
            const Integer named = random_.pick(hints_.numbers);
            if (low <= named && named <= high && named <= max_named_size) {
                return named;
            }
        }
        // Of two rolls the higher, since a list of nothing shows few faults.
        const Integer one = uniform(low, is_cases ? std::min(most, low + 4) : most);
        return is_cases || random_.chance(40) ? one : std::max(one, uniform(low, most));
    }
    const int percent = habit_of(occasion.step).percent;
    if (percent < (is_cases ? 50 : 4)) {
        return std::min(most, std::max(low, Integer(1)));
    }
    return percent % 8 == 0 ? uniform(low, most) : most;
}

Integer Chooser::integer(const Occasion& occasion) {
    const Range range = closed(occasion.range);
    const Field::Role role = occasion.field.role;
    const bool is_small_limit =
        role == Field::Role::limit && !is_largest() && habit_of(occasion.step).percent < 50;
    if (role >= Field::Role::size || is_small_limit) {
        return size(occasion, range.clamp(0), *range.high.integer());
    }
    const Integer chosen = number(occasion, range);
    remember(earlier_numbers_, chosen, random_);
    return chosen;
}

double Chooser::decimal(const Occasion& occasion) {
    const auto limit = [](const Value& value, double otherwise) {
        return std::isnan(value.to_double()) ? otherwise : value.to_double();
    };
    const double low = limit(occasion.range.low, -open_reach);
    const double high = limit(occasion.range.high, open_reach);

    const int most = std::min(occasion.field.most_decimals, max_written_decimals);
    const int habit = habit_of(occasion.step).percent % (most + 1);
    double scale = std::pow(10, is_plain() ? 0 : habit);
    if (std::ceil(low * scale) >= std::floor(high * scale) || occasion.failed_tries > 3) {
        scale = std::pow(10, most);
    }
    const auto scaled = [](double value) {
        return Value{Integer(std::llround(std::clamp(value, -max_scaled, max_scaled)))};
    };
    const Range steps{scaled(std::ceil(low * scale)), scaled(std::floor(high * scale))};
    return number(occasion, steps).to_double() / scale;
}

std::string Chooser::text(const Occasion& occasion, int failed_tries) {
    const Pattern& pattern = occasion.field.pattern;
    const Integer low = occasion.range.clamp(pattern.shortest);
    const Integer high = occasion.range.clamp(pattern.longest);
    const int tries = failed_tries + occasion.failed_tries;
    if (tries == 0 && !words_.empty() && !is_largest() && random_.chance(word_percent_)) {
        const bool is_literal = !hints_.words.empty() && random_.chance(50);
        return is_literal ? text_from_words({keyword_for(pattern, hints_.words, random_)}, random_)
                          : text_from_words(words_, random_);
    }

    Occasion longer = occasion;
    longer.failed_tries = tries + (is_plain() ? 0 : random_.between(0, 6));
    const std::int64_t length = size(longer, low, high).saturated();
    const Letters letters = tries > 1 ? Letters{.count = 2 * tries} : letters_;
    std::string text = random_text(pattern, length, letters, random_);

    if (tries == 0 && length > 2 && habit_of(occasion.step).mood == Mood::echo) {
        const int period =
            random_.between(1, static_cast<int>(std::min<std::int64_t>(length / 2, 9)));
        for (std::size_t place = period; place < text.size(); ++place) {
            text[place] = text[place - period];
        }
    }
    if (text.size() <= max_remembered) {
        remember(words_, text, random_);
    }
    return text;
}

std::int64_t Chooser::round_count(std::int64_t repeats) {
    const std::int64_t most = std::min(style_.size_reach, max_values / repeats / 10);
    return 1 + (is_largest() ? most : uniform(0, most).saturated());
}

bool Chooser::takes_branch(const Step& step) {
    return random_.chance(15 + habit_of(step).percent / 2);
}

bool Chooser::is_too_many(double values) const {
    return style_.size_reach > 1000 && values > 2 * max_values;
}

}  // namespace jumpboard::format

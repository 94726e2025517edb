// Chooses the fresh values of one input. Uniform values miss many faults, so each input has a
// style.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "format/hints.hpp"
#include "format/interpreter.hpp"
#include "format/texts.hpp"
#include "puzzle/generating.hpp"
#include "puzzle/random.hpp"

namespace jumpboard::format {

/// About how many values the largest inputs have.
inline constexpr std::int64_t max_values = 1'000'000;

/// Unless a format demands more.
inline constexpr int max_written_decimals = 6;

struct Style {
    std::optional<Kind> kind;     ///< none for the simplest values that there are
    std::int64_t size_reach = 0;  ///< how far a size may be above its lowest
};

/// Where a value is wanted.
struct Occasion {
    const Step& step;
    const Field& field;
    Range range;
    int failed_tries = 0;          ///< of this round
    std::int64_t repeats = 1;      ///< how often the loops around it run in all
    std::int64_t rounds_left = 1;  ///< of the nearest loop, with this one
    bool is_rising = false;        ///< the item before it is its lower limit
};

class Chooser {
public:
    Chooser(Style style, const Hints& hints, Random& random);

    Integer integer(const Occasion& occasion);
    double decimal(const Occasion& occasion);

    /// It may not fit the field. The later a try, the likelier it is to.
    std::string text(const Occasion& occasion, int failed_tries);

    /// For a loop that the format lets end at any point.
    std::int64_t round_count(std::int64_t repeats);
    bool takes_branch(const Step& step);

    Integer uniform(const Integer& low, const Integer& high);

    /// Whether this many values would make an input so large that a smaller try is better.
    [[nodiscard]] bool is_too_many(double values) const;

    [[nodiscard]] bool is_plain() const { return !style_.kind; }
    [[nodiscard]] bool is_largest() const { return style_.kind == Kind::max; }
    Random& random() { return random_; }

private:
    enum class Mood : std::uint8_t { least, small, scaled, uniform, edges, top, bottom, echo };

    /// How the values of one field are chosen throughout the input.
    struct Habit {
        Mood mood = Mood::least;
        int percent = 0;  ///< a roll of its own, for a scale, a number of decimals or a bias
    };

    Mood random_mood();
    const Habit& habit_of(const Step& step);
    Integer size(const Occasion& occasion, const Integer& low, const Integer& high);
    Integer number(const Occasion& occasion, const Range& range);
    Integer in_mood(Mood mood, int percent, const Range& range);
    Integer near(const Integer& centre, const Integer& reach, const Range& range);
    Integer edge(const Range& range);

    Style style_;
    const Hints& hints_;
    Random& random_;
    std::optional<Mood> shared_mood_;
    int small_reach_ = 1;
    Letters letters_;
    std::map<const Step*, Habit> habits_;
    std::vector<Integer> earlier_numbers_;
    std::vector<std::string> words_;  ///< the hints' words, if they are used, and earlier texts
    int word_percent_ = 0;
};

}  // namespace jumpboard::format

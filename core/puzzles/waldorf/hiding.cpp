#include "puzzles/waldorf/hiding.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzles/waldorf/solver.hpp"

namespace jumpboard::waldorf {
namespace {

constexpr char unfilled = ' ';

/// Easy words read forward; each level uses more of this list.
constexpr std::array ways = {east, south, south_east, north_east,
                             west, north, south_west, north_west};
constexpr std::array way_counts = {2, 4, 8};

/// With a single vowel, the filling can hardly spell anything unfit for a classroom.
constexpr std::string_view filling = "BCDEEEGHLLMNNPRRSTTVW";

/// Hides words in one grid, so that no word is spelled anywhere else by chance.
class Hider {
public:
    Hider(Random& random, const Strings& words, int side, Level level)
        : random_(random), words_(words), letters_(side, side, unfilled), level_(level) {}

    /// A longer word may hold a copy of this one. The answer is the copy that starts first, and
    /// `must_lead` makes that the word's own.
    bool place(std::string_view word, bool must_lead) {
        const int squares = static_cast<int>(letters_.values().size());
        const Occurrences copies = find_occurrences(letters_, word, 1);
        const int first_copy =
            must_lead && copies.total > 0 ? letters_.index_of(copies.first[0].start) : squares;

        for (int tries = 0; tries < 300; ++tries) {
            const int start = random_.below(squares);
            const Direction way = ways[random_.below(way_counts[static_cast<int>(level_)])];
            if (start < first_copy && write(word, {letters_.cell_at(start), way})) {
                return true;
            }
        }
        return false;
    }

    bool fill() {
        for (const Cell cell : letters_.cells()) {
            for (int tries = 0; letters_[cell] == unfilled; ++tries) {
                if (tries == 100) {
                    return false;
                }
                letters_[cell] = random_.pick(filling);
                if (has_chance_copy(cell)) {
                    letters_[cell] = unfilled;
                }
            }
        }
        return true;
    }

    [[nodiscard]] const Letters& letters() const { return letters_; }

private:
    /// Changes nothing unless the word fits there, and makes no chance copy of any word.
    bool write(std::string_view word, Placement line) {
        std::vector<Cell> squares;
        for (const char letter : word) {
            const Cell cell = line.cell_of(static_cast<int>(squares.size()));
            if (!letters_.contains(cell) ||
                (letters_[cell] != unfilled && !same_letter(letters_[cell], letter))) {
                return false;
            }
            squares.push_back(cell);
        }

        const Letters before = letters_;
        for (std::size_t index = 0; index < word.size(); ++index) {
            letters_[squares[index]] = to_upper(word[index]);
        }
        hidden_.push_back(squares);
        if (std::ranges::any_of(squares, [&](Cell cell) { return has_chance_copy(cell); })) {
            letters_ = before;
            hidden_.pop_back();
            return false;
        }
        return true;
    }

    /// Whether a word runs through this square, other than within a word that was hidden.
    [[nodiscard]] bool has_chance_copy(Cell cell) const {
        for (const std::string_view word : words_) {
            const int last = static_cast<int>(word.size()) - 1;
            for (int index = 0; index <= last; ++index) {
                const auto is_copy = [&](Direction way) {
                    const Placement line = {cell + (-way * index), way};
                    return fits(letters_, word, line) && !is_hidden(line.start, line.cell_of(last));
                };
                if (same_letter(letters_[cell], word[index]) &&
                    std::ranges::any_of(ways, is_copy)) {
                    return true;
                }
            }
        }
        return false;
    }

    [[nodiscard]] bool is_hidden(Cell first, Cell last) const {
        return std::ranges::any_of(hidden_, [&](const std::vector<Cell>& squares) {
            return std::ranges::count(squares, first) > 0 && std::ranges::count(squares, last) > 0;
        });
    }

    Random& random_;
    const Strings& words_;
    Letters letters_;
    Level level_;
    std::vector<std::vector<Cell>> hidden_;
};

/// The words in their own order, except that one which is part of another comes after it.
Strings in_hiding_order(const Strings& words) {
    const auto is_no_part = [&](const std::string& word) {
        const std::string forward = lower_cased(word);
        const std::string backward(forward.rbegin(), forward.rend());
        return std::ranges::none_of(words, [&](const std::string& other) {
            const std::string whole = lower_cased(other);
            return whole.size() > word.size() &&
                   (contains(whole, forward) || contains(whole, backward));
        });
    };
    Strings order = words;
    const auto parts = std::ranges::stable_partition(order, is_no_part);
    std::ranges::stable_sort(parts, std::greater(),
                             [](const std::string& word) { return word.size(); });
    return order;
}

}  // namespace

WordSearch hide(Random& random, const Strings& words, int size, Level level) {
    // In a list with many words inside others, they cannot all come before their copies.
    constexpr int demanding_attempts = 16;

    const Strings order = in_hiding_order(words);
    for (int attempt = 0; size + (attempt / 4) <= max_side; ++attempt) {
        Hider hider(random, words, size + (attempt / 4), level);
        const auto place = [&](std::string_view word) {
            return hider.place(word, attempt < demanding_attempts);
        };
        if (std::ranges::all_of(order, place) && hider.fill()) {
            return {hider.letters(), words};
        }
    }
    refuse("These words do not fit into a grid of 50 by 50, with each of them there only once.");
}

}  // namespace jumpboard::waldorf

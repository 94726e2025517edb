#include "format/edits.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace jumpboard::format {
namespace {

/// Closes the gap that a cut leaves among the indexes. Gives the loops that have lost a round.
std::set<int> renumber(Record& record, const Cut& cut) {
    std::set<int> shortened;
    std::vector<int> around;  // a loop and its round, then a loop in that round, and so on
    for (int index = 0; index < static_cast<int>(record.size()); ++index) {
        Choice& choice = record[index];
        while (!around.empty() && record[around.back()].end <= index) {
            around.pop_back();
        }
        if (choice.end > index + 1) {
            around.push_back(index);
        }
        if (choice.tied_to != cut.owner || !choice.is_index() ||
            choice.field()->role >= Field::Role::size) {
            continue;
        }

        const Integer first_cut = cut.start + (choice.counts_from_zero ? 0 : 1);
        const Integer value = *choice.value.integer();
        if (value >= first_cut) {
            choice.value = {std::max(first_cut, value - cut.count)};
        }
        if (cut.drops_mentions && !around.empty() && value >= first_cut &&
            value < first_cut + cut.count) {
            record[around.back()].is_dropped = true;
            shortened.insert(around[around.size() - 2]);
        }
    }
    return shortened;
}

void cut_items(Record& record, int index, const Cut& cut) {
    if (auto* text = std::get_if<std::string>(&record[index].value.data)) {
        text->erase(std::min<std::size_t>(cut.start, text->size()), cut.count);
    } else if (record[index].loop() != nullptr) {
        std::int64_t position = 0;
        for (const int round : children_of(record, index)) {
            record[round].is_dropped = position >= cut.start && position < cut.start + cut.count;
            ++position;
        }
    }
}

/// What a lowering needs to know of a whole group.
struct Spread {
    std::vector<Integer> distinct;  ///< in rising order
    int most_digits = 0;
};

Integer ten_to(int exponent) {
    return power(10, std::max(exponent, 0)).value_or(1);
}

Integer lowered_integer(const Integer& value, const Spread& spread, int way) {
    const auto rank = [&](const Integer& each) {
        return std::ranges::lower_bound(spread.distinct, each) - spread.distinct.begin();
    };
    const auto rounded = [&](int kept) {
        const Integer unit = ten_to(value.digit_count() - kept);
        return value / unit * unit;
    };
    switch (way) {
        case 0:
            return 0;
        case 1:  // Keeps the order and the signs.
            return rank(value) - rank(0) + (value > 0 && spread.distinct[rank(0)] != 0 ? 1 : 0);
        case 2:  // Keeps the differences.
            return value - spread.distinct.front() + 1;
        case 3:
            return value / ten_to(spread.most_digits / 2);
        case 4:
            return value / 10;
        case 5:
            return value / 2;
        case 6:
            return value % ten_to(spread.most_digits - 1);
        case 7:
            return value < 0 ? -value : rounded(1);
        case 8:
            return rounded(1 + spread.most_digits / 2);
        default:
            // One step at a time would never get a long number anywhere.
            return spread.most_digits > 2 || value == 0 ? value : value + (value < 0 ? 1 : -1);
    }
}

double lowered_decimal(double value, int way) {
    if (way < 2) {
        return way;
    }
    const double scale = std::pow(10, way - 2);
    return way < 6 ? std::trunc(value * scale) / scale : way == 6 ? std::trunc(value / 10) : value;
}

std::string lowered_text(const std::string& text, int way) {
    switch (way) {
        case 0:
            return "";
        case 1:
            return text.substr(0, 1);
        case 2:
            return text.substr(0, text.size() / 2);
        case 3:
            return text.substr(text.size() / 2);
        default:
            return text;
    }
}

}  // namespace

void apply_cut(Record& record, const Cut& cut) {
    const std::set<int> shortened = renumber(record, cut);
    for (int index = 0; index < static_cast<int>(record.size()); ++index) {
        const bool is_counted = index == cut.owner || record[index].tied_to == cut.owner;
        if (is_counted && !shortened.contains(index)) {
            cut_items(record, index, cut);
        }
    }
    Choice& owner = record[cut.owner];
    if (const Integer* size = owner.value.integer()) {
        owner.value = {*size - cut.count};
    }
}

std::vector<Value> lowered(const Record& record, std::span<const int> group, int way) {
    Spread spread;
    for (const int index : group) {
        if (const Integer* whole = record[index].value.integer()) {
            spread.distinct.push_back(*whole);
            spread.most_digits = std::max(spread.most_digits, whole->digit_count());
        }
    }
    std::ranges::sort(spread.distinct);
    const auto repeats = std::ranges::unique(spread.distinct);
    spread.distinct.erase(repeats.begin(), repeats.end());

    std::vector<Value> values;
    bool changes = false;
    for (const int index : group) {
        const Value& value = record[index].value;
        if (const Integer* whole = value.integer()) {
            values.push_back({lowered_integer(*whole, spread, way)});
        } else if (const std::string* text = value.text()) {
            values.push_back({lowered_text(*text, way)});
        } else {
            values.push_back({lowered_decimal(value.to_double(), way)});
        }
        changes = changes || (values.back() != value && !record[index].is_simplest);
    }
    return changes ? values : std::vector<Value>();
}

}  // namespace jumpboard::format

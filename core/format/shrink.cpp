#include "format/shrink.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "format/edits.hpp"
#include "format/reading.hpp"
#include "format/writing.hpp"

namespace jumpboard::format {
namespace {

/// On a large input, the edits that lead nowhere could take hours between them.
constexpr std::int64_t max_fruitless_work = 100'000'000;

/// Each of its passes gives true once the search is over.
class Shrinker {
public:
    Shrinker(const Format& format, std::string_view input, int from)
        : format_(format), input_(input), record_(read(format, input).record), from_(from) {}

    std::optional<Simpler> first() && {
        if (!cut_lists() && !lower_groups()) {
            replace_letters();
        }
        return std::move(found_);
    }

private:
    using Group = std::vector<int>;

    struct Size {
        std::int64_t count = 0;
        bool has_indexes = false;
    };

    bool is_skipped() { return ++number_ < from_; }

    bool offer(Record edited) {
        const Hints none;
        Random random(number_);
        Chooser chooser({}, none, random);
        Writing writing = write(format_, std::move(edited), chooser);
        work_ += writing.work + static_cast<std::int64_t>(record_.size());

        const auto rank = [](std::string_view text) { return std::pair(text.size(), text); };
        if (writing.input && rank(*writing.input) < rank(input_)) {
            found_ = {std::move(*writing.input), number_};
        }
        return found_ || work_ > max_fruitless_work;
    }

    [[nodiscard]] std::map<int, Size> sizes() const {
        std::map<int, Size> found;
        for (int index = 0; index < static_cast<int>(record_.size()); ++index) {
            const Choice& choice = record_[index];
            if (choice.tied_to != nowhere) {
                const Integer* count = record_[choice.tied_to].value.integer();
                // A larger one is mostly a limit, and is lowered as any value is.
                if (count != nullptr && *count <= static_cast<std::int64_t>(input_.size())) {
                    found[choice.tied_to].count = count->saturated();
                    found[choice.tied_to].has_indexes |= choice.is_index();
                }
            } else if (choice.loop() != nullptr && !choice.loop()->is_counted) {
                found[index].count = choice.value.integer()->saturated();
            } else if (choice.field() != nullptr && choice.value.text() != nullptr &&
                       std::ssize(*choice.value.text()) > choice.field()->pattern.shortest) {
                found[index].count = std::ssize(*choice.value.text());
            }
        }
        return found;
    }

    /// Tries to take out each half of every list, then each quarter, and so on.
    bool cut_lists() {
        std::map<int, Size> left = sizes();
        for (std::int64_t parts = 2; !left.empty(); parts *= 2) {
            for (const auto& [owner, size] : left) {
                if (cut_parts(owner, size, (size.count + parts - 1) / parts)) {
                    return true;
                }
            }
            std::erase_if(left, [&](const auto& entry) { return entry.second.count <= parts; });
        }
        return false;
    }

    bool cut_parts(int owner, const Size& size, std::int64_t length) {
        for (std::int64_t start = 0; start < size.count; start += length) {
            for (const bool drops_mentions : {true, false}) {
                if ((drops_mentions && !size.has_indexes) || is_skipped()) {
                    continue;
                }
                Record edited = record_;
                apply_cut(edited,
                          {owner, start, std::min(length, size.count - start), drops_mentions});
                if (offer(std::move(edited))) {
                    return true;
                }
            }
        }
        return false;
    }

    /// All the numbers, then each list, then each set of equal values, and then each value alone.
    [[nodiscard]] std::vector<Group> groups() const {
        Group numbers;
        std::map<std::pair<int, int>, Group> by_field;
        std::map<std::string, Group> by_value;
        std::vector<Group> alone;
        for (int index = 0; index < static_cast<int>(record_.size()); ++index) {
            const Choice& choice = record_[index];
            if (choice.field() == nullptr) {
                continue;
            }
            alone.push_back({index});
            if (choice.field()->role < Field::Role::size) {
                by_field[{choice.step->place.line, choice.step->place.column}].push_back(index);
                by_value[choice.value.to_string()].push_back(index);
                if (choice.value.is_number()) {
                    numbers.push_back(index);
                }
            }
        }

        std::vector<Group> found{std::move(numbers)};
        for (auto& [place, group] : by_field) {
            found.push_back(std::move(group));
        }
        for (auto& [value, group] : by_value) {
            found.push_back(std::move(group));
        }
        std::erase_if(found, [](const Group& group) { return group.size() < 2; });
        std::ranges::move(alone, std::back_inserter(found));
        return found;
    }

    bool lower_groups() {
        for (const Group& group : groups()) {
            for (int way = 0; way < lowering_count; ++way) {
                const std::vector<Value> values =
                    is_skipped() ? std::vector<Value>() : lowered(record_, group, way);
                if (values.empty()) {
                    continue;
                }
                Record edited = record_;
                for (std::size_t member = 0; member < group.size(); ++member) {
                    edited[group[member]].value = values[member];
                }
                if (offer(std::move(edited))) {
                    return true;
                }
            }
        }
        return false;
    }

    /// Replaces one letter throughout: with the first that is in use, or with the first of its
    /// kind.
    bool replace_letters() {
        std::set<char> letters;
        for (const Choice& choice : record_) {
            if (choice.field() != nullptr && choice.value.text() != nullptr) {
                letters.insert(choice.value.text()->begin(), choice.value.text()->end());
            }
        }
        for (const char letter : letters) {
            char unused = letter >= 'a' ? 'a' : letter >= 'A' ? 'A' : '0';
            while (unused < letter && letters.contains(unused)) {
                ++unused;
            }
            for (const char other : {*letters.begin(), unused}) {
                if (!is_skipped() && other < letter && offer(with_letter(letter, other))) {
                    return true;
                }
            }
        }
        return false;
    }

    [[nodiscard]] Record with_letter(char before, char after) const {
        Record edited = record_;
        for (Choice& choice : edited) {
            if (auto* text = std::get_if<std::string>(&choice.value.data)) {
                std::ranges::replace(*text, before, after);
            }
        }
        return edited;
    }

    const Format& format_;
    std::string_view input_;
    Record record_;
    int from_;
    int number_ = -1;
    std::int64_t work_ = 0;
    std::optional<Simpler> found_;
};

}  // namespace

std::optional<Simpler> simpler(const Format& format, std::string_view input, int from) {
    return Shrinker(format, input, from).first();
}

}  // namespace jumpboard::format

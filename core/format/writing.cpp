#include "format/writing.hpp"

#include <algorithm>
#include <cstdio>

#include "format/edges.hpp"
#include "format/expression.hpp"
#include "format/reading.hpp"

namespace jumpboard::format {
namespace {

/// Each pass but the last may put off some faults, for the next to repair.
constexpr int max_passes = 4;

constexpr int max_round_tries = 24;
constexpr int max_text_tries = 6;

/// A round that took more work than this is tried only once more.
constexpr std::int64_t small_round_work = 20'000;

std::string decimal_text(double value, const Field& field) {
    const int decimals =
        std::max(field.fewest_decimals, std::min(field.most_decimals, max_written_decimals));
    std::string text(std::snprintf(nullptr, 0, "%.*f", decimals, value), ' ');
    std::snprintf(text.data(), text.size() + 1, "%.*f", decimals, value);

    for (int kept = decimals; kept > field.fewest_decimals && text.ends_with('0'); --kept) {
        text.pop_back();
    }
    text.resize(text.size() - (text.ends_with('.') ? 1 : 0));
    const bool is_zero = text.find_first_not_of("-0.") == std::string::npos;
    return is_zero && text.starts_with('-') ? text.substr(1) : text;
}

/// A new value for an earlier choice.
struct Repair {
    int choice;
    Value value;
};

class InputWriter : public Interpreter {
public:
    InputWriter(const Format& format, const Record& guide, Chooser& chooser, bool may_repair)
        : Interpreter(format),
          guide_(guide),
          chooser_(chooser),
          may_repair_(may_repair),
          followed_{0, static_cast<int>(guide.size())} {}

    std::string text;
    std::vector<Repair> repairs;

private:
    /// Choices of the guide that are side by side.
    struct Stretch {
        int begin = 0;
        int end = 0;
    };

    /// The nearest loop.
    struct Filling {
        Running& running;
        Stretch rounds;  ///< the guide's that are left
        bool is_guided = false;
        int failed_tries = 0;
        std::optional<EdgeOffers> edge_offers;
        std::optional<std::array<Integer, 2>> edge;
        std::optional<Integer> lowest_unused;
    };

    [[nodiscard]] bool is_writing() const override { return true; }

    [[nodiscard]] bool is_exhausted() const override {
        return text.size() > max_input_bytes || evaluator.work > allowed_work(text.size());
    }

    bool pass(const Literal& literal) override {
        text += literal.text;
        return true;
    }

    bool pass(const Gap& /*gap*/) override {
        text += text.empty() || text.ends_with('\n') ? "" : " ";
        return true;
    }

    bool pass(const LineEnd& /*line_end*/) override {
        text += '\n';
        return true;
    }

    bool pass(const FileEnd& /*file_end*/) override { return true; }

    /// What the guide has for this step, in the round that is being followed.
    [[nodiscard]] const Choice* guided(const Step& step) const {
        for (int index = followed_.begin; index < followed_.end; index = guide_[index].end) {
            if (guide_[index].step == &step) {
                return &guide_[index];
            }
        }
        return nullptr;
    }

    Value take(const Step& step, const Field& field, const Range& range) override {
        Occasion occasion{step, field, range, 0, repeats_};
        if (filling_ != nullptr) {
            occasion.failed_tries = filling_->failed_tries;
            occasion.rounds_left = filling_->running.count - filling_->running.round;
        }
        occasion.is_rising = range.low.origin != nowhere && record[range.low.origin].step == &step;
        for (const Expression& allowance : field.allowances) {
            const Value left = evaluator.evaluate(allowance);
            if (left.integer() != nullptr && !std::is_gteq(compare(left, occasion.range.high))) {
                occasion.range.high = {*left.integer()};
            }
            if (std::is_lt(compare(left, range.low))) {
                return {};
            }
        }

        const Choice* earlier = guided(step);
        const Value wanted = earlier == nullptr ? Value() : earlier->value;
        if (field.type == Field::Type::decimal) {
            return write_decimal(occasion, wanted);
        }
        Value value = field.type == Field::Type::text ? choose_text(occasion, wanted)
                                                      : choose_integer(occasion, wanted);
        if (value.is_known()) {
            const std::string written = value.to_string();
            evaluator.work += static_cast<std::int64_t>(written.size());
            text += written;
        }
        return value;
    }

    Value choose_integer(const Occasion& occasion, const Value& wanted) {
        const std::optional<Integer> end = offered_end(occasion.field);
        const Range& range = occasion.range;
        Integer number = range.clamp(wanted.integer() != nullptr ? *wanted.integer()
                                     : end                       ? *end
                                                                 : chooser_.integer(occasion));
        const auto is_taken = [&] {
            const int name = occasion.field.target.variable;
            return filling_ != nullptr && filling_->running.promises.has_had(name, {number});
        };

        // The last items of a permutation are not found by chance, so the range is swept once.
        const bool is_closed = range.low.integer() != nullptr && range.high.integer() != nullptr;
        for (int tries = 0; tries < 3 && is_closed && is_dense(range) && is_taken(); ++tries) {
            number = chooser_.uniform(*range.low.integer(), *range.high.integer());
        }
        if (is_taken() && (is_dense(range) || chooser_.is_plain())) {
            number = range.clamp(filling_->lowest_unused.value_or(-max_values));
            for (; is_taken() && range.clamp(number + 1) > number; number = number + 1) {
                ++evaluator.work;
            }
            filling_->lowest_unused = number;
        }
        return {number};
    }

    /// Whether a list of distinct values must use a good part of this range.
    [[nodiscard]] bool is_dense(const Range& range) const {
        const double size = range.high.to_double() - range.low.to_double();
        return filling_ != nullptr && !chooser_.is_plain() &&
               size < 4 * static_cast<double>(filling_->running.round);
    }

    std::optional<Integer> offered_end(const Field& field) {
        if (filling_ == nullptr || !filling_->edge) {
            return std::nullopt;
        }
        const auto& columns = filling_->running.promises.unjoined_graph()->promise->columns;
        const auto found = std::ranges::find(columns, field.target);
        return found == columns.end() ? std::nullopt
                                      : std::optional((*filling_->edge)[found - columns.begin()]);
    }

    Value write_decimal(const Occasion& occasion, const Value& wanted) {
        double number = wanted.is_number() ? wanted.to_double() : chooser_.decimal(occasion);
        number = std::fmax(std::fmin(number, occasion.range.high.to_double()),
                           occasion.range.low.to_double());
        if (!std::isfinite(number)) {
            return {};
        }
        const std::string written = decimal_text(number, occasion.field);
        text += written;
        return {Value::of_number(written).to_double()};
    }

    Value choose_text(const Occasion& occasion, const Value& wanted) {
        const Pattern& pattern = occasion.field.pattern;
        const std::int64_t shortest = occasion.range.clamp(pattern.shortest).saturated();
        if (shortest < pattern.shortest || shortest > pattern.longest || shortest >= unlimited ||
            chooser_.is_too_many(static_cast<double>(shortest * repeats_) / 2)) {
            return {};
        }
        for (int tries = 0; tries < max_text_tries && !is_exhausted(); ++tries) {
            const bool follows = tries == 0 && wanted.text() != nullptr;
            std::string made = follows ? *wanted.text() : chooser_.text(occasion, tries);
            const std::int64_t length = static_cast<std::int64_t>(made.size());
            made.resize(occasion.range.clamp(length).saturated(), made.empty() ? 'a' : made.back());
            if (!follows) {
                place_marks(made, occasion);
            }

            // The text is not yet part of the input, so it has earned no work of its own.
            std::int64_t work = 0;
            if (longest_match(pattern, made, work) == made.size()) {
                return {std::move(made)};
            }
            evaluator.work += work + length;
        }
        return {};
    }

    /// Each text that is left is as likely as the others to get a mark.
    void place_marks(std::string& made, const Occasion& occasion) {
        if (filling_ == nullptr || made.empty()) {
            return;
        }
        const Running& running = filling_->running;
        const int chances = running.loop.is_counted ? static_cast<int>(occasion.rounds_left) : 2;
        Random& random = chooser_.random();
        for (const char mark : running.promises.missing_marks(occasion.field.target.variable)) {
            if (random.below(chances) == 0) {
                made[random.below(static_cast<int>(made.size()))] = mark;
            }
        }
    }

    /// A question about the text to come gets the answer that makes the condition as `wanted`.
    bool settle(const Expression& condition, bool wanted) {
        for (const bool answer : {true, false}) {
            evaluator.look_ahead = [answer](Operator, std::string_view) { return answer; };
            if (evaluator.evaluate(condition).is_true() == wanted) {
                return wanted;
            }
        }
        return !wanted;
    }

    bool decide(const Step& step, const Expression& condition) override {
        const Choice* earlier = guided(step);
        const bool wanted =
            earlier != nullptr ? earlier->value.is_true() : chooser_.takes_branch(step);
        return settle(condition, wanted);
    }

    /// Solves an equality for the latest choice on one of its sides, as if that were added to the
    /// rest.
    bool puts_off(const Expression& condition) override {
        if (looks_ahead(condition)) {
            return true;
        }
        if (!may_repair_ || condition.op != Operator::equal) {
            return false;
        }
        Value side = evaluator.evaluate(condition.operands[0]);
        Value other = evaluator.evaluate(condition.operands[1]);
        if (side.origin == nowhere || (other.origin != nowhere && chooser_.random().chance(50))) {
            std::swap(side, other);
        }
        const bool is_whole = side.integer() != nullptr && other.integer() != nullptr;
        return is_whole && repair(side.origin, *other.integer() - *side.integer());
    }

    bool repair(int choice, const Integer& change) {
        const Integer* before = choice == nowhere ? nullptr : record[choice].value.integer();
        if (!may_repair_ || before == nullptr) {
            return false;
        }
        repairs.push_back({choice, {*before + change}});
        return true;
    }

    bool run_rounds(Running& running) override {
        Filling filling{running};
        if (const Choice* earlier = guided(running.step)) {
            filling.rounds = {static_cast<int>(earlier - guide_.data()) + 1, earlier->end};
            filling.is_guided = true;
        }
        const std::int64_t planned = running.loop.is_counted ? running.count
                                     : filling.is_guided     ? 0
                                                             : chooser_.round_count(repeats_);
        if (chooser_.is_too_many(static_cast<double>(repeats_) * static_cast<double>(planned))) {
            return false;
        }

        const Stretch outer_followed = followed_;
        const std::int64_t outer_repeats = repeats_;
        Filling* const outer_filling = std::exchange(filling_, &filling);
        repeats_ = std::clamp<std::int64_t>(repeats_ * planned, repeats_, unlimited);
        const bool is_filled = fill(filling, planned);
        followed_ = outer_followed;
        repeats_ = outer_repeats;
        filling_ = outer_filling;
        return is_filled;
    }

    bool fill(Filling& filling, std::int64_t planned) {
        Running& running = filling.running;
        const Loop& loop = running.loop;
        while (!is_exhausted()) {
            count_round(running);
            Stretch& rounds = filling.rounds;
            while (rounds.begin < rounds.end && guide_[rounds.begin].is_dropped) {
                rounds.begin = guide_[rounds.begin].end;
            }
            const bool has_guide = rounds.begin < rounds.end;
            const bool wants_more = running.round < planned;
            if (loop.is_counted ? !wants_more : !settle(loop.control, has_guide || wants_more)) {
                return keeps(running.promises.finish());
            }

            if (has_guide) {
                followed_ = {rounds.begin + 1, guide_[rounds.begin].end};
                rounds.begin = followed_.end;
                filling.edge.reset();
                try_round(running);
                continue;
            }
            const bool stops_short = chooser_.is_plain() && filling.is_guided &&
                                     running.promises.unjoined_graph() == nullptr;
            if (stops_short && end_early(running)) {
                return true;
            }
            if (!add_fresh_round(filling)) {
                return end_early(running);
            }
        }
        return false;
    }

    bool end_early(Running& running) {
        count_round(running);
        return running.loop.is_counted ? repair(running.count_origin, running.round - running.count)
                                       : !settle(running.loop.control, false);
    }

    bool add_fresh_round(Filling& filling) {
        followed_ = {};
        for (int& tries = filling.failed_tries; tries < max_round_tries && !is_exhausted();
             ++tries) {
            const std::int64_t work_before = evaluator.work;
            offer_edge(filling);
            if (try_round(filling.running)) {
                tries = 0;
                return true;
            }
            if (tries > 0 && evaluator.work - work_before > small_round_work) {
                break;
            }
        }
        return false;
    }

    /// A small graph first gets some random edges, so that they come in any order.
    void offer_edge(Filling& filling) {
        Graph* graph = filling.running.promises.unjoined_graph();
        const int nodes = graph == nullptr ? 0 : graph->components.node_count();
        const bool tries_luck = nodes <= 12 && !chooser_.is_plain() && filling.failed_tries < 2;
        filling.edge.reset();
        if (graph == nullptr || tries_luck) {
            return;
        }
        Random& random = chooser_.random();
        if (!filling.edge_offers) {
            filling.edge_offers.emplace(nodes, chooser_.is_plain(), random);
        }
        std::array<Integer, 2> edge = filling.edge_offers->next(*graph, random);
        if (random.chance(50)) {
            std::swap(edge[0], edge[1]);
        }
        filling.edge = edge;
    }

    /// A round that fails leaves no trace.
    bool try_round(Running& running) {
        const std::size_t text_size = text.size();
        const std::size_t record_size = record.size();
        const std::size_t repair_count = repairs.size();
        const std::size_t point = evaluator.start_trial();

        const bool is_kept = run_round(running);
        if (!is_kept) {
            text.resize(text_size);
            record.resize(record_size);
            repairs.resize(repair_count);
            evaluator.undo_to(point);
        }
        evaluator.end_trial();
        return is_kept;
    }

    const Record& guide_;
    Chooser& chooser_;
    bool may_repair_;
    Stretch followed_;
    Filling* filling_ = nullptr;
    std::int64_t repeats_ = 1;
};

}  // namespace

Writing write(const Format& format, Record guide, Chooser& chooser) {
    Writing result;
    for (int pass = 1;; ++pass) {
        InputWriter writer(format, guide, chooser, pass < max_passes);
        writer.evaluator.look_ahead = [](Operator, std::string_view) { return false; };
        const bool is_whole = writer.run();
        result.rule = writer.breach.place;
        result.work += writer.evaluator.work;
        if (!is_whole) {
            return result;
        }

        guide = std::move(writer.record);
        for (Repair& repair : writer.repairs) {
            guide[repair.choice].value = std::move(repair.value);
        }
        if (writer.repairs.empty()) {
            guide = {};
            const Reading reading = read(format, writer.text);
            result.work += reading.work;
            result.rule = reading.rule;
            result.input = reading.fault ? std::nullopt : std::optional(std::move(writer.text));
            return result;
        }
    }
}

}  // namespace jumpboard::format

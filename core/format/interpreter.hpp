// Walks a format from its first step to its last. A subclass supplies the values: the reader from a
// text, and the writer from an earlier record or at random.
#pragma once

#include <cstdint>
#include <string_view>

#include "format/evaluator.hpp"
#include "format/promises.hpp"
#include "format/record.hpp"

namespace jumpboard::format {

/// The limits of a number, or of a text's length. Either may be unknown.
struct Range {
    Value low;
    Value high;

    /// The nearest number within the limits.
    [[nodiscard]] Integer clamp(Integer number) const;
};

/// The rule of the format that an input broke.
struct Breach {
    Spot place;
    std::string_view wording;
    const Expression* condition = nullptr;
};

class Interpreter {
public:
    explicit Interpreter(const Format& format) : evaluator(format.names.size()), format_(format) {}
    virtual ~Interpreter() = default;

    /// Gives false at the first breach.
    bool run() { return run(format_.steps); }

    Evaluator evaluator;
    Record record;
    Breach breach;

protected:
    /// A loop while it runs.
    struct Running {
        const Step& step;
        const Loop& loop;
        Promises promises;
        std::int64_t count = unlimited;
        int count_origin = nowhere;
        std::int64_t round = 0;
    };

    virtual bool pass(const Literal& literal) = 0;
    virtual bool pass(const Gap& gap) = 0;
    virtual bool pass(const LineEnd& line_end) = 0;
    virtual bool pass(const FileEnd& file_end) = 0;

    /// Gives no value if there is none to take.
    virtual Value take(const Step& step, const Field& field, const Range& range) = 0;

    virtual bool decide(const Step& step, const Expression& condition) = 0;
    virtual bool run_rounds(Running& running) = 0;

    /// Whether to go on although this condition does not hold.
    virtual bool puts_off(const Expression& /*condition*/) { return false; }

    [[nodiscard]] virtual bool is_writing() const = 0;
    [[nodiscard]] virtual bool is_exhausted() const = 0;

    /// Sets the loop's counter, which its condition may use.
    void count_round(const Running& running);
    bool run_round(Running& running);
    bool keeps(const Promise* broken);

private:
    bool run(const Block& block);
    bool run(const Step& step, const Field& field);
    bool run(const Step& step, const Check& check);
    bool run(const Step& step, const Assign& assign);
    bool run(const Step& step, const Clear& clear);
    bool run(const Step& step, const Loop& loop);
    bool run(const Step& step, const Branch& branch);
    bool run(const Step& step, const Literal& literal);

    bool run(const Step& /*step*/, const auto& spacing) { return pass(spacing); }

    Range range_of(const Field& field);
    int add(Choice choice);

    const Format& format_;
};

}  // namespace jumpboard::format

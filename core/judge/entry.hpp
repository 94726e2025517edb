// A puzzle with its types hidden, so that everything else is written and compiled only once.
#pragma once

#include <span>
#include <string_view>

#include "judge/about.hpp"
#include "judge/answer_sheet.hpp"
#include "judge/puzzle.hpp"
#include "value/value.hpp"

namespace jumpboard {

/// A case of some puzzle. It is valid only during the call that is handed it.
class AnyCase {
public:
    virtual Outcome answer(AnswerSheet& sheet) const = 0;
    virtual void print(Writer& writer) const = 0;
    [[nodiscard]] virtual Value value() const = 0;
    [[nodiscard]] virtual Value evidence(Focus focus) const = 0;
    [[nodiscard]] virtual Value trace(int method) const = 0;
    [[nodiscard]] virtual Review review(const Attempt& attempt) const = 0;

    /// Prints the simpler variant with this number, if there is one. Returns how many there are.
    virtual int print_variant(int number, Writer& writer) const = 0;

protected:
    ~AnyCase() = default;
};

struct PrintedTrap {
    std::string_view name;
    std::string_view lesson;
    StringList cases;
};

class Entry {
public:
    [[nodiscard]] virtual const About& about() const = 0;
    [[nodiscard]] virtual Likeness detect(std::string_view start) const = 0;
    virtual void read(Reader& reader, const Judge& judge, Sink<AnyCase>& sink) const = 0;
    [[nodiscard]] virtual std::optional<std::string> shortcut(std::string_view text) const = 0;

    /// Prints a case that came as a plain value; null stands for the puzzle's starter case.
    virtual void print(Value& given, Writer& writer) const = 0;

    [[nodiscard]] virtual std::vector<PrintedTrap> traps() const = 0;
    virtual StringList generate(Random& random, Kind kind, const Judge& judge) const = 0;

    /// Refuses if the puzzle has no game.
    virtual StringList deal(Random& random, Level level) const = 0;

    /// Runs one of the puzzle's own actions.
    virtual Value act(std::string_view action, Value& request) const = 0;

protected:
    ~Entry() = default;
};

/// A puzzle as one judge sets it.
struct Edition {
    const Entry& entry;
    const Judge& judge;

    [[nodiscard]] const Layout& layout() const { return entry.about().layout; }
};

inline Edition plain_edition(const Entry& entry) {
    return {entry, entry.about().judges.front()};
}

using Catalog = std::span<const Entry* const>;

}  // namespace jumpboard

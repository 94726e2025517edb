#include "format/parse.hpp"

#include <algorithm>

#include "format/ctd.hpp"
#include "format/expression.hpp"
#include "format/limits.hpp"
#include "format/placing.hpp"
#include "format/statement.hpp"
#include "text/ascii.hpp"
#include "text/sentence.hpp"
#include "text/unicode.hpp"

namespace jumpboard::format {
namespace {

constexpr std::size_t max_format_bytes = 20'000;

std::vector<SourceLine> source_lines_of(std::string_view text) {
    std::vector<SourceLine> lines;
    for (int number = 1; !text.empty(); ++number) {
        std::string_view line = take_line(text);
        int column = 1;
        // Text that is copied from a web page may be indented with unbreakable spaces.
        for (; !line.empty() && !invisible_name(first_character(line).code).empty(); ++column) {
            line.remove_prefix(first_character(line).size);
        }
        line = trim(line);
        if (!line.empty() && !line.starts_with('#') && !is_boilerplate(line)) {
            lines.push_back({line, {number, column, static_cast<int>(count_characters(line))}});
        }
    }
    return lines;
}

void require_limits(const Format& format, const Field& field, Spot place) {
    const std::string& name = format.names[field.target.variable];
    if (field.type == Field::Type::text) {
        if (field.highs.empty() && field.allowances.empty() && field.pattern.longest >= unlimited) {
            refuse_at(place, concat(quoted(name), " has no longest length. Add a constraint such ",
                                    "as 1 <= |", name, "| <= 100."));
        }
    } else if (field.lows.empty() || (field.highs.empty() && field.allowances.empty())) {
        refuse_at(place, concat(quoted(name), " has no ", field.lows.empty() ? "lower" : "upper",
                                " limit. Add a constraint such as 1 <= ", name, " <= 100."));
    }
}

/// The tightest of the limits that no round of a loop changes.
Expression steady_limit(const std::vector<Expression>& limits, Operator tighter, const Loop& loop,
                        Spot place) {
    std::optional<Expression> result;
    for (const Expression& limit : limits) {
        if (!variables_in(limit).contains(loop.counter)) {
            result = result ? apply(tighter, {*result, limit}) : limit;
            if (result->depth > 2 * max_nesting) {
                refuse_at(place, "The ends of an edge have too many limits.");
            }
        }
    }
    if (!result) {
        refuse_at(place, "The nodes are not known. Add a constraint such as 1 <= u, v <= n.");
    }
    return *result;
}

/// A graph's nodes are all the numbers that an end of an edge may be.
void find_nodes(const Loop& loop, Promise& promise) {
    std::vector<Expression> firsts;
    std::vector<Expression> lasts;
    bool are_whole = true;
    for (const Step& step : loop.body) {
        const auto* field = step.as<Field>();
        if (field == nullptr || std::ranges::count(promise.columns, field->target) == 0) {
            continue;
        }
        are_whole = are_whole && field->type == Field::Type::integer;
        if (are_whole) {
            firsts.push_back(steady_limit(field->lows, Operator::maximum, loop, promise.place));
            lasts.push_back(steady_limit(field->highs, Operator::minimum, loop, promise.place));
        }
    }
    if (!are_whole || firsts.size() != 2) {
        refuse_at(promise.place, "The two ends of an edge must be two whole numbers.");
    }
    promise.first_node = apply(Operator::minimum, std::move(firsts));
    promise.last_node = apply(Operator::maximum, std::move(lasts));
}

Format parse_own(std::string_view text) {
    const std::vector<SourceLine> lines = source_lines_of(text);
    const auto first_constraint = std::ranges::find_if(lines, is_constraint);
    if (first_constraint == lines.begin()) {
        refuse_at(lines.empty() ? Spot{} : lines[0].place,
                  "A format starts with the lines of the input, such as n and then a[n]. The "
                  "constraints go beneath them.");
    }

    Format format = parse_shape({lines.begin(), first_constraint});
    place_constraints(parse_constraints({first_constraint, lines.end()}, format), format);
    find_limits(format);

    for_each_step(format.steps, [&](const Step& step) {
        if (const auto* field = step.as<Field>()) {
            require_limits(format, *field, step.place);
        }
    });
    for_each_step(format.steps, [](Step& step) {
        if (auto* loop = step.as<Loop>()) {
            for (Promise& promise : loop->promises) {
                if (promise.kind >= Promise::Kind::connected) {
                    find_nodes(*loop, promise);
                }
            }
        }
    });
    return format;
}

}  // namespace

Format parse(std::string_view text) {
    if (text.size() > max_format_bytes) {
        refuse_at({}, concat("A format may have at most ", max_format_bytes, " bytes."));
    }
    text = without_byte_order_mark(text);
    if (!is_ctd(text)) {
        return parse_own(text);
    }
    Format format = parse_ctd(text);
    find_limits(format);
    return format;
}

}  // namespace jumpboard::format

#include "api/hunting.hpp"

#include <algorithm>

#include "api/lookup.hpp"
#include "judge/case_file.hpp"
#include "judge/checker.hpp"
#include "judge/shrinker.hpp"

namespace jumpboard::api {
namespace {

constexpr std::string_view file_heading = "== ";

/// Those that this judge could send.
std::vector<PrintedTrap> legal_traps(const Edition& edition) {
    std::vector<PrintedTrap> all = edition.entry.traps();
    std::erase_if(all, [&](const PrintedTrap& trap) {
        return !is_legal_input(edition, join_cases(edition.layout(), trap.cases));
    });
    return all;
}

std::string join_traps(const Layout& layout, const std::vector<PrintedTrap>& all) {
    StringList cases;
    for (const PrintedTrap& trap : all) {
        for (const std::string_view text : trap.cases) {
            cases.push_back(text);
        }
    }
    return join_cases(layout, cases);
}

/// "03-back-to-the-start.in"
std::string file_name_of(std::string_view name, std::size_t number) {
    std::string file = phrase(number < 10 ? "0" : "", number, '-');
    for (const char character : name) {
        if (is_letter(character) || is_digit(character)) {
            file += to_lower(character);
        } else if (character == ' ' || character == '-') {
            file += '-';
        }
    }
    return file + ".in";
}

/// The case that tells most about a run of cases: a wrong one before one with bad spacing.
TrapResult worst_of(const Alignment& alignment, int first, int count) {
    TrapResult result{.mark = Mark::right, .case_index = first};
    for (int index = first; index < first + count; ++index) {
        const Mark mark = alignment.cases[index].mark;
        if (mark > result.mark && result.mark < Mark::wrong) {
            result = {.mark = mark, .case_index = index};
        }
    }
    return result;
}

Graded grade_together(const Edition& edition, std::string_view output) {
    const std::vector<PrintedTrap> all = legal_traps(edition);
    const std::string input = join_traps(edition.layout(), all);
    const Source source(input);
    const Checker checker(edition, source, output);

    Graded reply;
    int first = 0;
    for (const PrintedTrap& trap : all) {
        reply.results.push_back(worst_of(checker.alignment(), first, trap.cases.size()));
        first += trap.cases.size();
    }
    return reply;
}

Graded grade_one_by_one(const Edition& edition, std::string_view bytes) {
    const std::string output = plain_output(bytes);
    Graded reply;
    bool any_found = false;
    for (const PrintedTrap& trap : legal_traps(edition)) {
        TrapResult& result = reply.results.emplace_back();
        const std::size_t heading =
            output.find(phrase(file_heading, file_name_of(trap.name, reply.results.size())));
        if (heading == std::string::npos) {
            continue;
        }

        std::string_view rest = std::string_view(output).substr(heading);
        take_line(rest);
        result.output = rest.substr(0, rest.find(file_heading));
        const std::string input = join_cases(edition.layout(), trap.cases);
        const Source source(input);
        result.mark = Checker(edition, source, result.output).alignment().cases.front().mark;
        any_found = true;
    }
    return any_found ? std::move(reply) : Graded{};
}

}  // namespace

File generate(const GenerateRequest& request) {
    const Edition edition = find_edition(request.puzzle);
    const bool is_in_range = request.seed >= 0 && request.seed < 0x1p53;
    if (!is_in_range) {
        Value::refuse_field("seed");
    }
    // The kind is mixed in, so that one seed does not give four kinds the same start.
    Random random((static_cast<std::uint64_t>(request.seed) << 8U) +
                  static_cast<int>(request.kind));

    // A generator aims inside the statement, and the reader has the last word on whether it is.
    while (true) {
        const StringList cases = request.level
                                     ? edition.entry.deal(random, *request.level)
                                     : edition.entry.generate(random, request.kind, edition.judge);
        std::string text = join_cases(edition.layout(), cases);
        if (is_legal_input(edition, text)) {
            return {{std::move(text)}};
        }
    }
}

Traps traps(const Named& request) {
    const Edition edition = find_edition(request.puzzle);
    const std::vector<PrintedTrap> all = legal_traps(edition);

    Traps reply;
    for (const PrintedTrap& trap : all) {
        reply.traps.push_back({trap.name,
                               trap.lesson,
                               file_name_of(trap.name, reply.traps.size() + 1),
                               {join_cases(edition.layout(), trap.cases)}});
    }
    if (!edition.layout().single_case) {
        std::string together = join_traps(edition.layout(), all);
        if (is_legal_input(edition, together)) {
            reply.all = {std::move(together)};
        }
    }
    return reply;
}

Graded grade(const GradeRequest& request) {
    const Edition edition = find_edition(request.puzzle);
    return edition.layout().single_case ? grade_one_by_one(edition, request.output.data)
                                        : grade_together(edition, request.output.data);
}

Shrunk shrink(const ShrinkRequest& request) {
    const Source source(request.input.data);
    auto simpler =
        simpler_input(find_edition(request.puzzle, source), source, std::max(0, request.from));
    if (!simpler) {
        return {};
    }
    return {Bytes{std::move(simpler->text)}, simpler->number};
}

}  // namespace jumpboard::api

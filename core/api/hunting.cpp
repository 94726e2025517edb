#include "api/hunting.hpp"

#include <algorithm>
#include <utility>

#include "api/lookup.hpp"
#include "hunt/inputs.hpp"
#include "hunt/shrinker.hpp"
#include "judge/checker.hpp"

namespace jumpboard::api {
namespace {

constexpr std::string_view file_heading = "== ";

/// "03-back-to-the-start.in"
std::string file_name_of(std::string_view id, std::size_t number) {
    return concat(number < 10 ? "0" : "", number, '-', id, ".in");
}

/// The worst of some cases: a wrong one counts before one with bad spacing.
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

template <IsPuzzle P>
Graded grade_together(const std::vector<Trap<typename P::Case>>& traps, std::string_view output) {
    const Source source(join_traps<P>(traps));
    const Document<P> document = read_document<P>(source);
    const Checker checker(document, output);

    Graded reply;
    int first = 0;
    for (const auto& trap : traps) {
        const int count = static_cast<int>(trap.cases.size());
        reply.results.push_back(worst_of(checker.alignment(), first, count));
        first += count;
    }
    return reply;
}

template <IsPuzzle P>
Graded grade_one_by_one(const std::vector<Trap<typename P::Case>>& traps, std::string_view bytes) {
    const std::string output = plain_output(bytes);
    Graded reply;
    bool any_found = false;
    for (const auto& trap : traps) {
        TrapResult& result = reply.results.emplace_back();
        const std::size_t heading =
            output.find(concat(file_heading, file_name_of(trap.id, reply.results.size())));
        if (heading == std::string::npos) {
            continue;
        }

        std::string_view rest = std::string_view(output).substr(heading);
        take_line(rest);
        result.output = rest.substr(0, rest.find(file_heading));
        result.mark = grade_together<P>({trap}, result.output).results.front().mark;
        any_found = true;
    }
    return any_found ? std::move(reply) : Graded{};
}

}  // namespace

File generate(const GenerateRequest& request) {
    const Problem problem = find_problem(request.puzzle);
    const bool is_in_range = request.seed >= 0 && request.seed < 0x1p53;
    if (!is_in_range) {
        Value::refuse_field("seed");
    }
    // The kind is mixed in, so that one seed does not give four kinds the same start.
    Random random((static_cast<std::uint64_t>(request.seed) << 8U) +
                  static_cast<int>(request.kind));

    return problem.visit([&]<class P>(P, const auto& judge) {
        const auto make_cases = [&] {
            return request.level ? std::vector{Adapter<P>::deal(random, *request.level)}
                                 : Adapter<P>::generate(random, request.kind, judge);
        };
        return File{{first_legal_input<P>(make_cases, judge)}};
    });
}

Traps traps(const Named& request) {
    return find_problem(request.puzzle).visit([]<class P>(P, const auto& judge) {
        const auto legal = legal_traps<P>(judge);
        Traps reply;
        for (const auto& trap : legal) {
            reply.traps.push_back({.id = trap.id,
                                   .name = trap.name,
                                   .lesson = trap.lesson,
                                   .file_name = file_name_of(trap.id, reply.traps.size() + 1),
                                   .input = {write_input<P>(trap.cases)}});
        }
        if (!P::about.layout.single_case) {
            if (std::string all = join_traps<P>(legal); is_legal_input<P>(all, judge)) {
                reply.all = {std::move(all)};
            }
        }
        return reply;
    });
}

Graded grade(const GradeRequest& request) {
    return find_problem(request.puzzle).visit([&]<class P>(P, const auto& judge) {
        const auto legal = legal_traps<P>(judge);
        return P::about.layout.single_case ? grade_one_by_one<P>(legal, request.output.data)
                                           : grade_together<P>(legal, request.output.data);
    });
}

Shrunk shrink(ShrinkRequest request) {
    const Source source(std::move(request.input.data));
    std::optional<SimplerInput> simpler =
        find_problem(request.puzzle, source).visit([&]<class P>(P, const auto& judge) {
            return simpler_input(read_document<P>(source, judge), std::max(0, request.from));
        });
    if (!simpler) {
        return {};
    }
    return {Bytes{std::move(simpler->text)}, simpler->number};
}

}  // namespace jumpboard::api

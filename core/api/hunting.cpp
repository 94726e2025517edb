#include "api/hunting.hpp"

#include <algorithm>
#include <utility>

#include "api/lookup.hpp"
#include "judge/checker.hpp"
#include "judge/diagnosis.hpp"
#include "judge/inputs.hpp"

namespace jumpboard::api {
namespace {

constexpr std::string_view file_heading = "== ";

/// "03-back-to-the-start.in"
std::string file_name_of(std::string_view id, std::size_t number) {
    return concat(number < 10 ? "0" : "", number, '-', id, ".in");
}

/// The worst result among some cases. A wrong answer is worse than bad spacing.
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
Graded grade_together(const std::vector<Trap<typename P::Case>>& traps, std::string_view output,
                      Site site, Diagnosis<P>& diagnosis) {
    const Source source(join_traps<P>(traps));
    const Document<P> document = read_document<P>(source);
    const Checker checker(document, take_output(output, OutputSource::file, site), site);
    diagnosis.observe(document, checker.output().text);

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
Graded grade_one_by_one(const std::vector<Trap<typename P::Case>>& traps, std::string_view bytes,
                        Site site, Diagnosis<P>& diagnosis) {
    const std::string output = take_output(bytes, OutputSource::file, site).text;
    std::vector<std::size_t> headings;
    for (const auto& trap : traps) {
        const std::string name = file_name_of(trap.id, headings.size() + 1);
        headings.push_back(output.find(concat(file_heading, name)));
    }

    Graded reply;
    for (const std::size_t heading : headings) {
        const auto& trap = traps[reply.results.size()];
        TrapResult& result = reply.results.emplace_back();
        if (heading == std::string::npos) {
            diagnosis.observe(read_document<P>(Source(write_input<P>(trap.cases))), std::nullopt);
            continue;
        }

        // Only another trap's heading ends it: a program may print "== " itself.
        std::size_t end = output.size();
        for (const std::size_t other : headings) {
            end = other > heading ? std::min(end, other) : end;
        }
        std::string_view section = std::string_view(output).substr(heading, end - heading);
        take_line(section);
        result.output = section;
        result.mark = grade_together<P>({trap}, section, site, diagnosis).results.front().mark;
    }
    const bool none_found = std::ranges::count(headings, std::string::npos) == std::ssize(headings);
    return none_found ? Graded{} : std::move(reply);
}

}  // namespace

Random random_for(double seed, Kind kind) {
    const bool is_in_range = seed >= 0 && seed < 0x1p53;
    if (!is_in_range) {
        Value::refuse_field("seed");
    }
    return Random((static_cast<std::uint64_t>(seed) << 8U) + static_cast<int>(kind));
}

File generate(const GenerateRequest& request) {
    const ChosenPuzzle chosen = find_puzzle(request.puzzle);
    Random random = random_for(request.seed, request.kind);

    return chosen.visit([&]<class P>(P, const auto& judge) {
        // A generator only aims at the statement's limits. The reader decides what is legal.
        while (true) {
            std::string text =
                write_input<P>(request.level ? std::vector{Adapter<P>::deal(random, *request.level)}
                                             : Adapter<P>::generate(random, request.kind, judge));
            if (is_legal_input<P>(text, judge)) {
                return File{{std::move(text)}};
            }
        }
    });
}

Traps traps(const TrapsRequest& request) {
    return find_puzzle(request.puzzle).visit([&]<class P>(P, const auto& judge) {
        const auto legal = test_inputs<P>(judge, request.with_generated == true);
        Traps reply;
        for (const auto& trap : legal) {
            reply.traps.push_back({.id = trap.id,
                                   .name = trap.name,
                                   .lesson = trap.lesson,
                                   .file_name = file_name_of(trap.id, reply.traps.size() + 1),
                                   .input = {write_input<P>(trap.cases)}});
        }
        if (std::optional<std::string> all = as_one_input<P>(legal, judge)) {
            reply.all = {std::move(*all)};
        }
        return reply;
    });
}

Graded grade(const GradeRequest& request) {
    return find_puzzle(request.puzzle).visit([&]<class P>(P, const auto& judge) {
        const auto legal = test_inputs<P>(judge, request.with_generated == true);
        const std::string_view output = request.output.data;
        Diagnosis<P> diagnosis;
        if (request.with_generated != true) {
            diagnosis.keep_only({});
        }
        Graded reply = as_one_input<P>(legal, judge)
                           ? grade_together<P>(legal, output, judge.site, diagnosis)
                           : grade_one_by_one<P>(legal, output, judge.site, diagnosis);

        const auto failed = [](const TrapResult& result) { return result.mark != Mark::right; };
        if (std::ranges::any_of(reply.results, failed)) {
            reply.mistake = diagnosis.mistake();
        }
        return reply;
    });
}

Diagnosed diagnose(DiagnoseRequest request) {
    std::optional<std::string> output;
    if (request.output) {
        output = take_output(request.output->data, OutputSource::run, Site::uva).text;
    }
    const auto observe = [&]<class P>(const Document<P>& document) {
        // A wrong solver is written for what the judge could send, and may fail on anything else.
        if (!is_legal_input<P>(std::string(document.source.text()), document.judge)) {
            refuse("A mistake can be named only from an input that the judge could send.");
        }
        Diagnosis<P> diagnosis;
        if (request.suspects) {
            diagnosis.keep_only(*request.suspects);
        }
        diagnosis.observe(document, output);
        return Diagnosed{diagnosis.suspect_numbers(), diagnosis.mistake()};
    };
    return std::visit(observe, open_document(request.puzzle, std::move(request.input.data)));
}

Tamed tame(Input request) {
    const Source source(std::move(request.input.data));
    return find_puzzle(request.puzzle, source).visit([&]<class P>(P, const Judge& judge) {
        std::optional<std::string_view> unusual;
        auto cases = read_document<P>(source).contents();
        for (auto& each : cases) {
            if (const auto found =
                    judge.site == Site::uva ? Adapter<P>::make_ordinary(each) : std::nullopt) {
                unusual = found;
            }
        }
        return Tamed{{{unusual ? write_input<P>(cases) : std::string(source.bytes())}}, unusual};
    });
}

Shrunk shrink(ShrinkRequest request) {
    const Source source(std::move(request.input.data));
    std::optional<SimplerInput> simpler =
        find_puzzle(request.puzzle, source).visit([&]<class P>(P, const auto& judge) {
            return simpler_input(read_document<P>(source, judge), std::max(0, request.from));
        });
    if (!simpler) {
        return {};
    }
    return {Bytes{std::move(simpler->text)}, simpler->number};
}

}  // namespace jumpboard::api

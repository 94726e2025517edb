#include "api/checking.hpp"

#include <algorithm>
#include <utility>

#include "api/lookup.hpp"

namespace jumpboard::api {
namespace {

std::string count_faults(const Alignment& alignment) {
    const auto marked = [&](Mark mark) {
        return std::ranges::count(alignment.cases, mark, &Aligned::mark);
    };
    const auto judged = std::ssize(alignment.cases) - marked(Mark::not_judged);
    const auto wrong = marked(Mark::wrong) + marked(Mark::missing);

    if (judged == 0) {
        return "No case here has an official answer.";
    }
    if (judged == 1 && wrong > 0) {
        return "The answer is wrong.";
    }
    if (wrong > 0) {
        return concat(wrong, " of ", judged,
                      wrong == 1 ? " answers is wrong." : " answers are wrong.");
    }
    const std::string right =
        judged == 1 ? "The answer is right"
                    : concat(judged == 2 ? "Both" : concat("All ", judged), " answers are right");
    return right + (marked(Mark::spacing) > 0 ? ", but the spacing is not." : ".");
}

std::string summarize(const Checker& checker) {
    const Alignment& alignment = checker.alignment();
    std::string faults = count_faults(alignment);
    if (checker.output().cut) {
        return concat("Only the first 64 MiB of the output were read. ",
                      checker.first_at_fault() ? faults : "No mistake is in them.");
    }
    if (alignment.lost_after) {
        return concat(faults, " Case ", *alignment.lost_after + 1,
                      " is outside the statement, and a ",
                      "program may print anything for it, so the rest was not judged.");
    }
    const auto skipped = std::ranges::count(alignment.cases, Mark::not_judged, &Aligned::mark);
    if (skipped > 0) {
        return concat(faults, ' ', count_of(skipped, "case"), " outside the statement ",
                      skipped == 1 ? "was" : "were", " not judged.");
    }
    return faults;
}

Checked report(const Checker& checker, const Source& source, std::optional<int> wanted) {
    const auto& cases = checker.alignment().cases;

    Checked reply{.verdict = checker.verdict(),
                  .summary = summarize(checker),
                  .first_at_fault = checker.first_at_fault(),
                  .squares = checker.own_squares(),
                  .notes = source.report(checker.notes()),
                  .output_notes = checker.output().notes};
    reply.marks.reserve(cases.size());
    for (const Aligned& aligned : cases) {
        reply.marks.push_back(static_cast<int>(aligned.mark));
    }

    const int index = wanted.value_or(reply.first_at_fault.value_or(-1));
    if (index >= 0 && index < std::ssize(cases)) {
        reply.fault = checker.fault_in(index);
    }
    return reply;
}

Checked check_run(Run& run, OutputSource output_source, std::optional<int> wanted) {
    const auto check_output = [&](const auto& document) {
        const Site site =
            find_puzzle(run.puzzle, document.source).visit([](auto /*puzzle*/, const Judge& named) {
                return named.site;
            });
        // The request's copy of the output is freed before the answers take their memory.
        Output output = take_output(std::string(std::move(run.output.data)), output_source, site);
        const Checker checker(document, std::move(output), site);
        return report(checker, document.source, wanted);
    };
    return std::visit(check_output, open_document(run.puzzle, std::move(run.input.data)));
}

}  // namespace

Checked check(CheckRequest request) {
    return check_run(request, OutputSource::file, request.index);
}

Checked judge(Run request) {
    return check_run(request, OutputSource::run, std::nullopt);
}

}  // namespace jumpboard::api

#include "api/mistakes.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "api/lookup.hpp"
#include "judge/diagnosis.hpp"
#include "judge/inputs.hpp"

namespace jumpboard::api {
namespace {

struct FailingInput {
    std::string input;
    std::string wrong_output;
    int case_index = 0;  ///< the first case that is answered wrongly
};

/// Gives nothing if the wrong solver passes this legal input. Throws GiveUp if it would run out of
/// time.
template <IsPuzzle P>
std::optional<FailingInput> run_suspect(const typename Diagnosis<P>::Suspect& suspect,
                                        const std::string& input, Site site) {
    const Source source(input);
    const Document<P> document = read_document<P>(source);
    const std::string output = suspect.output(document.contents());
    const Checker checker(document, take_output(output, OutputSource::run, site), site);
    if (checker.verdict() == Verdict::accepted) {
        return std::nullopt;
    }
    return FailingInput{input, output, checker.first_at_fault().value_or(0)};
}

template <IsPuzzle P>
std::optional<FailingInput> run_suspect_briefly(const typename Diagnosis<P>::Suspect& suspect,
                                                const std::string& input) {
    try {
        return run_suspect<P>(suspect, input, P::judges.front().site);
    } catch (const GiveUp&) {
        return std::nullopt;
    }
}

template <IsPuzzle P>
FailingInput shrunk(const typename Diagnosis<P>::Suspect& suspect, FailingInput smallest) {
    for (int from = 0;;) {
        const Source source(smallest.input);
        const std::optional<SimplerInput> simpler = simpler_input(read_document<P>(source), from);
        if (!simpler) {
            return smallest;
        }
        const std::optional<FailingInput> failure = run_suspect_briefly<P>(suspect, simpler->text);
        smallest = failure.value_or(smallest);
        from = failure ? 0 : simpler->number + 1;
    }
}

/// Shrinking can get stuck, so it starts from several of the inputs that a diagnosis uses.
template <IsPuzzle P>
std::optional<FailingInput> smallest_failing_input(const typename Diagnosis<P>::Suspect& suspect) {
    constexpr std::size_t starts = 4;

    Strings inputs;
    for (const auto& trap : test_inputs<P>(P::judges.front(), true)) {
        inputs.push_back(write_input<P>(trap.cases));
    }
    std::ranges::stable_sort(inputs, {}, &std::string::size);

    std::vector<FailingInput> found;
    for (const std::string& input : inputs) {
        if (const auto failure = run_suspect_briefly<P>(suspect, input)) {
            found.push_back(shrunk<P>(suspect, *failure));
        }
        if (found.size() == starts) {
            break;
        }
    }
    if (found.empty()) {
        return std::nullopt;
    }
    return std::ranges::min(found, {}, [](const FailingInput& each) { return each.input.size(); });
}

template <IsPuzzle P>
bool has_divergence(std::string_view id) {
    if constexpr (Adapter<P>::has_divergences) {
        return std::ranges::any_of(
            P::divergences(), [&](const auto& divergence) { return divergence.mistake.id == id; });
    } else {
        return false;
    }
}

/// A wrong solver is written for what the judge could send, and may fail on anything else.
template <IsPuzzle P>
std::string in_judges_form(const Source& source, const typename Adapter<P>::Judge& judge) {
    std::string input = write_input<P>(read_document<P>(source).contents());
    if (!is_legal_input<P>(input, judge)) {
        refuse(concat("Only an input that ", judge.name, " could send is tried on the mistakes."));
    }
    return input;
}

template <IsPuzzle P>
Exposure exposure_of(const typename Diagnosis<P>::Suspect& suspect, const std::string& input,
                     Site site) {
    try {
        return run_suspect<P>(suspect, input, site) ? Exposure::always : Exposure::never;
    } catch (const GiveUp&) {
        return Exposure::unknown;
    }
}

Exposure combined(Exposure one, Exposure other) {
    if (one == Exposure::unknown || other == Exposure::unknown) {
        return Exposure::unknown;
    }
    return one == other ? one : Exposure::sometimes;
}

template <IsPuzzle P>
Mistakes list_mistakes(const std::optional<std::string>& input, Site site) {
    Mistakes reply;
    const Diagnosis<P> diagnosis;
    for (const auto& suspect : diagnosis.suspects()) {
        auto known = std::ranges::find(reply.mistakes, suspect.mistake.id, &Mistake::id);
        if (known == reply.mistakes.end()) {
            known = reply.mistakes.insert(known,
                                          {suspect.mistake, has_divergence<P>(suspect.mistake.id)});
        }
        if (input) {
            const Exposure exposure = exposure_of<P>(suspect, *input, site);
            known->exposure = combined(known->exposure.value_or(exposure), exposure);
        }
    }
    return reply;
}

/// A mistake of reading or printing is shown at the algorithm's last step.
template <IsPuzzle P>
void find_divergence(const typename P::Case& given, Exposed& reply) {
    if constexpr (Adapter<P>::has_divergences) {
        for (const auto& divergence : P::divergences()) {
            if (divergence.mistake.id != reply.mistake.id) {
                continue;
            }
            const auto steps = P::trace(given, divergence.method).steps;
            for (int count = 1; count <= std::ssize(steps); ++count) {
                if (divergence.is_here(given, std::span(steps).first(count))) {
                    reply.method = divergence.method;
                    reply.step = count;
                    reply.instead = divergence.instead;
                    return;
                }
            }
        }
        reply.step = static_cast<int>(P::trace(given, 0).steps.size());
    }
}

template <IsPuzzle P>
Exposed expose_mistake(std::string_view id) {
    const Diagnosis<P> diagnosis;
    const auto suspect = std::ranges::find(diagnosis.suspects(), id,
                                           [](const auto& each) { return each.mistake.id; });
    if (suspect == diagnosis.suspects().end()) {
        refuse(concat(P::about.title, " has no known mistake called ", quoted(id), '.'));
    }
    const std::optional<FailingInput> found = smallest_failing_input<P>(*suspect);
    if (!found) {
        refuse("No input is known that shows this mistake.");
    }

    const Source source(found->input);
    const Document<P> document = read_document<P>(source);
    Exposed reply = {.mistake = suspect->mistake,
                     .input = {found->input},
                     .right_output = solve_document(document).output,
                     .wrong_output = found->wrong_output,
                     .case_index = found->case_index};
    find_divergence<P>(document.at(found->case_index), reply);
    return reply;
}

}  // namespace

Mistakes mistakes(MistakesRequest request) {
    return find_puzzle(request.puzzle).visit([&]<class P>(P, const auto& judge) {
        std::optional<std::string> input;
        if (request.input) {
            input = in_judges_form<P>(Source(std::move(request.input->data)), judge);
        }
        return list_mistakes<P>(input, judge.site);
    });
}

Exposed expose(const ExposeRequest& request) {
    return std::visit([&]<class P>(P /*puzzle*/) { return expose_mistake<P>(request.mistake); },
                      find_puzzle(request.puzzle).puzzle);
}

}  // namespace jumpboard::api

#include "api/mistakes.hpp"

#include <algorithm>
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

template <IsPuzzle P>
Strings diagnosis_inputs() {
    Strings inputs;
    for (const auto& trap : test_inputs<P>(P::judges.front(), true)) {
        inputs.push_back(write_input<P>(trap.cases));
    }
    return inputs;
}

/// Shrinking can get stuck, so it starts from several of the inputs that a diagnosis uses.
template <IsPuzzle P>
std::optional<FailingInput> smallest_failing_input(const typename Diagnosis<P>::Suspect& suspect) {
    constexpr std::size_t starts = 4;

    Strings inputs = diagnosis_inputs<P>();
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
bool passes_all(const typename Diagnosis<P>::Suspect& suspect, const Strings& inputs, Site site) {
    return std::ranges::all_of(inputs, [&](const std::string& input) {
        return exposure_of<P>(suspect, input, site) == Exposure::never;
    });
}

template <IsPuzzle P>
Mistakes list_mistakes(const std::optional<std::string>& input, Site site) {
    // The first judge minds every known mistake. Another may forgive one of spacing or capitals.
    const bool may_forgive = input && site != P::judges.front().site;
    const Strings trials = may_forgive ? diagnosis_inputs<P>() : Strings();

    Mistakes reply;
    const Diagnosis<P> diagnosis;
    for (const auto& suspect : diagnosis.suspects()) {
        if (may_forgive && passes_all<P>(suspect, trials, site)) {
            continue;
        }
        auto known = std::ranges::find(reply.mistakes, suspect.mistake.id, &Mistake::id);
        if (known == reply.mistakes.end()) {
            known = reply.mistakes.insert(known,
                                          {suspect.mistake, suspect.mistake.part == Part::method});
        }
        if (input) {
            const Exposure exposure = exposure_of<P>(suspect, *input, site);
            known->exposure = combined(known->exposure.value_or(exposure), exposure);
        }
    }
    return reply;
}

/// The step at which the call that takes this step returns.
int end_of_call(const std::vector<CodePlace>& places, int step) {
    const int call = places[step].call;
    while (step + 1 < std::ssize(places) && (places[step].call != call || !places[step].returned)) {
        ++step;
    }
    return step;
}

/// The steps, from 0, at which two runs part. A call that takes other steps to the same result has
/// done no harm, and is passed over.
template <class Step>
std::pair<int, int> parting_of(const Trace<Step>& right, const Trace<Step>& wrong) {
    int in_right = 0;
    int in_wrong = 0;
    for (; in_right + 1 < std::ssize(right.steps) && in_wrong + 1 < std::ssize(wrong.steps);
         ++in_right, ++in_wrong) {
        const CodePlace& one = right.places[in_right];
        const CodePlace& other = wrong.places[in_wrong];
        if (right.steps[in_right] == wrong.steps[in_wrong] && one.locals == other.locals &&
            one.returned == other.returned) {
            continue;
        }
        const int right_end = end_of_call(right.places, in_right);
        const int wrong_end = end_of_call(wrong.places, in_wrong);
        if (right.places[right_end].returned != wrong.places[wrong_end].returned) {
            break;
        }
        in_right = right_end;
        in_wrong = wrong_end;
    }
    return {in_right, in_wrong};
}

template <IsPuzzle P>
void find_parting(const typename P::Case& given, Exposed& reply) {
    if constexpr (Adapter<P>::has_wrong_programs) {
        for (const auto& program : P::wrong_programs()) {
            if (program.mistake == reply.mistake.id) {
                const auto [in_right, in_wrong] =
                    parting_of(P::trace(given, program.method), program.trace(given));
                reply.method = program.method;
                reply.step = in_right + 1;
                reply.wrong_step = in_wrong + 1;
                return;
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
    if (const Mistake& mistake = reply.mistake; mistake.part == Part::method) {
        reply.instead = concat(to_lower(mistake.name.front()), mistake.name.substr(1));
    }
    find_parting<P>(document.at(found->case_index), reply);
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

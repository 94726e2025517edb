// Whole inputs that a judge could send: traps, generated ones, and simpler forms of one that fails.
#pragma once

#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "puzzle/solution.hpp"

namespace jumpboard {

/// Whether the judge could send exactly this text.
template <IsPuzzle P>
bool is_legal_input(const std::string& text, const typename Adapter<P>::Judge& judge) {
    try {
        const Source source(text);
        const Document<P> document = read_document<P>(source, judge);
        return document.size() > 0 && document.notes.all().empty() &&
               solve_document(document).notes.all().empty();
    } catch (const Refusal&) {
        return false;
    }
}

template <IsPuzzle P>
std::string write_input(const std::vector<typename P::Case>& cases) {
    Strings texts;
    for (const auto& each : cases) {
        texts.push_back(Adapter<P>::write(each));
    }
    return join_cases(P::about.layout, texts);
}

/// The legal traps. `with_generated` adds the same fifty generated inputs each time, because traps
/// alone are too little evidence to name a mistake.
template <IsPuzzle P>
std::vector<Trap<typename P::Case>> test_inputs(const typename Adapter<P>::Judge& judge,
                                                bool with_generated) {
    constexpr int small_inputs = 35;
    constexpr int all_inputs = 50;

    auto inputs = Adapter<P>::traps();
    std::erase_if(inputs, [&](const auto& trap) {
        return !is_legal_input<P>(write_input<P>(trap.cases), judge);
    });

    Random random(1);
    for (int number = 1; with_generated && Adapter<P>::can_generate && number <= all_inputs;) {
        auto cases = Adapter<P>::generate(
            random, number <= small_inputs ? Kind::small : Kind::random, judge);
        for (auto& each : cases) {
            Adapter<P>::make_ordinary(each);
        }
        if (is_legal_input<P>(write_input<P>(cases), judge)) {
            inputs.push_back({concat("generated-", number++), "A generated input",
                              "It was made at random, with no mistake in mind.", std::move(cases)});
        }
    }
    return inputs;
}

/// The cases of all these traps as one input.
template <IsPuzzle P>
std::string join_traps(const std::vector<Trap<typename P::Case>>& traps) {
    std::vector<typename P::Case> cases;
    for (const auto& trap : traps) {
        cases.insert(cases.end(), trap.cases.begin(), trap.cases.end());
    }
    return write_input<P>(cases);
}

/// All the traps as one input. Gives nothing if a file holds one case, or if the input would be
/// past the judge's limits.
template <IsPuzzle P>
std::optional<std::string> as_one_input(const std::vector<Trap<typename P::Case>>& traps,
                                        const typename Adapter<P>::Judge& judge) {
    if (P::about.layout.single_case) {
        return std::nullopt;
    }
    std::string all = join_traps<P>(traps);
    return is_legal_input<P>(all, judge) ? std::optional(std::move(all)) : std::nullopt;
}

struct SimplerInput {
    std::string text;
    int number = 0;
};

/// The first legal variant whose number is `from` or more. Variants that drop whole cases come
/// first, and then each case's own. It may give up on an input that is not in the judge's form.
template <IsPuzzle P>
std::optional<SimplerInput> simpler_input(const Document<P>& document, int from) {
    using Case = typename P::Case;
    const Strings cases = document.written_cases();
    const int count = static_cast<int>(cases.size());
    std::string text;

    Variants<Strings> fewer(from, 1, [&](const Strings& kept) {
        text = join_cases(P::about.layout, kept);
        return true;
    });
    if (count > 1) {
        fewer.offer_chunks(count, [&](int first, int size) { return spliced(cases, first, size); });
    }
    if (fewer.accepted()) {
        return SimplerInput{text, from};
    }

    // An input with notes may have no legal variant, and each try costs a whole reading, so the
    // tries are limited.
    constexpr int tries_if_illegal = 100;
    int tries = document.notes.all().empty() ? std::numeric_limits<int>::max() : tries_if_illegal;

    int number = fewer.number();
    for (int index = 0; index < count && tries > 0; ++index) {
        Variants<Case> variants(from - number, tries, [&](const Case& variant) {
            --tries;
            const std::string written = Adapter<P>::write(variant);
            text = join_cases(P::about.layout, spliced(cases, index, 1, {written}));
            return written != cases[index] && is_legal_input<P>(text, document.judge);
        });
        Adapter<P>::shrink(document.at(index), variants);
        number += variants.number();
        if (variants.accepted()) {
            return SimplerInput{text, number};
        }
    }
    return std::nullopt;
}

}  // namespace jumpboard

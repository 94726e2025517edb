// Each known mistake can be told from a right program, and from every other mistake.
#include "judge/diagnosis.hpp"
#include "catalog.hpp"
#include "judge/inputs.hpp"
#include "support.hpp"

#include <deque>

namespace jumpboard::test::diagnosing {
namespace {

template <IsPuzzle P>
void check_each_mistake_is_named() {
    const auto inputs = test_inputs<P>(P::judges.front(), true);
    std::deque<Source> sources;
    std::vector<Document<P>> documents;
    documents.reserve(inputs.size());
    for (const auto& input : inputs) {
        documents.push_back(read_document<P>(sources.emplace_back(write_input<P>(input.cases))));
    }

    // The largest inputs would only make this slow: the small ones must tell the mistakes apart.
    const auto diagnose = [&](const auto& program) {
        Diagnosis<P> diagnosis;
        for (std::size_t index = 0; index < inputs.size(); ++index) {
            if (sources[index].text().size() < (P::about.layout.single_case ? 250 : 1000)) {
                diagnosis.observe(documents[index], program(index));
            }
        }
        return diagnosis;
    };

    const auto right = [&](std::size_t index) { return solve_document(documents[index]).output; };
    CHECK(diagnose(right).suspects().empty());

    const Diagnosis<P> all;
    for (const auto& suspect : all.suspects()) {
        const auto wrong = [&](std::size_t index) { return suspect.output(inputs[index].cases); };
        CHECK(diagnose(wrong).mistake().value_or(Mistake{}).id == suspect.mistake.id);
        CHECK(suspect.mistake.name.starts_with("Your program "));
    }
}

}  // namespace

TEST_CASE("each known mistake is named, and a right program has none") {
    Catalog::for_each([]<class P>(P /*puzzle*/) {
        INFO(P::about.id);
        if (Adapter<P>::can_generate) {
            check_each_mistake_is_named<P>();
        }
    });
}

}  // namespace jumpboard::test::diagnosing

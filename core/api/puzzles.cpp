#include "api/puzzles.hpp"

#include <iterator>

#include "api/call.hpp"
#include "api/lookup.hpp"

namespace jumpboard::api {
namespace {

template <IsPuzzle P>
PuzzleInfo info_of(P /*puzzle*/) {
    PuzzleInfo info{
        .id = P::about.id, .title = P::about.title, .single_case = P::about.layout.single_case};
    for (const Judge& judge : P::judges) {
        std::ranges::copy(split_at_spaces(judge.aliases), std::back_inserter(info.aliases));
    }
    return info;
}

}  // namespace

Listed list(const Nothing& /*request*/) {
    Listed reply;
    Catalog::for_each([&](auto puzzle) { reply.puzzles.push_back(info_of(puzzle)); });
    return reply;
}

Described describe(DescribeRequest request) {
    const ChosenPuzzle chosen =
        request.input ? find_puzzle(request.puzzle, Source(std::move(request.input->data)))
                      : find_puzzle(request.puzzle);
    return chosen.visit([]<class P>(P puzzle, const Judge& judge) {
        return Described{info_of(puzzle), judge.site, P::about.signs_are_data};
    });
}

Acted act(ActionRequest request) {
    const auto act_in = [&]<class P>(P /*puzzle*/) -> Acted {
        const auto actions = [](auto& offer) { Adapter<P>::actions(offer); };
        std::optional<Value> result = call_by_name(actions, request.action, request.request);
        if (!result) {
            refuse(concat(P::about.title, " has no action ", quoted(request.action), '.'));
        }
        return {std::move(*result)};
    };
    return std::visit(act_in, find_puzzle(request.puzzle).puzzle);
}

}  // namespace jumpboard::api

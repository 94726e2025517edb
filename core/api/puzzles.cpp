#include "api/puzzles.hpp"

#include "api/lookup.hpp"

namespace jumpboard::api {
namespace {

PuzzleInfo info_of(const About& about) {
    PuzzleInfo info{.id = about.id, .title = about.title, .single_case = about.layout.single_case};
    for (const Judge& judge : about.judges) {
        for (std::string_view aliases = judge.aliases; !aliases.empty();) {
            info.aliases.push_back(take_word(aliases));
        }
    }
    return info;
}

}  // namespace

Listed list(const Nothing& /*request*/) {
    Listed reply;
    for (const Entry* entry : catalog()) {
        reply.puzzles.push_back(info_of(entry->about()));
    }
    return reply;
}

PuzzleInfo describe(const DescribeRequest& request) {
    if (request.input) {
        return info_of(find_edition(request.puzzle, Source(request.input->data)).entry.about());
    }
    return info_of(find_edition(request.puzzle).entry.about());
}

Acted act(const ActionRequest& request) {
    return {find_edition(request.puzzle).entry.act(request.action, request.request)};
}

}  // namespace jumpboard::api

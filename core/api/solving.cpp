#include "api/solving.hpp"

#include <utility>

#include "api/detection.hpp"
#include "api/lookup.hpp"
#include "puzzle/solution.hpp"
#include "text/encoding.hpp"

namespace jumpboard::api {
namespace {

template <IsPuzzle P>
Solved solve_leniently(const Source& source) {
    if (auto output = Adapter<P>::solve_clean_file(source.text())) {
        return {{std::move(*output)}, source.report(source.notes())};
    }
    Solution solution = solve_document(read_document<P>(source));
    return {{std::move(solution.output)}, source.report(solution.notes)};
}

template <IsPuzzle P>
Solved solve_strictly(const Source& source, const typename Adapter<P>::Judge& judge) {
    Solution solution = solve_document(read_document<P>(source, judge));
    if (!solution.notes.all().empty()) {
        const Note& note = source.first_of(solution.notes);
        throw Refusal{source.error_at(
            note.places, concat(note.finding(), ": ", judge.name, " would not send this."))};
    }
    return {{std::move(solution.output)}};
}

}  // namespace

Solved solve(SolveRequest request) {
    const Source source(std::move(request.input.data));
    return find_puzzle(request.puzzle, source).visit([&]<class P>(P, const auto& judge) {
        return request.strict ? solve_strictly<P>(source, judge) : solve_leniently<P>(source);
    });
}

Detected detect(File file) {
    return detect_puzzle(Source(std::move(file.input.data)));
}

Decoded decode(File file) {
    require_text_file(file.input.data);
    const Encoding encoding = guess_encoding(file.input.data);
    if (encoding == Encoding::utf8) {
        return {.text = std::move(file.input)};
    }
    return {.text = {to_utf8(file.input.data, encoding)},
            .encoding = encoding == Encoding::windows_1252 ? "Windows-1252" : "UTF-16"};
}

}  // namespace jumpboard::api

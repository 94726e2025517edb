#include "api/solving.hpp"

#include <utility>

#include "api/lookup.hpp"
#include "judge/detection.hpp"
#include "judge/run.hpp"
#include "text/encoding.hpp"
#include "text/phrase.hpp"

namespace jumpboard::api {
namespace {

[[noreturn]] void refuse_strictly(Diagnostic note, const Judge& judge) {
    // A note is "what was found: what was assumed", and a validator assumes nothing.
    const std::string found = note.message.substr(0, note.message.find(": "));
    note.kind = DiagnosticKind::unreadable;
    note.message = phrase(found, ": ", judge.name, " would not send this.");
    throw Refusal{std::move(note)};
}

}  // namespace

Solved solve(const SolveRequest& request) {
    const Source source(request.input.data);
    const Edition edition = find_edition(request.puzzle, source);
    if (auto output = request.strict ? std::nullopt : edition.entry.shortcut(source.text())) {
        return {{std::move(*output)}, source.report(source.notes())};
    }

    // A judge's own limits matter to a validator only.
    Solution solution = run(request.strict ? edition : plain_edition(edition.entry), source);

    std::vector<Diagnostic> notes = source.report(solution.notes);
    if (request.strict && !notes.empty()) {
        refuse_strictly(notes.front(), edition.judge);
    }
    return {{std::move(solution.output)}, std::move(notes)};
}

Detected detect(const File& file) {
    const Detection detection = jumpboard::detect(catalog(), Source(file.input.data));
    Detected reply{.clear = detection.clear};
    for (const Entry* entry : detection.candidates) {
        reply.candidates.emplace_back(entry->about().id);
    }
    return reply;
}

Decoded decode(const File& file) {
    require_text_file(file.input.data);
    const Encoding encoding = guess_encoding(file.input.data);
    Decoded reply{.text = {to_utf8(file.input.data, encoding)}};
    if (encoding != Encoding::utf8) {
        reply.encoding = encoding == Encoding::windows_1252 ? "Windows-1252" : "UTF-16";
    }
    return reply;
}

}  // namespace jumpboard::api

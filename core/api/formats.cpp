#include "api/formats.hpp"

#include "format/generate.hpp"
#include "format/guess/guess.hpp"
#include "format/parse.hpp"
#include "format/reading.hpp"
#include "format/shrink.hpp"

namespace jumpboard::api {
namespace {

std::vector<std::string> texts_of(const std::vector<Bytes>& samples) {
    std::vector<std::string> texts;
    texts.reserve(samples.size());
    for (const Bytes& sample : samples) {
        texts.push_back(sample.data);
    }
    return texts;
}

}  // namespace

Guessed guess_format(const Samples& request) {
    return {format::guess_format(texts_of(request.samples))};
}

File generate_input(const GenerateInputRequest& request) {
    const format::Hints hints = format::hints_from(texts_of(request.samples), request.source);
    Random random = random_for(request.seed, request.kind);
    return {{format::generate(format::parse(request.format), request.kind, hints, random)}};
}

Validated validate_input(const FormattedInput& request) {
    const format::Format parsed = format::parse(request.format);
    format::Reading reading = format::read(parsed, request.input.data);
    if (reading.gave_up) {
        format::refuse_at(reading.rule,
                          "The format takes too long at this line to check an input.");
    }
    return {std::move(reading.fault)};
}

Shrunk shrink_input(const ShrinkInputRequest& request) {
    std::optional<format::Simpler> found =
        format::simpler(format::parse(request.format), request.input.data, request.from);
    return found ? Shrunk{Bytes{std::move(found->input)}, found->number} : Shrunk{};
}

Drawn draw_input(const FormattedInput& request) {
    return {format::figures_of(format::parse(request.format), request.input.data)};
}

}  // namespace jumpboard::api

#include "api/formats.hpp"

#include "format/generate.hpp"
#include "format/parse.hpp"
#include "format/reading.hpp"
#include "format/shrink.hpp"

namespace jumpboard::api {

File generate_input(const GenerateInputRequest& request) {
    std::vector<std::string> samples;
    samples.reserve(request.samples.size());
    for (const Bytes& sample : request.samples) {
        samples.push_back(sample.data);
    }
    const format::Hints hints = format::hints_from(std::move(samples), request.source);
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

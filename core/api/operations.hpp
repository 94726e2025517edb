// Everything that callers can ask of the core. The TypeScript types are generated from this list.
#pragma once

#include "api/cases.hpp"
#include "api/checking.hpp"
#include "api/comparing.hpp"
#include "api/cracking.hpp"
#include "api/formats.hpp"
#include "api/hunting.hpp"
#include "api/mistakes.hpp"
#include "api/puzzles.hpp"
#include "api/solving.hpp"

namespace jumpboard::api {

inline constexpr auto operations = [](auto& offer) {
    offer("list", &list);
    offer("describe", &describe);
    offer("act", &act);

    offer("solve", &solve);
    offer("detect", &detect);
    offer("decode", &decode);

    offer("outline", &outline);
    offer("view", &view);
    offer("inspect", &inspect);
    offer("trace", &trace);
    offer("splice", &splice);
    offer("suggest", &suggest);
    offer("tidy", &tidy);

    offer("check", &check);
    offer("judge", &judge);
    offer("compareOutputs", &compare_outputs);
    offer("generate", &generate);
    offer("traps", &traps);
    offer("grade", &grade);
    offer("diagnose", &diagnose);
    offer("tame", &tame);
    offer("shrink", &shrink);

    offer("mistakes", &mistakes);
    offer("expose", &expose);

    offer("guessFormat", &guess_format);
    offer("generateInput", &generate_input);
    offer("validateInput", &validate_input);
    offer("shrinkInput", &shrink_input);
    offer("drawInput", &draw_input);

    offer("crack", &crack_cipher);
};

/// The page first loads a starter module, which has one puzzle and only what its first answer
/// needs.
inline constexpr auto starter_operations = [](auto& offer) {
    offer("decode", &decode);
    offer("view", &view);
};

}  // namespace jumpboard::api

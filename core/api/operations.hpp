// Everything that callers can ask of the core. The TypeScript types are generated from this list.
#pragma once

#include "api/cases.hpp"
#include "api/checking.hpp"
#include "api/hunting.hpp"
#include "api/puzzles.hpp"
#include "api/solving.hpp"
#include "judge/tools.hpp"

namespace jumpboard::api {

/// All that the page needs to draw its first answer.
void starter_operations(auto& offer) {
    offer("describe", &describe);
    offer("decode", &decode);
    offer("outline", &outline);
    offer("inspect", &inspect);
}

void operations(auto& offer) {
    starter_operations(offer);
    if constexpr (has_tools) {
        offer("list", &list);
        offer("act", &act);
        offer("solve", &solve);
        offer("detect", &detect);

        offer("trace", &trace);
        offer("splice", &splice);
        offer("tidy", &tidy);

        offer("check", &check);
        offer("generate", &generate);
        offer("traps", &traps);
        offer("grade", &grade);
        offer("shrink", &shrink);
    }
}

}  // namespace jumpboard::api

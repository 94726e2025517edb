// How an algorithm reports its steps. It takes its watcher as a template argument, so an unwatched
// run pays nothing. recorder.hpp has the watcher that Watch uses, and says what each report means.
//
// A report has a line to itself and starts with "watch.", so that Watch can fold it away.
#pragma once

#include <initializer_list>

namespace jumpboard {

/// Thrown to stop a watched algorithm that would run too long or recurse too deep.
struct GiveUp {};

struct IgnoreSteps {
    constexpr void operator()(const auto& /*step*/) const {}
};

/// A watcher that passes each step to `on_step`, and ignores calls and variables.
template <class Step, class OnStep = IgnoreSteps>
struct Listener {
    struct Ignored {
        constexpr Ignored(const char* /*name*/, const auto& /*variable*/) {}
    };
    struct Scope {
        // Without a destructor, compilers would warn that the variable is never used.
        constexpr ~Scope() {}
    };

    OnStep on_step;

    constexpr Scope call(std::initializer_list<Ignored> /*arguments*/) const { return {}; }
    constexpr Scope show(std::initializer_list<Ignored> /*variables*/) const { return {}; }

    constexpr void before(const Step& step) const { on_step(step); }
    constexpr void after(const Step& step) const { on_step(step); }
    constexpr void returns(const auto& /*value*/, const Step& step) const { on_step(step); }
    constexpr void passes_on(const Step& step) const { on_step(step); }
};

}  // namespace jumpboard

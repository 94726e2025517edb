// How an algorithm reports its steps.
#pragma once

#include <string>
#include <vector>

namespace jumpboard {

inline constexpr int max_steps_kept = 5000;

template <class Step>
struct Trace {
    std::vector<Step> steps;  ///< the first ones
    int total = 0;            ///< the steps taken, kept or not
    bool finished = false;    ///< false if the algorithm was stopped
    std::string answer;       ///< what the watched algorithm found, in the judge's words

    static void fields(auto& self, auto& field) {
        field("steps", self.steps);
        field("total", self.total);
        field("finished", self.finished);
        field("answer", self.answer);
    }
};

/// Thrown to stop a watched algorithm that would run too long or recurse too deep.
struct GiveUp {};

/// An algorithm calls its watcher with each step. The default one ignores them.
template <class Step>
class StepWatcher {
public:
    StepWatcher() = default;
    StepWatcher(Trace<Step>& trace, int max_steps) : trace_(&trace), max_steps_(max_steps) {}

    void operator()(const Step& step) const {
        if (trace_ != nullptr) {
            add(step);
        }
    }

private:
    // Inlined, this would swell every stack frame of a recursive algorithm.
    [[gnu::noinline]] void add(const Step& step) const {
        if (trace_->total == max_steps_) {
            throw GiveUp{};
        }
        if (++trace_->total <= max_steps_kept) {
            trace_->steps.push_back(step);
        }
    }

    Trace<Step>* trace_ = nullptr;
    int max_steps_ = 0;
};

/// Runs `algorithm(watcher)`, which returns its printed answer, for at most `max_steps` steps.
template <class Step>
Trace<Step> record(const auto& algorithm, int max_steps = 20'000'000) {
    Trace<Step> trace;
    try {
        trace.answer = algorithm(StepWatcher<Step>(trace, max_steps));
        trace.finished = true;
    } catch (const GiveUp&) {
        trace.finished = false;
    }
    return trace;
}

}  // namespace jumpboard

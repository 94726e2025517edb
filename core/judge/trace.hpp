// How an algorithm reports its own steps. It takes its watcher as a template argument, so that
// with `Unwatched` the reporting compiles to nothing.
#pragma once

#include <string>
#include <vector>

namespace jumpboard {

inline constexpr int most_steps_kept = 5000;

template <class Step>
struct Unwatched {
    void operator()(const Step& /*step*/) const {}
};

template <class Step>
struct Trace {
    std::vector<Step> steps;  ///< the first ones
    int total = 0;            ///< the steps taken, kept or not
    bool finished = false;    ///< false if even counting was given up
    std::string answer;       ///< what the watched algorithm found, in the judge's words

    static void fields(auto& self, auto& field) {
        field("steps", self.steps);
        field("total", self.total);
        field("finished", self.finished);
        field("answer", self.answer);
    }
};

template <class Step>
class Recorder {
public:
    /// Runs `algorithm(recorder)`, which returns its answer, for at most `most_steps` steps.
    static Trace<Step> record(auto&& algorithm, int most_steps = 20'000'000) {
        Recorder recorder(most_steps);
        try {
            recorder.trace_.answer = algorithm(recorder);
            recorder.trace_.finished = true;
        } catch (const OutOfSteps&) {
            recorder.trace_.finished = false;
        }
        return std::move(recorder.trace_);
    }

    void operator()(const Step& step) {
        if (trace_.total == most_steps_) {
            throw OutOfSteps{};
        }
        if (++trace_.total <= most_steps_kept) {
            trace_.steps.push_back(step);
        }
    }

private:
    struct OutOfSteps {};

    explicit Recorder(int most_steps) : most_steps_(most_steps) {}

    int most_steps_;
    Trace<Step> trace_;
};

}  // namespace jumpboard

// The watcher that writes a trace. It learns each report's line and function from the compiler.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "puzzle/notation.hpp"
#include "puzzle/trace.hpp"
#include "puzzle/watcher.hpp"

namespace jumpboard {

struct TraceLimits {
    int steps = 1'000'000;
    std::size_t depth = 1000;  ///< a browser's call stack holds only a few thousand calls
};

template <class Step, class Notation>
class Recorder {
public:
    /// Refers to a variable, so that each step gets the value that it has by then.
    class Watched {
    public:
        template <class T>
        Watched(const char* name, const T& variable)
            : name_(name),
              variable_(static_cast<const void*>(&variable)),
              spell_([](const void* pointer) {
                  return spelled<Notation>(*static_cast<const T*>(pointer));
              }) {}

        /// A temporary would be gone before it is read.
        template <class T>
        Watched(const char* name, const T&& variable) = delete;

        [[nodiscard]] Variable read() const { return {name_, spell_(variable_)}; }

    private:
        const char* name_;
        const void* variable_;
        std::string (*spell_)(const void*);
    };

    Recorder(Trace<Step>& trace, TraceLimits limits) : trace_(trace), limits_(limits) {}

    /// The algorithm's `watch`. A report that makes a step lights the line above or below it.
    class Watcher {
    public:
        explicit Watcher(Recorder& recorder) : recorder_(&recorder) {}

        /// Puts the function on the call stack, for as long as the result lives.
        [[nodiscard]] auto call(std::initializer_list<Watched> arguments,
                                const char* function = __builtin_FUNCTION()) const {
            recorder_->enter(function, arguments);
            return OnExit([recorder = recorder_] { recorder->leave(); });
        }

        /// Shows these variables with each step, for as long as the result lives.
        [[nodiscard]] auto show(std::initializer_list<Watched> variables) const {
            std::vector<Watched>& locals = recorder_->locals_;
            const auto count = std::ssize(locals);
            locals.insert(locals.end(), variables);
            return OnExit([&locals, count] { locals.erase(locals.begin() + count, locals.end()); });
        }

        /// The line below is about to run. Every line that calls a watched function needs this.
        void before(const Step& step, int line = __builtin_LINE()) const {
            recorder_->take(step, line + 1);
        }

        /// The line above has just run.
        void after(const Step& step, int line = __builtin_LINE()) const {
            recorder_->take(step, line - 1);
        }

        /// The line below returns `value`.
        void returns(const auto& value, const Step& step, int line = __builtin_LINE()) const {
            if (recorder_->take(step, line + 1)) {
                recorder_->trace_.places.back().returned = spelled<Notation>(value);
            }
        }

        /// The line below returns what the last call on it returns, as `f() || g()` does. That
        /// makes a second step, `returned`, when the value comes back.
        void passes_on(Step step, int line = __builtin_LINE()) const {
            before(step, line);
            step.event = decltype(step.event)::returned;
            recorder_->stack_.back().return_step = {step, line + 1};
        }

    private:
        Recorder* recorder_;
    };

private:
    template <class Action>
    struct OnExit {
        explicit OnExit(Action given) : action(given) {}
        OnExit(const OnExit&) = delete;
        OnExit& operator=(const OnExit&) = delete;
        ~OnExit() { action(); }  // NOLINT(bugprone-exception-escape): only if memory runs out

        Action action;
    };

    struct StackFrame {
        int call = 0;
        std::size_t first_local = 0;
        std::optional<std::pair<Step, int>> return_step;
    };

    static std::vector<Variable> read(std::span<const Watched> variables) {
        std::vector<Variable> values(variables.size());
        std::ranges::transform(variables, values.begin(), &Watched::read);
        return values;
    }

    [[nodiscard]] bool is_keeping() const { return trace_.total < max_steps_kept; }

    void give_up_if(bool is_past_limit) {
        if (is_past_limit) {
            has_given_up_ = true;
            throw GiveUp{};
        }
    }

    // Inlined, these would swell every stack frame of a recursive algorithm.

    [[gnu::noinline]] void enter(std::string_view function, std::span<const Watched> arguments) {
        give_up_if(stack_.size() == limits_.depth);
        const int call = static_cast<int>(trace_.calls.size());
        if (is_keeping()) {
            // GCC adds a template's arguments to its name.
            const std::string name(function.substr(0, function.find('<')));
            const auto caller = stack_.empty() ? std::nullopt : std::optional(stack_.back().call);
            trace_.calls.push_back({name, read(arguments), caller});
        }
        stack_.push_back({call, locals_.size()});
    }

    [[gnu::noinline]] void leave() {
        if (const auto& return_step = stack_.back().return_step; return_step && !has_given_up_) {
            if (count(return_step->first, return_step->second)) {
                trace_.places.back().returned = trace_.places.end()[-2].returned;
            }
        }
        stack_.pop_back();
    }

    [[gnu::noinline]] bool take(const Step& step, int line) {
        give_up_if(trace_.total >= limits_.steps);
        return count(step, line);
    }

    /// Gives true if the step was kept too.
    bool count(const Step& step, int line) {
        const bool is_kept = is_keeping();
        ++trace_.total;
        if (is_kept) {
            const StackFrame& frame = stack_.back();
            trace_.steps.push_back(step);
            trace_.places.push_back(
                {line, frame.call, read(std::span(locals_).subspan(frame.first_local))});
        }
        return is_kept;
    }

    Trace<Step>& trace_;
    TraceLimits limits_;
    std::vector<StackFrame> stack_;
    std::vector<Watched> locals_;
    bool has_given_up_ = false;
};

/// Runs `algorithm(watch)`, which returns its printed answer.
template <class Step, class Notation = PlainNotation>
Trace<Step> record(const auto& algorithm, TraceLimits limits = {}) {
    Trace<Step> trace;
    Recorder<Step, Notation> recorder(trace, limits);
    try {
        trace.answer = algorithm(typename Recorder<Step, Notation>::Watcher(recorder));
        trace.finished = true;
    } catch (const GiveUp&) {
        trace.finished = false;
    }
    return trace;
}

}  // namespace jumpboard

// Turns a puzzle's typed functions into a catalog entry.
#pragma once

#include <optional>

#include "judge/entry.hpp"
#include "judge/puzzle.hpp"
#include "judge/tools.hpp"
#include "text/phrase.hpp"
#include "value/convert.hpp"

namespace jumpboard {

template <PuzzleRules P>
class Adapter final : public Entry {
public:
    [[nodiscard]] const About& about() const override { return P::about; }

    [[nodiscard]] Likeness detect(std::string_view start) const override {
        return P::detect(start);
    }

    void read(Reader& reader, const Judge& judge, Sink<AnyCase>& sink) const override {
        TypedSink typed(sink);
        P::read(reader, judge, typed);
    }

    [[nodiscard]] std::optional<std::string> shortcut(std::string_view text) const override {
        if constexpr (HasShortcut<P>) {
            return P::shortcut(text);
        } else {
            return std::nullopt;
        }
    }

    void print(Value& given, Writer& writer) const override {
        use_tool([&] {
            Case typed;
            if (given.is_null()) {
                typed = P::starter();
            } else {
                from_value(given, "case", typed);
            }
            P::print(typed, writer);
        });
    }

    [[nodiscard]] std::vector<PrintedTrap> traps() const override {
        return use_tool([&] {
            std::vector<PrintedTrap> printed;
            for (const Trap<Case>& trap : P::traps()) {
                printed.push_back({trap.name, trap.lesson, print_all(trap.cases)});
            }
            return printed;
        });
    }

    StringList generate(Random& random, Kind kind, const Judge& judge) const override {
        return use_tool([&] { return print_all(P::generate(random, kind, judge)); });
    }

    StringList deal(Random& random, Level level) const override {
        return use_tool([&]() -> StringList {
            if constexpr (HasGame<P>) {
                return print_all({P::deal(random, level)});
            } else {
                refuse(phrase(P::about.title, " has no game, and so no levels."));
            }
        });
    }

    Value act(std::string_view action, Value& request) const override {
        return use_tool([&] {
            std::optional<Value> reply;
            const auto offer = [&](std::string_view name, auto function) {
                if (name == action) {
                    reply = call_with_value(function, request);
                }
            };
            offer_actions<P>(offer);

            if (!reply) {
                refuse(phrase(P::about.title, " has no action ", quoted(action), '.'));
            }
            return std::move(*reply);
        });
    }

private:
    using Case = typename P::Case;
    using Solver = typename P::Solver;

    static StringList print_all(const std::vector<Case>& cases) {
        StringList printed;
        for (const Case& each : cases) {
            Writer writer;
            P::print(each, writer);
            printed.push_back(writer.text());
        }
        return printed;
    }

    class TypedCase final : public AnyCase {
    public:
        TypedCase(const Case& found, Solver& solver) : case_(found), solver_(solver) {}

        Outcome answer(AnswerSheet& sheet) const override { return solver_.answer(case_, sheet); }

        void print(Writer& writer) const override { P::print(case_, writer); }

        [[nodiscard]] Value value() const override {
            Case copy = case_;
            return into_value(copy);
        }

        [[nodiscard]] Value evidence(Focus focus) const override {
            auto evidence = P::explain(case_, focus);
            return into_value(evidence);
        }

        [[nodiscard]] Value trace(int method) const override {
            return use_tool([&] {
                auto trace = P::trace(case_, method);
                return into_value(trace);
            });
        }

        [[nodiscard]] Review review(const Attempt& attempt) const override {
            return use_tool([&] { return P::review(case_, attempt); });
        }

        int print_variant(int number, Writer& writer) const override {
            return use_tool([&] {
                Variants<Case> variants(number);
                P::shrink(case_, variants);
                if (const auto& chosen = variants.chosen()) {
                    P::print(*chosen, writer);
                }
                return variants.offered();
            });
        }

    private:
        const Case& case_;
        Solver& solver_;
    };

    class TypedSink final : public Sink<Case> {
    public:
        explicit TypedSink(Sink<AnyCase>& untyped) : untyped_(untyped) {}

        void accept(const Case& found, std::string_view text,
                    std::span<const std::string_view> parts) override {
            untyped_.accept(TypedCase(found, solver_), text, parts);
        }

        void restart() override { untyped_.restart(); }

    private:
        Sink<AnyCase>& untyped_;
        Solver solver_;
    };
};

}  // namespace jumpboard

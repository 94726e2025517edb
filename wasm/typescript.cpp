// Writes the TypeScript types of the core's operations, cases, evidence and actions, from the
// same lists of fields that convert them. Runs at build time only.
#include <cxxabi.h>

#include <cstdlib>
#include <fstream>
#include <map>
#include <string>
#include <typeinfo>

#include "api/convert.hpp"
#include "api/operations.hpp"
#include "catalog.hpp"
#include "puzzle/adapter.hpp"
#include "text/diagnostic.hpp"

namespace jumpboard {
namespace {

/// "jumpboard::check_the_check::Attack" gives "CheckTheCheckAttack".
std::string interface_name(const std::type_info& type) {
    char* const demangled = abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr);
    std::string path = demangled;
    for (const std::string_view space : {"jumpboard::", "api::"}) {
        for (auto at = path.find(space); at != std::string::npos; at = path.find(space)) {
            path.erase(at, space.size());
        }
    }

    std::string name;
    bool starts_word = true;
    for (const char character : path) {
        if (is_letter(character)) {
            name += starts_word ? to_upper(character) : character;
        }
        starts_word = !is_letter(character);
    }
    std::free(demangled);
    return name;
}

class Declarations {
public:
    template <class T>
    std::string type_of() {
        if constexpr (std::same_as<T, Value>) {
            return "unknown";
        } else if constexpr (std::same_as<T, std::monostate>) {
            return "null";
        } else if constexpr (std::same_as<T, bool>) {
            return "boolean";
        } else if constexpr (WideInteger<T> || std::convertible_to<T, std::string_view>) {
            return "string";
        } else if constexpr (std::is_arithmetic_v<T>) {
            return "number";
        } else if constexpr (std::same_as<T, Bytes>) {
            return "Uint8Array";
        } else if constexpr (NumberArray<T>) {
            return std::same_as<T, std::vector<int>> ? "Int32Array" : "BigInt64Array";
        } else if constexpr (std::same_as<T, Grid<char>>) {
            return "readonly string[]";
        } else if constexpr (Optional<T>) {
            return type_of<typename T::value_type>() + " | null";
        } else if constexpr (Sequence<T>) {
            return concat("ReadonlyArray<", type_of<typename T::value_type>(), '>');
        } else {
            return declare<T>();
        }
    }

    /// One line for each function that `list` offers.
    std::string signatures(auto list, std::string_view indent) {
        std::string lines;
        const auto offer = [&]<class Request, class Reply>(std::string_view name,
                                                           Reply (*)(Request)) {
            lines += concat(indent, name, ": { request: ", type_of<std::remove_cvref_t<Request>>(),
                            "; reply: ", type_of<Reply>(), " };\n");
        };
        list(offer);
        return lines;
    }

    template <class P>
    std::string puzzle() {
        const typename P::Case* given = nullptr;
        std::string case_type = "null";
        std::string evidence_type = "null";
        if constexpr (Adapter<P>::can_explain) {
            case_type = type_of<typename P::Case>();
            evidence_type = type_of<decltype(P::explain(*given, {}, {}))>();
        }
        return concat("  '", P::about.id, "': {\n",            //
                      "    case: ", case_type, ";\n",          //
                      "    evidence: ", evidence_type, ";\n",  //
                      "    trace: ", type_of<decltype(Adapter<P>::trace(*given, 0))>(), ";\n",
                      "    actions: {\n",
                      signatures([](auto& offer) { Adapter<P>::actions(offer); }, "      "),
                      "    };\n  };\n");
    }

    [[nodiscard]] std::string all() const {
        std::string text;
        for (const auto& [name, declaration] : declared_) {
            text += declaration + '\n';
        }
        return text;
    }

private:
    template <class T>
    std::string declare() {
        const std::string name = interface_name(typeid(T));
        std::string body;
        if constexpr (NamedEnum<T>) {
            for (const std::string_view option : names_of(T{})) {
                body += concat("\n  | '", option, '\'');
            }
            declared_[name] = concat("export type ", name, " =", body, ";\n");
        } else {
            const auto field = [&]<class Member>(std::string_view field_name, Member& /*unused*/) {
                // A request may leave out what it may set to null, so that it can gain such fields.
                const bool omissible = Optional<Member> && name.ends_with("Request");
                body += concat("  readonly ", field_name, omissible ? "?: " : ": ",
                               type_of<Member>(), ";\n");
            };
            T sample{};
            T::fields(sample, field);
            declared_[name] = concat("export interface ", name, " {\n", body, "}\n");
        }
        return name;
    }

    std::map<std::string, std::string> declared_;
};

template <class P>
std::string facts_of() {
    using Has = Adapter<P>;
    const std::string supplies =
        concat(Has::can_edit ? "'edit', " : "", Has::can_trace ? "'trace', " : "",
               Has::has_traps ? "'traps', " : "", Has::can_generate ? "'generate', " : "",
               Has::can_deal ? "'deal', " : "");
    std::string aliases;
    for (const Judge& judge : P::judges) {
        for (const std::string_view alias : split_at_spaces(judge.aliases)) {
            aliases += concat("'", alias, "', ");
        }
    }
    return concat("  { id: '", P::about.id, "', title: \"", P::about.title,
                  "\", singleCase: ", P::about.layout.single_case ? "true" : "false",
                  ", aliases: [", aliases, "], supplies: [", supplies, "] },\n");
}

template <NamedEnum T>
std::string list_of_names(std::string_view constant) {
    std::string names;
    for (const std::string_view name : names_of(T{})) {
        names += concat(names.empty() ? "'" : ", '", name, '\'');
    }
    return concat("export const ", constant, " = [", names, "] as const;\n");
}

std::string starter_operations() {
    std::string names;
    const auto offer = [&](std::string_view name, auto /*function*/) {
        names += concat(names.empty() ? "'" : ", '", name, '\'');
    };
    api::starter_operations(offer);
    return concat("export const STARTER_OPERATIONS: readonly string[] = [", names, "];\n");
}

template <class... Puzzles>
std::string types_file(PuzzleList<Puzzles...> /*unused*/) {
    Declarations declarations;
    declarations.type_of<Diagnostic>();
    const std::string operations = declarations.signatures(api::operations, "  ");
    const std::string puzzles = (declarations.puzzle<Puzzles>() + ...);

    return concat("// Generated from the C++ core by wasm/typescript.cpp.\n\n", declarations.all(),
                  "export interface Operations {\n", operations, "}\n\n",  //
                  "export interface Puzzles {\n", puzzles, "}\n\n",        //
                  "export const PUZZLES = [\n", (facts_of<Puzzles>() + ...), "] as const;\n\n",
                  starter_operations(), list_of_names<Kind>("KINDS"),
                  list_of_names<Level>("LEVELS"),
                  list_of_names<Mark>("MARKS"),                               //
                  "export const MAX_INPUT_BYTES = ", max_input_bytes, ";\n",  //
                  "export const MAX_SQUARES_A_SIDE = ", max_squares_a_side, ";\n");
}

constexpr std::string_view module_file = R"(// Generated by wasm/typescript.cpp.

export interface CoreModule {
  call(operation: string, request: unknown): unknown;
  readonly HEAPU8: Uint8Array;
  stackSave(): number;
  stackRestore(pointer: number): void;
}

export default function createModule(): Promise<CoreModule>;
)";

}  // namespace
}  // namespace jumpboard

// NOLINTNEXTLINE(bugprone-exception-escape): an exception fails the build, as it should.
int main(int count, char** arguments) {
    if (count != 3) {
        return EXIT_FAILURE;
    }
    std::ofstream(arguments[1]) << jumpboard::types_file(jumpboard::Catalog{});
    std::ofstream(arguments[2]) << jumpboard::module_file;
    return EXIT_SUCCESS;
}

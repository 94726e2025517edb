#include "format/promises.hpp"

#include <algorithm>
#include <numeric>

#include "text/ascii.hpp"

namespace jumpboard::format {
namespace {

/// An edge takes at least four bytes.
constexpr std::int64_t max_nodes = max_input_bytes / 4;

}  // namespace

Components::Components(int node_count) : parents_(node_count), count_(node_count) {
    std::iota(parents_.begin(), parents_.end(), 0);
}

int Components::root_of(int node) {
    while (parents_[node] != node) {
        parents_[node] = parents_[parents_[node]];
        node = parents_[node];
    }
    return node;
}

void Components::join(int one, int other) {
    count_ -= are_joined(one, other) ? 0 : 1;
    parents_[root_of(one)] = root_of(other);
}

const Promise* Promises::start(std::int64_t rounds) {
    for (const Promise& promise : loop_.promises) {
        if (promise.kind == Promise::Kind::once) {
            marks_.push_back({&promise, promise.marks});
            continue;
        }
        if (promise.kind < Promise::Kind::connected) {
            if (takes_advice_ || !promise.is_advice) {
                seen_.emplace_back().first = &promise;
            }
            continue;
        }
        const Value first = evaluator_.evaluate(promise.first_node);
        const Value last = evaluator_.evaluate(promise.last_node);
        if (first.integer() == nullptr || last.integer() == nullptr) {
            return &promise;
        }
        const std::int64_t nodes = (*last.integer() - *first.integer() + 1).saturated();
        if (nodes < 0 || nodes > std::min(rounds + 1, max_nodes)) {
            return &promise;
        }
        evaluator_.work += nodes;
        graphs_.push_back({&promise, *first.integer(), Components(static_cast<int>(nodes))});
    }
    return nullptr;
}

std::vector<Value> Promises::row_of(const Promise& promise) {
    std::vector<Value> row;
    row.reserve(promise.columns.size());
    for (const Expression& column : promise.columns) {
        row.push_back(evaluator_.evaluate(column));
    }
    if (promise.kind == Promise::Kind::simple && std::is_gt(compare(row[0], row[1]))) {
        std::swap(row[0], row[1]);
    }
    return row;
}

std::pair<int, int> Promises::nodes_of(const Graph& graph) {
    const std::vector<Value> ends = row_of(*graph.promise);
    const auto node_of = [&](const Value& end) {
        return static_cast<int>((*end.integer() - graph.first_node).saturated());
    };
    return {node_of(ends[0]), node_of(ends[1])};
}

/// Nothing if the round's text repeats a mark.
std::optional<std::string> Promises::missing_after_round(const Marks& marks) {
    std::string missing = marks.missing;
    for (const char character : row_of(*marks.promise)[0].to_string()) {
        if (is_one_of(character, marks.promise->marks) && std::erase(missing, character) == 0) {
            return std::nullopt;
        }
    }
    return missing;
}

const Promise* Promises::admit_round(std::int64_t rounds_after) {
    std::vector<std::string> keys;
    for (const auto& [promise, seen] : seen_) {
        const std::vector<Value> row = row_of(*promise);
        const bool is_known = std::ranges::all_of(row, &Value::is_known);
        const bool is_loop = promise->kind == Promise::Kind::simple && row[0] == row[1];
        keys.push_back(key_of(row));
        if (is_loop || (is_known && seen.contains(keys.back()))) {
            return promise;
        }
    }
    for (Graph& graph : graphs_) {
        const auto [one, other] = nodes_of(graph);
        const bool must_join = graph.promise->kind == Promise::Kind::tree ||
                               graph.components.count() - 1 > rounds_after;
        if (must_join && graph.components.are_joined(one, other)) {
            return graph.promise;
        }
    }
    std::vector<Marks> marks_after;
    for (const Marks& marks : marks_) {
        std::optional<std::string> missing = missing_after_round(marks);
        if (!missing || (rounds_after == 0 && !missing->empty())) {
            return marks.promise;
        }
        marks_after.push_back({marks.promise, std::move(*missing)});
    }

    // Only a round that keeps every promise leaves a trace, so that another can be tried instead.
    marks_ = std::move(marks_after);
    for (std::size_t index = 0; index < seen_.size(); ++index) {
        seen_[index].second.insert(keys[index]);
    }
    for (Graph& graph : graphs_) {
        const auto [one, other] = nodes_of(graph);
        graph.components.join(one, other);
    }
    return nullptr;
}

const Promise* Promises::finish() {
    for (const Marks& marks : marks_) {
        if (!marks.missing.empty()) {
            return marks.promise;
        }
    }
    const Graph* graph = unjoined_graph();
    return graph == nullptr ? nullptr : graph->promise;
}

std::string Promises::missing_marks(int variable) const {
    std::string missing;
    for (const Marks& marks : marks_) {
        missing += marks.promise->columns[0].variable == variable ? marks.missing : "";
    }
    return missing;
}

bool Promises::has_had(int variable, const Value& value) const {
    return std::ranges::any_of(seen_, [&](const auto& entry) {
        const std::vector<Expression>& columns = entry.first->columns;
        return columns.size() == 1 && columns[0].variable == variable &&
               entry.second.contains(key_of({value}));
    });
}

Graph* Promises::unjoined_graph() {
    const auto found = std::ranges::find_if(
        graphs_, [](const Graph& graph) { return graph.components.count() > 1; });
    return found == graphs_.end() ? nullptr : &*found;
}

}  // namespace jumpboard::format

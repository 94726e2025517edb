// Holds the rounds of one run of a loop to its promises: no repeats, the shape of a graph, and
// the marks on a map.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "format/evaluator.hpp"
#include "format/key_set.hpp"

namespace jumpboard::format {

/// Disjoint sets of a graph's nodes, which are numbered from 0.
class Components {
public:
    explicit Components(int node_count);

    [[nodiscard]] int node_count() const { return static_cast<int>(parents_.size()); }
    [[nodiscard]] int count() const { return count_; }
    bool are_joined(int one, int other) { return root_of(one) == root_of(other); }
    void join(int one, int other);

private:
    int root_of(int node);

    std::vector<int> parents_;
    int count_;
};

/// A graph that must end up connected.
struct Graph {
    const Promise* promise;
    Integer first_node;
    Components components;
};

/// The marks that no text has had so far.
struct Marks {
    const Promise* promise;
    std::string missing;
};

class Promises {
public:
    Promises(const Loop& loop, Evaluator& evaluator, bool takes_advice)
        : loop_(loop), evaluator_(evaluator), takes_advice_(takes_advice) {}

    // Each gives a promise that is broken, or null. A count of rounds is `unlimited` if not known.
    const Promise* start(std::int64_t rounds);
    const Promise* admit_round(std::int64_t rounds_after);
    const Promise* finish();

    /// Whether a name whose values must be distinct has had this one.
    [[nodiscard]] bool has_had(int variable, const Value& value) const;

    /// Those that the texts of this name have yet to hold.
    [[nodiscard]] std::string missing_marks(int variable) const;

    /// Null once all the nodes are joined.
    Graph* unjoined_graph();

private:
    std::vector<Value> row_of(const Promise& promise);
    std::pair<int, int> nodes_of(const Graph& graph);
    std::optional<std::string> missing_after_round(const Marks& marks);

    const Loop& loop_;
    Evaluator& evaluator_;
    bool takes_advice_;
    std::vector<std::pair<const Promise*, KeySet>> seen_;
    std::vector<Graph> graphs_;
    std::vector<Marks> marks_;
};

}  // namespace jumpboard::format

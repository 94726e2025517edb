// Offers edges that join a graph's parts, since random ones hardly ever finish a large tree.
#pragma once

#include <array>
#include <cstdint>
#include <numeric>
#include <vector>

#include "format/promises.hpp"
#include "puzzle/random.hpp"

namespace jumpboard::format {

class EdgeOffers {
public:
    EdgeOffers(int node_count, bool is_plain, Random& random) : order_(node_count) {
        std::iota(order_.begin(), order_.end(), 0);
        if (!is_plain) {
            shape_ = static_cast<Shape>(random.below(6));
            if (random.chance(70)) {
                random.shuffle(order_);
            }
        }
    }

    /// Joins the first node that is apart from the others to one of those before it.
    std::array<Integer, 2> next(Graph& graph, Random& random) {
        while (graph.components.are_joined(order_[0], order_[joined_])) {
            ++joined_;
        }
        return {graph.first_node + order_[parent(random)], graph.first_node + order_[joined_]};
    }

private:
    enum class Shape : std::uint8_t { path, star, binary, caterpillar, deep, bushy };

    int parent(Random& random) const {
        switch (shape_) {
            case Shape::path:
                return joined_ - 1;
            case Shape::star:
                return 0;
            case Shape::binary:
                return (joined_ - 1) / 2;
            case Shape::caterpillar:
                return (joined_ - 1) / 2 * 2;
            case Shape::deep:
                return joined_ - 1 - random.below(std::min(joined_, 3));
            case Shape::bushy:
                break;
        }
        return random.below(joined_);
    }

    std::vector<int> order_;
    Shape shape_ = Shape::path;
    int joined_ = 1;
};

}  // namespace jumpboard::format

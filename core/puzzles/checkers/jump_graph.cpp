#include "puzzles/checkers/jump_graph.hpp"

namespace jumpboard::checkers {

Survey survey_class(const Squares& squares, Cell member) {
    Survey survey;
    int edge_ends = 0;
    for_each_vertex(squares, member, [&](Cell vertex) {
        const int edges = degree(squares, vertex);
        edge_ends += edges;
        if (edges % 2 == 1) {
            survey.odd.push_back(vertex);
        }
        if (edges > 0 && squares[vertex] == king) {
            survey.kings.push_back(vertex);
        }
    });
    survey.edges = edge_ends / 2;
    return survey;
}

std::vector<int> list_jumps(const Squares& squares, Cell member) {
    std::vector<int> ends;
    for_each_vertex(squares, member, [&](Cell vertex) {
        for (const Direction downward : {south_west, south_east}) {
            if (has_edge(squares, vertex, downward)) {
                ends.push_back(squares.index_of(vertex));
                ends.push_back(squares.index_of(landing(vertex, downward)));
            }
        }
    });
    return ends;
}

}  // namespace jumpboard::checkers

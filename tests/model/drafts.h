// Graphs written briefly, and a plain evaluator of lowered networks, for the model's tests.
#pragma once

#include <string>
#include <vector>

#include "model/network.h"

namespace ansatz::model {

// Goes through check_form(), as a file does.
Node make_node(const std::string& id, const std::string& type, core::Value::Object options = {});

// Each chain, such as "in hidden out" or "cut:part2 out", gives the edges between its neighbours.
Graph make_graph(std::vector<Node> nodes, const std::vector<std::string>& chains);

// Nodes "n0", "n1", ... of any type that suits equations, and edges between any two of them.
Graph random_graph(const core::Random& random, std::size_t nodes, std::size_t edges);

std::vector<double> evaluate(const Network& network, const Weights& weights,
                             const std::vector<double>& inputs);

// One line for each diagnostic, with its path.
std::string faults_of(const Lowered& lowered);

}  // namespace ansatz::model

#include "engine/plan.h"

#include <algorithm>

namespace ansatz::engine {
namespace {

class RowPool {
 public:
  explicit RowPool(std::size_t& rows) : rows_(rows) {}

  Row take(std::size_t width) {
    for (Block& block : blocks_) {
      if (block.free && block.width >= width) {
        block.free = false;
        return block.first;
      }
    }
    blocks_.push_back({rows_, width, false});
    rows_ += width;
    return blocks_.back().first;
  }

  void give_back(Row first) { std::ranges::find(blocks_, first, &Block::first)->free = true; }

 private:
  struct Block {
    Row first;
    std::size_t width;
    bool free;
  };

  std::size_t& rows_;
  std::vector<Block> blocks_;
};

bool has_parameters(const model::Network& network, const model::Primitive& primitive) {
  return primitive.weight >= 0 && network.tensors[primitive.weight].trainable;
}

// Whether a parameter lies upstream of each primitive. The others need no adjoint.
std::vector<bool> depends_on_parameters(const model::Network& network) {
  std::vector<bool> depends;
  depends.reserve(network.primitives.size());
  for (const model::Primitive& primitive : network.primitives) {
    depends.push_back(has_parameters(network, primitive) ||
                      std::ranges::any_of(primitive.operands,
                                          [&](int operand) -> bool { return depends[operand]; }));
  }
  return depends;
}

// A dense layer's own value is read by nothing else, not even by its adjoints.
std::vector<bool> in_place_primitives(const model::Network& network, const Channels& channels) {
  std::vector<int> readers(network.primitives.size());
  for (const model::Primitive& primitive : network.primitives) {
    for (const int operand : primitive.operands) {
      ++readers[operand];
    }
  }
  const bool low = channels.low().has_value();
  std::vector<bool> in_place;
  in_place.reserve(readers.size());
  for (const model::Primitive& primitive : network.primitives) {
    in_place.push_back(
        low && primitive.operation == model::Operation::activation &&
        primitive.activation == kernels::Activation::tanh && readers[primitive.operands[0]] == 1 &&
        network.primitives[primitive.operands[0]].operation == model::Operation::dense);
  }
  return in_place;
}

void plan_backward(const model::Network& network, Plan& plan) {
  const std::vector<bool> depends = depends_on_parameters(network);
  std::vector<std::optional<Row>> adjoints(network.primitives.size());
  RowPool pool(plan.rows);
  plan.seeds = pool.take(network.primitives.back().width);
  adjoints.back() = plan.seeds;
  for (std::size_t index = network.primitives.size(); index-- > 0;) {
    if (!adjoints[index]) {
      continue;
    }
    const model::Primitive& primitive = network.primitives[index];
    if (plan.in_place[index] && depends[index]) {
      plan.backward.push_back({index, *adjoints[index], 0, *adjoints[index]});
      adjoints[primitive.operands[0]] = adjoints[index];
      continue;
    }
    if (has_parameters(network, primitive)) {
      plan.backward.push_back({.primitive = index, .adjoint = *adjoints[index]});
    }
    for (int position = 0; position < std::ssize(primitive.operands); ++position) {
      const int operand = primitive.operands[position];
      if (!depends[operand]) {
        continue;
      }
      const Row target = pool.take(network.primitives[operand].width);
      plan.backward.push_back({index, *adjoints[index], position, target, adjoints[operand]});
      if (adjoints[operand]) {
        pool.give_back(target);
      } else {
        adjoints[operand] = target;
      }
    }
    pool.give_back(*adjoints[index]);
  }
}

}  // namespace

Plan make_plan(const model::Network& network, Channels channels) {
  Plan plan{.channels = std::move(channels)};
  // The terms are symmetric in their factors, so one list serves both.
  for (const kernels::ProductTerm& term : plan.channels.product) {
    plan.product_adjoint.push_back({term.left, term.out, term.right, term.coefficient});
  }
  plan.in_place = in_place_primitives(network, plan.channels);
  for (const model::Primitive& primitive : network.primitives) {
    plan.tables.push_back(plan.table_features);
    if (plan.in_place[plan.values.size()]) {
      plan.values.push_back(plan.values[primitive.operands[0]]);
      continue;
    }
    if (primitive.operation == model::Operation::activation) {
      plan.table_features += primitive.width;
    }
    if (primitive.operation == model::Operation::slice) {
      plan.values.push_back(plan.values[primitive.operands[0]] + primitive.first);
    } else {
      plan.values.push_back(plan.rows);
      plan.rows += primitive.width;
    }
  }
  plan_backward(network, plan);
  return plan;
}

}  // namespace ansatz::engine

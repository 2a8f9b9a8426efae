#include "expr/program.h"

#include <algorithm>
#include <stdexcept>
#include <unordered_map>

namespace ansatz::expr {
namespace {

// A register holds this many points, so that a few dozen of them stay in the first-level cache.
constexpr std::size_t register_points = 128;

}  // namespace

// Gives each node a slot. A root is computed where the caller wants it, and a register is free
// again once its last reader has run.
class Program::Compiler {
 public:
  Compiler(Program& program, const Pool& pool) : program_(&program), pool_(&pool) {}

  void compile(std::span<const Id> leaves, std::span<const Id> roots) {
    for (std::size_t i = 0; i < leaves.size(); ++i) {
      slots_.try_emplace(leaves[i], Slot{Slot::Kind::leaf, i});
    }
    std::vector<Id> computed = pool_->below(roots, leaves);
    std::erase_if(computed, [&](Id id) { return slots_.contains(id); });
    for (const Id id : computed) {
      if (const Node& node = pool_->node(id); arity(node.op) > 0) {
        last_reader_[node.a] = id;
        last_reader_[node.b] = id;
      }
    }
    for (std::size_t i = 0; i < roots.size(); ++i) {
      slots_.try_emplace(roots[i], Slot{Slot::Kind::root, i});
    }
    for (const Id id : computed) {
      emit(id);
    }
    // Roots that are leaves, constants or repeats of other roots are copied.
    for (std::size_t i = 0; i < roots.size(); ++i) {
      const Slot source = slots_.at(roots[i]);
      if (source.kind != Slot::Kind::root || source.index != i) {
        append(Operator::variable, source, source, {Slot::Kind::root, i});
      }
    }
  }

 private:
  void emit(Id id) {
    const Node& node = pool_->node(id);
    if (node.op == Operator::variable) {
      throw std::invalid_argument("a program reads a variable that is not among its leaves");
    }
    if (node.op == Operator::constant) {
      slots_[id] = {Slot::Kind::constant, program_->constants_.size()};
      program_->constants_.push_back(node.value);
      return;
    }
    release(node.a, id);
    if (node.b != node.a) {
      release(node.b, id);
    }
    if (!slots_.contains(id)) {
      slots_[id] = take_register();
    }
    append(node.op, slots_.at(node.a), slots_.at(node.b), slots_.at(id));
  }

  void append(Operator op, Slot a, Slot b, Slot out) {
    Broadcast broadcast = Broadcast::none;
    if (a.kind == Slot::Kind::constant) {
      broadcast = Broadcast::first;
    } else if (b.kind == Slot::Kind::constant) {
      broadcast = Broadcast::second;
    }
    program_->instructions_.push_back({loop_of(op, broadcast), a, b, out});
  }

  void release(Id operand, Id reader) {
    const Slot slot = slots_.at(operand);
    if (slot.kind == Slot::Kind::scratch && last_reader_.at(operand) == reader) {
      free_.push_back(slot);
    }
  }

  Slot take_register() {
    if (free_.empty()) {
      return {Slot::Kind::scratch, program_->registers_++};
    }
    const Slot slot = free_.back();
    free_.pop_back();
    return slot;
  }

  Program* program_;
  const Pool* pool_;
  std::unordered_map<Id, Slot> slots_;
  std::unordered_map<Id, Id> last_reader_;
  std::vector<Slot> free_;
};

Program::Program(const Pool& pool, std::span<const Id> leaves, std::span<const Id> roots) {
  Compiler(*this, pool).compile(leaves, roots);
}

void Program::run(std::span<const double* const> leaves, std::span<double* const> roots,
                  std::size_t count, std::vector<double>& scratch) const {
  if (scratch.size() < registers_ * register_points) {
    scratch.resize(registers_ * register_points);
  }
  const std::size_t stride = std::min(count, register_points);
  for (std::size_t first = 0; first < count; first += stride) {
    const auto writable = [&](Slot slot) {
      return slot.kind == Slot::Kind::scratch ? scratch.data() + slot.index * stride
                                              : roots[slot.index] + first;
    };
    const auto readable = [&](Slot slot) -> const double* {
      if (slot.kind == Slot::Kind::constant) {
        return &constants_[slot.index];
      }
      return slot.kind == Slot::Kind::leaf ? leaves[slot.index] + first : writable(slot);
    };
    const std::size_t points = std::min(stride, count - first);
    for (const Instruction& step : instructions_) {
      step.loop(readable(step.a), readable(step.b), writable(step.out), points);
    }
  }
}

}  // namespace ansatz::expr

// The conditions of one domain, compiled: which derivatives the network must carry, and the
// programs that turn them into residuals and their slopes.
#pragma once

#include "engine/channels.h"
#include "expr/program.h"
#include "problem/system.h"

namespace ansatz::problem {

// One output of the engine.
struct Read {
  std::size_t field = 0;
  std::size_t channel = 0;
  std::size_t site = 0;  // 1 at the point's periodic partner
};

// The derivative of a residual with respect to a trained leaf, unless it vanishes.
struct Slope {
  std::size_t residual = 0;  // a position in Residuals::conditions
  std::size_t leaf = 0;      // a position in the reads, followed by the unknowns
};

struct Residuals {
  // By residual. The first `stated_count` are the domain's conditions themselves; the others are
  // the derivatives of those with a gradient weight.
  std::vector<std::size_t> conditions;
  std::size_t stated_count = 0;
  bool averaged = false;  // all are integrals
  engine::Channels channels;
  // Where the points' periodic partners lie, if any is read.
  std::optional<geometry::Region> partner_region;

  // The parts that depend only on the point, from its coordinates, normals and columns.
  std::vector<expr::Variable> point_variables;
  std::size_t fixed_count = 0;
  expr::Program fixed;

  // The leaves of both programs are the fixed parts, the reads and the unknowns, in this order.
  std::vector<Read> reads;
  std::vector<std::size_t> unknowns;
  std::vector<Slope> slopes;
  expr::Program values;
  expr::Program values_and_slopes;
};

Residuals compile_residuals(const System& system, std::size_t domain);

// A domain's points, ready for its residuals.
struct Sample {
  PointSet set;
  std::vector<std::vector<double>> fixed;     // [part][point]
  std::vector<std::vector<double>> partners;  // [input][point], if any is read
  bool averaged = false;                      // they are the points of a quadrature
  // [residual][point]: a factor on each squared residual. Empty if all are 1.
  std::vector<std::vector<double>> emphasis;
  [[nodiscard]] std::size_t size() const { return set.points.size(); }
  // What a Slice counts. A quadrature is one row, so no batch can take a part of it.
  [[nodiscard]] std::size_t rows() const { return averaged ? 1 : size(); }
};

Sample make_sample(const Residuals& residuals, PointSet set);

}  // namespace ansatz::problem

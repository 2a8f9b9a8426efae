// Times the optimisers' dense algebra in float64, against the processor's measured peak of fused
// multiply-adds. Each figure is the best of several rounds.
#include <cstddef>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "benchmarks/algebra.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "kernels/unroll-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ansatz::kernels::HWY_NAMESPACE {

// Enough independent chains to hide the latency. Returns the number of operations.
double spin(std::size_t rounds, double* sink) {
  constexpr std::size_t chains = 12;
  const Tag<double> tag;
  const auto half = hn::Set(tag, *sink);
  Vector<double> sums[chains];
  ANSATZ_UNROLLED(chain, chains) {
    sums[chain] = hn::Set(tag, static_cast<double>(chain));
  }
  for (std::size_t round = 0; round < rounds; ++round) {
    ANSATZ_UNROLLED(chain, chains) {
      sums[chain] = hn::MulAdd(sums[chain], half, half);
    }
  }
  ANSATZ_UNROLLED(chain, chains) {
    *sink += hn::GetLane(sums[chain]);
  }
  return static_cast<double>(2 * rounds * chains * lanes<double>);
}

}  // namespace ansatz::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <numeric>

#include "core/parallel.h"
#include "core/random.h"
#include "kernels/product.h"
#include "kernels/symmetric.h"
#include "kernels/targets.h"

namespace ansatz::kernels {

HWY_EXPORT(spin);

namespace {

constexpr std::size_t parameters = 1800;
constexpr std::size_t residuals = 5400;

double least_seconds(int rounds, const std::function<void()>& work) {
  using Clock = std::chrono::steady_clock;
  double least = HUGE_VAL;
  for (int round = 0; round < rounds; ++round) {
    const Clock::time_point start = Clock::now();
    work();
    least = std::min(least, std::chrono::duration<double>(Clock::now() - start).count());
  }
  return least;
}

// Operations a second.
double measure_peak(int threads) {
  std::vector<double> operations(threads);
  const double seconds = least_seconds(10, [&] {
    core::parallel_for(threads, threads, [&](std::size_t index, int) {
      double sink = 0.5;
      operations[index] = HWY_DYNAMIC_DISPATCH(spin)(20'000'000, &sink);
    });
  });
  return std::accumulate(operations.begin(), operations.end(), 0.0) / seconds;
}

void measure(const Matrix& jacobian, int threads) {
  const double peak = measure_peak(threads);
  fmt::print("\n{} thread(s), {}: peak {:.1f} GFLOP/s\n", threads, current_target(), peak / 1e9);
  const auto report = [&](const std::string& name, double operations, int rounds,
                          const std::function<void()>& work) {
    const double seconds = least_seconds(rounds, work);
    fmt::print("{:<28}{:9.3f} ms{:8.1f} GFLOP/s{:5.0f}%\n", name, 1e3 * seconds,
               operations / seconds / 1e9, 100 * operations / seconds / peak);
  };
  constexpr double n = parameters;
  GramSolver solver;
  report("Gram matrix, 5400 x 1800", n * (n + 1) * residuals, 7,
         [&] { solver.form(jacobian, GramSolver::Of::columns, {threads}); });
  report("Cholesky factor, 1800", n * n * n / 3, 20, [&] { solver.factor(1, {threads}); });

  std::vector<double> lower(triangle_size(parameters), 1);
  const RankTwoUpdate update(parameters);
  SymmetricSweep sweep(parameters);
  VectorPair products;
  report("inverse Hessian pass, 1800", 13 * n * (n + 1) / 2, 100, [&] {
    sweep.run(lower, update, {jacobian.column(0), jacobian.column(1)}, products, threads);
  });
  if (threads == 1) {
    for (const std::size_t side : {100, 256}) {
      const Strided square{jacobian.column(0).data(), side, side, jacobian.stride()};
      std::vector<double> product(side * side);
      Multiplier multiplier;
      report(fmt::format("product, {0} x {0}", side), 2 * std::pow(side, 3), 100,
             [&] { multiplier.multiply(square, square, product); });
    }
  }
}

}  // namespace
}  // namespace ansatz::kernels

int main() {
  using namespace ansatz;
  kernels::Matrix jacobian;
  jacobian.resize(kernels::residuals, kernels::parameters);
  const core::Random random(0);
  for (std::size_t column = 0; column < jacobian.columns(); ++column) {
    for (std::size_t row = 0; row < jacobian.rows(); ++row) {
      jacobian.column(column)[row] = random.uniform(column * jacobian.rows() + row) - 0.5;
    }
  }
  for (const int threads : {1, core::available_threads()}) {
    kernels::measure(jacobian, threads);
  }
}
#endif

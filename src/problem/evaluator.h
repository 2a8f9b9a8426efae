// Residuals and their derivatives over many points, on several threads. The work is cut into chunks
// that depend only on the points, and summed in their order, so the threads change no result.
// Each process of a team takes a share of every slice, and all get the whole result.
#pragma once

#include <functional>

#include "kernels/matrix.h"
#include "problem/bench.h"
#include "problem/integral_domains.h"

namespace ansatz::problem {

// Thrown out of an evaluation whose Compute::interrupt said so.
struct Interrupted : std::exception {};

struct Compute {
  engine::Precision precision = engine::Precision::float64;
  int threads = 1;
  // Asked before every tile, from any thread.
  std::function<bool()> interrupt;
  // With several processes, the interrupt may change only in one of their exchanges.
  core::Team* team = &core::Team::alone();
};

// One that polls the interrupt.
kernels::Crew crew_of(const Compute& compute);

// Squared residuals, or the losses of samples, summed by condition. An integral is one point.
struct Sums {
  std::vector<double> squares;
  std::vector<double> counts;
  std::vector<double> tallies;  // on data: what the metrics are computed from

  explicit Sums(std::size_t conditions = 0) : squares(conditions), counts(conditions) {}
  void add(const Sums& other);
  void clear();
  void sum_over(const kernels::Crew& crew);
  // NaN where there is no point.
  [[nodiscard]] std::vector<double> means() const;
  // The weighted sum of the means that exist.
  [[nodiscard]] double loss(std::span<const double> weights) const;
};

// A residual at a point.
struct Site {
  std::size_t condition = 0;
  std::vector<double> coordinates;
  double residual = 0;
  bool finite_slopes = true;
};

class Evaluator {
 public:
  // The system and the network must outlive it. Throws InputError.
  Evaluator(const System& stated, const model::Network& network, Compute compute);

  // The stated one, with its integrals set apart. Slices and residuals are of its domains.
  [[nodiscard]] const System& system() const { return apart_ ? apart_->system : stated_; }
  [[nodiscard]] const Compute& compute() const { return compute_; }
  [[nodiscard]] const Residuals& residuals(std::size_t domain) const { return residuals_[domain]; }

  void load(std::span<const double> parameters, std::span<const double> buffers,
            std::span<const double> unknowns);

  // Each slice is of another domain.
  const Sums& sums(std::span<const Slice> slices);

  // Also the gradient of Sums::loss(weights), for the parameters and then the unknowns' values.
  const Sums& gradient(std::span<const Slice> slices, std::span<const double> weights,
                       std::span<double> gradient);

  // The residuals of the conditions that have a weight, scaled so that their squares add up to
  // Sums::loss(weights). If they are `dealt`, each process gets only those of its share.
  const Sums& rows(std::span<const Slice> slices, std::span<const double> weights,
                   std::vector<double>& values, bool dealt = false);

  // Also their derivatives, with a column for each of `moving`: positions in the parameters
  // followed by the unknowns' values.
  const Sums& jacobian(std::span<const Slice> slices, std::span<const double> weights,
                       std::span<const std::size_t> moving, std::vector<double>& values,
                       kernels::Matrix& slopes, bool dealt = false);

  // By condition, the mean over its points of the squared length of the residual's gradient with
  // respect to `moving`. That is the mean of the neural tangent kernel's diagonal.
  std::vector<double> sensitivities(std::span<const Slice> slices,
                                    std::span<const std::size_t> moving);
  // The same squared lengths one by one, without emphasis: [residual][position in the slice]. The
  // slice is not of integrals.
  std::vector<std::vector<double>> point_sensitivities(const Slice& slice,
                                                       std::span<const std::size_t> moving);

  // values[residual][position in the slice].
  std::vector<std::vector<double>> values(const Slice& slice);

  // The first residual or slope that is not finite, or else the largest residual, among the
  // conditions that have a weight.
  Site worst(std::span<const Slice> slices, std::span<const double> weights);

 private:
  struct Worker {
    std::vector<std::unique_ptr<engine::Tile>> tiles;     // by plan
    std::vector<std::unique_ptr<engine::Tile>> partners;  // by plan; null where none is read
    std::vector<Bench> benches;                           // by domain
  };

  using TileTask = std::function<void(std::size_t chunk, Bench& bench, std::size_t first)>;

  enum class Rows { pointwise, integral, all };

  // Makes the chunks of the slices that are of that kind: this process's share, if `dealt`.
  void cut(std::span<const Slice> slices, Rows kind = Rows::pointwise, bool dealt = true);
  // Over the team, if the chunks were dealt.
  void combine(std::span<double> values) const;
  // Runs `tile` after each forward pass, and `finish` at the end of each chunk.
  void sweep(bool with_slopes, const TileTask& tile, const TileTask& finish = {});
  // Sweeps with slopes, goes back from what `seed` leaves in the bench, and adds the result.
  void add_gradient(std::span<double> gradient, const TileTask& seed);
  [[nodiscard]] double* unknown_gradient(std::size_t chunk) {
    return chunk_gradients_.data() + chunk * size_ + parameter_count_;
  }
  void add_squares(std::size_t chunk, const Bench& bench);
  const Sums& collect_sums();
  const Sums& fill_rows(std::span<const Slice> slices, std::span<const double> weights,
                        std::span<const std::size_t> moving, std::vector<double>& values,
                        kernels::Matrix* slopes, bool dealt);

  // These take an averaged slice, and cut it. Vectors of means and factors are by residual.
  std::vector<double> integrals(const Slice& slice);
  // Also enters their squares in the sums.
  std::vector<double> count_integrals(const Slice& slice);
  void add_integral_slopes(const Slice& slice, std::span<const double> factors,
                           std::span<double> gradient);
  void add_integral_gradient(const Slice& slice, std::span<const double> weights,
                             std::span<double> gradient);
  std::vector<double> integral_row(const Slice& slice, std::size_t residual, double factor,
                                   std::span<const std::size_t> moving);

  const System& stated_;
  std::optional<IntegralDomains> apart_;
  Compute compute_;
  kernels::Crew crew_;
  std::size_t parameter_count_;
  std::size_t size_;  // with the unknowns
  std::vector<Residuals> residuals_;
  std::vector<engine::Plan> plans_;
  std::unique_ptr<engine::Executor> executor_;
  std::vector<Worker> workers_;

  std::vector<Slice> chunks_;
  bool dealt_ = false;
  std::vector<std::size_t> domain_sizes_;  // of the slices that were cut
  std::size_t widest_ = 0;                 // the most residuals on a domain
  std::vector<double> chunk_sums_;         // [chunk][widest_]
  std::vector<double> chunk_gradients_;    // [chunk][size_]
  Sums sums_;
};

}  // namespace ansatz::problem

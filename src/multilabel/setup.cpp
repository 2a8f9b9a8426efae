#include "multilabel/setup.h"

#include "core/random.h"

namespace ansatz::multilabel {
namespace {

// Sweeps take these in turn, which is as good as a fresh order each time.
constexpr std::size_t order_count = 16;

// The dual method's sweeps grow with C times the rows' squared length, and faster on dense rows,
// which overlap more. Newton's method wins above this.
double hardest_for_dual(const Matrix& matrix) {
  return 10 * matrix.values.size() < matrix.rows() * matrix.columns ? 200 : 8;
}

}  // namespace

Setup::Setup(const Problem& stated, const Encoding& encoding, Rows rows,
             const std::filesystem::path& folder, std::int64_t seed)
    : problem(stated),
      kernels(kernels::current_lane_kernels()),
      matrix(std::move(rows.features)),
      label_rows(transposed(rows.labels)),
      costs(costs_of(stated.classifier, encoding, folder)),
      squared_norms(matrix.rows()),
      column_sums(matrix.columns * kernels.width) {
  std::vector<double> sums(matrix.columns);
  for (std::size_t row = 0; row < matrix.rows(); ++row) {
    for (std::size_t k = matrix.starts[row]; k < matrix.starts[row + 1]; ++k) {
      const float value = matrix.values[k];
      sums[matrix.indices[k]] += value;
      squared_norms[row] += matrix.indices[k] < encoding.features ? value * value : 0;
    }
    mean_squared_norm += squared_norms[row] / static_cast<double>(matrix.rows());
  }
  for (std::size_t index = 0; index < column_sums.size(); ++index) {
    column_sums[index] = static_cast<float>(sums[index / kernels.width]);
  }

  const Classifier& classifier = problem.classifier;
  const Solver& solver = problem.solver;
  const bool sparse = classifier.l1() > 0;
  const bool has_dual = !sparse && classifier.loss != Loss::logistic &&
                        (solver.start == Start::automatic || solver.start == Start::zero);
  dual = solver.method == Method::dual ||
         (solver.method == Method::automatic && has_dual &&
          classifier.cost * mean_squared_norm <= hardest_for_dual(matrix));
  start = solver.start != Start::automatic ? solver.start
          : dual || sparse                 ? Start::zero
                                           : Start::mean_separating;
  if (start == Start::model) {
    check_start_model(problem, encoding, folder);
    earlier = std::make_unique<WeightsFile>(folder / solver.start_model);
  }
  if (sparse) {
    columns = transposed(matrix);
  }
  for (std::size_t index = 0; (dual || sparse) && index < order_count; ++index) {
    orders.push_back(core::Random(seed).fork("sweeps").fork(index).permutation(
        dual ? matrix.rows() : matrix.columns));
  }
}

ModelShape shape_of(const Problem& problem, const Encoding& encoding) {
  return {static_cast<std::uint32_t>(encoding.features + (problem.bias ? 1 : 0)),
          static_cast<std::uint32_t>(encoding.labels())};
}

void check_start_model(const Problem& problem, const Encoding& encoding,
                       const std::filesystem::path& folder) {
  const std::size_t theirs = read_model_shape(folder / problem.solver.start_model).columns;
  if (const std::size_t ours = shape_of(problem, encoding).columns; theirs != ours) {
    throw core::InputError(
        {"problem.solver.start_model"},
        core::tr("it has %1 weights for each label, but these rows need %2").with(theirs, ours));
  }
}

std::size_t workspace_bytes(const Encoding& encoding) {
  return (8 * encoding.features + 5 * encoding.rows) * kernels::current_lane_kernels().width *
         sizeof(float);
}

}  // namespace ansatz::multilabel

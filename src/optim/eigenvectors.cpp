#include "optim/eigenvectors.h"

#include <Eigen/Eigenvalues>
#include <Eigen/QR>

// Eigen stores by columns, so it sees a basis with one vector in each column. It works on aligned
// copies of its own, and so the address of the input changes no bit.
namespace ansatz::optim {

void find_eigenvectors(std::span<const double> symmetric, std::size_t size,
                       std::span<double> basis) {
  const auto side = static_cast<Eigen::Index>(size);
  const Eigen::MatrixXd matrix = Eigen::MatrixXd::Map(symmetric.data(), side, side);
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(matrix);
  Eigen::MatrixXd::Map(basis.data(), side, side) = solver.eigenvectors().rowwise().reverse();
}

void orthonormalise(std::span<double> basis, std::size_t size) {
  const auto side = static_cast<Eigen::Index>(size);
  auto vectors = Eigen::MatrixXd::Map(basis.data(), side, side);
  const Eigen::HouseholderQR<Eigen::MatrixXd> factors(vectors);
  const Eigen::MatrixXd orthogonal = factors.householderQ();
  vectors = orthogonal;
}

}  // namespace ansatz::optim

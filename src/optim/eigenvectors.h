// Eigenvectors of symmetric matrices. A basis is a square matrix with one vector in each row.
#pragma once

#include <span>

namespace ansatz::optim {

// By falling eigenvalue.
void find_eigenvectors(std::span<const double> symmetric, std::size_t size,
                       std::span<double> basis);

// Makes each row a unit vector at right angles to those before it, also if they are dependent.
void orthonormalise(std::span<double> basis, std::size_t size);

}  // namespace ansatz::optim

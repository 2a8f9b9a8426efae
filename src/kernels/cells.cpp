// Compiles the kernels on cells for each instruction set, and lists those of the chosen one.
#include "kernels/cells.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cells.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "kernels/cell_elements-inl.h"
#include "kernels/cell_filters-inl.h"
#include "kernels/cell_norms-inl.h"
#include "kernels/cell_pools-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ansatz::kernels::HWY_NAMESPACE {

template <class T>
CellKernels<T> cell_list() {
  return {lanes<T>,         filter_list<T>(),       Elements<T>::list(),
          Pools<T>::list(), OverChannel<T>::list(), OverSample<T>::list()};
}

void list_cells(CellKernels<float>* single, CellKernels<double>* twice) {
  *single = cell_list<float>();
  *twice = cell_list<double>();
}

}  // namespace ansatz::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
#include <tuple>

namespace ansatz::kernels {

HWY_EXPORT(list_cells);

template <class T>
CellKernels<T> cell_kernels() {
  std::tuple<CellKernels<float>, CellKernels<double>> both;
  HWY_DYNAMIC_DISPATCH(list_cells)(&std::get<0>(both), &std::get<1>(both));
  return std::get<CellKernels<T>>(both);
}

template CellKernels<float> cell_kernels();
template CellKernels<double> cell_kernels();

}  // namespace ansatz::kernels
#endif

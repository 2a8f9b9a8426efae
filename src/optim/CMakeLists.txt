find_package(Eigen3 3.4 REQUIRED NO_MODULE)
ansatz_module(optim USES core kernels LINKS Eigen3::Eigen)
# Eigen is slow to compile, so its one user stays out of the batches. Threads of its own would make
# results depend on their number.
set_source_files_properties(eigenvectors.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS EIGEN_DONT_PARALLELIZE)
